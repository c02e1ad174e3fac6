// Calls the game for each event, and when its timer is due. Nothing runs in between.
const stage = element("game");

let game; // the methods of `Page`, in host/web/page.py, once the game has begun
let timer;

// Return the result of a call into the game, or false if there is no game or it fails.
function guarded(call) {
  if (!game || hasFailed) return false;
  try {
    return call();
  } catch (error) {
    console.error(error);
    fail(say("failed", { cause: lastLine(error.message ?? error) }));
    return false;
  }
}

// Give the game an event, or with null only the time. Return whether it made use of it.
function send(event) {
  const isUsed = guarded(() => game.take(JSON.stringify(event)));
  const isQuiet = event === null;
  clearTimeout(timer);
  timer = setTimeout(rest, 0, isQuiet);
  return isUsed;
}

// Let the game do what could wait for the picture, and set its next timer.
function rest(isQuiet) {
  const wait = guarded(() => game.rest(isQuiet));
  if (typeof wait === "number" && wait >= 0) timer = setTimeout(send, wait, null);
}

// Take the game's methods, and show its first picture.
page.begin = (take, rest, leave) => {
  game = { take, rest, leave };
  send(null);
  if (window === top) stage.focus(); // a page that embeds the game keeps its own focus
  suggestUpright();
  keepForOffline().catch(() => {});
};
