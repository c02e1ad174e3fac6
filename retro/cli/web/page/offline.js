// Keeps the game ready: stored for a start without a network, and in a kiosk, awake.

// Have the service worker keep the game for the next start. The page plays without
// one too.
async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("worker.js");
  await registration.update().catch(() => {});
  const newer = registration.installing ?? registration.waiting;
  if (newer) handOverTo(newer);
  else await dropWorkerIfStale(registration);
}

// Let a newer worker take over, as soon as it has all its files.
function handOverTo(worker) {
  const takeOver = () => {
    if (worker.state === "installed") worker.postMessage("take over");
  };
  worker.addEventListener("statechange", takeOver);
  takeOver();
}

// Remove the worker if the site has another page than the one that it keeps. If only
// index.html was replaced, the worker would show the old one for ever.
async function dropWorkerIfStale(registration) {
  const response = await fetch("index.html", {
    cache: "no-cache",
    mode: "same-origin",
  });
  const text = await response.text();
  const version = text.match(/<!-- ([0-9a-f]{16}) -->/)?.[1];
  const kept = await caches.keys();
  const isKept = kept.includes(`retropegs ${registration.scope} page ${version}`);
  if (version && !isKept) await registration.unregister();
}

let wakeLock;

// Keep a kiosk's screen awake. The browser lets go whenever the page is hidden.
async function keepAwake() {
  if (!isKiosk || document.hidden || wakeLock?.released === false) return;
  try {
    wakeLock = await navigator.wakeLock?.request("screen");
  } catch {
    // It is asked for again at the next touch.
  }
}

document.addEventListener("visibilitychange", keepAwake);
document.addEventListener("pointerup", keepAwake);
keepAwake();
