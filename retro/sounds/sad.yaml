description: A muted trombone slides down in four steps
level: 30
tones:
  trombone:
    pitch: 200
    resonances:
      - {centre: 550, width: 500}
      - {centre: 1200, width: 600, level: 30}
voices:
  - tone: trombone
    mml: T132 Q88 V127 O3 @ENV1{30,8,127,90,60,40,0} @GLI1{-70,10} B- A A- @VIB1{16,16,45} G2.
