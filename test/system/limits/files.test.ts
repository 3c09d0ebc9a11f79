import { strToU8, unzipSync, zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { addToFleet } from "../../../src/features/fleet/sheets/fleet";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { storeResults, workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { scratchFolder } from "../../support/cli";
import { foreignFile, rowsXml } from "../../support/foreign";
import { withChange } from "../../support/writer";

const path = scratchFolder();
const saved = (name, contents) => (writeFileSync(path(name), contents), path(name));
const HEAD = "enginePairs,maxAcceleration,enduranceWeeks\n";

function workbookWith(sheetXml) {
  const parts = unzipSync(readFileSync("test/fixtures/format-1/plain.xlsx"));
  return zipSync({ ...parts, "xl/worksheets/sheet1.xml": strToU8(sheetXml) }, { level: 1 });
}

// The caps are there to stop a runaway, and are far above what a refusal takes.
const limited = (...argv) =>
  spawnSync(process.execPath, ["--max-old-space-size=256", "build/astrowright.js", ...argv], {
    timeout: 30_000,
    encoding: "utf8",
  });

test.each([
  ["a file", () => ["fleet", saved("large.csv", Buffer.alloc(21 * 2 ** 20, "1"))], "20 MB"],
  [
    "an unpacked workbook",
    () => ["audit", saved("bomb.xlsx", workbookWith(" ".repeat(201 * 2 ** 20)))],
    "200 MB once unpacked",
  ],
  ["a list", () => ["fleet", saved("long.csv", HEAD + "1,2,3\n".repeat(3e6))], "50,000 ships"],
  ["a list just over", () => ["fleet", saved("over.csv", HEAD + "1,2,3\n".repeat(50_001))], "50,000 ships"],
  ["a row", () => ["fleet", saved("wide.csv", HEAD + ",".repeat(19e6))], "500 columns"],
  ["a design", () => ["design", saved("large.json", `{"notes":"${"x".repeat(5e6)}"}`)], "1 MB"],
  [
    "a search",
    () => ["optimise", "Orion", "--engineers", "--most-engine-pairs", "100000", "--most-atmospheric-pairs", "100000"],
    "100,000,000",
  ],
])("%s past its limit is refused, in 256 MB and 30 seconds", (_, argv, limit) => {
  const { status, stderr } = limited(...argv());
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(new RegExp(`^astrowright: .*the limit is ${limit}.*\n$`)),
  ]);
});

test("2.4 million formatted empty cells round a list are skipped, in 256 MB", () => {
  const list = rowsXml([HEAD.trim().split(","), [2, 2, 26]]);
  const rows = list + `<row>${'<c s="1"/>'.repeat(400)}</row>`.repeat(6000);
  const { status, stdout } = limited("fleet", saved("empty.xlsx", foreignFile([{ rows }], { formats: [2] })), "--json");
  expect([status, JSON.parse(stdout).length]).toEqual([0, 1]);
});

test("a Fleet of 1,000 ships is audited in a heap of 512 MB", async () => {
  const ships = Array.from({ length: 993 }, (_, index) => ({ ...ASTRONEF, name: `Ship ${index}`, cargoTons: index }));
  const book = workbookFor(ASTRONEF, "plain", []);
  const file = saved("fleet.xlsx", await writeXlsx(storeResults(withChange(book, addToFleet(book, ships)))));
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--max-old-space-size=512", "build/astrowright.js", "audit", file],
    { encoding: "utf8" },
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Clean/)]);
});
