import { designOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, BLANK_SHIP, SAMPLES } from "../../../src/features/ship/rules/samples";
import { readDesign } from "../../../src/features/ship/sheets/readDesign";
import { shipNameOf } from "../../../src/features/ship/sheets/shipNames";
import { buildShip } from "../../../src/features/template/build";
import { anotherShip, planOf, workbookFor } from "../../../src/features/template/template";
import { readWorkbook } from "../../../src/hosts/excel/read";
import { readXlsx } from "../../../src/hosts/xlsx/read";
import { writeXlsx } from "../../../src/hosts/xlsx/write";
import { visibleSpelling } from "../../../src/workbook/formula/syntax";
import { areaOf, gridOf } from "../../../src/workbook/model/address";
import { sheetNamed } from "../../../src/workbook/model/book";
import { asShown } from "../../../src/workbook/model/tables";
import { agree, cellsOf, departures, valuesOf } from "../../support/books";
import { AWKWARD_NAMES, PUBLISHED } from "../../support/designs";
import { openExcel } from "../../support/excel";
import { lightBook } from "../../support/light";
import { changeWorkbook, openWriter } from "../../support/writer";

const build = (design, edition = "add-in") => changeWorkbook((book) => buildShip(book, design, edition));

test.each(["add-in", "plain"])("the %s edition built by the pane matches the file, cell for cell", async (edition) => {
  const excel = await openExcel();
  // Four for the contents, up to seven pages of formatting, and two that turn to the ship and may fail.
  expect(await excel.syncsIn(() => build(SAMPLES[6].design, edition))).toBeLessThanOrEqual(13);
  const built = await excel.now();
  built.sheets.shift();
  const file = await readXlsx(await writeXlsx(workbookFor(SAMPLES[6].design, edition, [])), { looks: true });

  const contents = (book) =>
    new Map(
      cellsOf(book).map(({ sheet, address, cell }) => [
        `${sheet}!${address}`,
        { ...cell, formula: cell.formula && asShown(book, { sheet, address }, visibleSpelling(cell.formula)) },
      ]),
    );
  const [ours, theirs] = [contents(built), contents(file)];
  const styleOf = (cell) =>
    JSON.stringify(
      Object.entries({ ...cell?.style, format: cell?.style?.format?.replace("General", "") || undefined })
        .filter(([, value]) => value)
        .sort(),
    );
  const same = (a, b) =>
    a?.formula === b?.formula && agree(a?.value ?? "", b?.value ?? "") && styleOf(a) === styleOf(b);
  const differing = [...new Set([...ours.keys(), ...theirs.keys()])].filter(
    (key) => !same(ours.get(key), theirs.get(key)),
  );
  expect(differing.slice(0, 5).map((key) => [key, ours.get(key), theirs.get(key)])).toEqual([]);
  expect(ours.size).toBeGreaterThan(3000);

  const layout = ({ cells: _, validations, merges, print, highlights, widths, ...rest }) => ({
    ...rest,
    widths: widths.map((width) => width.toFixed(2)),
    protected: !!rest.protected,
    merges: merges.toSorted(),
    highlights: new Set(highlights),
    print: { ...print, breaks: [] },
    validations: Object.fromEntries(
      validations.flatMap(({ range, ...rule }) =>
        gridOf(areaOf(range))
          .flat()
          .map((address) => [address, rule]),
      ),
    ),
  });
  expect(built.sheets.map(layout)).toEqual(file.sheets.map(layout));
  expect(new Set(built.names)).toEqual(new Set(file.names));
});

test("with the real functions calculating, the add-in edition gives the published values", async () => {
  const books = [lightBook(), ...SAMPLES.map(({ design }) => anotherShip(design, "add-in", design.name))];
  const [sheets, names] = ["sheets", "names"].map((part) => books.flatMap((each) => each[part]));
  const book = await (await openExcel({ sheets, names })).now();
  for (const { ship, key, value, places } of PUBLISHED) {
    expect([ship, key, valuesOf(book, ship)(shipNameOf(key))]).toEqual([ship, key, expect.closeTo(value, places)]);
  }
});

test("without the functions it does not", async () => {
  const excel = await openExcel(undefined, { functions: [] });
  await build(ASTRONEF);
  expect(await excel.value("TotalCost")).toEqual({ error: "#NAME?" });
});

test("house rules reach the real functions", async () => {
  const design = {
    ...ASTRONEF,
    armoured: true,
    houseRules: { CrystalDivisor: 120, CoreFactor: 0.7, CigarArmourFactor: 3, CigarPlatingRate: 0.02 },
  };
  const excel = await openExcel();
  await build(design);
  expect(departures(await excel.now(), design)).toEqual([]);
});

test("the user's sheets keep their names and contents", async () => {
  const mine = { name: "ship", cells: { A1: { value: "mine" } } };
  const excel = await openExcel({ sheets: [mine], names: [] });
  await build(BLANK_SHIP);
  const book = await excel.now();
  expect(book.sheets[0]).toMatchObject(mine);
  expect(book.activeSheet).toBe("Ship (2)");
  expect(departures(book, BLANK_SHIP)).toEqual([]);
});

test("a name of the user's is never taken", async () => {
  const excel = await openExcel({
    sheets: [{ name: "Mine", cells: {} }],
    names: [{ name: "hull", refersTo: "Mine!$A$1" }],
  });
  await expect(build(ASTRONEF)).rejects.toThrow("already uses the name Hull");
  expect(await excel.now()).toMatchObject({ sheets: [{ name: "Mine" }], names: [{ name: "hull" }] });
});

test.each([0.001, 0.1, 0.6, 0.999])(
  "a build whose contents fail %d of the way through leaves nothing behind",
  async (fraction) => {
    const sabotage = ({ Actions }) => {
      if (Actions.some(({ Name }) => Name === "Formulas"))
        Actions[Math.floor(Actions.length * fraction)].ActionType = 99;
    };
    const excel = await openExcel(undefined, { onBatch: sabotage });
    const syncs = await excel.syncsIn(() => expect(build(ASTRONEF, "plain")).rejects.toThrow("Excel refused"));
    // Four for the build, two to see what of it landed, and one to take that away.
    expect(syncs).toBeLessThanOrEqual(7);
    expect(await excel.now()).toMatchObject({ sheets: [{ name: "Sheet1" }], names: [] });
  },
);

describe("formatting that Excel refuses", () => {
  async function buildRefusing(member) {
    const onBatch = ({ Actions }) =>
      Actions.filter(({ Name }) => Name === member).forEach((action) => (action.ActionType = 99));
    const excel = await openExcel(undefined, { onBatch });
    const { writer, write } = await openWriter();
    await write((book) => buildShip(book, ASTRONEF, "plain"));
    const book = await excel.now();
    expect(departures(book, ASTRONEF)).toEqual([]);
    return {
      ship: sheetNamed(book, "Ship"),
      refused: writer.state.formattingFailures.filter(({ sheet }) => sheet === "Ship").map(({ what }) => what),
    };
  }

  test("is reported, and the rest is set once", async () => {
    const { ship, refused } = await buildRefusing("Merge");
    const planned = planOf("Ship");
    expect([refused, ship.merges, ship.protected]).toEqual([["merged cells"], [], true]);
    expect([ship.highlights.length, ship.print, ship.cells.A1.style]).toEqual([
      planned.highlights.length,
      planned.print,
      planned.cells.A1.style,
    ]);
  });

  test("never leaves white lettering with no fill", async () => {
    const { ship, refused } = await buildRefusing("Color");
    expect([refused, ship.cells.A1.style.colour, ship.cells.A1.style.bold]).toEqual([
      ["colours", "borders", "highlights"],
      undefined,
      true,
    ]);
  });

  test("never leaves a sheet protected with its inputs locked", async () => {
    const { ship, refused } = await buildRefusing("Locked");
    expect([refused, !!ship.protected]).toEqual([["unlocking of inputs"], false]);
  });
});

test("awkward names stay text, in cells and as sheets' names", async () => {
  await openExcel(lightBook());
  const extras = AWKWARD_NAMES.slice(0, 10).map((name) => ({ name, count: 1, cost: 0 }));
  for (const name of ["=1+1", "-Fury", "'Tis [a]/very:long*name?of a ship, indeed'"]) {
    const [type, owner, flag, base, notes] = AWKWARD_NAMES.slice(10);
    const design = designOf({ ...ASTRONEF, name, type, owner, flag, base, notes, extras });
    await build(design);
    expect(readDesign(await readWorkbook())).toEqual(design);
  }
});
