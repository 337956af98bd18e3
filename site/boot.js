// Starts PyScript on Pyodide, from the network or from the payload of a local file, and says so
// plainly when that fails. pig/bundle/patches.py is the other half of `pigBoot`.
"use strict";
(() => {
  const STALL_SECONDS = 15;
  const FAILURES = {
    unbuilt: "This copy of Pig Dice is not built yet. In the project’s folder, run “python3 build.py”, then try again.",
    unpublished: "Part of Pig Dice could not be loaded. Check your connection and try again. If this is your own copy, build it first with “python3 build.py”.",
    download: "The game could not be downloaded in full. Check your connection and try again. Any saved game is safe.",
    stalled: "The download has stalled. Check your connection and try again. Any saved game is safe.",
    cut: "This file is incomplete or damaged. Please download or copy it again. Any saved game is safe.",
    wasm: "Pig Dice needs WebAssembly, which this browser lacks or has switched off. Please use a current Chrome, Edge, Firefox or Safari.",
    old: "This browser is too old to unpack the game. Please use a current Chrome, Edge, Firefox or Safari.",
    python: "Something went wrong inside the game. Try again: your saved game is kept.",
  };
  const HOPELESS = ["cut", "wasm", "old"];

  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const build = window.pigBuild;
  const online = location.protocol.startsWith("http");
  const hosted = online && !build?.single;
  let failure = null;

  function fail(kind, error) {
    if (error) console.error(error);
    if (failure && failure !== "stalled") return; // the first cause is the true one
    failure = kind;
    root.toggleAttribute("data-failed", Boolean(kind));
    $("failure").hidden = !kind;
    $("failure").setAttribute("role", "alert");
    $("failure").firstElementChild.textContent = FAILURES[kind] ?? "";
    $("retry").hidden = HOPELESS.includes(kind) && !(kind === "cut" && online);
    scrollTo(0, 0);
  }

  // Reports progress, and a stall once nothing has arrived for a while. Slow is not stalled.
  function watch(share) {
    let last = 0;
    let idle = 0;
    const timer = setInterval(() => {
      const now = share();
      if (now > last && failure === "stalled") fail(null);
      idle = now > last ? 0 : idle + 1;
      last = now;
      $("loading").value = 0.9 * now; // the rest is Python starting
      if (idle === STALL_SECONDS * 5) fail("stalled");
    }, 200);
    return () => {
      clearInterval(timer);
      $("loading").value = 0.9;
      if (failure === "stalled") fail(null);
    };
  }

  const typeOf = (name) => ({ wasm: "application/wasm", mjs: "text/javascript" })[name.split(".").pop()] ?? "application/zip";
  const typed = (name, body) => new Response(body, { headers: { "Content-Type": typeOf(name) } });
  const mapFiles = (make) => Object.fromEntries(Object.keys(build.runtime).map((name) => [name, make(name)]));

  // Both sources give the compiled WebAssembly and a blob for each file, all as promises.
  function download() {
    const total = Object.values(build.runtime).reduce((sum, file) => sum + file.size, 0);
    let received = 0;
    let wasm;
    const blobs = mapFiles(async (name) => {
      const response = await fetch(build.runtime[name].url);
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      if (name === "pyodide.wasm") {
        // Only an untouched response lets the browser cache the compiled code.
        const copy = response.clone();
        const exact = copy.headers.get("Content-Type") === typeOf(name);
        wasm = WebAssembly.compileStreaming(exact ? copy : typed(name, copy.body));
        wasm.catch(() => {}); // a cut download is reported below, a bad one by `start`
      }
      const chunks = [];
      for (let reader = response.body.getReader(), chunk; !(chunk = await reader.read()).done; ) {
        chunks.push(chunk.value);
        received += chunk.value.length;
      }
      const blob = new Blob(chunks, { type: typeOf(name) });
      if (blob.size !== build.runtime[name].size) throw new Error(`${name} is incomplete`);
      return blob;
    });
    Promise.allSettled(Object.values(blobs)).then(watch(() => received / total));
    return { blobs, wasm: blobs["pyodide.wasm"].then(() => wasm) };
  }

  async function unpack() {
    await new Promise((resolve) => {
      if (build.single) {
        const arrived = () => document.querySelector("#payload")?.text.length ?? 0;
        const stop = watch(() => arrived() / build.payloadSize);
        addEventListener("DOMContentLoaded", () => resolve(stop()));
      } else {
        const script = document.createElement("script");
        document.head.append(Object.assign(script, { src: "generated/payload.js", onload: resolve, onerror: resolve }));
      }
    });
    const { pigPayload: payload } = window;
    if (!payload) throw new Error("The payload is missing or cut");
    delete window.pigPayload;
    $("payload")?.remove();
    const inflate = (name) => typed(name, new Response(fromBase64(payload[name])).body.pipeThrough(new DecompressionStream("gzip")));
    const wasm = WebAssembly.compileStreaming(inflate("pyodide.wasm"));
    return { wasm, blobs: mapFiles((name) => name !== "pyodide.wasm" && inflate(name).blob()) };
  }

  function fromBase64(text) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  }

  async function start({ blobs, wasm }) {
    const url = async (name) => URL.createObjectURL(await blobs[name]);
    const load = async (name) => import(await url(name));
    const [pyodide, emscripten, library, game, module] = await Promise.all([
      load("pyodide.mjs"),
      load("pyodide.asm.mjs"),
      url("library.zip"),
      blobs["game.zip"].then((blob) => blob.arrayBuffer()),
      wasm,
      blobs["pyscript.mjs"],
    ]);
    const loadPyodide = (options) =>
      pyodide.loadPyodide({
        ...options,
        indexURL: "./",
        createPyodideModule: emscripten.default,
        stdLibURL: library,
        lockFileContents: build.lock,
        env: { PYTHONPATH: "/game.zip" },
        fsInit: (fs) => fs.writeFile("/game.zip", new Uint8Array(game)),
      });
    window.pigBoot.interpreter = Promise.resolve({ version: pyodide.version, loadPyodide });
    window.pigBoot.instantiate = (imports) =>
      WebAssembly.instantiate(module, imports).then(
        (instance) => ({ instance, module }),
        (error) => fail("wasm", error),
      );
    const done = new Promise((resolve) => addEventListener("py:done", resolve));
    await load("pyscript.mjs");
    await done;
  }

  // Hands over the files already here, so that going offline costs no second download.
  async function keepOffline(blobs) {
    const cache = await caches.open(offlineCache());
    for (const [name, file] of Object.entries(build.runtime)) {
      if (!(await cache.match(file.url))) await cache.put(file.url, typed(name, await blobs[name]));
    }
    if (navigator.serviceWorker.controller) return; // the browser looks for updates by itself
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  }

  const offlineCache = () => `pig-dice:${new URL(".", location).pathname}`;

  // The service worker holds back a new release while this mark is in its cache.
  async function markPlaying(playing) {
    const cache = await caches.open(offlineCache());
    await (playing ? cache.put("playing", new Response()) : cache.delete("playing"));
  }

  async function boot() {
    if (!build) return fail(online ? "unpublished" : "unbuilt");
    if (!root.dataset.first) return fail("unpublished");
    if (typeof WebAssembly !== "object") return fail("wasm");
    if (!hosted && !window.DecompressionStream) return fail("old");
    $("loading").hidden = false;
    if (hosted) {
      $("take-away").hidden = false;
      for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", "icons/icon-192.png"]]) {
        document.head.append(Object.assign(document.createElement("link"), { rel, href }));
      }
    }
    let files;
    try {
      files = hosted ? download() : await unpack();
      await start(files);
    } catch (error) {
      return fail(hosted ? "download" : "cut", error);
    }
    if (!("ready" in root.dataset)) return fail("python");
    if (hosted) keepOffline(files.blobs).catch(() => {}); // without site data it plays online only
  }

  window.pigBoot = {
    playing(playing) {
      if (hosted) markPlaying(playing).catch(() => {});
    },
  };
  // Errors from a browser extension's scripts are none of the game's business.
  const fromRuntime = (error) => error?.name === "PythonError" || /blob:|wasm/.test(error?.stack ?? "");
  addEventListener("error", ({ error }) => fromRuntime(error) && fail("python"));
  addEventListener("unhandledrejection", ({ reason }) => fromRuntime(reason) && fail("python"));
  $("retry").addEventListener("click", async () => {
    if (failure === "python" && hosted) await markPlaying(false).catch(() => {}); // a fix may be waiting
    location.reload();
  });
  $("no-start").remove();
  boot();
})();
