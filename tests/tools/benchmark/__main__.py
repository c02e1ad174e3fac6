import sys

from tests.tools.benchmark import review, saves, skins, solver, web, window

PARTS = {
    "windows": window.windows,
    "wine": window.under_wine,
    "beside": window.beside,
    "hints": solver.hints,
    "review": review.reviews,
    "saves": saves.saves,
    "skins": skins.skins,
    "web": web.web,
}

# Each word names a part, or is a folder for the part before it.
calls = []
for word in sys.argv[1:] or ("windows", "hints", "review", "saves", "web"):
    if word in PARTS or not calls:
        calls.append((PARTS[word], []))
    else:
        calls[-1][1].append(word)
for part, folders in calls:
    part(*folders)
