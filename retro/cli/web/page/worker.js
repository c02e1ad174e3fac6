// The service worker. It keeps one export whole, with its engine, so that the page
// starts without a network.
const settings = @@settings@@;
const { scope } = registration;

// The names of the caches. Other exports on this origin have caches of their own.
const PREFIX = `retropegs ${scope} `;
const PAGE = `${PREFIX}page ${settings.version}`;
const ENGINE = `${PREFIX}engine ${settings.engine}`;

const absolute = (name, base = scope) => new URL(name, base).href;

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

// Keep the page, if it is this export's. Some hosts add a script to it, so it is known
// by its last line, and not by a checksum.
async function keepPage() {
  const url = absolute("index.html");
  const response = await download(url);
  const text = await response.clone().text();
  if (!text.includes(`<!-- ${settings.version} -->`)) {
    throw new Error("the site is between two exports");
  }
  const cache = await caches.open(PAGE);
  await cache.put(url, response);
}

async function install() {
  await keepEngine();
  await keepPage();
  await Promise.allSettled(settings.extras.map((name) => keep(PAGE, [absolute(name)])));
}

async function dropOlderExports() {
  const names = await caches.keys();
  const ours = names.filter((name) => name.startsWith(PREFIX));
  const older = ours.filter((name) => name !== PAGE && name !== ENGINE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

// Answer a request from the caches, or else from the network.
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === scope ? absolute("index.html") : url;
  for (const cacheName of [PAGE, ENGINE]) {
    const kept = await caches.match(key, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderExports()));
// The page sends a message once it has loaded all that it needs of the older export.
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { method, cache, mode } = event.request;
  // This is how `offline.js` asks what the site itself has now.
  const asksTheSite = cache === "no-cache" && mode === "same-origin";
  if (method === "GET" && !asksTheSite) event.respondWith(answer(event.request));
});
