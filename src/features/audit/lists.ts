/** What can be wrong with a table that the user fills in. */
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { CellError, editOf, inBlocks, type NewCell } from "../../workbook/edits/change";
import { sameResult } from "../../workbook/formula/values";
import { wholeColumn } from "../../workbook/layout/columns";
import type { PlannedCell } from "../../workbook/layout/plan";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { areaOf } from "../../workbook/model/address";
import { isEmpty, type Cell } from "../../workbook/model/book";
import { editionOf, type Edition } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { CAMPAIGN_SHIPS } from "../campaign/sheets/campaignSheet";
import { idErrors } from "../campaign/sheets/idChecks";
import { readableJournal } from "../campaign/sheets/journalRows";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { TABLE_KEYS } from "../catalogue/rows";
import { FleetInBook } from "../fleet/sheets/fleetInBook";
import { COUNTS, FLEET, NUMBERS } from "../fleet/sheets/fleetTable";
import { CATALOGUE_LISTS } from "../ship/sheets/catalogueSheet";
import { readClubRules, UnknownRowCellError } from "../ship/sheets/clubRules";
import { expectedFormula, sameFormula } from "../template/compareFormulas";
import type { Placement } from "../template/placement";
import { templateFor } from "../template/template";
import { catalogueFindings } from "./catalogue";
import { shownValue, type Finding } from "./findings";
import { listedConstantFindings } from "./listedConstants";
import { rowAfter } from "./tables";

type Table = ListInBook<List["fields"]>;

const invalid = ({ spot, message }: CellError): Finding => ({ ...spot, kind: "invalid input", text: message });

/** Checks a cell that should hold a formula of the template. */
export type FormulaCheck = (
  placement: Placement,
  planned: PlannedCell,
  address: string,
  cell?: Cell,
) => Finding | undefined;

function formulaFindings(table: Table, placement: Placement, check: FormulaCheck): Finding[] {
  const findings: Finding[] = [];
  for (const row of table.rows) {
    const isBlank = table.isBlank(row);
    for (const { spot, cell, planned } of table.formulasOn(row)) {
      // A row that has just been inserted has no formulas, and needs none yet.
      const finding = isBlank && isEmpty(cell) ? undefined : check(placement, planned, spot.address, cell);
      if (finding) findings.push(finding);
    }
  }
  return findings;
}

/** Rows typed under a Table that did not grow. The fix takes them in, and gives them its formulas. */
function strayFindings(table: Table, placement: Placement, list: List, edition: Edition): Finding[] {
  const placed = placement.tables.find((each) => each.list === list);
  const { strayRows } = table;
  const end = placed && strayRows.length > 0 ? rowAfter(placement, placed) : 0;
  const rows = strayRows.filter((row) => row < end);
  const [first, last] = [rows[0], rows.at(-1)];
  if (first === undefined || last === undefined) return [];
  const formulas = rows
    .flatMap(table.formulasOn)
    .filter(({ spot }) => isEmpty(table.sheet.cells[spot.address]))
    .map(({ spot, planned }): [string, NewCell] => [
      spot.address,
      { formula: expectedFormula(placement, planned, edition), style: planned.style },
    ]);
  const which = first === last ? `Row ${first + 1} is` : `Rows ${first + 1} to ${last + 1} are`;
  return [
    {
      ...table.spotOf(first),
      kind: "broken table",
      text: `${which} under the table "${list.title}", and not in it, so no formula counts ${first === last ? "it" : "them"}. Restoring makes the table longer.`,
      fix: [table.reaching(last), ...inBlocks(table.sheet.name, new Map(formulas))],
    },
  ];
}

/** Ships that name a list of extras or a row of the catalogue which cannot be used, and columns that are out of line with the rows above the Table. */
function fleetFindings(names: Names, table: Table): Finding[] {
  // A damaged table of extras has a finding of its own.
  const fleet = attempt(() => new FleetInBook(names.book)).value;
  const club = attempt(() => readClubRules(names.book, new Map())).value;
  const errorOn = (row: number) => {
    const { error } = attempt(() => club && table.faultsOn(row).length === 0 && fleet?.read(row, club));
    return fleet?.listError(row) ?? (error instanceof UnknownRowCellError ? error : []);
  };
  const findings = [
    ...new Map(table.filledRows.flatMap(errorOn).map((error) => [error.message, invalid(error)])).values(),
  ];
  const [above, under] = ["EachMass", wholeColumn(FLEET, NUMBERS[0]!, COUNTS.at(-1)!)].map(
    (each) => names.target(each)?.area,
  );
  if (!above || !under || above.right - above.left === under.right - under.left) return findings;
  const text = `A column was inserted in the table "${FLEET.title}" alone, so its numbers are out of line with the rows above it, and no ship has a price. Delete it, and insert a whole column of the sheet.`;
  return [...findings, { ...table.spotOf(table.area.top, NUMBERS[0]), kind: "broken table", text }];
}

/** In a table of the rules' own rows, such as the planets: changed numbers and, in format 2, cells that no longer follow the Rules sheet. */
function ruleRowFindings(table: Table, { links = [], constants, examples, fields, distinct = "" }: List): Finding[] {
  return (links.length > 0 || constants ? table.filledRows : []).flatMap((row) => {
    const name = String(table.find(row, distinct)?.cell?.value);
    const index = examples.findIndex((example) => tidy(String(example[distinct])) === tidy(name));
    return entriesOf(examples[index] ?? {}).flatMap(([key, usual]): Finding[] => {
      const { spot, cell } = table.find(row, key)!;
      const [link, what] = [links[index]?.[key], `${name}: ${fields[key]?.label} is ${shownValue(cell?.value)}`];
      if (!link) {
        const isChanged =
          usual === undefined
            ? typeof cell?.value === "number"
            : typeof usual === "number" && !sameResult(cell?.value ?? "", usual);
        return isChanged
          ? [{ ...spot, kind: "house rule", text: `${what}; the template has ${usual ?? "none"}.` }]
          : [];
      }
      if (sameFormula(link, cell?.formula, spot.sheet)) return [];
      const kind = cell?.formula === undefined ? "overtyped formula" : "changed formula";
      const text = `${what}, but other sheets use ${link}, on the Rules sheet. The template has =${link}. Restore that, and type your number on the Rules sheet.`;
      return [{ ...spot, kind, text, fix: editOf(spot, { formula: link }) }];
    });
  });
}

/** A list that is missing shows as a broken table or name. */
export function listFindings(names: Names, placement: Placement, check: FormulaCheck): Finding[] {
  const { plan, scope, sheet } = placement;
  return plan.lists.flatMap((list): Finding[] => {
    const { value: table, error } = attempt(() => placement.list(names.book, list));
    if (error) {
      const text = `${error.message} The table was not checked.`;
      const kind = list.name in plan.tables ? "broken table" : "invalid input";
      return [
        error instanceof CellError ? { ...error.spot, kind, text } : { kind: "not checked", sheet: sheet.name, text },
      ];
    }
    if (!table) return [];
    // The other sheets use only the original, and only under its own name.
    const isInUse = !scope && table.list === list;
    const constants = isInUse ? listedConstantFindings(names, placement, list) : [];
    const reported = new Set(constants.flatMap(({ constant, address }) => (constant ? address : [])));
    const key = TABLE_KEYS.find((each) => CATALOGUE_LISTS[each] === list);
    const faults = key ? [] : [...table.filledRows.flatMap((row) => table.faultsOn(row)), ...table.rowErrors];
    const isJournal = [JOURNAL.name, JOURNAL.formerName].includes(list.name);
    const invalidRows = new Set(faults.map(({ spot }) => areaOf(spot.address).top));
    const entries = [
      ...(key ? (isInUse ? catalogueFindings(names, key) : []) : ruleRowFindings(table, list)).filter(
        ({ address = "" }) => !invalidRows.has(areaOf(address).top),
      ),
      ...[
        ...faults,
        ...(isJournal && !scope ? (attempt(() => readableJournal(names.book)).value?.errors ?? []) : []),
        ...(isInUse && list.name === CAMPAIGN_SHIPS.name
          ? idErrors(
              names.book,
              templateFor(names.book).sheets.flatMap(({ lists }) => lists),
            )
          : []),
      ].map(invalid),
    ];
    return [
      ...formulaFindings(table, placement, check),
      ...strayFindings(table, placement, list, editionOf(names)),
      ...constants,
      ...entries.filter(({ address }) => !reported.has(address)),
      ...(isInUse && list.name === FLEET.name ? fleetFindings(names, table) : []),
    ];
  });
}
