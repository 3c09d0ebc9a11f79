import { CAMPAIGN_SHIPS, PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { enrolling } from "../../../src/features/campaign/sheets/people";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { designEntries, filledTemplate, template } from "../../../src/features/template/template";
import {
  BACKGROUNDS,
  readCharacters,
  removeCharacter,
  saveCharacter,
  traitsCell,
  traitsOf,
} from "../../../src/games/prism/sheets/backgrounds";
import { fill } from "../../../src/lib/fields/kinds";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { readList } from "../../../src/workbook/lists/readList";
import { sheetNamed } from "../../../src/workbook/model/book";
import { savedWorkbook } from "../../support/fixtures";
import { inMemory, NO, openWriter } from "../../support/writer";

const character = (given) => fill(BACKGROUNDS.fields, (key) => given[key]);
const OTTO = character({
  name: "Otto",
  socialLevel: "Gentry",
  wealth: 10,
  duty: -30,
  isInventor: true,
  traits: "Victorian values",
});
const ADA = character({ name: "=Ada", order: "Companion" });

async function keeping(...characters) {
  const book = filledTemplate("plain", designEntries(ASTRONEF), template([]));
  const writer = await openWriter(inMemory(book));
  for (const each of characters) await writer.write((shown) => saveCharacter(shown, each));
  const spot = (index, key) => {
    const table = new ListInBook(book, BACKGROUNDS);
    return table.spotOf(table.rows[index], key).address;
  };
  const type = (index, key, value) => (sheetNamed(book, "Campaign").cells[spot(index, key)] = { value });
  return {
    ...writer,
    book,
    type,
    kept: (mark) => readCharacters(book, mark).map((each) => ({ ...each, names: undefined })),
  };
}

test("characters are saved, renamed and removed, and each is undone", async () => {
  const { write, undo, kept } = await keeping(OTTO, ADA);
  const knight = { ...character({ name: "Sir Otto" }), order: "Knight Commander" };
  await write((shown) => saveCharacter(shown, knight, "Otto"), NO);
  await write((shown) => removeCharacter(shown, "=Ada"));
  for (const before of [[knight], [knight, ADA], [OTTO, ADA], [OTTO]]) {
    expect(kept()).toEqual(before);
    await undo();
  }
  expect(kept()).toEqual([]);
});

test("saving under another's name asks first, and leaves one of that name", async () => {
  const { write, kept } = await keeping(OTTO, ADA);
  const rival = { ...ADA, name: "otto" };
  for (const loaded of [undefined, "=Ada"])
    await expect(write((shown) => saveCharacter(shown, rival, loaded), NO)).rejects.toThrow(
      "Otto already has a background",
    );
  await write((shown) => saveCharacter(shown, rival, "=Ada"));
  expect(kept()).toEqual([{ ...rival, name: "Otto" }]);
});

test("a person keeps their other games' columns and their old name, whatever happens to their background", async () => {
  const { write, book, kept } = await keeping();
  await write((shown) => enrolling(shown, PEOPLE, [{ name: "Otto", pilot: 7 }]));
  expect(kept()).toEqual([]);
  await write((shown) => saveCharacter(shown, OTTO), NO);
  await write((shown) => saveCharacter(shown, { ...OTTO, name: "Sir Otto" }, "Otto"), NO);
  await write((shown) => removeCharacter(shown, "Otto"));
  expect([kept(), readList(book, PEOPLE)]).toEqual([[], [{ name: "Sir Otto", names: "Otto; Sir Otto", pilot: 7 }]]);
});

test("a character cannot take a ship's name", async () => {
  const { write } = await keeping(OTTO);
  await write((shown) => enrolling(shown, CAMPAIGN_SHIPS, [{ name: "Tern" }]));
  for (const loaded of [undefined, "Otto"])
    await expect(write((shown) => saveCharacter(shown, { ...OTTO, name: "tern" }, loaded))).rejects.toThrow(
      "Tern already has",
    );
});

test("an edit made on the sheet in the meantime is not overwritten", async () => {
  const { write, type } = await keeping(OTTO);
  type(0, "wealth", 20);
  await expect(write((shown) => saveCharacter(shown, { ...OTTO, wealth: 5 }, "Otto"))).rejects.toThrow("has changed");
});

test("a full table grows", async () => {
  const crowd = Array.from({ length: BACKGROUNDS.rows + 1 }, (_, index) => character({ name: `Extra ${index}` }));
  expect((await keeping(...crowd)).kept()).toEqual(crowd);
});

test("an invalid row and a duplicate name are marked, and the other rows are read", async () => {
  const { kept, type } = await keeping(OTTO, ADA);
  type(1, "wealth", 7);
  type(2, "name", "=ADA");
  type(2, "duty", -5);
  const faults = [];
  expect(kept(({ message }) => faults.push(message))).toEqual([OTTO]);
  expect(faults).toEqual([expect.stringContaining("a multiple of 5"), expect.stringContaining("more than one person")]);
});

test("a semicolon in a trait's name does not split it", () =>
  expect(traitsOf({ traits: traitsCell(["Proud; touchy", "Lame"]) })).toEqual(["Proud, touchy", "Lame"]));

test("a workbook of format 1 has none, and asks to be upgraded", async () => {
  const book = await savedWorkbook("plain");
  expect(readCharacters(book)).toEqual([]);
  expect(() => saveCharacter(book, OTTO)).toThrow("Choose Upgrade");
});
