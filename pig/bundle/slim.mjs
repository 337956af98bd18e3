// Runs slim.py in Pyodide. Usage: node slim.mjs NODE_MODULES JOB_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, job] = process.argv.slice(2);
const runtime = join(modules, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({
  indexURL: runtime, // or Pyodide reads it from a stack trace, and trips on parentheses
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" }, // tracebacks keep lines, but not columns
});
python.FS.mkdir("/job");
python.FS.writeFile("/job/job.json", readFileSync(join(job, "job.json")));
try {
  python.runPython(readFileSync(new URL("slim.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(join(job, "compiled.zip"), python.FS.readFile("/job/compiled.zip"));
