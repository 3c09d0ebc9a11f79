// The workers inherit this. With Node's default, a fifth of their time goes on collecting short-lived objects.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --max-semi-space-size=128`;

const common = {
  testEnvironment: "<rootDir>/tools/jest/environment.js",
  transform: { "/node_modules/|/(src|tools)/.*\\.tsx?$": "<rootDir>/tools/jest/share.js", "\\.ts$": "@swc/jest" },
  transformIgnorePatterns: ["/node_modules/(@?jest|expect|pretty-format)"],
  setupFiles: ["<rootDir>/test/support/setup.ts"],
  roots: ["<rootDir>/src", "<rootDir>/test"],
};

module.exports = {
  testTimeout: 300_000,
  // Jest would leave one of two cores idle, and a worker for each of many would run short of memory.
  maxWorkers: 2,
  projects: [
    { ...common, displayName: "unit", testMatch: ["**/test/**/*.test.ts"], testPathIgnorePatterns: ["/test/system/"] },
    { ...common, displayName: "system", testMatch: ["**/test/system/**/*.test.ts"] },
  ],
};
