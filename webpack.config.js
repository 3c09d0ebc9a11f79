// Three builds: the add-in in dist/, and the command and the preview in build/.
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

const FUNCTION_FILES = ["ship", "engines", "travel", "ether"].map((name) => here("src", "functions", `${name}.ts`));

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
    target: "node20",
    entry: "./src/cli/main.ts",
    output: { path: here("build"), filename: "astrowright.js" },
    externalsType: "commonjs",
    externals: [new RegExp(`^(${Object.keys(dependencies).join("|")})(/|$)`)],
    optimization: { minimize: false },
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
  }),
];
