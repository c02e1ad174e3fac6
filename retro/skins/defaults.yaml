# Every skin starts from these keys and phrases.

keys:
  1: colour 1
  2: colour 2
  3: colour 3
  4: colour 4
  5: colour 5
  6: colour 6
  7: colour 7
  8: colour 8
  9: colour 9
  0: colour 0
  space: colour 0
  enter: check
  backspace: take_back
  delete: erase
  esc: erase
  h: hint
  f2: new
  f3: set_code
  f7: review
  f8: next_skin
  f9: today
  s: share
  c: challenge
  alt+f4: close

pad:
  b: take_back
  x: check
  y: hint
  start: new
  back: next_skin

phrases:
  ready: Start a game.
  making: "Set a secret code.\nNo peeking!"
  handed_over: "The code is set.\nYour friend's turn!"
  playing: "Guess {guess} of {rows}"
  hinted: "Codes that fit: {possible}"
  demo: The computer is playing.
  won: "You broke the code in {tries}!"
  no_record_helped: A game with help sets no record.
  no_record_second_try: A second try sets no record.
  no_record_entered_number: A chosen number sets no record.
  no_record_own_code: A set code brings no record.
  solved: "The computer broke the code in {tries}."
  lost_guesses: You are out of guesses.
  lost_time: You are out of time.
  lost_gave_up: You gave up.
  over: The game is over.
  one_guess: 1 guess
  many_guesses: "{guesses} guesses"
  leave_game: Leave this game, and start today's?
  will_wait: This game will wait for you.
  too_large: 4294967295 at most
  played_today: You have played today's game.
  today: Today's game
  run_of_days: "Days in a row: {days}"
  possible: "Codes that are still possible: {possible}"
  hidden_number: "???"
  times_heading: "Best times:"
  no_time: none yet
  player: You
  win_event: Win
  lose_event: Lose
  no_sound: <none>
  cannot_save: "Cannot save {problem}."
  cannot_run: "There is no game called {name}. Check its name, or choose Browse."
  copied: now in the game directory
  restored: The statistics are restored.
  countdown: "Still there? A new game starts in {seconds}"
  invitation: Can you break the code? Touch or click to play!
  rules: {game1: Game No. 1, game2: Game No. 2, wohle: Wohle}
  buttons: {new: New, review: Review, share: Share, yes: "Yes", no: "No", cancel: Cancel, computer: Computer}
  waiting: {today: Today, own_code: Set code}
  review:
    title: Review
    won: "You needed {tries}, and the computer needs {computer_tries}."
    lost: "You did not find the code. The computer needs {computer_tries}."
    computer: "The computer needs {computer_tries}."
    heading: Choose a row to learn more.
    start: At the start
    left: "{count} left"
    row: "Row {row}"
    narrowed: "Possible codes: {before} before this guess, and {after} after it."
    known: The earlier rows had already given the code away.
    ruled_out: "Row {row} had already shown that this guess could not win."
    repeats: It could not win, since no code repeats a colour.
    no_blame: Such a guess can still tell you a lot.
    average: "On average, this guess leaves {mean} codes."
    lucky: So you were lucky.
    unlucky: So you were unlucky.
    was_best: No other guess does better.
    best: "The best guess leaves {mean} codes on average:"
    too_large: There are too many codes to find the best guess.
    few: "Before this guess, the code could only be:"
  custom:
    too_few_colours: Without repeats, there must be a colour for each hole.
    no_room: None of the boards can show these rules.
    switch: "This board cannot show these rules. Play them in {skin}?"
  share:
    won: "Solved in {tries}"
    helped: "Solved in {tries}, with help"
    demo: "Solved by the computer in {tries}"
    lost: "Not solved after {tries}"
    second_try: This was a second try.
    challenge: Can you break this code?
    copied: Copied to the clipboard.
  spoken:
    start: "New game. Press 1 to {colours} to fill the {holes} holes."
    peg: "Hole {hole}: {peg}."
    erase: The row is empty.
    take_out: "Hole {hole} is empty."
    guess: "Guess {guess}: {pegs}. {answer}."
    counted: "{black} black: right colour and hole. {white} white: right colour, wrong hole"
    marks: [in place, elsewhere, absent]
    hint: "Hint: {pegs}."
    code: "The code was {pegs}."
    hole: "Hole {hole}"
    vacant: vacant
    secret: "Hole {hole} is filled."
  page:
    how: Digits place colours, Enter checks a row, and Backspace takes a peg back. F2 is a new game, and F1 is help.
    loading: Loading
    fullscreen: Fullscreen (Alt+Enter)
    reload: Reload
    copy: "Copy this text:"
    slow: Loading is taking very long. Check the connection.
    upright: "Hold your phone upright: the pegs and buttons are then larger."
    failed: "The game has failed: {cause}"
    not_loaded: "The game cannot be loaded: {cause}"
    missing: "The game cannot be loaded: {file} did not arrive. Check the connection."
    retry: "Trying again in {seconds} seconds."
    needs_server: "This copy of the game needs a web server. In its folder, run: python3 -m http.server"

not_on_web: [Alt+F4, Alt+Space, game directory, "{folder}"]
not_by_touch: [Keyboard, Keys, right button, either button, Tab, F1, F2, F3, F4, F7, F8, F9]
not_in_kiosk: [Changing the Sounds, Share, Challenge, Custom Rules, your first result counts]
