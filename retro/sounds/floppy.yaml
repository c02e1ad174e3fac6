description: A floppy drive spins up, seeks and reads
level: 42
voices:
  - {tone: square, mml: "T240 Q25 V127 O2 L32 @ENV1{127,3,0} R8 CCCCCC R8 GGGG R16 C R8 C R8 C"}
  - {tone: noise, mml: "T240 Q100 V28 O2 C2&C4"}
