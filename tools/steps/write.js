// Brings the compiled rules up to date. A file that is already right is not touched, so webpack's cache holds.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { load } = require("../functions/load");

for (const [path, text] of Object.entries(load(join(__dirname, "modules.ts"), new Map()).COMPILED)) {
  const file = join(__dirname, "..", "..", path);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}
