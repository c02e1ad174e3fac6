// Loads the engine, shows how far it has come, and notices each way that it can fail.
const PATIENCE = 90; // seconds without progress
const FILES_TO_LOAD = 7; // about
// The shares of the progress bar that are filled before the first file and by the last.
const FIRST_SHARE = 0.15;
const LAST_SHARE = 0.95;
const STACK_FRAME = /^\s+at |@.*:\d+$|@.*wasm|^$/;

let filesLoaded = 0;
let patienceTimer;

// Return the line of an error's text that tells its cause.
function lastLine(text) {
  const lines = String(text).split("\n");
  const cause = lines.findLast((line) => !STACK_FRAME.test(line)) ?? "";
  return cause.slice(0, 200);
}

// Fill the progress bar so far, and offer a reload if it then stays there for long.
function showProgress(share) {
  element("progress").ariaValueNow = Math.round(100 * share);
  element("progress").firstElementChild.style.transform = `scaleX(${share})`;
  clearTimeout(patienceTimer);
  patienceTimer = setTimeout(() => {
    if (!game) page.note(say("slow"), true);
  }, PATIENCE * 1000);
}

// Return whether a file is part of the engine. Other scripts on the page, such as a
// host's statistics, may fail without harm.
function isEngineFile(url) {
  if (/\/pyodide\//.test(url)) return true;
  const folder = new URL(".", new URL(settings.runtime, location.href));
  return new URL(url, location.href).href.startsWith(folder.href);
}

function countFile() {
  filesLoaded += 1;
  const loaded = Math.min(1, filesLoaded / FILES_TO_LOAD);
  showProgress(FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * loaded);
}

function failToLoad(url) {
  const file = new URL(url, location.href).pathname.split("/").at(-1);
  fail(say("missing", { file }));
}

function failToStart(cause) {
  fail(say("not_loaded", { cause: lastLine(cause ?? "its engine did not start it") }));
}

// Count the engine's downloads, and report those that fail. The engine would keep
// some failures to itself, and then wait for ever.
function watchFetches() {
  const plainFetch = window.fetch;
  window.fetch = (resource, options) => {
    const url = resource.url ?? resource;
    const response = plainFetch(resource, options);
    if (!game && isEngineFile(url)) {
      response.then(
        ({ ok }) => (ok ? countFile() : failToLoad(url)),
        () => failToLoad(url),
      );
    }
    return response;
  };
}

// Report a picture of the engine's that fails, for which it would wait for ever. The
// picture is in no document yet, so its failure reaches no listener of the document's.
function watchPictures() {
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...source,
    set(url) {
      if (isEngineFile(url)) this.onerror ??= () => failToLoad(url);
      source.set.call(this, url);
    },
  });
}

// Count the scripts that load, and report one of the engine's that fails.
function watchScripts() {
  const onLoad = ({ target }) => {
    if (target instanceof HTMLScriptElement) countFile();
  };
  const onError = ({ target }) => {
    if (target instanceof HTMLScriptElement && isEngineFile(target.src)) {
      failToLoad(target.src);
    }
  };
  document.addEventListener("load", onLoad, { capture: true });
  addEventListener("error", onError, { capture: true });
}

// Spare the player the click that the engine waits for, so that sound may play. Here
// the sound waits instead.
function startWithoutClick() {
  if (window.pyxelContext?.resolveInput) window.pyxelContext.resolveInput();
  else if (!hasFailed && !game) setTimeout(startWithoutClick, 10);
}

async function startEngine(launch) {
  for (const enginesIcon of document.querySelectorAll("link[rel=icon]:not(#icon)")) {
    enginesIcon.remove();
  }
  startWithoutClick();
  try {
    await launch();
  } catch (error) {
    failToStart(error?.message ?? error);
    return;
  }
  // The engine tells of an error by drawing it, but it draws those of all other
  // scripts too. So its words count only if no game began.
  if (!game) failToStart(element("pyxel-error-overlay")?.textContent);
}

// Load pyxel's loader, and then call `launch`, which hands it the game.
function loadEngine(launch) {
  if (settings.offline && location.protocol === "file:") {
    fail(say("needs_server"));
    return;
  }
  watchFetches();
  watchPictures();
  watchScripts();
  showProgress(FIRST_SHARE);
  const script = document.createElement("script");
  script.src = settings.runtime;
  script.onload = () => startEngine(launch);
  document.head.append(script);
}
