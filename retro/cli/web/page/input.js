// Gives the game the page's events, and wakes it when it asks. Nothing runs in between.
const PAD_BUTTONS = { 0: "a", 1: "b", 2: "x", 3: "y", 4: "l", 5: "r", 8: "back", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };
const PIXELS_A_NOTCH = 60;
const stage = element("game");
let game, timer, wheelPixels = 0;

function guarded(call) {
  try {
    return game && !hasFailed && call();
  } catch (error) {
    console.error(error);
    fail(say("failed", { cause: lastLine(error.message ?? error) }));
  }
}

// Returns whether the game made use of the event.
function send(event) {
  const used = guarded(() => game.take(JSON.stringify(event)));
  clearTimeout(timer);
  timer = setTimeout(rest, 0, event === null);
  return used;
}

function rest(isQuiet) {
  const wait = guarded(() => game.rest(isQuiet));
  if (typeof wait === "number" && wait >= 0) timer = setTimeout(send, wait, null);
}

page.begin = (take, rest, leave) => {
  game = { take, rest, leave };
  send(null);
  if (window === top) stage.focus(); // a page that embeds the game keeps its own focus
  suggestUpright();
  keepForOffline().catch(() => {});
};

function sendPointer(step, event) {
  const place = { step, x: Math.floor(event.clientX), y: Math.floor(event.clientY) };
  if (event.pointerType === "mouse") return send({ type: "mouse", ...place });
  send({ type: "finger", id: event.pointerId, time: Math.round(event.timeStamp), ...place });
}

stage.onpointerdown = (event) => {
  stage.focus({ preventScroll: true });
  document.body.classList.add("playing");
  element("by-hand").hidden = true;
  if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  const isMouse = event.pointerType === "mouse";
  if (event.button === 0) sendPointer(isMouse && event.shiftKey ? "shift-down" : "down", event);
  if (event.button === 2 && isMouse) sendPointer("right-down", event);
};
stage.onpointermove = (event) => sendPointer("move", event);
stage.onpointerup = (event) => {
  allowSound();
  if (event.button === 0) sendPointer("up", event);
  if (event.button === 2 && event.pointerType === "mouse") sendPointer("right-up", event);
};
stage.onpointercancel = (event) => sendPointer("cancel", event);
stage.onpointerleave = (event) => event.pointerType === "mouse" && sendPointer("leave", event);
stage.oncontextmenu = (event) => event.preventDefault();

stage.addEventListener("wheel", (event) => {
  if (isKiosk) event.preventDefault();
  if (event.ctrlKey) return; // a zoom
  wheelPixels += event.deltaMode ? Math.sign(event.deltaY) * PIXELS_A_NOTCH : event.deltaY;
  const notches = Math.sign(Math.trunc(wheelPixels / PIXELS_A_NOTCH));
  if (!notches) return;
  wheelPixels = 0;
  if (send({ type: "wheel", notches, x: Math.floor(event.clientX), y: Math.floor(event.clientY) })) event.preventDefault();
}, { passive: false });

function isBrowsersOwn({ key, ctrlKey, altKey, metaKey }) {
  const isChord = metaKey || (ctrlKey && !altKey && !["Control", "Escape"].includes(key) && !key.startsWith("Arrow"));
  return isChord || ["F5", "F6", "F11", "F12"].includes(key) || (altKey && /^(F4| |Home|Arrow.*)$/.test(key));
}

// A Mac's Option turns a letter into a sign, and elsewhere AltGr only types one.
function chordOf(event) {
  const { key, keyCode, ctrlKey: ctrl, altKey: alt } = event, isLetter = keyCode >= 65 && keyCode <= 90;
  if (/Mac|iPad/.test(navigator.platform)) return { key: alt && isLetter ? String.fromCharCode(keyCode) : key, ctrl, alt };
  const isTyped = key.length === 1 && (event.getModifierState("AltGraph") || (ctrl && alt && key > "\x7f"));
  return { key, ctrl: ctrl && !isTyped, alt: alt && !isTyped };
}

function takeKey(event) {
  event.stopImmediatePropagation(); // the engine would cancel the browser's own keys
  const { type, code, repeat, shiftKey: shift, metaKey: meta } = event, { key, ctrl, alt } = chordOf(event);
  if (type === "keypress" || !game || event.target.closest?.("button, textarea")) return;
  const down = type === "keydown", isFullscreenKey = alt && key === "Enter", reserved = isBrowsersOwn(event);
  if (down && !reserved) allowSound();
  if (down && isFullscreenKey && mayFullscreen) toggleFullscreen();
  const used = send({ type: "key", down, key, code, repeat, ctrl, alt, shift, meta, reserved: reserved || isFullscreenKey });
  // Tab and Alt belong to the browser unless the game has a use for them just now.
  const isShared = alt || ["Tab", "Alt"].includes(key);
  const isZoom = (ctrl || meta) && ["+", "-", "=", "0"].includes(key);
  if (reserved ? isKiosk && isZoom : used || isKiosk || (down && !isShared)) event.preventDefault();
}

for (const type of ["keydown", "keyup", "keypress"]) addEventListener(type, takeKey, true);
addEventListener("blur", () => send({ type: "blur" }));
addEventListener("pagehide", () => guarded(() => game.leave()));
document.addEventListener("visibilitychange", () => send({ type: "seen" }));
for (const type of ["focus", "storage"]) addEventListener(type, () => send({ type: "seen" })); // another tab may have played on
addEventListener("resize", () => {
  const [width, height] = page.size();
  document.body.classList.remove("playing");
  send({ type: "resize", width, height });
  layOut();
  suggestUpright();
});

// A dropped file would take the page's place. In a kiosk, so might a gesture.
for (const type of ["dragover", "drop", ...(isKiosk ? ["contextmenu", "gesturestart", "touchmove", "selectstart"] : [])]) {
  addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

// A pad has no events, so it is looked at in each frame, but only while one is connected.
const padStates = new Map();
let isWatchingPads = false;

function watchPads() {
  const pads = [...navigator.getGamepads()].filter(Boolean);
  for (const pad of pads) {
    const before = padStates.get(pad.index) ?? { buttons: [], axes: [] };
    const now = { buttons: pad.buttons.map(({ pressed }) => pressed), axes: pad.axes.slice(0, 2).map((axis) => Math.round(axis * 8)) };
    for (const [index, button] of Object.entries(PAD_BUTTONS)) {
      if (!now.buttons[index] || before.buttons[index]) continue;
      allowSound();
      send({ type: "pad", button });
    }
    now.axes.forEach((eighths, axis) => eighths !== before.axes[axis] && send({ type: "stick", axis, value: eighths * 4096 }));
    padStates.set(pad.index, now);
  }
  isWatchingPads = pads.length > 0;
  if (isWatchingPads) requestAnimationFrame(watchPads);
}

addEventListener("gamepadconnected", () => isWatchingPads || watchPads());
