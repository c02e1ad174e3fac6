# Panels open above the buttons, so that Play, Timer and QUIT work at any time.

frames:
  panel:
    active:
      - {fill: slate, outline: black}
      - {inset: 1, light: mist, dark: night}
      - {area: [4, 16, -4, -4], fill: night, light: black, dark: steel}
    border: [5, 17, 5, 5]
    caption: [5, 2, -5, 13]
    pen: {font: topaz, colour: cream, shadow: black}

theme:
  pen: plain
  button: key
  focus: [{outline: black}, {inset: 1, outline: sky, width: 2}]
  banner: {style: {fill: black, outline: amber}, pen: plain, area: [2, 2, -2, 182]}
  invitation:
    style: [{fill: black, outline: amber}]
    pen: amber
    padding: 3
    area: [170, 2, 146, 180]
  list: {style: {fill: black, light: black, dark: steel}, pen: plain, selected: amber, selected_pen: {font: topaz, colour: black}}
  scrollbar:
    size: [16, 18]
    track: {fill: black}
    button: key
    pressed: pushed_key
    up: {inks: &ink {w: white}, rows: [...ww..., ..wwww.., .wwwwww., wwwwwwww]}
    down: {inks: *ink, rows: [wwwwwwww, .wwwwww., ..wwww.., ...ww...]}
  message: {frame: panel, pen: plain, button: key, button_size: [56, 18], margins: [8, 8, 8, 6], gap: 8, ok: OK, modal: false}

windows:
  help:
    <<: &panel {frame: panel, popup: true, at: [2, 2], size: [306, 160]}
    title: All about Wohle
    widgets:
      text: {type: text, rect: [0, 0, -1, -24], pen: plain, heading: amber, link: {font: topaz, colour: sky}}
      previous: {type: button, rect: [2, -20, 56, 18], label: <<, action: previous}
      next: {type: button, rect: [60, -20, 56, 18], label: ">>", action: next}
      credits: {type: button, rect: [146, -20, 72, 18], label: Credits, action: topic credits}
      ok: &ok {type: button, rect: [-58, -20, 56, 18], label: OK, action: close, default: true}

  more:
    <<: *panel
    title: More
    widgets:
      demo: {type: button, rect: [4, 4, 88, 22], label: Demo, action: demo}
      count: {type: button, rect: [94, 4, 88, 22], label: Count, action: count}
      select: {type: button, rect: [4, 29, 88, 22], label: Game No., action: open number}
      give_up: {type: button, rect: [94, 29, 88, 22], label: Give up, action: give_up}
      statistics: {type: button, rect: [4, 54, 88, 22], label: Statistics, action: open statistics}
      players: {type: button, rect: [94, 54, 88, 22], label: Hi-scores, action: open players}
      sound: {type: button, rect: [4, 87, 88, 22], label: Sound, action: sound}
      symbols: {type: button, rect: [94, 87, 88, 22], label: Symbols, action: symbols}
      skins_label: {type: label, rect: [188, 5, 114, 8], text: Other games, pen: amber}
      skins: {type: list, rect: [188, 17, 114, 92], source: skins, row_height: 18}
      today: {type: button, rect: [4, 113, 88, 22], label: Today's, action: today, gives_way: true}
      set_code: {type: button, rect: [94, 113, 88, 22], label: Set code, action: set_code, gives_way: true}
      language: {type: button, rect: [188, 113, 114, 22], label: Language, action: open language, only_with: open language, gives_way: true}
      challenge: {type: button, rect: [4, -22, 88, 20], label: Challenge, action: challenge, only_with: challenge, gives_way: true}
      custom: {type: button, rect: [94, -22, 88, 20], label: Own rules, action: open custom, only_with: play_custom, gives_way: true}
      ok: *ok

  statistics:
    <<: *panel
    title: Statistics
    widgets:
      totals: {type: label, rect: [6, 5, 148, 20], text: "Played {played}\nWon {won} ({percent}%)"}
      streaks: {type: label, rect: [160, 5, 140, 20], text: "Streak {streak}\nBest streak {best_streak}"}
      times: {type: label, rect: [6, 28, 296, 10], text: "Best times: {best_times}", pen: amber}
      chart: {type: chart, rect: [8, 42, 290, 94], bar: {fill: amber, light: cream, dark: $C60}}
      average: {type: label, rect: [128, -21, 118, 20], text: "Average {average}\nComputer {computer_average}", gives_way: true}
      needed: {type: label, rect: [8, -16, 120, 8], text: Guesses needed, pen: {font: topaz, colour: mist}}
      ok: *ok

  players:
    <<: *panel
    title: "Hall of Fame: {rules}"
    widgets:
      name: {type: label, rect: [11, 6, 90, 8], text: Player, pen: amber}
      guesses: {type: label, rect: [105, 6, 90, 8], text: Guesses, pen: amber}
      seconds: {type: label, rect: [199, 6, 90, 8], text: Seconds, pen: amber}
      table: {type: list, rect: [8, 18, 290, 114], source: players, row_height: 14}
      when: {type: label, rect: [8, -22, 150, 20], text: "{best_game}", gives_way: true}
      review: {type: button, rect: [-132, -20, 72, 18], label: Review, action: review, gives_way: true}
      ok: *ok

  initials:
    frame: panel
    at: [40, 48]
    size: [230, 101]
    title: A hi-score! Your initials?
    widgets:
      initials: {type: field, rect: [4, 6, 40, 18], source: initials}
      key: {type: keypad, rect: [3, 29, 24, 22], step: [25, 23], columns: 9, characters: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
      rub_out: {type: button, rect: [203, 75, 24, 22], label: <-, action: rub_out}
      ok: {type: button, rect: [103, 4, 61, 22], label: OK, action: sign, default: true}
      cancel: {type: button, rect: [166, 4, 61, 22], label: Cancel, action: close}

  number:
    <<: *panel
    title: Game number
    widgets:
      challenge: null  # these two are in More
      custom: null
      prompt: {type: label, rect: [8, 8, 290, 20], text: "The same number always hides the same code. Swap them with friends!"}
      number: {type: field, rect: [78, 38, 112, 20], source: number}
      rub_out: {type: button, rect: [194, 38, 32, 20], label: <-, action: rub_out}
      key: {type: keypad, rect: [78, 66, 28, 28], step: [30, 30], columns: 5, characters: "1234567890"}
      ok: {type: button, rect: [-58, -20, 56, 18], label: OK, action: play_number, default: true}
      cancel: {type: button, rect: [-120, -20, 60, 18], label: Cancel, action: close}

topics:
  rules:
    title: How to play
    text: |
      Four balls hide under the shield. Each is one of eight colours, and colours can repeat: 4096 codes!

      Click Play, then four colours. The fourth one sends your guess, and [key pegs](marks) answer it.
      ![black] Black | Right colour, right place
      ![white] White | Right colour, wrong place
      ![cross] Cross | Colour not in the code

      Erase, or the right button, clears the row. You get ten guesses. With Timer, you get only 30 seconds as well.
  marks:
    title: The key pegs
    text: |
      Each ball gets its own mark: a and b on the left, c and d on the right.

      ![black] Black | Right colour, and in the right place.
      ![white] White | That colour is in the code, but not here.
      ![cross] Cross | That colour is nowhere in the code.

      A mark never tells you how often a colour appears.
  keys:
    title: Keys
    text: |
      1 to 8 | Choose a colour
      Esc | Erase the row
      Backspace | Take back one ball
      H | Hint
      Enter | Play the hint
      P, T, Q | Play, Timer, QUIT
      M | More
      F1 | These pages
      F4 | Statistics
      F8 | Next skin
      F3 | Set a code for a friend
      F7, S | Review, Share
      F9 | Today's game
      C | Challenge a friend
  extras:
    title: Under More
    text: |
      Today's | One code a day, the same for everyone.
      Set code | Hide a code for a friend.
      Challenge | Copies an invitation to this game. It gives nothing away.
      Own rules | Custom Rules change the holes, colours and rows.

      After a game, Review explains each row that you choose.
  credits:
    title: Credits
    text: |
      Gary Henderson wrote Wohle in AMOS, in one week of August 1991.

      This is retropegs, an independent recreation made from his manual. Its pictures, sounds and words are new.

      Greetings to all who kept the public domain disks going!
