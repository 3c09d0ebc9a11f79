// Lets Node's own `require` load TypeScript, and Univer in its quicker form.
const { join } = require("node:path");
const { transformSync } = require("@swc/core");
const { addHook } = require("pirates");
const assignFields = require("../univerFields");

const SOURCE = join(__dirname, "..", "..", "src");

function compile(source, filename) {
  const { code } = transformSync(source, { filename, module: { type: "commonjs" }, sourceMaps: "inline" });
  // The compiler's getters are slow, and `jest.spyOn` cannot replace them. The source has no circles that need them.
  return `${code}\nmodule.exports = Object.defineProperty({ ...exports }, "__esModule", { value: true });`;
}

process.setSourceMapsEnabled(true);
addHook(compile, { exts: [".ts", ".tsx"] });
addHook(assignFields, { exts: [".js"], ignoreNodeModules: false, matcher: (path) => path.includes("@univerjs") });

/** Gives `work` a `require` that loads new copies of the source, which it may alter. No other test sees them. */
exports.loadAfresh = (work) => {
  const takeOut = () =>
    Object.entries(require.cache).filter(([path]) => path.startsWith(SOURCE) && delete require.cache[path]);
  const kept = takeOut();
  try {
    return work((path) => require(join(SOURCE, path)));
  } finally {
    takeOut();
    Object.assign(require.cache, Object.fromEntries(kept));
  }
};
