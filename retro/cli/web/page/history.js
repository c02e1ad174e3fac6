// Keeps the address and the history entry up to date, and lets a phone's Back close a
// dialog.
const LINK_KEYS = ["seed", "daily", "skin", "rules", "profile"];

const address = new URL(location.href);
address.searchParams.delete("stats"); // a reload must not save the figures again

let entry = { ...history.state };
let startingLanguage;

// While a dialog is open, the history has one more step, for Back to take.
let wantsStep = false;
let hasStep = false;
let isStepping = false; // the page itself is going back, to remove that step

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

// Add or remove the dialog's step in the history.
function followDialog() {
  if (isStepping || wantsStep === hasStep) return;
  hasStep = wantsStep;
  if (wantsStep) {
    history.pushState(entry, "", address);
  } else {
    isStepping = true;
    history.back();
  }
}

// Take note of what the game now shows. There is a skin, rules and a seed only if a
// reload should come back to that game.
page.follow = (language, hasDialog, skin, rules, seed) => {
  startingLanguage ??= language;
  if (language !== startingLanguage && !isKiosk)
    address.searchParams.delete("language");
  page.useLanguage(language);
  remember({ game: seed ? { skin, rules, seed } : undefined });
  wantsStep = hasDialog && window === top && !isKiosk;
  followDialog();
};

addEventListener("popstate", () => {
  const isByPlayer = hasStep;
  hasStep = false;
  isStepping = false;
  remember();
  if (isByPlayer) send({ type: "back" });
  followDialog();
});
