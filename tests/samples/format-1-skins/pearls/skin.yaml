format: 1
extends: wohle
description: Three pearls, five colours, twenty seconds
rulesets:
  pearls: {colours: 5, holes: 3, rows: 6, repeats: false, feedback: position_counted, seconds: 20}
rules: pearls
sounds: {win: fanfare, lose: sad}
