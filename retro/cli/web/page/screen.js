// Shows the picture whole, centred and as large as fits: first a poster, and then the
// game.

// A whole-number scale is taken if it gives this much of the largest picture.
const WHOLE_SCALE_SHARE = 0.94;
const BUTTON_ROOM = 44; // the margin that the fullscreen button needs, in CSS pixels
const PHONE_HEIGHT = 500; // a window that is lower than this is a phone's

const view = element("view");
const picture = document.createElement("canvas"); // unseen, in the game's own pixels
const firstPoster = element("poster").src;
const mayFullscreen = Boolean(document.fullscreenEnabled) && !isKiosk;
let zoom = 1; // from `picture` to `view`
let hasSuggestedUpright = false;

// Return the window's width and height, in CSS pixels.
page.size = () => [Math.max(1, innerWidth), Math.max(1, innerHeight)];

// Return the box for a picture of this size, in CSS pixels. Its edges lie on the
// device's own pixels, and its scale counts those.
function boxFor(width, height) {
  const [across, down] = page.size().map((side) => side * devicePixelRatio);
  let scale = Math.min(across / width, down / height);
  if (Math.floor(scale) >= WHOLE_SCALE_SHARE * scale) scale = Math.floor(scale);
  const shownWidth = Math.round(width * scale);
  const shownHeight = Math.round(height * scale);
  return {
    left: Math.floor((across - shownWidth) / 2) / devicePixelRatio,
    top: Math.floor((down - shownHeight) / 2) / devicePixelRatio,
    width: shownWidth / devicePixelRatio,
    height: shownHeight / devicePixelRatio,
    scale,
  };
}

// Return the pixel of a picture of this size that shows at a point of the window.
page.pixelAt = (x, y, width, height) => {
  const box = mount ? boxFor(label.width, label.height) : boxFor(width, height);
  return [
    Math.floor(((x + 0.5 - box.left) * width) / box.width),
    Math.floor(((y + 0.5 - box.top) * height) / box.height),
  ];
};

// Put the view or the poster into its box. Return the scale.
function place(shown, width, height) {
  const box = mount && shown === view ? placeLabel(width) : boxFor(width, height);
  const isLargePoster = shown !== view && box.scale > 2;
  const isSharp = Number.isInteger(box.scale) || isLargePoster;
  Object.assign(shown.style, {
    position: "absolute",
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    imageRendering: isSharp ? "pixelated" : "auto",
  });
  const margin = Math.max(box.left, box.top);
  element("fullscreen").classList.toggle("over-game", margin < BUTTON_ROOM);
  return box.scale;
}

function copyToView(x, y, width, height) {
  const context = view.getContext("2d", { alpha: false });
  context.imageSmoothingEnabled = false;
  const area = [x, y, width, height];
  context.drawImage(picture, ...area, ...area.map((length) => length * zoom));
}

// Fit the game, or else its poster, to the window.
function layOut() {
  if (view.hidden) {
    showPoster();
    return;
  }
  const scale = place(view, picture.width, picture.height);
  // At an uneven scale the picture is enlarged by a whole number first, so that only
  // the edges of its pixels blur.
  zoom = Number.isInteger(scale) ? 1 : Math.ceil(scale);
  view.width = picture.width * zoom;
  view.height = picture.height * zoom;
  copyToView(0, 0, picture.width, picture.height);
}

// Show the changed area of the game's picture. `pixels` holds that area, as RGBA.
page.paint = (width, height, x, y, changedWidth, changedHeight, pixels) => {
  const isNew = view.hidden || picture.width !== width || picture.height !== height;
  if (isNew) Object.assign(picture, { width, height });
  const colours = new Uint8ClampedArray(
    pixels.buffer,
    pixels.byteOffset,
    pixels.length,
  );
  const changed = new ImageData(colours, changedWidth, changedHeight);
  picture.getContext("2d").putImageData(changed, x, y);
  if (isNew) {
    view.hidden = false;
    element("poster").hidden = true;
    element("progress").hidden = true;
    layOut();
  } else {
    copyToView(x, y, changedWidth, changedHeight);
  }
};

page.setTitle = (title) => {
  document.title = title;
  element("game").ariaLabel = title;
};

// Return the visitor's saved choices, or none if they cannot be read.
function savedChoices() {
  try {
    return JSON.parse(localStorage.getItem(`${settings.storage}settings.json`)) ?? {};
  } catch {
    return {};
  }
}

// Return the posters of the skin that the game will start in.
function firstSkin() {
  const saved = savedChoices();
  const choiceCounts = !query.has("seed") && saved.configured_skin === settings.skin;
  const name = [query.get("skin"), choiceCounts ? saved.skin : null, settings.skin]
    .map((each) => String(each).toLowerCase())
    .find((each) => Object.hasOwn(settings.skins, each));
  return settings.skins[name];
}

function showPoster() {
  const skin = firstSkin();
  const wantsUpright = innerHeight > innerWidth && !query.has("profile");
  const poster = wantsUpright && skin.upright ? skin.upright : skin.wide;
  const url = poster.url ?? firstPoster;
  const isSwitched = isOn("classic") !== settings.classic;
  element("poster").src = isSwitched ? poster.patch : url;
  if (isSwitched) element("poster").style.background = `url(${url}) 0 0 / 100% 100%`;
  place(element("poster"), ...poster.size);
  element("progress").style.setProperty("--bar", skin.bar);
  element("progress").style.setProperty("--ground", skin.ground);
}

function isPhoneSideways() {
  const isLow = innerWidth > innerHeight && innerHeight < PHONE_HEIGHT;
  return isLow && matchMedia("(pointer: coarse)").matches;
}

// Tell a phone that is held sideways, once, that the game is larger upright. The note
// goes when the phone is turned.
function suggestUpright() {
  if (!isPhoneSideways()) {
    if (element("note").textContent === say("upright")) element("notice").hidden = true;
    return;
  }
  if (!game || isKiosk || window !== top || hasSuggestedUpright) return;
  if (query.has("profile") || !firstSkin().upright) return;
  hasSuggestedUpright = true;
  try {
    if (localStorage.getItem(`${settings.storage}upright`)) return;
    localStorage.setItem(`${settings.storage}upright`, "suggested");
  } catch {
    // Without storage, it is said once in each visit.
  }
  page.note(say("upright"));
}

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
  element("game").focus();
}

element("fullscreen").hidden = !mayFullscreen;
element("fullscreen").onclick = toggleFullscreen;
showPoster();
