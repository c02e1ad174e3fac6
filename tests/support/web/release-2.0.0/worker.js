// The service worker. It keeps one export whole, with its engine, so that the page starts without a network.
const settings = @@settings@@;
const { scope } = registration;
const PREFIX = `retropegs ${scope} `; // other exports on this origin have caches of their own
const PAGE = `${PREFIX}page ${settings.version}`, ENGINE = `${PREFIX}engine ${settings.engine}`;
const absolute = (name, base = scope) => new URL(name, base).href;

// A file counts only once all of it has arrived, and has the checksum that the export gave it, if any.
async function download(url) {
  const isOwn = url.startsWith(scope), integrity = isOwn ? settings.checksums[url.slice(scope.length)] : undefined;
  const response = await fetch(url, { cache: isOwn ? "no-cache" : "default", integrity });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function keep(name, urls, isWhole = () => true) {
  const responses = await Promise.all(urls.map(download));
  if (!(await isWhole(responses[0].clone()))) throw new Error("the site is between two exports");
  const cache = await caches.open(name);
  await Promise.all(responses.map((response, index) => cache.put(urls[index], response)));
}

// pyxel's loader names its own files, and the Pyodide that it needs.
async function engineFiles() {
  const loader = absolute(settings.loader), script = await (await download(loader)).text();
  const pyodide = absolute(script.match(/PYODIDE_URL\s*=\s*"([^"]+)"/)[1]);
  const own = ["pyxel.css", ...[...script.matchAll(/_PATH\s*=\s*"([^"]+)"/g)].map((found) => found[1])];
  return [loader, ...own.map((name) => absolute(name, loader)), ...settings.pyodide.map((name) => absolute(name, pyodide))];
}

async function install() {
  const done = absolute("engine-is-whole");
  if (!(await caches.match(done, { cacheName: ENGINE }))) {
    await keep(ENGINE, await engineFiles());
    await (await caches.open(ENGINE)).put(done, new Response());
  }
  // Some hosts add a script to the page, so it is known by its last line, and not by a checksum.
  await keep(PAGE, [absolute("index.html")], async (page) => (await page.text()).includes(`<!-- ${settings.version} -->`));
  await Promise.allSettled(settings.extras.map((name) => keep(PAGE, [absolute(name)])));
}

async function dropOlderExports() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && ![PAGE, ENGINE].includes(name));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
  const url = request.url.replace(/[?#].*/, ""), key = url === scope ? absolute("index.html") : url;
  return (await caches.match(key, { cacheName: PAGE })) ?? (await caches.match(key, { cacheName: ENGINE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderExports()));
addEventListener("message", () => skipWaiting()); // the page has loaded all that it needs of the older export
addEventListener("fetch", (event) => {
  const { method, cache, mode } = event.request, asksTheSite = cache === "no-cache" && mode === "same-origin";
  if (method === "GET" && !asksTheSite) event.respondWith(answer(event.request));
});
