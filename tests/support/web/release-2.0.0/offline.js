// Once the game has begun, the service worker keeps it for the next start. The page plays without one too.
async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("worker.js");
  await registration.update().catch(() => {});
  const newer = registration.installing ?? registration.waiting;
  const takeOver = () => newer.state === "installed" && newer.postMessage("take over");
  if (newer) {
    newer.addEventListener("statechange", takeOver);
    return takeOver();
  }
  // If only index.html was replaced, the worker would show the old one for ever.
  const site = await fetch("index.html", { cache: "no-cache", mode: "same-origin" });
  const version = (await site.text()).match(/<!-- ([0-9a-f]{16}) -->/)?.[1];
  const isKept = (await caches.keys()).includes(`retropegs ${registration.scope} page ${version}`);
  if (version && !isKept) await registration.unregister();
}

// Only a kiosk keeps the screen awake. The browser lets go whenever the page is hidden.
let wakeLock;

function keepAwake() {
  if (!isKiosk || document.hidden || wakeLock?.released === false) return;
  navigator.wakeLock?.request("screen").then((lock) => (wakeLock = lock), () => {});
}

for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, keepAwake);
keepAwake();
