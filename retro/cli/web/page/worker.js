// The service worker. It keeps one export whole, with its engine, so that the page
// starts without a network. The site always comes first: the kept page stands in for it
// only while it does not answer, so nothing here can hide what is published next.
const settings = @@settings@@;
const { scope } = registration;
const PATIENCE = 3; // seconds that a visit waits for the site

// The names of the caches. Other exports on this origin have caches of their own.
const PREFIX = `retropegs ${scope} `;
const PAGE = `${PREFIX}page ${settings.version}`;
const ENGINE = `${PREFIX}engine ${settings.engine}`;

// An export's page is known by its last line, and not by a checksum, since some hosts
// add a script to it.
const OWN_MARK = `<!-- ${settings.version} -->`;
const ANY_MARK = /<!-- [0-9a-f]{16} -->/;

const absolute = (name, base = scope) => new URL(name, base).href;
const INDEX = absolute("index.html");
// The page's cache holds this entry if the site's last answer was not that page.
const OUTDATED = absolute("page-is-outdated");

// Keeping an export

// Return a file once all of it has arrived. Throw if it fails, or does not have the
// checksum that the export gave it.
async function download(url) {
  const isOwn = url.startsWith(scope);
  const integrity = isOwn ? settings.checksums[url.slice(scope.length)] : undefined;
  const response = await fetch(url, {
    cache: isOwn ? "no-cache" : "default",
    integrity,
  });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

// Put files into a cache, but only once all of them have arrived.
async function keep(cacheName, urls) {
  const responses = await Promise.all(urls.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(
    responses.map((response, index) => cache.put(urls[index], response)),
  );
}

// Return the addresses of the engine's files. pyxel's loader names its own, and the
// Pyodide that it needs.
async function engineFiles() {
  const loader = absolute(settings.loader);
  const response = await download(loader);
  const script = await response.text();
  const pyodide = absolute(script.match(/PYODIDE_URL\s*=\s*"([^"]+)"/)[1]);
  const named = [...script.matchAll(/_PATH\s*=\s*"([^"]+)"/g)].map((found) => found[1]);
  return [
    loader,
    ...["pyxel.css", ...named].map((name) => absolute(name, loader)),
    ...settings.pyodide.map((name) => absolute(name, pyodide)),
  ];
}

// Keep the engine, unless an earlier export has kept the same one.
async function keepEngine() {
  const marker = absolute("engine-is-whole");
  if (await caches.match(marker, { cacheName: ENGINE })) return;
  await keep(ENGINE, await engineFiles());
  const cache = await caches.open(ENGINE);
  await cache.put(marker, new Response());
}

// Keep the page, if it is this export's.
async function keepPage() {
  const response = await download(INDEX);
  const text = await response.clone().text();
  if (!text.includes(OWN_MARK)) throw new Error("the site is between two exports");
  const cache = await caches.open(PAGE);
  await cache.put(INDEX, response);
}

// Keep everything, and take over at once: an older page may be too broken to ask.
async function install() {
  await keepEngine();
  await keepPage();
  await Promise.allSettled(settings.extras.map((name) => keep(PAGE, [absolute(name)])));
  skipWaiting();
}

// Letting go

async function cacheNames(prefix) {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(prefix));
}

async function dropCachesExcept(...wanted) {
  const names = await cacheNames(PREFIX);
  const unwanted = names.filter((name) => !wanted.includes(name));
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}

// Drop what earlier exports kept. This waits for a visit, since one of their pages may
// still be loading its engine when this worker takes over.
async function dropOlderExports() {
  const isNewerComing = registration.installing || registration.waiting;
  if (!isNewerComing) await dropCachesExcept(PAGE, ENGINE);
}

// Answering

// Return the site's answer to a visit, with its text, or null if the site is out of
// reach or out of order. A redirect is an answer too.
async function askSite(request) {
  try {
    const response = await fetch(new Request(request, { cache: "no-cache" }));
    if (response.status >= 500 || response.status === 429) return null;
    return { response, text: await response.clone().text() };
  } catch {
    return null;
  }
}

// Bring the caches into line with the site's answer. The worker stays even if the game
// is gone, since the browser's own cache may still hold the game's page.
async function takeNote({ response, text }, isKept) {
  const cache = await caches.open(PAGE);
  if (text.includes(OWN_MARK)) {
    await (isKept ? cache.delete(OUTDATED) : install());
  } else if ([200, 404, 410].includes(response.status) && !ANY_MARK.test(text)) {
    await dropCachesExcept();
  } else {
    await cache.put(OUTDATED, new Response());
  }
}

// Answer a visit from the site, or else with the kept page. If a change comes too late
// for this visit, the next one waits for it.
async function answerVisit(event) {
  const kept = await caches.match(INDEX, { cacheName: PAGE });
  const mustWait = !kept || (await caches.match(OUTDATED, { cacheName: PAGE }));
  const asking = askSite(event.request);
  event.waitUntil(dropOlderExports());
  event.waitUntil(asking.then((answer) => answer && takeNote(answer, Boolean(kept))));
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE * 1000, null));
  const answer = await (mustWait ? asking : Promise.race([asking, patience]));
  return answer?.response ?? kept ?? fetch(event.request);
}

// Answer a request for any other file. An engine's files never change under one
// address, so only they are taken from a cache without asking the site.
async function answerFile(request, url) {
  for (const cacheName of await cacheNames(`${PREFIX}engine `)) {
    const kept = await caches.match(url, { cacheName });
    if (kept) return kept;
  }
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(url, { cacheName: PAGE })) ?? Response.error();
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.url.replace(/[?#].*/, "");
  const isVisit = request.mode === "navigate" && [scope, INDEX].includes(url);
  event.respondWith(isVisit ? answerVisit(event) : answerFile(request, url));
});
