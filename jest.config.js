const common = {
  transform: {
    "\\.[jt]sx?$": [
      "ts-jest",
      {
        tsconfig: {
          allowJs: true,
          module: "commonjs",
          moduleResolution: "node10",
          target: "ES2022",
          isolatedModules: true,
          esModuleInterop: true,
          jsx: "react-jsx",
        },
        diagnostics: false,
      },
    ],
  },
  // Univer's CommonJS build leans on a few packages that are ES modules only.
  transformIgnorePatterns: [
    "/node_modules/(?!(kdbush|franc-min|trigram-utils|n-gram|collapse-white-space)/)",
    "/dist/",
  ],
  moduleNameMapper: { "^lodash-es$": "lodash" },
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
