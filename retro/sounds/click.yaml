description: A plastic peg drops into its hole
level: 48
tones:
  plastic:
    resonances:
      - {centre: 1900, width: 500}
      - {centre: 600, width: 300, level: 70}
voices:
  - {tone: plastic, mml: "T250 Q100 V127 O-1 @ENV1{127,3,40,8,0} C16"}
