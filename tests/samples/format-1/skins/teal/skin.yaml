format: 1
extends: win31
palette: {desktop: "#008080", caption: "#800000"}
