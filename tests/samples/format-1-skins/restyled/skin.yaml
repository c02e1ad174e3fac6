format: 1
extends: wohle
styles: {key: {fill: alarm}}
keys: {F3: new, S: hint}
windows:
  more:
    widgets:
      demo: {label: Watch}
      sound: {label: Noise, look: key}
      skins_label: {text: Also here}
      again: {type: button, rect: [188, 140, 50, 18], label: Again, action: new}
  statistics: {widgets: {totals: {text: "Raids {played}"}}}
  number: {title: Which one, widgets: {prompt: {text: Any number will do}, key: {rect: [4, 66, 28, 28]}}}
  info: {size: [60, 30], widgets: {hello: {type: label, rect: [0, 0, 60, 30], text: Hi}}}
  help: {widgets: {credits: {label: Thanks}}}
