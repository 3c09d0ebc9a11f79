// The add-in is built into dist/, and the command, the preview and the tools into build/.
const { readdirSync } = require("node:fs");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const Minimizer = require("minimizer-webpack-plugin");
const { BannerPlugin } = require("webpack");
const { dependencies } = require("./package.json");
const { DeclarationsPlugin } = require("./tools/functions/plugin");
const { noticesPlugin } = require("./tools/notices");

require("./tools/steps/write");

const here = (...parts) => path.join(__dirname, ...parts);

const EXTENSIONS = [".ts", ".tsx", ".js"];

const RULES = [
  // Types are checked by tsc, once for all the builds.
  { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
  { test: /\.css$/, use: ["style-loader", "css-loader"] },
];

const build = (name, config) => ({
  name,
  context: __dirname,
  mode: "production",
  resolve: { extensions: EXTENSIONS },
  module: { rules: RULES },
  cache: { type: "filesystem", buildDependencies: { config: [__filename] } },
  performance: false,
  stats: "errors-warnings",
  ...config,
});

const forNode = (entry, filename) => ({
  target: "node20",
  entry,
  output: { path: here("build"), filename, asyncChunks: false, environment: { dynamicImport: true } },
  externalsType: "commonjs",
  externals: [new RegExp(`^(${Object.keys(dependencies).join("|")})(/|$)`)],
  optimization: { minimize: false },
});

/** A feature or a game declares its custom functions in its `functions` folder. */
const FUNCTION_FILES = ["features", "games"]
  .flatMap((folder) => readdirSync(here("src", folder), { recursive: true }).map((file) => here("src", folder, file)))
  .filter((file) => path.basename(path.dirname(file)) === "functions" && file.endsWith(".ts"))
  .sort()
  .concat(here("src", "workbook", "functions", "dice.ts"));
const GENERATED = { entry: here("build", "functions", "entry.js"), jsdoc: here("build", "functions", "jsdoc.ts") };

module.exports = [
  build("add-in", {
    entry: {
      functions: { import: GENERATED.entry, layer: "functions" },
      taskpane: "./src/apps/taskpane/main.tsx",
      "ship-page": "./src/apps/site/ship/main.ts",
      "print-page": "./src/apps/site/print/main.ts",
    },
    module: {
      rules: [
        ...RULES,
        // The pane loads functions.js before anything else, so it has the work alone, and nothing that twins import.
        {
          issuerLayer: "functions",
          include: here("src"),
          loader: here("tools", "functions", "workOnly.js"),
        },
        { issuerLayer: "functions", include: here("src"), sideEffects: false },
      ],
    },
    resolve: { extensions: EXTENSIONS, alias: { "csv-parse/sync": "csv-parse/browser/esm/sync" } },
    output: { path: here("dist"), chunkFilename: "[name].[contenthash:8].js", clean: true },
    plugins: [
      new DeclarationsPlugin(FUNCTION_FILES, GENERATED),
      new CustomFunctionsMetadataPlugin({ input: GENERATED.jsdoc, output: "functions.json" }),
      // The functions come first, so they register even if the pane fails.
      new HtmlPlugin({
        template: "src/apps/taskpane/taskpane.html",
        filename: "taskpane.html",
        chunks: ["functions", "taskpane"],
        chunksSortMode: "manual",
        // Or a cached script would ask a new deployment for the old one's chunks.
        hash: true,
      }),
      new HtmlPlugin({
        template: "src/apps/site/ship/ship.html",
        filename: "ship.html",
        chunks: ["ship-page"],
        hash: true,
      }),
      new HtmlPlugin({
        template: "src/apps/site/print/print.html",
        filename: "print.html",
        chunks: ["print-page"],
        hash: true,
      }),
      noticesPlugin(),
      new CopyPlugin({
        patterns: [
          "manifest.xml",
          "assets/*.png",
          { from: "src/apps/site/landing.html", to: "index.html" },
          { from: "src/apps/site/site.css" },
        ],
      }),
    ],
  }),
  build("cli", {
    ...forNode("./src/apps/cli/main.ts", "astrowright.js"),
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
  }),
  build("preview-server", forNode("./tools/preview/start.ts", "preview.js")),
  build(
    "tools",
    forNode(
      {
        docs: "./tools/docs.ts",
        bench: "./tools/bench/main.ts",
        freeze: "./tools/freeze.ts",
        "sample-workbooks": "./tools/sampleWorkbooks.ts",
      },
      "[name].js",
    ),
  ),
  build("preview", {
    module: {
      rules: [
        ...RULES,
        { test: /@univerjs.*\.js$/, loader: here("tools", "univerFields.js") },
        { test: /@univerjs.engine-render.*\.js$/, loader: here("tools", "univerNumbers.js") },
      ],
    },
    // Terser would take most of a minute over Univer.
    optimization: {
      minimizer: [new Minimizer({ minify: Minimizer.swcMinify, minimizerOptions: { compress: false } })],
    },
    entry: "./tools/preview/page/main.ts",
    output: { path: here("build", "preview"), chunkFilename: "preview-[id].js", filename: "preview.js", clean: true },
    plugins: [new HtmlPlugin({ template: "tools/preview/page/index.html" })],
  }),
];
