// Replacing one ship with another loses nothing.
import {
  importToFleet,
  keepingNotes,
  loadFromFleet,
  readFleet,
  replaceRow,
  replaceShip,
  saveToFleet,
} from "../../../src/features/fleet/sheets/fleet";
import { FLEET } from "../../../src/features/fleet/sheets/fleetTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { Names } from "../../../src/workbook/model/names";
import { after } from "../../support/copies";
import { overlaid } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";

const BOOK = workbookFor(ASTRONEF, "plain", []);
const fleet = new ListInBook(BOOK, FLEET);
const [FIRST] = fleet.rows;
const inFirstRow = (key) => `Fleet!${fleet.spotOf(FIRST, key).address}`;
function namesIn(book) {
  const table = new ListInBook(book, FLEET);
  return table.rows.flatMap((row) => table.find(row, "name").cell?.value ?? []);
}

test("a ship with no referee's notes keeps the existing notes, whatever its name", () => {
  const there = { ...ASTRONEF, refereeNotes: "A spy" };
  expect(keepingNotes(there, { ...ASTRONEF, name: "Renamed" })).toMatchObject({
    name: "Renamed",
    refereeNotes: "A spy",
  });
  expect(keepingNotes(there, { ...ASTRONEF, refereeNotes: "Two spies" }).refereeNotes).toBe("Two spies");
});

test.each([
  ["gives the same value", "2*2", {}, "2*2"],
  ["gives another value", "2*2", { firstClass: 5 }, undefined],
  ["will give the value once the others have theirs", "ThirdClass*4", { thirdClass: 2, firstClass: 8 }, "ThirdClass*4"],
  ["would stop giving the value", "ThirdClass*4", { thirdClass: 2 }, undefined],
  ["cannot be worked out here, and shows the same value", "XLOOKUP(1,A1:A2,B1:B2)", {}, "XLOOKUP(1,A1:A2,B1:B2)"],
])("an import handles an input formula that %s", (_, formula, changes, kept) => {
  const book = overlaid(BOOK, { FirstClass: { formula, value: 4 } });
  const imported = after(book, (now) => replaceShip(now, "Ship", { ...ASTRONEF, bombs: 1, ...changes }));
  expect(new Names(imported).cell("FirstClass").formula).toBe(kept);
});

test("an import into a row of the Fleet asks first, and leaves the sheet alone", () => {
  const change = replaceRow(BOOK, FIRST + 1, { ...ASTRONEF, name: "Tern" });
  expect([change.question.message, new Set(change.edits.map(({ sheet }) => sheet))]).toEqual([
    expect.stringContaining("replaces Shanghai Princess"),
    new Set(["Fleet"]),
  ]);
  expect(readFleet(after(BOOK, () => change)).ships[1].design).toEqual({ ...ASTRONEF, name: "Tern" });
});

describe("a row of the Fleet that has a typo", () => {
  const book = overlaid(BOOK, { [inFirstRow("lifeboats")]: { value: "1o" } });

  test("is replaced by saving its ship, once the user agrees", () => {
    const change = saveToFleet(book, "Ship");
    expect(change.question.message).toContain("cannot be read");
    expect(namesIn(after(book, () => change))).toEqual(namesIn(BOOK));
  });

  test("keeps its name when a ship with the same name is imported", () =>
    expect(namesIn(after(book, (now) => importToFleet(now, [ASTRONEF]))).at(-1)).toBe("Astronef (2)"));
});

test("a format 1 workbook asks for an upgrade before Load, Import and Save", async () => {
  const old = await savedWorkbook("plain");
  for (const decide of [
    () => loadFromFleet(old, "Ship", readFleet(old).ships[1]),
    () => importToFleet(old, [{ ...ASTRONEF, name: "Tern" }]),
    () => replaceShip(old, "Ship", ASTRONEF),
    () => saveToFleet(old, "Ship"),
  ])
    expect(decide).toThrow("Choose Upgrade");
});
