# Buttons, and the paper cards that are laid on the board.

sprites:
  ring:
    inks: {k: chocolate, w: white}
    rows: [....kkkk...., ..kkwwwwkk.., &near .kwwwwwwwwk., *near, &middle kwwwwwwwwwwk, *middle, *middle, *middle, *near, *near, ..kkwwwwkk.., ....kkkk....]
  dot: {inks: {r: rust}, rows: [.rrrr., rrrrrr, rrrrrr, rrrrrr, rrrrrr, .rrrr.]}

styles:
  key: [{inset: 1, fill: mustard, light: butter, dark: toffee, width: 2}, {outline: chocolate, round: true}]
  pushed_key: [{inset: 1, fill: mustard, light: toffee, width: 2}, {outline: chocolate, round: true}]
  lit_key: [{inset: 1, fill: butter, light: toffee, dark: white}, {outline: chocolate, round: true}]
  card: [{fill: cream, outline: chocolate}]

frames:
  card:
    active: [card, {area: [1, 1, -1, 18], fill: rust}, {area: [1, 19, -1, 2], fill: mustard}]
    border: [6, 24, 6, 6]
    caption: [1, 2, -1, 17]
    pen: {font: groove, colour: cream}

theme:
  pen: ink
  button: {pen: ink, up: key, down: pushed_key, lit: lit_key, disabled: toffee, focus: chocolate}
  focus: [{outline: chocolate}, {inset: 1, outline: "#5896FA", width: 2}, {inset: 3, outline: chocolate}]
  banner: {style: card, pen: ink, padding: 8, area: [4, 4, -4, -4]}
  list: {style: {fill: white, outline: toffee}, pen: ink, selected: mustard, selected_pen: ink}
  scrollbar:
    size: [20, 22]
    track: {fill: butter, outline: chocolate}
    button: key
    pressed: pushed_key
    up: {inks: &ink {k: chocolate}, rows: [...kk..., ..kkkk.., .kkkkkk., kkkkkkkk]}
    down: {inks: *ink, rows: [kkkkkkkk, .kkkkkk., ..kkkk.., ...kk...]}
  message: {frame: card, pen: ink, button: {pen: ink, up: key, down: pushed_key}, button_size: [64, 26], margins: [8, 8, 8, 2], gap: 10, ok: OK, modal: false}
  dialog: {margins: [2, 2, 2, 2], gap: 5, button_size: [64, 26], align: right, heading: rust}
  check: {size: [14, 14], box: {fill: white, outline: chocolate}, on: {inset: 3, fill: rust}, held: {inset: 1, fill: butter}}
  radio: {size: [14, 14], box: {sprite: ring}, on: {sprite: dot}}

windows:
  help: {title: From the lid of the box, widgets: {text: {heading: rust, link: rust}}}
  initials: {least: [212, 1]}  # narrow enough to stand beside any row
  more: {when: [not classic], widgets: {help: null, quit: null}}  # the game's screen has both
  statistics: {when: [not classic], widgets: {chart: {bar: {fill: rust, outline: chocolate}}}}

topics:
  rules:
    title: How to Play
    text: |
      <not rules 5x8x12> These rules are in play: {rules_in_words}. That makes {codes} codes. Fill the marked holes, then press Check.
      <rules 5x8x12> <not touch> Find the five pegs under the hood. Colours can repeat. Click or drag pegs into the marked holes, then press Check.
      <rules 5x8x12> <touch> Find the five pegs under the hood. Colours can repeat. Tap or drag pegs into the marked holes, then press Check. Tap a peg to take it out.

      ![black] Black | A right colour in the right hole.
      ![white] White | A right colour in the wrong hole.

      <not marks> The key pegs do not say which of your pegs they mean, and each hidden peg earns only one.
      <marks> Each peg gets its own key peg. A cross means that its colour is nowhere in the code.

      <not classic> To cross a colour out | Press it for a second. That is only a note: you can still play it.
      <not classic> To hold a peg | Press it for a second in a row that has been checked. Each new row then starts with it, until you take it out.
  extras:
    title: Under More
    when: [not classic]
    text: |
      Today's Game | One code a day, the same for everyone.
      Resume | Lists the games that you have left for another one.
      Set a Code | Hide a code for a friend.
      <not kiosk> Challenge | Copies an invitation to this game. It gives nothing away.
      <not kiosk> Custom Rules | Lets you choose the holes, the colours, the rows and the kind of key pegs.
      <not kiosk> Share | Copies your result, without its colours.

      A match is two rounds: each player sets one code, and the other breaks it. Whoever needs fewer guesses wins, and an unbroken code counts as all the rows and one more. Swap begins the next round.

      After a game, Review shows how many codes each row left, and the costliest row with a better guess.
  keys:
    title: Keys
    when: [keyboard]
    text: |
      <8+ colours> 1 to 8 | Choose a colour
      <not 8+ colours> 1 to {colours} | Choose a colour
      <not classic> X | Make a note on what has the frame
      <13+ rows> Page Up, Page Down | Scroll the rows
      Backspace | Take out the last peg
      Enter | Check the row
      <not classic> H | Hint
      <not classic> M | More
      F2 | New game
      <not classic> F3 | Set a Code
      <not classic> F4 | Statistics
      <not classic> F7, S | Review, Share
      F8 | The next of the Other Games
      <not classic> F9 | Today's Game
