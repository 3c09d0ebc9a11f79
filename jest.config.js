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
  setupFiles: ["<rootDir>/test/support/setup.ts"],
  roots: ["<rootDir>/src", "<rootDir>/test"],
};

module.exports = {
  testTimeout: 180_000,
  projects: [
    { ...common, displayName: "unit", testMatch: ["**/test/**/*.test.ts"], testPathIgnorePatterns: ["/test/system/"] },
    { ...common, displayName: "system", testMatch: ["**/test/system/**/*.test.ts"] },
  ],
};
