description: A quick rising run for a new game
level: 19
voices:
  - {mml: "T200 Q80 V127 O5 L32 CEG>C16"}
