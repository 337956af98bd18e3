// Keeps the hosted game offline. A release is a list of files with their hashes: it is stored whole
// before it is used, and takes over at the next page load.
"use strict";
importScripts("generated/release.js"); // RELEASE: { path: { key, integrity, immutable } }

const HOME = new URL(".", location);
const openCache = () => caches.open(`pig-dice:${HOME.pathname}`);
const inUse = async (cache) => (await cache.match("release"))?.json();

async function isWhole(cache, release) {
  const stored = new Set((await cache.keys()).map((request) => request.url));
  return Object.values(release).every(({ key }) => stored.has(new URL(key, HOME).href));
}

async function adopt(cache) {
  if (await isWhole(cache, RELEASE)) await cache.put("release", new Response(JSON.stringify(RELEASE)));
}

// Fetches whatever is missing: everything at first, and again if the cache has been wiped.
async function store() {
  const cache = await openCache();
  await Promise.all(
    Object.entries(RELEASE).map(async ([path, { key, integrity, immutable }]) => {
      if (await cache.match(key)) return;
      // The hash refuses a file from another release, if the host is halfway through a deploy.
      const response = await fetch(path, { cache: immutable ? "default" : "no-cache", integrity });
      // A copy, because a response that was redirected may not answer a page load.
      const headers = { "Content-Type": response.headers.get("Content-Type") };
      await cache.put(key, new Response(response.body, { headers }));
    }),
  );
  const current = await inUse(cache);
  if (!(current && (await isWhole(cache, current)))) await adopt(cache);
}

async function tidy() {
  const cache = await openCache();
  const files = [RELEASE, (await inUse(cache)) ?? {}].flatMap(Object.values);
  const wanted = ["release", ...files.map((file) => file.key)].map((key) => new URL(key, HOME).href);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

async function answer(request, path) {
  const cache = await openCache();
  if (path === "index.html") await adopt(cache).catch(() => {});
  const file = (await inUse(cache))?.[path];
  return (await cache.match(file?.key ?? request)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("message", (event) => event.waitUntil(store().catch(() => {}))); // perhaps offline
addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(HOME.href)) return;
  event.respondWith(answer(event.request, url.pathname.slice(HOME.pathname.length) || "index.html"));
});
