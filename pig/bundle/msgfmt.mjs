// Compiles each .po file named after the first two arguments to a .mo file, as GNU msgfmt does.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, out, ...sources] = process.argv.slice(2);
const { po, mo } = await import(
  pathToFileURL(createRequire(join(modules, "..", "package.json")).resolve("gettext-parser"))
);

for (const source of sources) {
  try {
    const catalogue = po.parse(readFileSync(source));
    const messages = catalogue.translations[""];
    for (const [id, { comments, msgstr }] of Object.entries(messages)) {
      if (id && (comments?.flag?.includes("fuzzy") || !msgstr.every(Boolean))) delete messages[id];
    }
    writeFileSync(join(out, `${basename(source, ".po")}.mo`), mo.compile(catalogue));
  } catch (error) {
    console.error(`${basename(source)}: ${error.message}`);
    process.exit(1);
  }
}
