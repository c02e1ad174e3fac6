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
  x: note
  f2: new
  f3: set_code
  f7: review
  f8: next_skin
  f9: today
  s: share
  c: challenge
  alt+f4: close

exhibit_font: sans96

pad:
  b: take_back
  x: check
  y: hint
  start: new
  back: next_skin

phrases:
  ready: Start a game.
  making: "Player {codemaker}: set a code.\nNo peeking!"
  handed_over: "Player {codebreaker}: your turn.\nBreak the code!"
  playing: "Guess {guess} of {rows}"
  hinted: "Codes that fit: {possible}"
  demo: The computer is playing.
  won: "You broke the code in {tries}!"
  no_record_helped: A game with help sets no record.
  no_record_second_try: A second try sets no record.
  no_record_entered_number: A chosen number sets no record.
  no_record_today: "Today's Game sets no record here."
  no_record_own_code: A set code brings no record.
  solved: "The computer broke the code in {tries}."
  lost_guesses: You are out of guesses.
  lost_time: You are out of time.
  lost_gave_up: You gave up.
  over: The game is over.
  tries: [1 guess, "{guesses} guesses"]
  leave_game: Leave this game, and start Today's Game?
  leave_chosen_game: Leave this game, and start a new one?
  will_wait: This game will wait for you.
  spend_day: "This day's game would count as lost.\nGo on?"  # before Demo or Give Up, in a day's game
  too_large: 4294967295 at most
  played_today: You have played Today's Game.
  played_before: You have played this game.
  today: Today's Game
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
  restored: The file's games have been added to your statistics.
  countdown: "Still there? Touch to keep your game: {seconds}"
  invitation: Can you break the code? Touch or click to play!
  rules: {game1: Game No. 1, game2: Game No. 2, wohle: Wohle}
  buttons: {new: New, review: Review, share: Share, yes: "&Yes", no: "&No", cancel: Cancel, play_again: Play Again, swap: Swap, about: About, new_game: New Game, how_to_play: How to Play}
  in_words:  # the parts of the value {rules_in_words}
    holes: "{holes} holes"
    colours: "{colours} colours"
    rows: [1 row, "{rows} rows"]
    unique: no colour twice
    vacant: holes may be vacant
    marks: a key peg for each peg
    clock: "{limit} seconds with Timer"
  match:
    turn: Player {player} is guessing.
    needed: Player {codebreaker} needed {tries}.
    failed: Player {codebreaker} failed, which counts as {tries}.
    both: "{first}\n{second}"
    next: "Swap: Player {player} sets a code."  # after the first round
    wins: Player {player} wins!
    draw: It is a draw.
    leave: End this match, and start a new game?
  kinds: {chosen: A chosen game, second_try: A second try, today_in_kiosk: "Today: no record"}
  waiting: {today: Today's Game, own_code: A set code}
  review:
    title: Review
    theirs: "{player} needed {tries}."  # in the review of another player's game
    left: "Codes left: {count}"  # before the first row. Each row has its own count below that
    sound: No guess was wasted.
    weak_row: "Row {row} was the weakest guess."
    one_code: "Row {row} missed the only code left."  # in place of weak_row
    wasted: (wasted)  # beside a guess that could neither win nor rule out a code
    better: was better  # follows the pegs of a better guess, under the weakest row
  custom:
    too_few_colours: Without repeats, there must be a colour for each hole.
    name: Custom Rules
    no_repeats: "Under these rules, a code has no colour twice."
    introduction: "This game has rules of its own: {rules_in_words}."  # on opening a friend's link
    no_room: None of the boards can show these rules.
    switch: "This board cannot show these rules. Play them in {skin}?"  # asks whether to play them in {skin}
  backup:
    saved: Your statistics have been saved to a file.
    new_games: "New games: {count}"
    added: Both had totals from before release 2.0. They differ, so they were added.
    copies: Both had totals from before release 2.0. They look like copies, so the larger was kept.
    kept: "Your statistics as they were are in {file}."
  share:
    won: "Solved in {tries}"
    helped: "Solved in {tries}, with help"
    demo: "Solved by the computer in {tries}"
    lost: "Not solved after {tries}"
    second_try: This was a second try.  # follows the result of a second try
    challenge: Can you break this code?
    copied: Copied to the clipboard.  # follows the text in its box, once it is on the clipboard
  spoken:
    start: "New game. Press 1 to {colours} to fill the {holes} holes."  # a game begins
    peg: "Hole {hole}: {peg}."
    erase: The row is empty.
    take_out: "Hole {hole} is empty."
    guess: "Guess {guess}: {pegs}. {answer}."
    counted: "{black} black: right colour and hole. {white} white: right colour, wrong hole"
    marks: [in place, elsewhere, absent]  # the words for black, white and a cross, under rules that mark each peg
    hint: "Hint: {pegs}."
    code: "The code was {pegs}."
    hole: "Hole {hole}"  # a hole that has the focus
    vacant: vacant
    secret: "Hole {hole} is filled."  # a peg goes into a code that a person is setting
    notes: {crossed: "{peg} is crossed out.", uncrossed: "{peg} is back.", held: "Hole {hole} holds {peg}.", released: "Hole {hole} is free."}
  page:
    how: Digits place colours, Enter checks a row, and Backspace takes a peg back. F2 is a new game, and F1 is help.  # the instructions for a screen reader
    loading: Loading  # the name of the progress bar
    fullscreen: Fullscreen (Alt+Enter)  # the tooltip of the button in the corner
    reload: Reload  # the button under a failure
    copy: "Copy this text:"  # above a text that could not be put on the clipboard
    slow: Loading is taking very long. Check the connection.  # after 90 seconds without progress
    upright: "Hold your phone upright: the pegs and buttons are then larger."  # on a phone that is held sideways
    failed: "The game has failed: {cause}"
    not_loaded: "The game cannot be loaded: {cause}"
    missing: "The game cannot be loaded: {file} did not arrive. Check the connection."
    retry: "Trying again in {seconds} seconds."  # on a kiosk page, which reloads in some {seconds}
    needs_server: "This copy of the game needs a web server. In its folder, run: python3 -m http.server"  # if an offline site is opened as a file
    fleeting: "This browser will not keep your games here. Statistics has a Backup button, which saves them to a file."
    own_tab: Open the game in a tab of its own  # a link under that note
