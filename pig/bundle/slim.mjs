// Runs slim.py in Pyodide. Usage: node slim.mjs NODE_MODULES JOB_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, job] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide", "pyodide.mjs")));
// Tracebacks keep their line numbers, but not their columns.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.FS.mkdir("/job");
python.FS.writeFile("/job/sources.json", readFileSync(join(job, "sources.json")));
try {
  python.runPython(readFileSync(new URL("slim.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
for (const name of ["library.zip", "game.zip"]) {
  writeFileSync(join(job, name), python.FS.readFile(`/job/${name}`));
}
