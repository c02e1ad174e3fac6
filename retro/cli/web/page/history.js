// Keeps the address and the history entry up to date, and lets Back close a dialog.
const LINK_KEYS = ["seed", "daily", "skin", "rules", "profile"];

const address = new URL(location.href);
address.searchParams.delete("stats"); // a reload must not save the figures again

let entry = { step: 0, ...history.state };
let startingLanguage;

// The history has one step for each open dialog, for Back to take. Each is added as its
// dialog opens: a browser's Back skips a step that was added in answer to Back.
let wantedSteps = 0;
let isStepping = false; // the page itself is going back, to remove steps

// Store the address and the entry, with these changes to the entry.
function remember(change = {}) {
  entry = { ...entry, ...change };
  history.replaceState(entry, "", address);
}

// Return the options for the game, as JSON. A reload comes back to the game that this
// tab showed, even a finished one.
page.query = () => {
  const shown = query.has("daily") ? {} : entry.game;
  return JSON.stringify({ ...shown, ...Object.fromEntries(query) });
};

// Take the link out of the address: the player has gone on to another game or skin.
page.leaveLink = () => {
  for (const key of LINK_KEYS) address.searchParams.delete(key);
  remember();
};

// Add or remove steps in the history, until there is one for each dialog.
function followDialogs() {
  if (isStepping) return;
  while (entry.step < wantedSteps) {
    entry = { ...entry, step: entry.step + 1 };
    history.pushState(entry, "", address);
  }
  if (entry.step > wantedSteps) {
    isStepping = true;
    history.go(wantedSteps - entry.step);
  }
}

// Take note of what the game now shows. There is a skin, rules and a seed only if a
// reload should come back to that game.
page.follow = (language, dialogCount, skin, rules, seed) => {
  startingLanguage ??= language;
  if (language !== startingLanguage && !isKiosk)
    address.searchParams.delete("language");
  page.useLanguage(language);
  remember({ game: seed ? { skin, rules, seed } : undefined });
  wantedSteps = window === top && !isKiosk ? dialogCount : 0;
  followDialogs();
};

addEventListener("popstate", ({ state }) => {
  const step = state?.step ?? 0;
  const stepsByPlayer = isStepping ? 0 : entry.step - step;
  remember({ step });
  isStepping = true; // the history must wait until all these dialogs have closed
  for (let taken = 0; taken < stepsByPlayer; taken++) send({ type: "back" });
  isStepping = false;
  followDialogs();
});
