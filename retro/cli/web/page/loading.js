// Loads the engine, shows how far it has come, and notices each way in which it can fail.
const PATIENCE = 90; // seconds without progress
const FILES_TO_LOAD = 7; // about
const STACK_FRAME = /^\s+at |@.*:\d+$|@.*wasm|^$/;
const lastLine = (text) => (String(text).split("\n").findLast((line) => !STACK_FRAME.test(line)) ?? "").slice(0, 200);
const fileName = (url) => new URL(url, location.href).pathname.split("/").at(-1);
let filesLoaded = 0, patience;

function showProgress(share) {
  element("progress").ariaValueNow = Math.round(100 * share);
  element("progress").firstElementChild.style.transform = `scaleX(${share})`;
  clearTimeout(patience);
  patience = setTimeout(() => game || page.note(say("slow"), true), PATIENCE * 1000);
}

// Other scripts on the page, such as a host's statistics, may fail without harm.
const isEngines = (url) => /\/pyodide\//.test(url) || String(new URL(url, location.href)).startsWith(new URL(".", new URL(settings.runtime, location.href)));
const noteFile = () => showProgress(Math.min(0.95, 0.15 + (0.8 * ++filesLoaded) / FILES_TO_LOAD));
const failToLoad = (url) => fail(say("missing", { file: fileName(url) }));

// The engine keeps some failed downloads to itself, and then waits for ever.
function watchDownloads() {
  const plainFetch = window.fetch;
  window.fetch = (resource, options) => {
    const url = resource.url ?? resource, response = plainFetch(resource, options);
    if (!game && isEngines(url)) response.then(({ ok }) => (ok ? noteFile() : failToLoad(url)), () => failToLoad(url));
    return response;
  };
  // It also waits for ever for a picture of its own, whose failure reaches no listener of the document's.
  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    ...source,
    set(url) {
      if (isEngines(url)) this.onerror ??= () => failToLoad(url);
      source.set.call(this, url);
    },
  });
  document.addEventListener("load", ({ target }) => target instanceof HTMLScriptElement && noteFile(), true);
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && isEngines(target.src) && failToLoad(target.src), true);
}

// The engine tells of an error by drawing it, but it draws those of all other scripts too. So that counts only if no game began.
const failToStart = (cause) => fail(say("not_loaded", { cause: lastLine(cause ?? "its engine did not start it") }));

// The engine would wait for a click, so that sound may play. Here sound waits instead.
function startWithoutClick() {
  if (window.pyxelContext?.resolveInput) window.pyxelContext.resolveInput();
  else if (!hasFailed && !game) setTimeout(startWithoutClick, 10);
}

function loadEngine(launch) {
  if (settings.offline && location.protocol === "file:") {
    return fail(say("needs_server"));
  }
  watchDownloads();
  showProgress(0.15);
  const script = Object.assign(document.createElement("script"), { src: settings.runtime });
  script.onload = () => {
    document.querySelectorAll("link[rel=icon]:not(#icon)").forEach((link) => link.remove());
    startWithoutClick();
    launch().then(() => game || failToStart(element("pyxel-error-overlay")?.textContent), (error) => failToStart(error?.message ?? error));
  };
  document.head.append(script);
}
