import fc from "fast-check";
import { filledTemplate } from "../../src/features/template/template";
import { appraise, combinationSkill } from "../../src/games/prism/rules/invention";
import { componentsOf, readLedger } from "../../src/games/prism/sheets/ledger";
import { DEVICES, INVENTIONS, INVENTOR_SKILLS, INVENTORS } from "../../src/games/prism/sheets/ledgerLists";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { cellAt } from "../../src/workbook/model/book";
import { valuesOf } from "./books";
import { withChange } from "./writer";

const between = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const patent = { base: maybe(between(1, 10)), adjustment: maybe(between(-8, 3)) };
/** Each date as it is typed, and its year, month from 0 and day. */
const DATES = {
  "1889-03-04": [1889, 2, 4],
  "25 November 1899": [1899, 10, 25],
  "Feb 22, 1900": [1900, 1, 22],
  "1 December 1888": [1888, 11, 1],
};
const whose = (others) => ({
  inventor: maybe(fc.constantFrom(...others, " ada", "Otto Stark")),
  began: maybe(fc.constantFrom(...Object.keys(DATES))),
});
const skill = maybe(fc.constantFrom(-1, 0, 1, 2, 5, 6, 10, 11, 20, 21));
const rows = ({ rows: count }, fields) => fc.array(fc.record(fields), { minLength: count, maxLength: count });

/** Every input of the Inventions sheet, with other inventors of these names. */
export const ledgerWith = (others) =>
  fc.record({
    inventions: rows(INVENTIONS, {
      research: maybe(between(1, 20)),
      success: maybe(between(-4, 5)),
      theory: between(5, 30),
      effort: between(10, 50),
      collaborator: maybe(between(-2, 20)),
      ...patent,
      ...whose(others),
    }),
    devices: rows(DEVICES, { first: skill, second: skill, third: skill, fourth: skill, ...patent, ...whose(others) }),
    inventors: fc.tuple(...others.map((name) => fc.record({ name: fc.constant(name), skill: maybe(between(-2, 14)) }))),
    entries: fc.record({ InventorSkill: maybe(between(-2, 14)), HalveResearch: between(0, 1) }),
  });

export const anyLedger = ledgerWith(["Ada", "A*"]);

export function withLedger(edition, { inventions, devices, inventors, entries }, others = {}) {
  const book = filledTemplate(edition, { ...others, ...entries });
  const filling = (list, records) =>
    ((table) => records.map((record, index) => table.edit(table.rows[index], record)))(new ListInBook(book, list));
  const roster = new ListInBook(book, INVENTOR_SKILLS).add(inventors).edits;
  return withChange(book, {
    edits: [
      ...filling(INVENTIONS, inventions),
      ...filling(DEVICES, devices),
      ...filling(INVENTORS, inventors),
      ...roster,
    ],
  });
}

/** Holds each row of a calculated ledger to the rules. */
export function expectLedgerRight(book) {
  const { inventors, works, halve, royalties } = readLedger(book);
  const inventorOf = ({ inventor = "Otto Stark" }) =>
    inventors.find(({ name }) => name.toLowerCase() === inventor.trim().toLowerCase());
  const others = new ListInBook(book, INVENTORS);
  const listed = others.filledRows.map((row) => inventorOf({ inventor: others.read(row).name }));
  const earned = new Map([inventors[0], ...listed].map((inventor) => [inventor, 0]));
  const readyDays = [];
  const expectDates = (record, shown, weeks) => {
    const [stage, royalty] = shown("stage", "royalty");
    const [year, month, day] = DATES[record.began] ?? [];
    const ready = stage === "Working" && year && new Date(Date.UTC(year, month, day + 7 * weeks));
    const paid = ready && royalty > 0 && new Date(Date.UTC(ready.getUTCFullYear(), ready.getUTCMonth() + 1, 1));
    expect(shown("ready", "firstPaid")).toEqual(
      [ready, paid].map((date) => (date ? date.toISOString().slice(0, 10) : "")),
    );
    if (ready) readyDays.push(ready / 86_400_000);
    earned.set(inventorOf(record), earned.get(inventorOf(record)) + Number(royalty));
  };
  const each = (list, check) => {
    const table = new ListInBook(book, list);
    for (const row of table.rows)
      check(table.read(row), (...keys) => keys.map((key) => cellAt(book, table.spotOf(row, key)).value ?? ""));
  };
  each(INVENTIONS, (invention, shown) => {
    const { misc, quality, needed, weeks, stages, stuckAt, royalty } = appraise(
      invention,
      inventorOf(invention).skill,
      halve,
    );
    expectDates(invention, shown, weeks);
    const stage = stuckAt ? `${stuckAt}: ${stages.find(({ shortfall }) => shortfall).shortfall} short` : "Working";
    expect(shown("misc", "quality", "needed", "weeks", "stage", "royalty")).toEqual(
      invention.research ? [misc, quality, needed, weeks ?? "n/a", stage, royalty] : Array(6).fill(""),
    );
  });
  each(DEVICES, (device, shown) => {
    const skills = componentsOf(device);
    expectDates(device, shown, 0);
    expect(shown("skill")).toEqual([
      skills.length === 0 ? "" : Math.min(...skills) <= 0 ? "n/a" : combinationSkill(skills),
    ]);
  });
  expect(valuesOf(book)("TotalRoyalties")).toBe(royalties);
  expect(works.flatMap(({ ready }) => ready ?? [])).toEqual(readyDays);
  expect([
    valuesOf(book)("InventorRoyalties"),
    ...others.filledRows.map((row) => cellAt(book, others.spotOf(row, "royalties")).value),
  ]).toEqual([...earned.values()]);
}
