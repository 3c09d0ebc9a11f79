import { audit } from "../../../src/features/audit/audit";
import { lostOn, promote, rebuild } from "../../../src/features/audit/restore";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { buildShip } from "../../../src/features/template/build";
import { openWorkbook } from "../../../src/features/template/open";
import { template, workbookFor } from "../../../src/features/template/template";
import { NeedsUpgradeError } from "../../../src/workbook/model/identity";
import { Names } from "../../../src/workbook/model/names";
import { valuesOf } from "../../support/books";
import { copyOf } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { calculated } from "../../support/journal";
import { shifted, withoutSheet } from "../../support/rearranged";
import { unlike, withChange } from "../../support/writer";

const BOOK = workbookFor({ ...ASTRONEF, houseRules: { HullPrice: 600 } }, "add-in", []);
const TWO_SHIPS = withChange(copyOf(BOOK), buildShip(BOOK, { ...ASTRONEF, name: "Tern" }, "add-in"));

function withoutRow(name, side = "top", book = BOOK) {
  const { sheet, area } = new Names(book).target(name);
  return shifted(book, sheet.name, "row", area[side], -1);
}

/** `values` are what the user answers, by name. It checks that the steps make one Undo. */
async function rebuilt(broken, sheet, values = {}, made = template([])) {
  let book = copyOf(broken);
  const joins = [];
  const write = async (decide) => {
    const change = decide(book);
    for (const line of change.insert ?? []) book = shifted(book, line.sheet, line.direction, line.index, 1);
    book = withChange(copyOf(book), change);
    if (change.add || [change.insert, change.edits, change.names].some((each) => each?.length))
      joins.push(change.joinsLast);
    return { change };
  };
  const lost = lostOn(audit(book, made), [sheet]);
  expect(lost.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(values)));
  await rebuild(
    write,
    made,
    sheet,
    lost.map((input) => [input, values[input.name] ?? input.usual]),
  );
  expect(joins).toEqual(joins.map((_, index) => index > 0));
  return book;
}

test.each(["Catalogue", "Travel", "Fleet", "Journal", "Extras", "Card", "About"])(
  "the sheet %s comes back, and so do the formulas that used its Tables",
  async (sheet) => expect(unlike(BOOK, await rebuilt(withoutSheet(BOOK, sheet), sheet))).toEqual([]),
);

test("a sheet brings back another deleted sheet whose Table it uses", async () =>
  expect(unlike(BOOK, await rebuilt(withoutSheet(withoutSheet(BOOK, "Extras"), "Fleet"), "Fleet"))).toEqual([]));

test.each([
  ["CrystalPrice", "top", "Rules", {}],
  ["HullPrice", "top", "Rules", { HullPrice: 600 }],
  ["FirstClass", "top", "Ship", { FirstClass: 4 }],
  ["CoreMass", "top", "Ship", {}],
  ["ShipFacts", "top", "Ship", {}],
])("the row of %s comes back as it was", async (name, side, sheet, values) => {
  const broken = withoutRow(name, side);
  expect(audit(broken).filter(({ rebuild }) => rebuild)).toMatchObject([
    { text: expect.stringMatching(/^The row ".*" has been deleted/) },
  ]);
  expect(unlike(BOOK, await rebuilt(broken, sheet, values))).toEqual([]);
});

test("a row with no name is missed too, and comes back", async () => {
  const broken = shifted(BOOK, "Ship", "row", new Names(BOOK).target("ShipFacts").area.top + 5, -1);
  expect(audit(broken)).toContainEqual(expect.objectContaining({ rebuild: "Ship" }));
  expect(unlike(BOOK, await rebuilt(broken, "Ship"))).toEqual([]);
});

test("a second ship's row comes back with that ship's own name", async () => {
  const book = await rebuilt(withoutRow("Tern!FirstClass", "top", TWO_SHIPS), "Ship", { FirstClass: 4 });
  expect(unlike(TWO_SHIPS, book)).toEqual([]);
});

test.each([
  ["LifeboatVolume", 16],
  ["CylinderPlatingRate", 0.5],
])("the row of %s comes back at the end of its Table, with the value given", async (name, value) => {
  const book = calculated(await rebuilt(withoutRow(name), "Catalogue", { [name]: value }));
  expect([valuesOf(book)(name), audit(book).map(({ constant }) => constant?.name)]).toEqual([
    value,
    [name, "HullPrice"],
  ]);
});

test("the Ship sheet comes back while the Card follows another ship", async () => {
  const names = TWO_SHIPS.names.map((each) =>
    each.name === "CardFacts" ? { ...each, refersTo: each.refersTo.replace("Ship", "Tern") } : each,
  );
  const book = new Names(await rebuilt(withoutSheet({ ...TWO_SHIPS, names }, "Ship"), "Ship"));
  expect(["CardFacts", "TourFacts"].map((name) => book.target(name).sheet.name)).toEqual(["Tern", "Ship"]);
});

test("a ship that takes the first one's place is followed by the Card and the Itinerary", () => {
  const broken = withoutSheet(TWO_SHIPS, "Ship");
  const book = calculated(withChange(copyOf(broken), promote(broken, template([]), "Tern")));
  expect(audit(book).map(({ kind }) => kind)).toEqual(["house rule"]);
});

test("an older workbook is told to upgrade, unless it needs its About sheet to be offered that", async () => {
  const { book, template: made } = await openWorkbook(await savedWorkbook("futures-only", { format: 2 }));
  await expect(rebuilt(withoutSheet(book, "Card"), "Card", {}, made)).rejects.toThrow(NeedsUpgradeError);
  expect(valuesOf(await rebuilt(withoutSheet(book, "About"), "About", {}, made))("WorkbookFormat")).toBe(2);
});
