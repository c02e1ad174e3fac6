description: One of the last seconds
level: 21
voices:
  - {tone: square, mml: "T200 Q100 V127 O6 @ENV1{127,12,0} A16"}
