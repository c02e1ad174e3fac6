format: 1
extends: homemade
windows:
  main: {widgets: {erase: {rect: [200, 158, 106, 56]}, hidden: null}}
  more: {widgets: {ok: {rect: [130, 60, 66, 22]}}}
