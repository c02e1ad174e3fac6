description: The key pegs go in
level: 22
voices:
  - {tone: pulse, mml: "T200 Q70 V127 O5 L32 @ENV1{127,5,40} GRG>D"}
