import { readFileSync, writeFileSync } from "node:fs";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { designToJson } from "../../../src/features/ship/rules/designFile";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { astrowright, refusal, scratchFolder } from "../../support/cli";
import { after, amending } from "../../support/copies";

const inScratch = scratchFolder();
const saved = (name, contents) => (writeFileSync(inScratch(name), contents), inScratch(name));
const design = (name, changes) => saved(name, designToJson({ ...ASTRONEF, ...changes }));
const workbook = async (name, changes, ...edits) =>
  saved(name, await writeXlsx(after(workbookFor({ ...ASTRONEF, ...changes }, "plain", []), ...edits)));
const json = async (...argv) => JSON.parse((await astrowright("compare", ...argv, "--json")).out);

const BOAT = { key: "lifeboats", from: 0, to: 1, price: expect.closeTo(18_786, 0) };
const PRICES = { from: expect.closeTo(177_082, 0), to: expect.closeTo(195_868, 0) };

test("compare accepts a sample, a design file or a workbook", async () => {
  const [file, book] = [design("boat.json", { lifeboats: 1 }), await workbook("boat.xlsx", { lifeboats: 1 })];
  for (const fresh of [file, book]) expect(await json("Astronef", fresh)).toEqual({ ...PRICES, changes: [BOAT] });
  expect(await astrowright("compare", book, file)).toMatchObject({
    status: 0,
    out: "From boat.xlsx to boat.json. No difference.\n",
  });
});

test("compare exits with 1, lists the changes, price shares and effects, and writes to neither file", async () => {
  const files = [await workbook("a.xlsx", {}), await workbook("b.xlsx", { lifeboats: 1, notes: "\u001b[2Jgone" })];
  const before = files.map((file) => readFileSync(file));
  const { status, out } = await astrowright("compare", ...files);
  expect(status).toBe(1);
  expect(out).toMatch(/Lifeboats +0 +1 +\+£18,786\n/);
  expect(out).toMatch(/Price +£177,082 +£195,868 +\+£18,786\n/);
  expect(out).toMatch(/Mass +99\.6 tons/);
  expect(files.map((file, at) => readFileSync(file).equals(before[at]))).toEqual([true, true]);
});

test("changes to another ship are priced separately, and have no share in this ship's price", async () => {
  const fresh = await workbook("d.xlsx", { lifeboats: 1 }, amending(FLEET, 0, { lifeboats: 1 }));
  const where = "Astronef (Fleet)";
  expect(await json(await workbook("c.xlsx", {}), fresh)).toEqual({
    ...PRICES,
    changes: [BOAT, { ...BOAT, price: 0, where }],
    ships: [{ where, ...PRICES, changes: [BOAT] }],
  });
});

test("with --base it says who changed what", async () => {
  const files = [design("mine.json", { rams: 0, bombs: 1 }), design("theirs.json", { lifeboats: 1, bombs: 2 })];
  const { changes } = await json(...files, "--base", "Astronef");
  expect(Object.fromEntries(changes.map(({ key, side }) => [key, side]))).toEqual({
    rams: "mine",
    bombs: "conflict",
    lifeboats: "theirs",
  });
});

test("the error names the file that cannot be used", async () => {
  expect(await astrowright("compare", "Astronef", "nothing.json")).toEqual(
    refusal("nothing.json: There is no such file"),
  );
  expect(await astrowright("compare", saved("bad.json", "{"), "Astronef")).toEqual(
    refusal("bad.json: This is not valid JSON"),
  );
  const foreign = saved("other.xlsx", await writeXlsx({ sheets: [{ name: "A", cells: {} }], names: [] }));
  expect(await astrowright("compare", "Astronef", foreign)).toEqual(
    refusal("other.xlsx: This workbook has no Astrowright"),
  );
});
