import fc from "fast-check";
import { appraise, combinationSkill } from "../../src/games/prism/rules/invention";
import {
  componentsOf,
  DEVICE_ROWS,
  INVENTION_ROWS,
  ledgerNameOf,
  readLedger,
} from "../../src/games/prism/sheets/ledger";
import { addressOf } from "../../src/spreadsheet/address";
import { Names } from "../../src/spreadsheet/names";

const between = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const patent = { base: maybe(between(1, 10)), adjustment: maybe(between(-8, 3)) };
const skill = maybe(fc.constantFrom(-1, 0, 1, 2, 5, 6, 10, 11, 20, 21));
const rows = (table, count, fields) =>
  fc
    .array(fc.record(fields), { minLength: count, maxLength: count })
    .map((list) =>
      list.flatMap((row, index) => Object.entries(row).map(([key, value]) => [ledgerNameOf(table, index, key), value])),
    );

/** Entries for every input of the Inventions sheet. */
export const anyLedger = fc
  .tuple(
    rows("invention", INVENTION_ROWS, {
      research: maybe(between(1, 20)),
      success: maybe(between(-4, 5)),
      theory: between(5, 30),
      effort: between(10, 50),
      collaborator: maybe(between(-2, 20)),
      ...patent,
    }),
    rows("device", DEVICE_ROWS, { first: skill, second: skill, third: skill, fourth: skill, ...patent }),
    fc.record({ InventorSkill: maybe(between(-2, 14)), HalveResearch: between(0, 1) }),
  )
  .map(([inventions, devices, rest]) => ({ ...Object.fromEntries([...inventions, ...devices]), ...rest }));

/** Holds each row of a calculated ledger to the rules. */
export function expectLedgerRight(book) {
  const names = new Names(book);
  const { inventor, inventions, devices, halve, royalties } = readLedger(book);
  const shown = (table, index, columns) =>
    columns.map(
      (column) =>
        names.cell(addressOf(names.target(ledgerNameOf(table, index, "name")).area.top, column), "Inventions").value ??
        "",
    );
  inventions.forEach((invention, index) => {
    const { misc, quality, needed, weeks, stages, stuckAt, royalty } = appraise(invention, inventor.skill, halve);
    const stage = stuckAt ? `${stuckAt}: ${stages.find(({ shortfall }) => shortfall).shortfall} short` : "Working";
    expect(shown("invention", index, [8, 9, 10, 11, 12, 13])).toEqual(
      invention.research ? [misc, quality, needed, weeks ?? "n/a", stage, royalty] : Array(6).fill(""),
    );
  });
  devices.map(componentsOf).forEach((skills, index) => {
    expect(shown("device", index, [9])).toEqual([
      skills.length === 0 ? "" : Math.min(...skills) <= 0 ? "n/a" : combinationSkill(skills),
    ]);
  });
  expect(names.cell("TotalRoyalties").value).toBe(royalties);
}
