// Writes two files from the functions' declarations: the JSDoc that Microsoft's plugin makes functions.json from,
// and the entry of functions.js.
const { existsSync, mkdirSync, readFileSync } = require("node:fs");
const { dirname, relative, sep } = require("node:path");
const writeFileAtomic = require("write-file-atomic");
const { sources } = require("webpack");
const { load } = require("./load");

const NOTICE = "// Written by the build. Change the declarations, not this file.";

/** Every `CallGroup` that the files export. */
function groupsIn(files) {
  const loaded = new Map();
  return files.flatMap((file) =>
    Object.entries(load(file, loaded))
      .filter(([, exported]) => exported?.calls)
      .map(([name, { calls }]) => ({ file, name, calls })),
  );
}

/** The address that manifest.xml is written for. Publishing a site replaces it in both. */
const SITE = "https://localhost:3000/";

/** Excel offers choices only for an argument that is all words, and then passes it as text. */
const wordsOf = ({ type, options }) =>
  type === "choice" && options.every(({ value }) => typeof value === "string") ? options.map(({ word }) => word) : [];

const enumOf = (id, name) => `${id}_${name.toUpperCase()}`;

/** Any other is `any`, so that Excel converts nothing and our own checks see what was given. */
function typeOf(id, name, kind) {
  if (wordsOf(kind).length > 0) return enumOf(id, name);
  return { range: "any[][]", ranges: "any[][][]" }[kind.type] ?? "any";
}

function enumFor(id, name, words) {
  const members = words.map((word) => `/** ${word} */ ${word.replace(/\W+|^(?=\d)/g, "_")} = ${JSON.stringify(word)},`);
  return ["/** @customenum {string} */", `enum ${enumOf(id, name)} {`, ...members, "}"];
}

function jsdocFor([id, { description, parameters, result = "number" }]) {
  const entries = Object.entries(parameters);
  const signature = entries.map(
    ([name, { kind, fallback }]) => `${name}${fallback === undefined ? "" : "?"}: ${typeOf(id, name, kind)}`,
  );
  return [
    ...entries.flatMap(([name, { kind }]) => (wordsOf(kind).length > 0 ? enumFor(id, name, wordsOf(kind)) : [])),
    "/**",
    ` * ${description}`,
    ` * @customfunction ${id}`,
    ` * @helpurl ${SITE}functions/${id}.html`,
    ...entries.map(([name, { help }]) => ` * @param ${name} ${help}`),
    " */",
    `function ${id}(${signature.join(", ")}): ${result === "table" ? "any[][]" : result} {}`,
  ].join("\n");
}

function entryFor(groups, folder) {
  const from = (file) => JSON.stringify(relative(folder, file).replaceAll(sep, "/"));
  return [
    `import { register } from ${from(require.resolve("../../src/apps/functions/register.ts"))};`,
    ...groups.map(({ file, name }, index) => `import { ${name} as group${index} } from ${from(file)};`),
    ...groups.map((_, index) => `register(group${index}.calls);`),
  ];
}

/** A file that has not changed is left alone, or a watching build would never stop. */
function write(file, parts) {
  const text = `${[NOTICE, ...parts].join("\n")}\n`;
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}

/** Excel shows a choice's name, for which Microsoft's plugin takes the enum's member: Control_room_civilian. */
function withWordsShown(json) {
  const metadata = JSON.parse(json);
  for (const choice of metadata.enums.flatMap(({ values }) => values)) choice.name = choice.stringValue;
  return JSON.stringify(metadata);
}

class DeclarationsPlugin {
  constructor(files, { entry, jsdoc }) {
    Object.assign(this, { files, entry, jsdoc });
  }

  apply(compiler) {
    const writeBoth = () => {
      const groups = groupsIn(this.files);
      write(this.entry, entryFor(groups, dirname(this.entry)));
      write(
        this.jsdoc,
        groups.flatMap(({ calls }) => Object.entries(calls).map(jsdocFor)),
      );
    };
    // Microsoft's plugin reads its input in this same hook.
    compiler.hooks.beforeCompile.tap({ name: "DeclarationsPlugin", stage: -1 }, writeBoth);
    compiler.hooks.thisCompilation.tap("DeclarationsPlugin", (compilation) =>
      compilation.hooks.processAssets.tap("DeclarationsPlugin", () =>
        compilation.updateAsset(
          "functions.json",
          (asset) => new sources.RawSource(withWordsShown(String(asset.source()))),
        ),
      ),
    );
  }
}

module.exports = { DeclarationsPlugin };
