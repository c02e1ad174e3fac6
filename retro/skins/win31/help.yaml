windows:
  help:
    title: Master Mind Help
    frame: window
    at: [222, 58]
    size: [400, 330]
    stretch: true
    icon: signs/2
    menus:
      file: {label: "&File", items: [{label: "E&xit", action: close}]}
      topics:
        label: "&Help"
        items: [{label: "&How to Use Help", action: topic using}, {}, {label: "&About...", action: open about}]
    widgets:
      strip: {type: panel, rect: [0, 0, 0, 23], style: [{fill: face}, {area: [0, -1, 0, 1], fill: frame}]}
      contents: {type: button, rect: [0, 0, 64, 23], label: "&Contents", action: contents}
      search: {type: button, rect: [64, 0, 60, 23], label: "&Search", action: open search}
      back: {type: button, rect: [124, 0, 60, 23], label: "&Back", action: back}
      history: {type: button, rect: [184, 0, 60, 23], label: "His&tory", action: open history}
      previous: {type: button, rect: [244, 0, 42, 23], label: "&<<", action: previous}
      next: {type: button, rect: [286, 0, 42, 23], label: "&>>", action: next}
      ok: null
      done: {type: button, rect: [-72, 0, 72, 23], label: Close, action: close}
      text:
        type: text
        rect: [0, 23, 0, 0]
        margin: 8
        heading: system
        pen: {font: sans, colour: window_text, leading: 3}
        link: {font: sans, colour: link}

  search:
    title: Search
    role: index
    widgets:
      prompt: {type: label, text: "Type a word, or pick one from the list. Then choose Show Topics."}
      first_row: {type: row}
      word: {type: field, inside: first_row, source: text}
      show: {type: button, inside: first_row, label: "&Show Topics", action: show_topics, default: true}
      keywords: {type: list, source: keywords, action: show_topics}
      rule: {type: panel, style: {fill: frame}}
      second_row: {type: row}
      choose: {type: label, inside: second_row, text: "Pick a topic, and choose Go To."}
      go_to: {type: button, inside: second_row, label: "&Go To", action: go_to}
      found: {type: list, source: found, action: go_to}
      last_row: {type: row, align: right}
      cancel: {type: button, inside: last_row, label: Cancel, action: close}

  history:
    title: Windows Help History
    role: index
    frame: window
    at: [8, 8]
    size: [220, 132]
    stretch: true
    icon: signs/2
    widgets:
      topics: {type: list, rect: [0, 0, 0, 0], source: history, action: go_to}

topics:
  contents:
    title: Master Mind Help Contents
    text: |
      <not rules game1> The computer has hidden {holes} pegs behind the shield. Find their colours and their order before the rows run out.
      <rules game1> The computer has hidden four coloured pegs behind the shield. You have ten guesses to find their colours and their order.

      Choose a topic:

      [Playing the game](playing)
      [Rules of the game](rules)
      [Playing with vacant holes](vacant)
      <keyboard> [Using the keyboard](keys)
      <not classic> [Hints and other extras](extras)
      <not classic> [Choosing a game](games)
      <not classic> [Playing with friends](friends)
      <not classic> [Statistics and best players](statistics)
      <not kiosk> [Changing the sounds](sounds)
      [Using this window](using)
      [Using the desktop](desktop)

      Small key pegs answer each guess. Black means a right colour in the right hole. White means a right colour in a wrong hole.

      ![black] Right colour and hole
      ![white] Right colour only
  playing:
    title: Playing the Game
    keywords: [checking a row, dragging, erasing, pegs]
    text: |
      Your aim is to find the hidden code: the pegs behind the shield, in their order.

      Fill the row that the arrow marks, then choose Check. The small pegs beside the row tell you how close you came: see the [rules](rules).

      <not touch> To place a peg | Click a colour, and it goes into the next empty hole. Or drag it to any hole.
      <touch> To place a peg | Tap a colour, and it goes into the next empty hole. Or drag it to any hole.
      To move a peg | Drag it to another hole. If that hole is taken, the two change places.
      To reuse a peg | Drag it down from an earlier row.
      <not touch> To take one out | Click it with either button. Erase clears the whole row.
      <touch> To take one out | Tap it. Erase clears the whole row.

      <not classic> To cross a colour out | Press it for a second. That is only a note: you can still play it.
      <not classic> To hold a peg | Press it for a second in a row that has been checked. Each new row then starts with it, until you take it out.
      <not classic> <not touch> The right button makes both notes at once. Notes are no help, so your records stand.

      <not classic> A row that has been checked stays as it is. The shield opens when you find the code, run out of rows, or give up.
      <classic> A row that has been checked stays as it is. The shield opens when you find the code, or run out of rows.

      <keyboard> You can also play with the [keyboard](keys).

      <not touch> Two short cuts: click an empty hole, and the next colour goes there. Click a peg of an earlier row to use it again in the same hole.
      <touch> Two short cuts: tap an empty hole, and the next colour goes there. Tap a peg of an earlier row to use it again in the same hole.
  rules:
    title: Rules of the Game
    keywords: [key pegs, pegs, rules, winning]
    text: |
      <not rules game1> These rules are in play: {rules_in_words}. That makes {codes} codes.
      <rules game1> The code is four pegs, chosen from six colours. A colour can be used more than once, so there are 1296 codes.

      <not 4+ holes> Each guess earns key pegs:
      <4+ holes> Each guess earns up to four key pegs:

      ![black] Black | One of your pegs has the right colour and is in the right hole.
      ![white] White | One of your pegs has a right colour, but is in the wrong hole.
      <marks> ![cross] Cross | That colour is nowhere in the code.
      <not marks> ![none] None | One of your pegs matches nothing that is left.

      <not marks> <4+ holes> <5+ colours> Here is a [code](code), and under it a [guess](guess) with its [key pegs](key_pegs):
      <not marks> <4+ holes> <5+ colours> ![1] ![2] ![3] ![4]
      <not marks> <4+ holes> <5+ colours> ![1] ![3] ![5] ![5] ![black] ![white]

      <not marks> Each hidden peg answers for one of yours at most. If the code has one red peg, and you play two in the wrong holes, you get one white key peg.

      <not marks> The key pegs are sorted, black first. Their places do not tell you which of your pegs they are about.
      <marks> Each peg gets its own key peg. A cross means that its colour is nowhere in the code.
      <marks> They are in the order of your pegs, and are read like a text.

      <rules game1> Four black key pegs win the game. Ten guesses without them lose it.

      For a harder game, allow [vacant holes](vacant).
  vacant:
    title: Playing with Vacant Holes
    keywords: [Game No. 2, rules, vacant holes]
    text: |
      In Game No. 2, the code may have holes with no peg at all. A vacant hole counts as a seventh colour, and earns key pegs by the same [rules](rules). That makes 2401 codes.

      <not touch> To leave a hole vacant, click or drag the ring beside the colours, or press 0. A hole that you have not filled counts as vacant too, so you can choose Check at any time.
      <touch> To leave a hole vacant, tap or drag the ring beside the colours. A hole that you have not filled counts as vacant too, so you can choose Check at any time.
  keys:
    title: Using the Keyboard
    when: [keyboard]
    keywords: [erasing, keyboard]
    text: |
      <rules game1> 1 to 6 | Place a peg of that colour
      <not rules game1> 1 to {colours} | Place a peg of that colour
      0 or Space | Leave a hole vacant, in [Game No. 2](vacant)
      Backspace | Take out the last peg
      Delete or Esc | Clear the row
      Enter | Check the row
      <not classic> H | [Get a hint](extras)
      F1 | Help
      F2 | New game
      <not classic> F4 | Statistics
      F8 | The next of the Other Games
      Alt or F10 | Go to the menus
      <not web> Alt+Space | Open the control menu
      <not web> Alt+F4 | Close the window
      Arrows | Move a frame; Enter then chooses what is in it
      <not classic> X | Make a note on what has the frame
      <11+ rows> Page Up, Page Down | Scroll the rows
      <not classic> F3 | Set a Code
      <not classic> F7 | Review the finished game
      <not classic> F9 | Today's Game
      <not classic> S | Share the finished game
      <not classic> C | Challenge a Friend
  extras:
    title: Hints and Other Extras
    when: [not classic]
    keywords: [counting codes, demo, hints, notes, review, symbols]
    text: |
      Hint | Fills the row with the computer's guess. It works from the board alone, and never looks behind the shield.
      Count Codes | Tells you how many codes still fit all the key pegs.
      Demo | Lets the computer play. Any move of yours stops it.
      Symbols | Puts its number on every peg.
      Notes | Cross a colour out, or hold a peg, [as you play](playing).
      Review | Shows, after a game, how many codes each row left. It names the costliest row with a better guess, and sums up in one sentence.

      A game with a hint or a count sets no record in the statistics.
  games:
    title: Choosing a Game
    when: [not classic]
    keywords: [custom rules, game numbers, resume, today's game]
    text: |
      Select Game | Shows this game's number, and takes another. The same number always hides the same code.
      <not kiosk> Today's Game | Everyone has the same code today, and your first result counts.
      <kiosk> Today's Game | Everyone has the same code today.
      Resume | Lists the games that you have left for another one.
      <not kiosk> Custom Rules | Lets you choose the holes, the colours, the rows and the kind of key pegs.
  friends:
    title: Playing with Friends
    when: [not classic]
    keywords: [challenge, match, set a code, share]
    text: |
      Set a Code | Fill the holes behind the shield and choose Check. Then a friend breaks your code, or Demo does.
      <not kiosk> Challenge | Copies an invitation to this game for a friend. It gives nothing away.
      <not kiosk> Share | Copies your result, without its colours.

      A match is two rounds: each player sets one code, and the other breaks it. Whoever needs fewer guesses wins, and an unbroken code counts as all the rows and one more. Swap begins the next round.
  statistics:
    title: Statistics and Best Players
    when: [not classic]
    keywords: [backup, best players, statistics]
    text: |
      Statistics | Counts your games and wins, for each set of rules.
      Best Players | Lists the wins that took the fewest guesses. Pick one, and choose Review to see its rows.
      <web> <not kiosk> Backup | Is in Statistics. It saves them to a file, or loads them from one.
      <not web> <not kiosk> Backup | The command "retropegs stats backup FILE" saves your statistics to a file.
  sounds:
    title: Changing the Sounds
    when: [not kiosk]
    keywords: [sounds]
    text: |
      Choose Configure Sounds from the Option menu. Pick Win or Lose, pick the sound that it should play, and choose Save.

      <not web> To add a sound of your own, copy its WAV file into the game directory, or drop it on the game. The dialog shows where that directory is.
  using:
    title: Using This Window
    keywords: [help]
    text: |
      <not touch> Click an underlined word to jump to its topic, or pick it with Tab and press Enter.
      <touch> Tap an underlined word to jump to its topic. Drag the text to scroll it.

      Contents | Goes to the [list of topics](contents).
      Back | Returns to the topic that you read last.
      << and >> | Turn the pages in order.

      A word with a dotted line under it, such as [code](code), shows what it means.
  desktop:
    title: Using the Desktop
    keywords: [icons, Program Manager, Task List]
    text: |
      <not touch> Program Manager has an icon for each game. Double-click one to play it.
      <touch> Program Manager has an icon for each game. Tap one to play it.

      <not touch> Task List leads to every open window. To see it, double-click the ground behind the windows, or choose Switch To from the box at the left of a window's title.
      <touch> Task List leads to every open window. To see it, tap the box at the left of a window's title, and choose Switch To.
  code:
    title: Code
    popup: true
    text: The row of pegs that is hidden behind the shield.
  guess:
    title: Guess
    popup: true
    text: A row of pegs that you have filled and checked.
  key_pegs:
    title: Key pegs
    popup: true
    text: The small black and white pegs beside a guess. They say how close it came.
