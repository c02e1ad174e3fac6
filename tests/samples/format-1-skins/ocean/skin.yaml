format: 1
extends: win31
title: Ocean
palette: {desktop: "#008080", caption: "#004060", baize: "#0060A0"}
