# Every dialog opens above Play, Timer and QUIT, so that those work at any time.

frames:
  # The board's steel and lamps, in a gold rim that sets the panel off from it.
  panel:
    active:
      - {outline: black, round: true}
      - {inset: 1, fill: $558, light: $FD4, dark: $C60}
      - {inset: 2, light: $C60, dark: amber}
      - {inset: 3, outline: black}
      - {area: [3, 16, -3, -3], fill: night, outline: black}
      - area: [7, 7, 13, 6]
        sprite:
          inks: &lamps {k: black, r: $E61, y: $FD4}
          rows: [&rim kkkkkk.kkkkkk, &left krrrrk.kyyyyk, *left, *left, *left, *rim]
      - area: [-20, 7, 13, 6]
        sprite:
          inks: *lamps
          rows: [*rim, &right kyyyyk.krrrrk, *right, *right, *right, *rim]
    border: [5, 17, 5, 5]
    caption: [25, 4, -25, 12]
    pen: {font: topaz, colour: cream, shadow: black}

theme:
  pen: plain
  button: key
  focus: [{outline: black}, {inset: 1, outline: sky, width: 2}]
  banner: {style: {fill: black, outline: amber}, pen: plain, area: [2, 2, -2, 182]}
  list: {style: &well {fill: black, light: black, dark: steel}, pen: plain, selected: amber, selected_pen: {font: topaz, colour: black}}
  scrollbar:
    size: [12, 18]
    track: {fill: black}
    button: key
    pressed: pushed_key
    up: {inks: &ink {w: white}, rows: [...ww..., ..wwww.., .wwwwww., wwwwwwww]}
    down: {inks: *ink, rows: [wwwwwwww, .wwwwww., ..wwww.., ...ww...]}
  message: {frame: panel, pen: plain, button: key, button_size: [56, 18], margins: [8, 8, 8, 6], gap: 8, ok: OK, modal: false}
  dialog: {margins: [6, 6, 6, 6], gap: 4, button_size: [68, 18], align: right, panel: [2, 1, 316, 226], heading: amber}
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
      text: {heading: amber, link: {font: topaz, colour: sky}, margin: 2}
      credits: {type: button, label: Credits, action: topic credits}
  # It offers only what can be done just now.
  more:
    widgets:
      today: {label: Today's}
      select: {label: By Number}
      waiting: {only_with: open waiting}
      custom: {label: Custom}
      challenge: {inside: this_game, only_with: challenge}
      hint: null  # it is on the game's screen
      count: {label: Count, only_with: count}
      demo: {only_with: demo}
      give_up: {only_with: give_up}
      review: {only_with: review}
      share: {only_with: share}
      players: {label: Players}
      games: {label: Games}
      help: null  # the game's screen has both
      quit: null
  statistics:
    widgets:
      in_words: {pen: {font: topaz, colour: cream, leading: 2}}
      played: {text: Played}
      won: {text: Won}
      average: {text: Average}
      streak: {text: Streak}
      best_streak: {text: Best streak}
      computer_average: {inside: first_column, text: Computer}
      days: null
      daily_run: {type: label, inside: second_column, text: Daily run, value: "{days}"}
      best_run: {type: label, inside: second_column, text: Best run, value: "{best_days}"}
      chart: {style: *well, bar: {fill: amber, light: cream, dark: $C60}, pen: {font: figures, colour: white}}
      players: {label: Players}
      backup: {label: Backup}
  players:
    title: "Players: {short_rules}"
    widgets:
      table: {headings: [Player, Tries, Time]}
      review: {label: Review}
  # Wohle is played with the mouse alone, so the keypad is always there.
  number: {widgets: {rub_out: {when: []}, key: {when: []}, about: {text: ""}}}
  custom:
    widgets:
      code: {text: Code}
      repeats: {label: "Re&peats"}
      vacant: {label: "&Vacant"}
      marks: {label: "&Each peg"}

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

      <not rules wohle> <not classic> Erase clears the row.
      <not rules wohle> <classic> <touch> Erase clears the row.
      <classic> <not touch> The right button clears the row.
      <rules wohle> <classic> <not touch> You get ten guesses. With Timer, you get only 30 seconds as well.
      <rules wohle> <not classic> <not touch> Erase, or the right button, clears the row. You get ten guesses. With Timer, you get only 30 seconds as well.
      <rules wohle> <touch> Erase clears the row. You get ten guesses. With Timer, you get only 30 seconds as well.

      <not classic> A long press on a colour crosses it out, as a note to yourself.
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
    when: [keyboard, not classic]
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
    when: [not classic]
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
