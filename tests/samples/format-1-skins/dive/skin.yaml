format: 1
extends: win31
profiles: {800x600: null, 1024x768: null, 1280x1024: null}
phrases: {won: "Treasure found, with dive {guesses}!"}
windows:
  main:
    title: Twenty Thousand Pegs
    widgets:
      hint: null
      erase: {rect: [256, 279, 120, 28], label: Scuttle}
      logo: {type: label, text: "Dive {guess}", align: centre, middle: true, style: sunken}
