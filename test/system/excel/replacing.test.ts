/** Replacing sheets with new ones in two writes, as an upgrade does. */
import { editOf } from "../../../src/workbook/edits/change";
import { EVERYTHING } from "../../../src/workbook/edits/reading";
import { sheetNamed } from "../../../src/workbook/model/book";
import { openExcel } from "../../support/excel";
import { stores } from "../../support/stores";
import { openWriter, unlike, YES } from "../../support/writer";

const OLD = {
  sheets: [
    { name: "Hold", cells: { A1: { value: 2 }, A2: { formula: "Rate*10" }, A3: { value: 1 } }, protected: true },
    { name: "Mine", cells: { A1: { formula: "Hold!A2" }, A2: { formula: "Total+1" } } },
  ],
  names: [
    { name: "Rate", refersTo: "Hold!$A$1" },
    { name: "Total", refersTo: "Hold!$A$2" },
    { name: "Spare", refersTo: "Hold!$A$3" },
  ],
};

const adding = () => {
  const [hold] = stores({
    H1: { value: 3 },
    H2: { formula: "SUM(Stores[Cost])*Rate" },
    H3: { formula: "Total+Extra" },
    H4: { value: 100 },
  }).sheets;
  return {
    title: "upgrading",
    add: {
      sheets: [
        { ...hold, name: "New Hold" },
        { name: "New Kept", hidden: true, cells: { A1: { formula: "'New Hold'!H2" } } },
      ],
      names: [
        { name: "Stores", refersTo: "'New Hold'!$A$2:$D$5", table: {} },
        { name: "Extra", refersTo: "'New Hold'!$H$4" },
      ],
    },
  };
};

const switching = (book) => ({
  title: "upgrading",
  isFinal: true,
  names: [
    { name: "Rate", refersTo: "'New Hold'!$H$1" },
    { name: "Total", refersTo: "'New Hold'!$H$2" },
  ],
  edits: [editOf({ sheet: "Mine", address: "A1" }, { formula: "'New Hold'!H2" })],
  remove: { sheets: [sheetNamed(book, "Hold")], names: [] },
  rename: [
    { sheet: "New Hold", to: "Hold", position: 0 },
    { sheet: "New Kept", to: "Kept", position: 1 },
  ],
  select: { sheet: "New Hold", address: "A3" },
});

async function halfWay(options) {
  const excel = await openExcel(OLD, options);
  const { writer } = await openWriter();
  await writer.writeAfresh(adding, EVERYTHING, YES);
  return { excel, writer };
}

test("the new sheets take the old ones' names and places, and every formula follows", async () => {
  const { excel, writer } = await halfWay();
  // The old rate of 2, and the old total of 20.
  expect([await excel.value("'New Hold'!H2"), await excel.value("'New Hold'!H3")]).toEqual([66, 120]);
  await writer.writeAfresh(switching, EVERYTHING, YES);

  const book = await excel.now();
  expect(book).toMatchObject({
    sheets: [
      { name: "Hold", cells: { H2: { value: 99 }, H3: { value: 199 } } },
      { name: "Kept", hidden: true, cells: { A1: { formula: "Hold!H2", value: 99 } } },
      { name: "Mine", cells: { A1: { formula: "Hold!H2", value: 99 }, A2: { value: 100 } } },
    ],
    activeSheet: "Hold",
  });
  expect(Object.fromEntries(book.names.map(({ name, refersTo }) => [name, refersTo]))).toEqual({
    Rate: "Hold!$H$1",
    Total: "Hold!$H$2",
    Extra: "Hold!$H$4",
    Stores: "Hold!$A$2:$D$5",
  });
  expect([unlike(book, writer.state.book), writer.state.undos]).toEqual([[], []]);
  expect(writer.state.book.sheets.map(({ hidden }) => hidden)).toEqual([undefined, true, undefined]);

  excel.type("Rate", 1);
  excel.type("Hold!B3", 3);
  expect([await excel.value("Mine!A2"), await excel.value("Kept!A1")]).toEqual([37, 36]);
});

const refusing = (member) => {
  const trap = { isSet: false };
  const onBatch = ({ Actions }) => {
    const action = trap.isSet && Actions.findLast(({ Name }) => Name === member);
    if (action) [trap.isSet, action.ActionType] = [false, 99];
  };
  return [trap, { onBatch }];
};

test("if the second write fails before a sheet is deleted, it is taken back", async () => {
  const [trap, options] = refusing("Formulas");
  const { excel, writer } = await halfWay(options);
  const before = await excel.now();
  trap.isSet = true;
  await expect(writer.writeAfresh(switching, EVERYTHING, YES)).rejects.toThrow("Excel refused");
  expect([unlike(before, await excel.now()), await excel.value("Mine!A2")]).toEqual([[], 21]);
});

test("if it fails afterwards, no name is pointed back at a deleted sheet", async () => {
  const [trap, options] = refusing("Position");
  const { excel, writer } = await halfWay(options);
  trap.isSet = true;
  await expect(writer.writeAfresh(switching, EVERYTHING, YES)).rejects.toThrow("could not be undone");
  expect(await excel.value("Mine!A2")).toBe(100);
});

test("nothing is written if another sheet has taken a name meanwhile", async () => {
  const { excel, writer } = await halfWay();
  const shown = await writer.read(EVERYTHING);
  excel.grid.addSheet("Kept");
  await expect(writer.write(switching(shown), shown, YES)).rejects.toThrow("A sheet Kept has been added");
  expect(await excel.value("Mine!A2")).toBe(21);
});
