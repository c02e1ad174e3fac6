// Sends the page's events to the game, where host/web/dom_input.py reads them.

// The mouse and fingers

const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;
const PIXELS_A_NOTCH = 60;
let wheelPixels = 0;

const isMouse = (event) => event.pointerType === "mouse";

function pointOf(event) {
  return { x: Math.floor(event.clientX), y: Math.floor(event.clientY) };
}

function sendPointer(step, event) {
  if (isMouse(event)) {
    send({ type: "mouse", step, ...pointOf(event) });
  } else {
    const time = Math.round(event.timeStamp);
    send({ type: "finger", id: event.pointerId, time, step, ...pointOf(event) });
  }
}

stage.onpointerdown = (event) => {
  stage.focus({ preventScroll: true });
  document.body.classList.add("playing");
  element("by-hand").hidden = true;
  if (event.isTrusted) stage.setPointerCapture(event.pointerId);
  if (event.button === LEFT_BUTTON) {
    sendPointer(isMouse(event) && event.shiftKey ? "shift-down" : "down", event);
  }
  if (event.button === RIGHT_BUTTON && isMouse(event)) sendPointer("right-down", event);
};
stage.onpointerup = (event) => {
  allowSound();
  if (event.button === LEFT_BUTTON) sendPointer("up", event);
  if (event.button === RIGHT_BUTTON && isMouse(event)) sendPointer("right-up", event);
};
stage.onpointerleave = (event) => {
  if (isMouse(event)) sendPointer("leave", event);
};
stage.onpointermove = (event) => sendPointer("move", event);
stage.onpointercancel = (event) => sendPointer("cancel", event);
stage.oncontextmenu = (event) => event.preventDefault();

// Add up the wheel's turns, and send one notch when they come to that much.
function takeWheel(event) {
  if (isKiosk) event.preventDefault();
  if (event.ctrlKey) return; // a zoom
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  wheelPixels += isInPixels ? event.deltaY : Math.sign(event.deltaY) * PIXELS_A_NOTCH;
  if (Math.abs(wheelPixels) < PIXELS_A_NOTCH) return;
  const notches = Math.sign(wheelPixels);
  wheelPixels = 0;
  const isUsed = send({ type: "wheel", notches, ...pointOf(event) });
  if (isUsed) event.preventDefault();
}

stage.addEventListener("wheel", takeWheel, { passive: false });

// The keyboard

const GAMES_CTRL_KEYS = ["Control", "Escape", "c", "v", "x", "z"];
const ZOOM_KEYS = ["+", "-", "=", "0"];

// Return whether a key is one that the browser or the system must keep.
function isBrowsersOwn({ key, ctrlKey, altKey, metaKey }) {
  if (metaKey || ["F5", "F6", "F11", "F12"].includes(key)) return true;
  if (key.startsWith("Browser")) return true; // such as a keyboard's own Back key
  const isArrow = key.startsWith("Arrow");
  if (altKey) return isArrow || ["F4", " ", "Home"].includes(key);
  return ctrlKey && !isArrow && !GAMES_CTRL_KEYS.includes(key);
}

// Return the key, and whether Ctrl and Alt are held, as the player means them.
function chordOf(event) {
  const { key, keyCode, ctrlKey: ctrl, altKey: alt } = event;
  if (/Mac|iPad/.test(navigator.platform)) {
    // Option turns a letter into a sign, but the key's code still tells the letter.
    const isLetter = keyCode >= 65 && keyCode <= 90;
    return { key: alt && isLetter ? String.fromCharCode(keyCode) : key, ctrl, alt };
  }
  // AltGr only types a sign. Windows may report it as Ctrl and Alt.
  const isAltGr = event.getModifierState("AltGraph") || (ctrl && alt && key > "\x7f");
  if (isAltGr && key.length === 1) return { key, ctrl: false, alt: false };
  return { key, ctrl, alt };
}

// Send a key to the game, and keep the browser from acting on it if it is the game's.
function takeKey(event) {
  event.stopImmediatePropagation(); // the engine would cancel the browser's own keys
  const { type, code, repeat, shiftKey: shift, metaKey: meta } = event;
  if (type === "keypress" || !game || event.target.closest?.("button, textarea"))
    return;
  const { key, ctrl, alt } = chordOf(event);
  const down = type === "keydown";
  const isFullscreenKey = alt && key === "Enter";
  const isBrowsers = isBrowsersOwn(event);
  if (down && !isBrowsers) allowSound();
  if (down && isFullscreenKey && mayFullscreen) toggleFullscreen();

  const held = { ctrl, alt, shift, meta };
  const reserved = isBrowsers || isFullscreenKey;
  const isUsed = send({ type: "key", down, key, code, repeat, reserved, ...held });

  if (isBrowsers) {
    const isZoom = (ctrl || meta) && ZOOM_KEYS.includes(key);
    if (isKiosk && isZoom) event.preventDefault();
  } else {
    // Tab and Alt belong to the browser unless the game has a use for them just now.
    const isShared = alt || ["Tab", "Alt"].includes(key);
    if (isUsed || isKiosk || (down && !isShared)) event.preventDefault();
  }
}

for (const type of ["keydown", "keyup", "keypress"]) {
  addEventListener(type, takeKey, { capture: true });
}

// The window

// The game looks at its saved data again, since another tab may have played on.
const sendSeen = () => send({ type: "seen" });

document.addEventListener("visibilitychange", sendSeen);
addEventListener("focus", sendSeen);
addEventListener("storage", sendSeen);
addEventListener("blur", () => send({ type: "blur" }));
addEventListener("pagehide", () => guarded(() => game.leave()));
addEventListener("resize", () => {
  const [width, height] = page.size();
  document.body.classList.remove("playing");
  send({ type: "resize", width, height });
  layOut();
  suggestUpright();
});

function prevent(...types) {
  for (const type of types) {
    addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
}

// A dropped file would take the page's place. In a kiosk, so might a gesture.
prevent("dragover", "drop");
if (isKiosk) prevent("contextmenu", "gesturestart", "touchmove", "selectstart");

// Gamepads

const PAD_BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  4: "l",
  5: "r",
  8: "back",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
// A stick is read in so many steps to each side, so that its trembling sends nothing.
const STICK_STEPS = 8;
const STICK_RANGE = 32768; // to each side, as the game counts
const padStates = new Map();
let isWatchingPads = false;

// Send what has changed on a pad since the last frame.
function readPad(pad) {
  const before = padStates.get(pad.index) ?? { buttons: [], axes: [] };
  const now = {
    buttons: pad.buttons.map(({ pressed }) => pressed),
    axes: pad.axes.slice(0, 2).map((axis) => Math.round(axis * STICK_STEPS)),
  };
  for (const [index, button] of Object.entries(PAD_BUTTONS)) {
    if (now.buttons[index] && !before.buttons[index]) {
      allowSound();
      send({ type: "pad", button });
    }
  }
  for (const [axis, steps] of now.axes.entries()) {
    if (steps !== before.axes[axis]) {
      send({ type: "stick", axis, value: (steps * STICK_RANGE) / STICK_STEPS });
    }
  }
  padStates.set(pad.index, now);
}

// Read the pads in each frame, for as long as one is connected. They have no events.
function watchPads() {
  const pads = [...navigator.getGamepads()].filter(Boolean);
  pads.forEach(readPad);
  isWatchingPads = pads.length > 0;
  if (isWatchingPads) requestAnimationFrame(watchPads);
}

addEventListener("gamepadconnected", () => {
  if (!isWatchingPads) watchPads();
});
