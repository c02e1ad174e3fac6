// Shows notes and failures, and passes the moves on to a screen reader.
const NOTE_SECONDS = 15;
const LONGEST_PAUSE = 60; // seconds before a kiosk that has failed tries again
const HEALTHY_AFTER = 600; // seconds, after which earlier failures are forgotten
const SPOKEN_KEPT = 20;
const TRUTH = { 1: true, true: true, "": true, 0: false, false: false };

// Return whether an option is on, by the address or else by the export.
const isOn = (option) => TRUTH[query.get(option)?.toLowerCase()] ?? settings[option];

const isKiosk = isOn("kiosk");
let hasFailed = false;

function showNotice(text, { offersReload }) {
  element("note").textContent = text;
  element("own-tab").hidden = true;
  element("reload").hidden = !offersReload;
  element("notice").hidden = false;
}

// Show a note for a while. It never replaces the notice of a failure.
page.note = (text, offersReload = false) => {
  if (hasFailed) return;
  showNotice(text, { offersReload });
  setTimeout(() => {
    element("notice").hidden = !hasFailed;
  }, NOTE_SECONDS * 1000);
};

// Stop the game, and say why. A kiosk reloads, after a pause that grows each time.
function fail(text) {
  if (hasFailed) return;
  hasFailed = true;
  element("progress").hidden = true;
  if (!isKiosk) {
    showNotice(text, { offersReload: true });
    return;
  }
  // The history entry holds the count: it outlasts a reload even without storage.
  const failures = (entry.failures ?? 0) + 1;
  remember({ failures });
  const pause = Math.min(2 ** failures, LONGEST_PAUSE);
  showNotice(`${text}\n${say("retry", { seconds: pause })}`, { offersReload: true });
  setTimeout(reloadOnceReachable, pause * 1000, pause);
}

// Reload as soon as the site answers. A reload while it is down would leave the
// browser's own error page, which never tries again.
async function reloadOnceReachable(pause) {
  const needsNoSite =
    location.protocol === "file:" || navigator.serviceWorker?.controller;
  if (needsNoSite || (await isSiteReachable())) {
    location.reload();
    return;
  }
  const nextPause = Math.min(2 * pause, LONGEST_PAUSE);
  setTimeout(reloadOnceReachable, nextPause * 1000, nextPause);
}

async function isSiteReachable() {
  try {
    const response = await fetch(location.href, { method: "HEAD", cache: "no-store" });
    return response.status < 500;
  } catch {
    return false;
  }
}

// Add a line to the live region, which a screen reader reads out.
page.speak = (text) => {
  const line = document.createElement("p");
  line.textContent = text;
  const log = element("spoken");
  log.append(line);
  if (log.children.length > SPOKEN_KEPT) log.firstChild.remove();
};

element("reload").onclick = () => location.reload();
document.documentElement.classList.toggle("kiosk", isKiosk);
setTimeout(() => {
  if (!hasFailed) remember({ failures: 0 });
}, HEALTHY_AFTER * 1000);
