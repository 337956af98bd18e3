// Starts PyScript on Pyodide, from the network or from the payload of a local file. The guard in
// index.html shows any failure, and pig/bundle/patches.py is the other half of `pigBoot`.
"use strict";
(() => {
  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const build = window.pigBuild;
  const { hosted, single, fail, watch } = window.pigGuard;

  const HELPERS = [
    "pigBuild",
    "pigFiles",
    "pigHeadStarts",
    "pigKeepAwake",
    "pigLanguage",
    "pigMenu",
    "pigOffline",
    "pigPaint",
  ];
  const TYPES = { wasm: "application/wasm", mjs: "text/javascript" };
  const typeOf = (name) => TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const typed = (name, body) => new Response(body, { headers: { "Content-Type": typeOf(name) } });
  const inflated = (name, data) => typed(name, new Response(data).body.pipeThrough(new DecompressionStream("gzip")));

  function showProgress(share) {
    const stop = watch(() => {
      $("loading").value = 0.9 * share(); // the rest is Python starting
      return share();
    });
    return () => {
      stop();
      $("loading").value = 0.9;
    };
  }

  // Both sources give `wasm`, the compiled WebAssembly, and `file(name)`, a blob, as promises.
  function download() {
    const catalogue = `${pigWords.language.code}.mo`;
    const needed = Object.entries(build.runtime).filter(([name, file]) => !file.later || name === catalogue);
    const total = needed.reduce((sum, [, file]) => sum + file.size, 0);
    let received = 0;
    let compiled;

    async function get(name) {
      const response = await fetch(build.runtime[name].url);
      if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
      if (name === "pyodide.wasm") {
        // Only an untouched response lets the browser cache the compiled code.
        const copy = response.clone();
        const exact = copy.headers.get("Content-Type") === typeOf(name);
        compiled = WebAssembly.compileStreaming(exact ? copy : typed(name, copy.body));
        compiled.catch(() => {}); // a cut download is reported below, a bad one by `start`
      }
      const chunks = [];
      const reader = response.body.getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        chunks.push(chunk.value);
        received += chunk.value.length;
      }
      const blob = new Blob(chunks, { type: typeOf(name) });
      if (blob.size !== build.runtime[name].size) throw new Error(`${name} is incomplete`);
      return blob;
    }

    async function file(name) {
      const { url, gzipped } = build.runtime[name];
      const blob = await (downloads[url] ?? get(name));
      return gzipped ? inflated(name, blob).blob() : blob;
    }

    const downloads = Object.fromEntries(needed.map(([name, { url }]) => [url, get(name)]));
    Promise.allSettled(Object.values(downloads)).then(showProgress(() => received / total));
    return { file, downloads, wasm: file("pyodide.wasm").then(() => compiled) };
  }

  async function unpack() {
    await new Promise((resolve) => {
      if (single) {
        const stop = showProgress(() => ($("payload")?.text.length ?? 0) / build.payloadSize);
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

    function open(name) {
      const response = inflated(name, fromBase64(payload[name]));
      if (!build.runtime[name].later) delete payload[name]; // megabytes, and needed only once
      return response;
    }
    return { file: (name) => open(name).blob(), wasm: WebAssembly.compileStreaming(open("pyodide.wasm")) };
  }

  function fromBase64(text) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  }

  async function start({ file, wasm }) {
    const url = async (name) => URL.createObjectURL(await file(name));
    const { bytes } = window.pigBoot;
    const load = async (name) => import(await url(name));
    const [pyodide, emscripten, pyscript, library, game, module] = await Promise.all([
      load("pyodide.mjs"),
      load("pyodide.asm.mjs"),
      url("pyscript.mjs"),
      url("library.zip"),
      bytes("game.zip"),
      wasm,
      pigLanguage.readyForPython(),
      pigGuard.styled,
    ]);
    const loadPyodide = (options) =>
      pyodide.loadPyodide({
        ...options,
        indexURL: "./",
        createPyodideModule: emscripten.default,
        stdLibURL: library,
        lockFileContents: build.lock,
        env: { PYTHONPATH: "/game.zip" },
        fsInit: (fs) => fs.writeFile("/game.zip", game),
      });
    window.pigBoot.interpreter = Promise.resolve({ version: pyodide.version, loadPyodide });
    window.pigBoot.instantiate = (imports) =>
      WebAssembly.instantiate(module, imports).then(
        (instance) => ({ instance, module }),
        (error) => fail("wasm", error),
      );
    // Python solves meanwhile, so a table that never comes is only a slower start.
    window.pigBoot.fetchTable = (name, arrived) => void bytes(name).then(arrived, () => {});
    const done = new Promise((resolve) => addEventListener("py:done", resolve));
    await import(pyscript);
    await done;
  }

  function offerToInstall() {
    const link = (rel, href) => document.head.appendChild(Object.assign(document.createElement("link"), { rel, href }));
    link("apple-touch-icon", "icons/icon-192.png");
    const manifest = link("manifest", pigWords.language.manifest);
    addEventListener("pig-language", () => manifest.setAttribute("href", pigWords.language.manifest));
  }

  async function boot() {
    if (!(root.dataset.first && HELPERS.every((name) => name in window))) return fail("missing");
    if (typeof WebAssembly !== "object") return fail("wasm");
    $("loading").hidden = false;
    if (hosted) {
      $("take-away").hidden = false;
      offerToInstall();
    }
    let source;
    try {
      const opening = hosted ? download() : unpack();
      pigBoot.bytes = async (name) => new Uint8Array(await (await (await opening).file(name)).arrayBuffer());
      source = await opening;
      await start(source);
    } catch (error) {
      if (!hosted) return fail("cut", error);
      // These two come from a file that arrived whole, and that this browser cannot understand.
      const tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
      return fail(tooNew ? "old" : "download", error);
    }
    if (!("ready" in root.dataset)) return fail("python");
    if (hosted) {
      pigOffline.keep(source.downloads);
      addEventListener("online", () => pigOffline.keep(source.downloads));
    }
  }

  window.pigBoot = {};
  if (pigGuard.handOver()) boot();
})();
