// The add-in is built into dist/, and the command, the preview and the tools into build/.
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const CustomFunctionsMetadataPlugin = require("custom-functions-metadata-plugin");
const HtmlPlugin = require("html-webpack-plugin");
const { BannerPlugin } = require("webpack");
const { dependencies } = require("./package.json");

const here = (...parts) => path.join(__dirname, ...parts);

const build = (name, config) => ({
  name,
  context: __dirname,
  mode: "production",
  resolve: { extensions: [".ts", ".tsx", ".js"] },
  // Types are checked by tsc, once for all the builds.
  module: {
    rules: [
      { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
      { test: /\.css$/, use: ["style-loader", "css-loader"] },
    ],
  },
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

const FUNCTION_FILES = [
  "ship",
  "engines",
  "travel",
  "ether",
  "dice",
  "invention",
  "prism",
  "voyage",
  "skirmish",
  "ascension",
].map((name) => here("src", "functions", `${name}.ts`));

module.exports = [
  build("add-in", {
    entry: { functions: FUNCTION_FILES, taskpane: "./src/taskpane/main.tsx" },
    output: { path: here("dist"), chunkFilename: "[name].[contenthash:8].js", clean: true },
    plugins: [
      new CustomFunctionsMetadataPlugin({ input: FUNCTION_FILES, output: "functions.json" }),
      // The functions come first, so they register even if the pane fails.
      new HtmlPlugin({
        template: "src/taskpane/taskpane.html",
        filename: "taskpane.html",
        chunks: ["functions", "taskpane"],
        chunksSortMode: "manual",
      }),
      new CopyPlugin({
        patterns: ["manifest.xml", "assets/*.png", { from: "src/cli/landing.html", to: "index.html" }],
      }),
    ],
  }),
  build("cli", {
    ...forNode("./src/cli/main.ts", "astrowright.js"),
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
  }),
  build("preview-server", forNode("./src/preview/start.ts", "preview.js")),
  build("tools", forNode({ docs: "./tools/docs.ts", bench: "./tools/bench/main.ts" }, "[name].js")),
  build("preview", {
    // Minifying Univer takes most of a minute, and this page is only ever served from the same machine.
    mode: "development",
    devtool: false,
    entry: "./src/preview/page/main.ts",
    output: { path: here("build", "preview"), chunkFilename: "preview-[id].js", filename: "preview.js", clean: true },
    plugins: [new HtmlPlugin({ template: "src/preview/page/index.html" })],
  }),
];
