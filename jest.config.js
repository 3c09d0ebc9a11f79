const common = {
  transform: { "/@univerjs/.*\\.js$": "<rootDir>/tools/univerFields.js", "\\.[jt]sx?$": "@swc/jest" },
  // The text decoder, and a few packages that Univer's CommonJS build leans on, are ES modules only.
  transformIgnorePatterns: [
    "/node_modules/(?!(@univerjs|@exodus/bytes|kdbush|franc-min|trigram-utils|n-gram|collapse-white-space)/)",
    "/dist/",
  ],
  moduleNameMapper: { "^lodash-es$": "lodash" },
  // Looking up a global is many times slower in Jest's sandbox, so each module is handed those that loops use.
  sandboxInjectedGlobals: [
    "Array",
    "Infinity",
    "Map",
    "Math",
    "Number",
    "Object",
    "Set",
    "String",
    "Symbol",
    "isFinite",
    "isNaN",
  ],
  setupFiles: ["<rootDir>/test/support/setup.ts"],
  roots: ["<rootDir>/src", "<rootDir>/test"],
};

module.exports = {
  testTimeout: 300_000,
  // Jest would leave one of two cores idle, and a worker for each of many would run short of memory.
  maxWorkers: 2,
  workerIdleMemoryLimit: "1GB",
  projects: [
    { ...common, displayName: "unit", testMatch: ["**/test/**/*.test.ts"], testPathIgnorePatterns: ["/test/system/"] },
    { ...common, displayName: "system", testMatch: ["**/test/system/**/*.test.ts"] },
  ],
};
