description: Five falling ha's, 214 ms apart
level: 100
tones:
  ah:
    pitch: 260
    resonances: &mouth
      - {centre: 800, width: 160}
      - {centre: 1200, width: 180, level: 70}
      - {centre: 2500, width: 260, level: 20}
  breath:
    resonances: *mouth
voices:
  - tone: ah
    mml: >
      T140 Q75 O4 @ENV1{40,2,127,5,90,7,0} @GLI1{260,14}
      R32 V127 D16. R32 V116 C+16. R32 V104 C16. R32 V90 <B16. R32 V76 A16.
  - tone: breath
    mml: T140 Q90 O-1 L8 @ENV1{0,5,127,6,40,10,0} V60 C V55 C V50 C V44 C V36 C
