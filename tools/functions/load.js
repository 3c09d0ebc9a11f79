// Runs TypeScript modules while the build is starting, before webpack has compiled anything.
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, resolve } = require("node:path");
const { compileFunction } = require("node:vm");
const ts = require("typescript");

const compilerOptions = { module: "commonjs", target: "ES2022", esModuleInterop: true };

/** A module's exports. `loaded` holds those of every module run so far, by file. */
function load(file, loaded) {
  if (!loaded.has(file)) {
    loaded.set(file, {});
    const { outputText } = ts.transpileModule(readFileSync(file, "utf8"), { fileName: file, compilerOptions });
    const importer = (name) =>
      name.startsWith(".") && !name.endsWith(".json")
        ? load(resolve(dirname(file), `${name}.ts`), loaded)
        : createRequire(file)(name);
    compileFunction(outputText, ["exports", "require"], { filename: file })(loaded.get(file), importer);
  }
  return loaded.get(file);
}

module.exports = { load };
