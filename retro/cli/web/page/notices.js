// What the page says: notes, failures, and the moves for a screen reader.
const isKiosk = { 1: true, true: true, "": true, 0: false, false: false }[query.get("kiosk")?.toLowerCase()] ?? settings.kiosk;
const NOTE_SECONDS = 15, LONGEST_PAUSE = 60, HEALTHY_AFTER = 600, SPOKEN_KEPT = 20;
let hasFailed = false;

function showNotice(text, offersReload) {
  element("note").textContent = text;
  element("own-tab").hidden = true;
  element("reload").hidden = !offersReload;
  element("notice").hidden = false;
}

page.note = (text, offersReload = false) => {
  if (hasFailed) return;
  showNotice(text, offersReload);
  setTimeout(() => (element("notice").hidden = !hasFailed), NOTE_SECONDS * 1000);
};

// The history entry counts the failures, since it outlasts a reload even where storage is blocked.
const countFailures = (failures) => remember({ failures });

function fail(text) {
  if (hasFailed) return;
  hasFailed = true;
  element("progress").hidden = true;
  if (!isKiosk) return showNotice(text, true);
  const failures = entry.failures ?? 0;
  const pause = Math.min(2 ** (failures + 1), LONGEST_PAUSE);
  countFailures(failures + 1);
  showNotice(`${text}\n${say("retry", { seconds: pause })}`, true);
  setTimeout(reloadOnceReachable, pause * 1000, pause);
}

// A reload while the site is down would leave the browser's own error page, which never tries again.
function reloadOnceReachable(pause) {
  const reload = () => location.reload();
  if (location.protocol === "file:" || navigator.serviceWorker?.controller) return reload();
  const next = Math.min(2 * pause, LONGEST_PAUSE);
  const retry = () => setTimeout(reloadOnceReachable, next * 1000, next);
  fetch(location.href, { method: "HEAD", cache: "no-store" }).then(({ status }) => (status < 500 ? reload() : retry()), retry);
}

page.speak = (text) => {
  const log = element("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > SPOKEN_KEPT) log.firstChild.remove();
};

element("reload").onclick = () => location.reload();
document.documentElement.classList.toggle("kiosk", isKiosk);
setTimeout(() => hasFailed || countFailures(0), HEALTHY_AFTER * 1000);
