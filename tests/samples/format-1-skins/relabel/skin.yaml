format: 1
extends: wohle
windows: {main: {widgets: {hint: {label: Clue}}}}
