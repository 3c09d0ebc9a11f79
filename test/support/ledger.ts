import fc from "fast-check";
import { appraise, combinationSkill } from "../../src/games/prism/rules/invention";
import { componentsOf, readLedger } from "../../src/games/prism/sheets/ledger";
import { DEVICES, INVENTIONS } from "../../src/games/prism/sheets/ledgerLists";
import { cellAt } from "../../src/spreadsheet/book";
import { ListInBook } from "../../src/spreadsheet/list";
import { filledTemplate } from "../../src/template/template";
import { valuesOf } from "./books";
import { withChange } from "./desk";

const between = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const patent = { base: maybe(between(1, 10)), adjustment: maybe(between(-8, 3)) };
const skill = maybe(fc.constantFrom(-1, 0, 1, 2, 5, 6, 10, 11, 20, 21));
const rows = ({ rows: count }, fields) => fc.array(fc.record(fields), { minLength: count, maxLength: count });

/** Every input of the Inventions sheet. */
export const anyLedger = fc.record({
  inventions: rows(INVENTIONS, {
    research: maybe(between(1, 20)),
    success: maybe(between(-4, 5)),
    theory: between(5, 30),
    effort: between(10, 50),
    collaborator: maybe(between(-2, 20)),
    ...patent,
  }),
  devices: rows(DEVICES, { first: skill, second: skill, third: skill, fourth: skill, ...patent }),
  entries: fc.record({ InventorSkill: maybe(between(-2, 14)), HalveResearch: between(0, 1) }),
});

export function withLedger(edition, { inventions, devices, entries }, others = {}) {
  const book = filledTemplate(edition, { ...others, ...entries });
  const filling = (list, records) =>
    ((table) => records.map((record, index) => table.edit(table.rows[index], record)))(new ListInBook(book, list));
  return withChange(book, { edits: [...filling(INVENTIONS, inventions), ...filling(DEVICES, devices)] });
}

/** Holds each row of a calculated ledger to the rules. */
export function expectLedgerRight(book) {
  const { inventor, halve, royalties } = readLedger(book);
  const each = (list, check) => {
    const table = new ListInBook(book, list);
    for (const row of table.rows)
      check(table.read(row), (...keys) => keys.map((key) => cellAt(book, table.spotOf(row, key)).value ?? ""));
  };
  each(INVENTIONS, (invention, shown) => {
    const { misc, quality, needed, weeks, stages, stuckAt, royalty } = appraise(invention, inventor.skill, halve);
    const stage = stuckAt ? `${stuckAt}: ${stages.find(({ shortfall }) => shortfall).shortfall} short` : "Working";
    expect(shown("misc", "quality", "needed", "weeks", "stage", "royalty")).toEqual(
      invention.research ? [misc, quality, needed, weeks ?? "n/a", stage, royalty] : Array(6).fill(""),
    );
  });
  each(DEVICES, (device, shown) => {
    const skills = componentsOf(device);
    expect(shown("skill")).toEqual([
      skills.length === 0 ? "" : Math.min(...skills) <= 0 ? "n/a" : combinationSkill(skills),
    ]);
  });
  expect(valuesOf(book)("TotalRoyalties")).toBe(royalties);
}
