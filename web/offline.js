// The static build's service worker. The build puts `BUILD` before this: its version, and its files.
const { scope } = registration;
// Two copies of the app may share a site, and so its caches.
const OURS = `dicewarden ${scope} `;
const STORE = OURS + BUILD.version;
const ADDRESSES = new Set(BUILD.files.map((file) => new URL(file, scope).href));

async function keep(store, address) {
  // An asset's name holds its hash, so only the other files can be stale.
  const response = await fetch(address, { cache: address.startsWith(`${scope}assets/`) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${address} is missing.`);
  // Some hosts redirect index.html to its folder, and a browser will not open a page that was kept as a redirect.
  await store.put(address, new Response(response.body, response));
}

addEventListener("install", (event) => {
  event.waitUntil(caches.open(STORE).then((store) => Promise.all([...ADDRESSES].map((each) => keep(store, each)))));
});

// A new version waits until the last one's pages are closed, since they may still ask for its files.
addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(OURS) && name !== STORE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const asked = event.request.url.replace(/[?#].*/, "");
  const address = asked === scope ? `${scope}index.html` : asked;
  if (event.request.method !== "GET" || !ADDRESSES.has(address)) return;
  const kept = caches.match(address, { cacheName: STORE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
