# The standard dialogs. Every skin is laid over these, and the engine places their widgets.

keys:
  f1: contents
  f4: open statistics
  m: open more

windows:
  more:
    title: More
    popup: true
    widgets:
      groups: {type: row}
      new_game: {type: group, inside: groups, text: New game, when: &extra [not classic]}
      today: {type: button, inside: new_game, label: Today's Game, action: today}
      select: {type: button, inside: new_game, label: Select Game, action: open number}
      waiting: {type: button, inside: new_game, label: Resume, action: open waiting}
      set_code: {type: button, inside: new_game, label: Set a Code, action: set_code}
      challenge: {type: button, inside: new_game, label: Challenge, action: challenge, when: [not kiosk]}
      custom: {type: button, inside: new_game, label: Custom Rules, action: open custom, when: [not kiosk]}
      this_game: {type: group, inside: groups, text: This game, when: *extra}
      hint: {type: button, inside: this_game, label: Hint, action: hint}
      count: {type: button, inside: this_game, label: Count Codes, action: count}
      demo: {type: button, inside: this_game, label: Demo, action: demo}
      give_up: {type: button, inside: this_game, label: Give Up, action: give_up}
      review: {type: button, inside: this_game, label: Review, action: review}
      share: {type: button, inside: this_game, label: Share, action: share, when: [not kiosk]}
      options: {type: group, inside: groups, text: Options}
      statistics: {type: button, inside: options, label: Statistics, action: open statistics, when: *extra}
      players: {type: button, inside: options, label: Best Players, action: open players, when: *extra}
      games: {type: button, inside: options, label: Other Games, action: open skins}
      language: {type: button, inside: options, label: Language, action: open language, only_with: open language}
      sound: {type: check, inside: options, label: Sound, action: sound}
      symbols: {type: check, inside: options, label: Symbols, action: symbols}
      ok: &ok {type: button, label: OK, action: close, default: true}
      help: {type: button, label: How to Play, action: contents}
      quit: {type: button, label: Quit, action: quit}

  statistics:
    title: "Statistics: {short_rules}"
    when: *extra
    widgets:
      in_words: {type: label, text: "{rules_in_words}", when: [not rules game1, not rules game2, not rules wohle]}
      table: {type: row}
      first_column: {type: column, inside: table}
      played: {type: label, inside: first_column, text: "Games played:", value: "{played}"}
      won: {type: label, inside: first_column, text: "Games won:", value: "{won} ({percent}%)"}
      average: {type: label, inside: first_column, text: "Your average:", value: "{average}"}
      second_column: {type: column, inside: table}
      streak: {type: label, inside: second_column, text: "Current streak:", value: "{streak}"}
      best_streak: {type: label, inside: second_column, text: "Longest streak:", value: "{best_streak}"}
      computer_average: {type: label, inside: second_column, text: "The computer's:", value: "{computer_average}"}
      times: {type: label, text: "{times_heading}", value: "{best_times}"}
      days: {type: label, text: "Daily wins in a row: {days} (longest: {best_days})"}
      guesses_needed: {type: group, text: Guesses needed}
      chart: {type: chart, inside: guesses_needed}
      ok: *ok
      players: {type: button, label: "&Best Players...", action: open players}
      backup: {type: button, label: "Bac&kup...", action: open backup, only_with: save_backup}

  backup:
    title: Backup
    widgets:
      about: {type: label, text: "A browser may forget your statistics. A file keeps them safe, and takes them to another device."}
      save: {type: button, label: "&Save to File", action: save_backup, default: true}
      load: {type: button, label: "&Load from File", action: load_backup}
      cancel: &cancel {type: button, label: Cancel, action: close}

  players:
    title: "Best Players: {short_rules}"
    when: *extra
    role: players
    widgets:
      table: {type: list, source: players, headings: [Player, Guesses, Seconds]}
      when: {type: label, text: "{best_game}"}
      ok: *ok
      review: {type: button, label: "&Review...", action: review}

  initials:
    title: You are one of the best!
    role: initials
    widgets:
      prompt: {type: label, inside: entry, text: "Your initials:"}
      entry: {type: row}
      initials: {type: field, inside: entry, source: initials}
      rub_out: {type: button, inside: entry, label: Delete, action: rub_out}
      key: {type: keypad, characters: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
      ok: {<<: *ok, action: sign}
      cancel: *cancel

  number:
    title: Select Game
    when: *extra
    widgets:
      prompt: {type: label, text: "&Game number:", focuses: number}
      entry: {type: row}
      number: {type: field, inside: entry, source: number}
      rub_out: {type: button, inside: entry, label: Delete, action: rub_out, when: [not keyboard]}
      key: {type: keypad, characters: "1234567890", when: [not keyboard]}
      about: {type: label, text: The same number always hides the same code.}
      ok: {<<: *ok, action: play_number}
      cancel: *cancel
      timed: {type: button, label: Timer, action: time_number, only_with: timer}

  waiting:
    title: Resume
    when: *extra
    role: resume
    widgets:
      games: {type: list, source: games, action: choose, headings: [Game, Guesses]}
      about: {type: label, text: The latest 50 games wait here.}
      ok: &choose {<<: *ok, action: choose}
      cancel: *cancel

  custom:
    title: Custom Rules
    role: custom
    only_with: play_custom
    widgets:
      groups: {type: row}
      board: {type: group, inside: groups, text: Board}
      holes: {type: stepper, inside: board, text: "&Holes:", value: "{custom_holes}", fewer: adjust holes-, more: adjust holes+}
      colours: {type: stepper, inside: board, text: "&Colours:", value: "{custom_colours}", fewer: adjust colours-, more: adjust colours+}
      rows: {type: stepper, inside: board, text: "&Rows:", value: "{custom_rows}", fewer: adjust rows-, more: adjust rows+}
      seconds:
        {type: stepper, inside: board, text: "&Seconds:", value: "{custom_seconds}", fewer: adjust seconds-, more: adjust seconds+, parts: [less_time, more_time]}
      choices: {type: column, inside: groups}
      code: {type: group, inside: choices, text: The code may have}
      repeats: {type: check, inside: code, label: "Re&peated colours", action: adjust repeats}
      vacant: {type: check, inside: code, label: "&Vacant holes", action: adjust vacant}
      key_pegs: {type: group, inside: choices, text: Key pegs}
      counted: {type: radio, inside: key_pegs, label: "Sor&ted", action: adjust counted}
      marks: {type: radio, inside: key_pegs, label: "One for &each peg", action: adjust marks}
      codes: {type: label, text: "Possible codes: {custom_codes}"}
      played_in: {type: label, text: "Played in: {custom_skin}"}
      ok: {<<: *ok, action: play_custom}
      cancel: *cancel
      large: {type: button, label: "&5 x 8", action: adjust large}
      usual: {type: button, label: "&Usual", action: usual_rules}

  skins:
    title: Other Games
    widgets:
      skins: {type: list, source: skins, action: choose}
      ok: *choose
      cancel: *cancel

  language:
    title: Language
    role: language
    widgets:
      languages: {type: list, source: languages, action: choose}
      ok: *choose
      cancel: *cancel

  help:
    title: How to Play
    role: help
    widgets:
      text: {type: text}
      previous: {type: button, label: "&<<", action: previous}
      next: {type: button, label: "&>>", action: next}
      ok: *ok

# The buttons of message boxes. Any other kind of box has a lone OK.
boxes:
  question:
    ok: {label: "{yes}", action: "yes", default: true}
    cancel: {label: "{no}", action: close}
  result:
    ok: &close {label: "{ok}", action: close, default: true}
    new_game: &new {label: "{new}", action: new, when: [not classic]}
    review: &review {label: "{review}", action: review, only_with: review}
    swap: {label: "{swap}", action: set_code, when: [match]}
    share: {label: "{share}", action: share, only_with: share, when: [daily]}
  earlier_result:
    ok: *close
    new_game: *new
    review: *review
    share: &share {label: "{share}", action: share, only_with: share}
    play_again: {label: "{play_again}", action: play_again, only_with: play_again}
  review:
    ok: *close
    new_game: *new
    share: *share

topics:
  rules:
    title: Rules of the Game
    text: |
      Find the hidden pegs, and their order, before the rows run out. Choose colours to fill a row, and small key pegs answer it:

      These rules are in play: {rules_in_words}.

      ![black] Black | Right colour, right place
      ![white] White | Right colour, wrong place

      <marks> Each peg gets its own key peg. A cross means that its colour is nowhere in the code.

      A long press on a colour crosses it out, as a note to yourself.
  keys:
    title: Keys
    when: [keyboard]
    text: |
      1 to 9 | Place a peg of that colour
      Backspace | Take out the last peg
      Enter | Check the row
      X | Make a note on what has the frame
      F2 | New game
      F4 | Statistics
      F9 | Today's Game
      F3 | Set a Code
