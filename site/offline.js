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

  // For a link that this release cannot read. The history entry remembers that it has been tried.
  async function fetchNewRelease() {
    if (!pigGuard.hosted || history.state?.fetchedRelease) return;
    history.replaceState({ ...history.state, fetchedRelease: true }, "");
    await fetch(location.pathname + location.search, { cache: "reload" });
    const worker = (await (await navigator.serviceWorker?.getRegistration())?.update())?.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    location.reload();
  }

  // Without site data, or without HTTPS, the game plays online only.
  const ignore = () => {};
  window.pigOffline = {
    keep: (downloads) => keep(downloads).catch(ignore),
    fetchNewRelease: () => void fetchNewRelease().catch(ignore),
  };
})();
