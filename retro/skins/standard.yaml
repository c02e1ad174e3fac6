# The standard dialogs, for a skin that does not draw its own. The engine places their rows.

keys:
  f1: contents
  f4: open statistics
  m: open more

windows:
  more:
    title: More
    popup: true
    rows: [[select, statistics, players, help, hint, count, demo, give_up, sound, symbols, next_skin, quit], [ok]]
    extras: [today, set_code, language]
    widgets:
      language: {type: button, label: Language, action: open language, only_with: open language}
      today: {type: button, label: Today's Game, action: today}
      set_code: {type: button, label: Set a Code, action: set_code}
      select: {type: button, label: Select Game, action: open number}
      statistics: {type: button, label: Statistics, action: open statistics}
      players: {type: button, label: Best Players, action: open players}
      help: {type: button, label: How to Play, action: contents}
      hint: {type: button, label: Hint, action: hint}
      count: {type: button, label: Count, action: count}
      demo: {type: button, label: Demo, action: demo}
      give_up: {type: button, label: Give Up, action: give_up}
      sound: {type: button, label: Sound, action: sound}
      symbols: {type: button, label: Symbols, action: symbols}
      next_skin: {type: button, label: Next Skin, action: next_skin}
      quit: {type: button, label: Quit, action: quit}
      ok: &ok {type: button, label: OK, action: close, default: true}

  statistics:
    title: "Statistics: {rules}"
    rows: [[names, figures], [days], [needed], [chart], [ok, players]]
    extras: [average, backup]
    widgets:
      names: {type: label, text: "Games played:\nGames won:\nCurrent streak:\nLongest streak:\n{times_heading}"}
      figures: {type: label, text: "{played}\n{won} ({percent}%)\n{streak}\n{best_streak}\n{best_times}"}
      days: {type: label, text: "Daily wins in a row: {days} (longest: {best_days})"}
      needed: {type: label, text: Guesses needed, align: centre}
      chart: {type: chart}
      ok: *ok
      players: {type: button, label: Best Players, action: open players}
      average: {type: label, text: "Your average: {average}\nThe computer's: {computer_average}", middle: true}
      backup: {type: button, label: Backup..., action: open backup, only_with: save_backup}

  backup:
    title: Backup
    rows: [[about], [save, load], [cancel]]
    widgets:
      about: {type: label, text: "A browser may forget your statistics. A file keeps them safe, and takes them to another device."}
      save: {type: button, label: Save to File, action: save_backup, default: true}
      load: {type: button, label: Load from File, action: load_backup}
      cancel: &cancel {type: button, label: Cancel, action: close}

  players:
    title: "Best Players: {rules}"
    rows: [[name, guesses, seconds], [table], [ok]]
    extras: [when, review]
    widgets:
      when: {type: label, text: "{best_game}", middle: true}
      review: {type: button, label: Review, action: review}
      name: {type: label, text: Player}
      guesses: {type: label, text: Guesses}
      seconds: {type: label, text: Seconds}
      table: {type: list, source: players}
      ok: *ok

  initials:
    title: You are one of the best!
    rows: [[prompt, initials, rub_out], [key], [ok, cancel]]
    widgets:
      prompt: {type: label, text: "Your initials:", middle: true}
      initials: {type: field, source: initials}
      rub_out: &rub_out {type: button, label: Del, action: rub_out}
      key: {type: keypad, characters: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
      ok: {<<: *ok, action: sign}
      cancel: *cancel

  number:
    title: Select Game
    rows: [[prompt, number, rub_out], [key], [today, set_code, waiting], [ok, cancel]]
    extras: [waiting, challenge, custom]  # a skin's own Select Game gets these too
    widgets:
      prompt: {type: label, text: "Game number:", middle: true}
      number: {type: field, source: number}
      rub_out: *rub_out
      key: {type: keypad, characters: "1234567890"}
      today: {type: button, label: "&Today's Game", action: today}
      set_code: {type: button, label: "&Set a Code", action: set_code}
      waiting: {type: button, label: "Res&ume...", action: open waiting}
      challenge: {type: button, label: Challenge, action: challenge, only_with: challenge}
      custom: {type: button, label: Custom Rules, action: open custom, only_with: play_custom}
      ok: {<<: *ok, action: play_number}
      cancel: *cancel

  custom:
    title: Custom Rules
    only_with: play_custom
    rows:
      - [holes, fewer_holes, more_holes]
      - [colours, fewer_colours, more_colours]
      - [rows, fewer_rows, more_rows]
      - [seconds, less_time, more_time]
      - [repeats, vacant, marks]
      - [codes]
      - [ok, usual, cancel]
    widgets:
      holes: &setting {type: label, text: "Holes: {custom_holes}", middle: true}
      fewer_holes: {type: button, label: "-", action: adjust holes-}
      more_holes: {type: button, label: +, action: adjust holes+}
      colours: {<<: *setting, text: "Colours: {custom_colours}"}
      fewer_colours: {type: button, label: "-", action: adjust colours-}
      more_colours: {type: button, label: +, action: adjust colours+}
      rows: {<<: *setting, text: "Rows: {custom_rows}"}
      fewer_rows: {type: button, label: "-", action: adjust rows-}
      more_rows: {type: button, label: +, action: adjust rows+}
      seconds: {<<: *setting, text: "Seconds: {custom_seconds}"}
      less_time: {type: button, label: "-", action: adjust seconds-}
      more_time: {type: button, label: +, action: adjust seconds+}
      repeats: {type: button, label: Repeats, action: adjust repeats}
      vacant: {type: button, label: Vacant, action: adjust vacant}
      marks: {type: button, label: Marks, action: adjust marks}
      codes: {type: label, text: "Possible codes: {custom_codes}", align: centre}
      ok: {<<: *ok, action: play_custom}
      usual: {type: button, label: Usual, action: usual_rules}
      cancel: *cancel

  language:
    title: Language
    rows: [[languages], [cancel]]
    widgets:
      languages: {type: list, source: languages}
      cancel: *cancel

  waiting:
    title: Games that wait
    rows: [[games], [cancel]]
    widgets:
      games: {type: list, source: games}
      cancel: *cancel

  help:
    title: How to Play
    rows: [[text], [previous, next, ok]]
    widgets:
      text: {type: text}
      previous: {type: button, label: "&<<", action: previous}
      next: {type: button, label: "&>>", action: next}
      ok: *ok

topics:
  rules:
    title: Rules of the Game
    text: |
      Find the hidden pegs, and their order, before the rows run out. Choose colours to fill a row, and small key pegs answer it:

      Black | Right colour, right place
      White | Right colour, wrong place

      Some rules give each peg its own key. There a cross means that the colour is nowhere in the code.
  keys:
    title: Keys
    text: |
      1 to 9 | Place a peg of that colour
      Backspace | Take out the last peg
      Enter | Check the row
      F2 | New game
      F4 | Statistics
      F9 | Today's game
      F3 | Set a code for a friend
