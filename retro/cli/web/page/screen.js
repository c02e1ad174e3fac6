// The picture: whole, centred and as large as fits, first as a poster and then from the game.
const WHOLE_SCALE_SHARE = 0.94, BUTTON_ROOM = 44, PHONE_HEIGHT = 500;
const view = element("view");
const picture = document.createElement("canvas");
let zoom = 1, hasSuggestedUpright = false;

page.size = () => [Math.max(1, innerWidth), Math.max(1, innerHeight)];

// In CSS pixels, with its edges on the device's own.
function placeFor(width, height) {
  const [across, down] = page.size().map((side) => side * devicePixelRatio);
  let scale = Math.min(across / width, down / height);
  if (Math.floor(scale) >= WHOLE_SCALE_SHARE * scale) scale = Math.floor(scale);
  const [shownWidth, shownHeight] = [width, height].map((side) => Math.round(side * scale));
  const dots = [Math.floor((across - shownWidth) / 2), Math.floor((down - shownHeight) / 2), shownWidth, shownHeight];
  return [...dots.map((length) => length / devicePixelRatio), scale];
}

page.pixelAt = (x, y, width, height) => {
  const [left, top, shownWidth, shownHeight] = placeFor(width, height);
  return [Math.floor(((x + 0.5 - left) * width) / shownWidth), Math.floor(((y + 0.5 - top) * height) / shownHeight)];
};

function place(shown, width, height) {
  const [left, top, shownWidth, shownHeight, scale] = placeFor(width, height);
  Object.assign(shown.style, { position: "absolute", left: `${left}px`, top: `${top}px` });
  Object.assign(shown.style, { width: `${shownWidth}px`, height: `${shownHeight}px` });
  shown.style.imageRendering = Number.isInteger(scale) || (shown !== view && scale > 2) ? "pixelated" : "auto";
  element("fullscreen").classList.toggle("over-game", Math.max(left, top) < BUTTON_ROOM);
  return scale;
}

function copy(x, y, width, height) {
  const context = view.getContext("2d", { alpha: false });
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, x, y, width, height, x * zoom, y * zoom, width * zoom, height * zoom);
}

// At an uneven scale the picture is enlarged by a whole number first, so that only its pixels' edges blur.
function layOut() {
  if (view.hidden) return showPoster();
  const scale = place(view, picture.width, picture.height);
  zoom = Number.isInteger(scale) ? 1 : Math.ceil(scale);
  Object.assign(view, { width: picture.width * zoom, height: picture.height * zoom });
  copy(0, 0, picture.width, picture.height);
}

page.paint = (width, height, x, y, changedWidth, changedHeight, pixels) => {
  const isNew = view.hidden || picture.width !== width || picture.height !== height;
  if (isNew) Object.assign(picture, { width, height });
  const colours = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
  picture.getContext("2d").putImageData(new ImageData(colours, changedWidth, changedHeight), x, y);
  if (!isNew) return copy(x, y, changedWidth, changedHeight);
  view.hidden = false;
  element("poster").hidden = element("progress").hidden = true;
  layOut();
};

page.setTitle = (title) => {
  document.title = title;
  element("game").ariaLabel = title;
};

// The game will choose in the same way.
function firstSkin() {
  let saved = {};
  try {
    saved = JSON.parse(localStorage.getItem(`${settings.storage}settings.json`)) ?? {};
  } catch {}
  const chosen = !query.has("seed") && saved.configured_skin === settings.skin && saved.skin;
  const names = [query.get("skin"), chosen, settings.skin].map((name) => String(name).toLowerCase());
  return settings.skins[names.find((name) => Object.hasOwn(settings.skins, name))];
}

function showPoster() {
  const skin = firstSkin();
  const poster = (innerHeight > innerWidth && !query.has("profile") && skin.upright) || skin.wide;
  element("poster").src = poster.url ?? firstPoster;
  place(element("poster"), ...poster.size);
  element("progress").style.setProperty("--bar", skin.bar);
  element("progress").style.setProperty("--ground", skin.ground);
}

function suggestUpright() {
  const isPhoneSideways = matchMedia("(pointer: coarse)").matches && innerWidth > innerHeight && innerHeight < PHONE_HEIGHT;
  if (!isPhoneSideways && element("note").textContent === say("upright")) element("notice").hidden = true;
  if (!game || !isPhoneSideways || isKiosk || window !== top || query.has("profile") || !firstSkin().upright || hasSuggestedUpright) return;
  hasSuggestedUpright = true;
  try {
    if (localStorage.getItem(`${settings.storage}upright`)) return;
    localStorage.setItem(`${settings.storage}upright`, "suggested");
  } catch {}
  page.note(say("upright"));
}

function toggleFullscreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  element("game").focus();
}

const firstPoster = element("poster").src;
const mayFullscreen = Boolean(document.fullscreenEnabled) && !isKiosk;
element("fullscreen").hidden = !mayFullscreen;
element("fullscreen").onclick = toggleFullscreen;
showPoster();
