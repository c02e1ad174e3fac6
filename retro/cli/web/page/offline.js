// Keeps the game ready: stored for a start without a network, and in a kiosk, awake.

// Have the service worker keep the game for the next start. The page plays without
// one too.
async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("worker.js");
  await registration.update();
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
