description: A crowd claps, swells and dies away
level: 150  # claps seldom fall together, so their sum stays far below this
tones:
  hands:
    resonances:
      - {centre: 1300, width: 1100}
      - {centre: 2300, width: 900, level: 35}
voices:
  # A clap falls to a quarter in 15 ms, and keeps a faint tail.
  - &clappers
    tone: hands
    mml: "@ENV1{127,3,36,9,12} O-1"
    scatter: {seconds: 3, notes: [C, C+, D, D+, E, F], shortest: 15, longest: 75, quietest: 70, swell: 0.25, fade: 1}
  - *clappers
  - *clappers
  - *clappers
