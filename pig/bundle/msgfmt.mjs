// Compiles a catalogue, as GNU msgfmt does. Usage: node msgfmt.mjs NODE_MODULES SOURCE.po TARGET.mo
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, target] = process.argv.slice(2);
const { po, mo } = await import(
  pathToFileURL(createRequire(join(modules, "..", "package.json")).resolve("gettext-parser"))
);

try {
  const catalogue = po.parse(readFileSync(source));
  const messages = catalogue.translations[""];
  for (const [id, { comments, msgstr }] of Object.entries(messages)) {
    if (id && (comments?.flag?.includes("fuzzy") || !msgstr.every(Boolean))) delete messages[id];
  }
  writeFileSync(target, mo.compile(catalogue));
} catch (error) {
  console.error(`${basename(source)}: ${error.message}`);
  process.exit(1);
}
