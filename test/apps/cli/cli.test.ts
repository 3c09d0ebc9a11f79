import { spawnSync } from "node:child_process";
import fs, { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import ships from "../../data/ships.json";
import { astrowright, refusal, scratchFolder } from "../../support/cli";

const scratch = scratchFolder();
const saved = (name, contents) => (writeFileSync(scratch(name), contents), scratch(name));
const nova = ships.ships[3].design;

test("the built command prints the Astronef's record", () => {
  const { status, stdout } = spawnSync(
    process.execPath,
    [join(__dirname, "../../../build/astrowright.js"), "design", "Astronef"],
    { encoding: "utf8" },
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Total +245\.4 +99\.56 +£177,082$/m);
});

test("design reads a file saved by Notepad", async () => {
  const { out } = await astrowright(
    "design",
    saved("nova.json", `\uFEFF${JSON.stringify(nova, null, 1).replaceAll("\n", "\r\n")}`),
    "--json",
  );
  expect(JSON.parse(out)).toMatchObject({
    totalCost: expect.closeTo(1_097_626, 0),
    body: 105,
    warnings: expect.any(Array),
  });
});

test("a design and its house rules can be read back from a workbook", async () => {
  const design = saved("dear.json", JSON.stringify({ ...nova, houseRules: { HullPrice: 900 } }));
  expect((await astrowright("workbook", design, "-o", scratch("dear.xlsx"))).status).toBe(0);
  const { out } = await astrowright("design", scratch("dear.xlsx"));
  expect(out).toBe((await astrowright("design", design)).out);
  expect(out).toContain("Hull price is 900; the book has 500.");
});

test("no file is overwritten without --force", async () => {
  const path = saved("mine.xlsx", "precious");
  expect(await astrowright("workbook", "-o", path)).toEqual(refusal("already exists"));
  expect(readFileSync(path, "utf8")).toBe("precious");
  expect((await astrowright("workbook", "--plain", "-o", path, "--force")).status).toBe(0);
  expect(readFileSync(path, "latin1")).toMatch(/^PK/);
});

test("workbook refuses an existing output path before it reads the design", async () => {
  const [broken, file] = [saved("broken.json", "{"), saved("taken.xlsx", "precious")];
  for (const [path, words, ...force] of [
    [file, "already exists"],
    [scratch(), "it is a folder", "--force"],
    [join(file, "ship.xlsx"), "could not be written", "--force"],
  ])
    expect(await astrowright("workbook", broken, "-o", path, ...force)).toEqual(refusal(words));
});

test("the built command loads no library that a sample's record does not need", () => {
  const list =
    "data:text/javascript,import m from 'module';process.on('exit',()=>console.error(Object.keys(m._cache).join()))";
  const { stderr } = spawnSync(
    process.execPath,
    ["--import", list, join(__dirname, "../../../build/astrowright.js"), "design", "Astronef"],
    { encoding: "utf8" },
  );
  expect(new Set(stderr.match(/(?<=node_modules.)[\w@-]+/g))).toEqual(new Set(["commander"]));
});

test("bad input gives a one-line error message", async () => {
  mkdirSync(scratch("folder"));
  const theirs = await writeXlsx({ sheets: [{ name: "Accounts", cells: { A1: { value: 1 } } }], names: [] });
  const crowded = JSON.stringify({ ...nova, extras: Array(31).fill({ count: 1 }) });
  for (const [argv, words] of [
    [["design", "Titanic"], "no such file or sample ship. The samples are Astronef"],
    [["design", scratch("folder")], "not a file"],
    [["design", saved("bad.json", '{\n"name":\n}')], "bad.json: This is not valid JSON"],
    [["design", saved("minus.json", JSON.stringify({ ...nova, firstClass: -5 }))], "firstClass must be"],
    [["design", saved("theirs.xlsx", theirs)], "no Astrowright template"],
    [["design", saved("SPACESHP.WK1", Uint8Array.of(0, 0, 2, 0, 6, 4))], "Lotus"],
    [["workbook", saved("crowded.json", crowded), "-o", scratch("x.xlsx")], "room for 30 extras"],
    [["workbook", "-o", scratch("folder"), "--force"], "could not be written"],
    [["workbook"], "--output"],
    [["desing"], "unknown command"],
    [["serve", "--port", "x"], "--port must be"],
  ]) {
    expect(await astrowright(...argv)).toEqual(refusal(words));
  }
});

test("a failed write leaves the old file unchanged, and no temporary file", async () => {
  const path = saved("full-disk.xlsx", "the old file");
  const write = jest
    .spyOn(fs, "write")
    .mockImplementation((...given) => given.at(-1)(new Error("ENOSPC: no space left on device")));
  const output = await astrowright("workbook", "-o", path, "--force").finally(() => write.mockRestore());
  expect(output).toEqual(refusal("could not be written .*no space left"));
  expect(fs.readFileSync(path, "utf8")).toBe("the old file");
  expect(fs.readdirSync(dirname(path)).filter((name) => name.startsWith("full-disk"))).toEqual(["full-disk.xlsx"]);
});
