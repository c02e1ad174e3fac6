description: That cannot be done
level: 11
voices:
  - {tone: square, mml: "T200 Q85 V127 O2 L16 FF"}
