# Every dialog opens in one panel above the buttons, so that Play, Timer and QUIT work at any time.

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
  dialog: {margins: [2, 3, 2, 2], gap: 3, button_size: [56, 18], align: right, panel: [2, 2, 316, 182], heading: amber}
  check:
    size: [12, 11]
    box: key
    held: pushed_key
    on: {sprite: {inks: *ink, rows: [......ww, .....ww., ww..ww.., .wwww..., ..ww....]}}
  radio:
    size: [12, 11]
    box: {sprite: {inks: {k: black, m: mist}, rows: [...mmmmmm..., .mmkkkkkkmm., .mkkkkkkkkm., &wide mkkkkkkkkkkm, *wide, *wide, *wide, *wide, .mkkkkkkkkm., .mmkkkkkkmm., ...mmmmmm...]}}
    on: {sprite: {inks: {a: amber}, rows: [.aaaa., aaaaaa, aaaaaa, aaaaaa, .aaaa.]}}

windows:
  help:
    title: All about Wohle
    widgets:
      text: {heading: amber, link: {font: topaz, colour: sky}, margin: 3}
      credits: {type: button, label: Credits, action: topic credits}
  more: {widgets: {help: null, quit: null}}  # the game's screen has both
  statistics:
    widgets:
      played: {text: Played}
      won: {text: Won}
      average: {text: Average}
      streak: {text: Streak}
      best_streak: {text: Best streak}
      computer_average: {text: Computer}
      days: {text: "Days in a row: {days} (best {best_days})"}
      chart: {bar: {fill: amber, light: cream, dark: $C60}}

topics:
  rules:
    title: How to Play
    text: |
      <not rules wohle> These rules are in play: {rules_in_words}. That makes {codes} codes.
      <rules wohle> Four pegs hide under the shield. Each is one of eight colours, and colours can repeat: 4096 codes!

      <not 4+ holes> Choose Play, then a colour for each hole. The last one sends your guess, and [key pegs](marks) answer it.
      <4+ holes> <not touch> Click Play, then four colours. The fourth one sends your guess, and [key pegs](marks) answer it.
      <4+ holes> <touch> Tap Play, then four colours. The fourth one sends your guess, and [key pegs](marks) answer it.
      ![black] Black | Right colour, right place
      ![white] White | Right colour, wrong place
      <marks> ![cross] Cross | Colour not in the code

      <not rules wohle> Erase clears the row.
      <rules wohle> <not touch> Erase, or the right button, clears the row. You get ten guesses. With Timer, you get only 30 seconds as well.
      <rules wohle> <touch> Erase clears the row. You get ten guesses. With Timer, you get only 30 seconds as well.

      A long press on a colour crosses it out, as a note to yourself.
  marks:
    title: The key pegs
    text: |
      <marks> <not 4+ holes> Each peg gets its own key peg, under its letter.
      <marks> <4+ holes> Each peg gets its own key peg: a and b on the left, c and d on the right.
      <not marks> The key pegs are sorted, black first. Their places do not tell you which of your pegs they are about.

      ![black] Black | Right colour, and in the right place.
      ![white] White | That colour is in the code, but not here.
      <marks> ![cross] Cross | That colour is nowhere in the code.

      <not marks> Each hidden peg earns one key peg at most.
      <marks> A key peg never tells you how often a colour appears.
  keys:
    title: Keys
    when: [keyboard]
    text: |
      <8+ colours> 1 to 8 | Choose a colour
      <not 8+ colours> 1 to {colours} | Choose a colour
      X | Make a note on what has the frame
      <11+ rows> Page Up, Page Down | Scroll the rows
      Esc | Erase the row
      Backspace | Take back one peg
      H | Hint
      Enter | Play the hint
      P, T, Q | Play, Timer, QUIT
      M | More
      F1 | These pages
      F4 | Statistics
      F8 | The next of the Other Games
      F3 | Set a Code
      F7, S | Review, Share
      F9 | Today's Game
      C | Challenge a Friend
  extras:
    title: Under More
    text: |
      Today's Game | One code a day, the same for everyone.
      Resume | Lists the games that you have left for another one.
      Set a Code | Hide a code for a friend.
      Swap | After a set code, lets the other player set the next, and keeps the score.
      <not kiosk> Challenge | Copies an invitation to this game. It gives nothing away.
      <not kiosk> Custom Rules | Lets you choose the holes, the colours, the rows and the kind of key pegs.
      <not kiosk> Share | Copies your result, without its colours.

      After a game, Review shows how many codes each row left.
  credits:
    title: Credits
    text: |
      Gary Henderson wrote Wohle in AMOS, in one week of August 1991.

      This is retropegs, an independent recreation made from his manual. Its pictures, sounds and words are new.

      Greetings to all who kept the public domain disks going!
