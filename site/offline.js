// The page's side of offline play. service-worker.js is the other.
"use strict";
(() => {
  const openCache = () => caches.open(`pig-dice:${new URL(".", location).pathname}`);

  // Run at every visit, because another project on this origin may have wiped the cache.
  async function keep(downloads) {
    const cache = await openCache();
    for (const [url, blob] of Object.entries(downloads)) {
      // Handing over the files that are already here spares a second download.
      if (!(await cache.match(url))) await cache.put(url, new Response(await blob));
    }
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
    (await navigator.serviceWorker.ready).active.postMessage("check");
  }

  // The service worker holds back a new release while this mark is in its cache.
  async function markPlaying(playing) {
    const cache = await openCache();
    await (playing ? cache.put("playing", new Response()) : cache.delete("playing"));
  }

  // Without site data, or without HTTPS, the game plays online only.
  const ignore = () => {};
  window.pigOffline = {
    keep: (downloads) => keep(downloads).catch(ignore),
    markPlaying: async (playing) => pigGuard.hosted && markPlaying(playing).catch(ignore),
  };
})();
