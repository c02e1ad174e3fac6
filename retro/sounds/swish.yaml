description: Pegs are swept away
level: 28
voices:
  - {mml: "T200 Q100 V127 O4 @ENV1{127,24,0} @GLI1{1400,24} C8"}
