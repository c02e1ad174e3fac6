// What the address and the history entry remember, and a phone's Back, which closes a dialog.
const address = new URL(location.href);
address.searchParams.delete("stats"); // a reload must not save the figures again
let entry = { ...history.state }, hasStep = false, isStepping = false, wantsStep = false, followed;

function remember(change = {}) {
  entry = { ...entry, ...change };
  history.replaceState(entry, "", address);
}

// A reload comes back to the game that this tab showed, even a finished one.
page.query = () => JSON.stringify({ ...(query.has("daily") || entry.game), ...Object.fromEntries(query) });

// The player has gone on to another game or skin.
page.leaveLink = () => {
  for (const key of ["seed", "daily", "skin", "rules", "profile"]) address.searchParams.delete(key);
  remember();
};

// While a dialog is open, the history has one more step, for Back to take.
function followDialog() {
  if (isStepping || wantsStep === hasStep) return;
  hasStep = wantsStep;
  isStepping = !wantsStep;
  if (wantsStep) history.pushState(entry, "", address);
  else history.back();
}

page.follow = (language, hasDialog, skin, rules, seed) => {
  if (language !== (followed ??= language) && !isKiosk) address.searchParams.delete("language");
  page.useLanguage(language);
  remember({ game: seed && { skin, rules, seed } });
  wantsStep = hasDialog && window === top && !isKiosk;
  followDialog();
};

addEventListener("popstate", () => {
  const isByPlayer = hasStep;
  hasStep = isStepping = false;
  remember();
  if (isByPlayer) send({ type: "back" });
  followDialog();
});
