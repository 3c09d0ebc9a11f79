import { spawnSync } from "node:child_process";

/** With no PATH, no other program can be found. */
const bench = (...names) =>
  spawnSync(process.execPath, ["build/bench.js", ...names], { env: { PATH: "" }, encoding: "utf8" });

test("without dicelab, LibreOffice or Chromium the benchmarks say what is missing, and run the rest", () => {
  const { status, stdout, stderr } = bench("thousandDesigns", "dice", "functionCalls", "preview");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.trim().split("\n")).toEqual(
    [
      /^1,000 designs: /,
      /^soffice is missing.* libreoffice-calc\.$/,
      /^dicelab is missing/,
      /^20 dice: [\d.]+ ms$/,
      /^100 dice: [\d.]+ ms$/,
      /^10,000 function calls: /,
      /^chromium is missing.* The preview is not measured\.$/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test("a benchmark that does not exist is refused", () =>
  expect(bench("dise")).toMatchObject({ status: 2, stderr: expect.stringContaining("Choose from optimiser, ") }));
