description: Two bright brass chords, as a PC of the time would greet you
level: 68
tones:
  brass:
    pitch: 400
    resonances:
      - {centre: 700, width: 1400}
      - {centre: 2400, width: 1600, level: 25}
voices:
  - {tone: brass, mml: "T130 Q92 V127 @ENV1{60,2,127,40,70,60,0} O5 C16 R32 C2"}
  - {tone: brass, mml: "T130 Q92 V127 @ENV1{60,2,127,40,70,60,0} O4 G16 R32 G2"}
  - {tone: brass, mml: "T130 Q92 V127 @ENV1{60,2,127,40,70,60,0} O4 E16 R32 E2"}
  - {mml: "T130 Q92 V127 @ENV1{60,2,127,40,70,60,0} O3 C16 R32 C2"}
