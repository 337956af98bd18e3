// Fails if the page's scripts or styles use something that the oldest supported browsers lack.
import { readdirSync, readFileSync } from "node:fs";
import doiuse from "doiuse";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import ecmascript from "eslint-plugin-es-x";
import html from "eslint-plugin-html";
import postcss from "postcss";

const BROWSERS = ["chrome 112", "firefox 115", "ios_saf 16.4"];
// Where support is partial in a way that these styles do not touch.
const HARMLESS = ["css-clip-path", "css-display-contents", "css-masks", "intrinsic-width", "multicolumn"];

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [
    { ...ecmascript.configs["flat/restrict-to-es2023"], files: ["**/*.js"] }, // the latest that all three have
    {
      files: ["**/*.js"],
      plugins: { compat },
      languageOptions: { sourceType: "script" },
      settings: { browsers: BROWSERS },
      rules: { "compat/compat": "error" },
    },
    // The page's inline scripts must parse in any browser, to tell it that it is too old.
    { files: ["**/*.html"], plugins: { html }, languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  ],
});

async function errors(path, text) {
  if (!path.endsWith(".css")) {
    const [{ messages }] = await eslint.lintText(text, { filePath: path });
    return messages.map(({ line, message }) => `${path}:${line}: ${message}`);
  }
  const check = postcss(doiuse({ browsers: BROWSERS, ignore: HARMLESS }));
  return (await check.process(text, { from: path })).warnings().map(({ line, text }) => `${path}:${line}: ${text}`);
}

// A check that misses any of these has stopped working.
for (const [path, text] of [
  ["too-new.css", "p:has(a) { color: red }"],
  ["too-new.css", "p { & a { color: red } }"],
  ["too-new.js", "navigator.wakeLock.request()"],
  ["too-new.js", "/[a]/v"],
  ["too-new.js", "Object.groupBy([], String)"],
  ["too-new.html", "<script>const a = 1</script>"],
]) {
  if (!(await errors(path, text)).length) throw new Error(`The check let this through: ${text}`);
}

const under = (folder, recursive) => readdirSync(folder, { recursive }).map((name) => `${folder}/${name}`);
const paths = [...under("site"), ...under("site/styles"), ...under("pig", true)].filter((path) =>
  /^site.*\.(js|html\.template)$|\.css$/.test(path),
);
const check = (path) => errors(path.replace(".template", ""), readFileSync(path, "utf8"));
const found = (await Promise.all(paths.map(check))).flat();
console.log(found.join("\n") || `${paths.length} files suit ${BROWSERS.join(", ")}`);
process.exitCode = found.length ? 1 : 0;
