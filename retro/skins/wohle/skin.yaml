format: 2
title: Wohle
description: Wohle (Amiga, 1991)
include: [screen.yaml, panels.yaml, workbench.yaml]
upright: {include: upright.yaml}

rules: wohle
offers: {holes: 4, colours: 8, vacant: true, marks: true, clock: true}
play: {submit: last_peg, wait: true, right_button: erase}
hardware: {colours: 32, bits: 4, copper: 1}
cycle: {colours: [$FFB, $FD4, $FA2, $E61], step_time: 80, total_time: 5000}

palette:
  black: $000
  white: $FFF
  night: $224
  slate: $446
  steel: $779
  mist: $AAC
  amber: $EA0
  cream: $EC8
  alarm: $F22
  lamp: $5E3
  sky: $5EF
  # Workbench 1.3.
  desktop: $05A
  dark: $002
  orange: $F80

keys:
  p: new
  t: timer
  q: quit
  m: open more
  f1: topic rules
  f4: open statistics

system_keys:
  alt+a: flip_screen  # Alt stands in for the left Amiga key

sounds: {load: floppy}

pad:
  b: erase
  x: timer

phrases:
  run_of_days: "Daily run: {days}"
  spoken: {colours: [red, orange, yellow, green, cyan, blue, magenta, white]}
  ready: "Click on Play\nor on Timer"
  making: "Player {codemaker}, choose\na code. Player {codebreaker},\nno peeking!"
  handed_over: "Player {codebreaker}'s turn!\nClick on Play\nor on Timer"
  match:
    turn: Player {player}'s turn
    needed: ["Player {codebreaker}: 1 go", "Player {codebreaker}: {guesses} goes"]
    failed: "Player {codebreaker}: failed"
    next: "Swap: Player {player}\nsets a code"
  hinted: "{possible} can fit.\nHint again to\nplay this row"
  possible: "Codes that are still possible:\n{possible}"
  demo: Watch and learn!
  custom: {name: Custom}  # for the titles of panels
  won: "WELL DONE!\nCracked in {guesses}"
  no_record_helped: You had help
  no_record_second_try: A second try
  no_record_entered_number: A chosen game
  no_record_today: "Today: no record"
  no_record_own_code: A friend's code
  solved: "Easy!\nCracked in {guesses}"
  lost_guesses: "HA HA HA!\nNot even with\n{rows} goes!"
  lost_time: "HA HA HA!\nToo slow, snail!"
  lost_gave_up: "HA HA HA!\nHad enough?"
