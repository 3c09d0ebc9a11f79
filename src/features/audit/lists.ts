/** What can be wrong with a table that the user fills in. */
import { attempt } from "../../lib/attempt";
import { tidy } from "../../lib/fields/kinds";
import { entriesOf } from "../../lib/records";
import { CellError, editOf } from "../../workbook/edits/change";
import { sameResult } from "../../workbook/formula/values";
import type { List } from "../../workbook/lists/definition";
import { ListInBook } from "../../workbook/lists/listInBook";
import { areaOf } from "../../workbook/model/address";
import { isEmpty, type Book } from "../../workbook/model/book";
import { Names } from "../../workbook/model/names";
import { journalProblems } from "../campaign/sheets/journalChecks";
import { JOURNAL } from "../campaign/sheets/journalTable";
import { sameFormula } from "../template/compareFormulas";
import type { Placement } from "../template/placement";
import { formulaFinding } from "./cells";
import { shownValue, type Finding } from "./findings";
import type { IntactCell } from "./results";

type Table = ListInBook<List["fields"]>;

const invalid = ({ spot, message }: CellError): Finding => ({ ...spot, kind: "invalid input", text: message });

function formulaFindings(table: Table, placement: Placement, intact: IntactCell[]): Finding[] {
  const { sheet } = table;
  return table.rows.flatMap((row) =>
    table.formulasOn(row).flatMap(({ spot, planned }) => {
      const { formula = "", label, asStored } = planned;
      const cell = sheet.cells[spot.address];
      // A row that has just been inserted has no formulas, and needs none yet.
      if (isEmpty(cell) && table.isBlank(row)) return [];
      if (!sameFormula(formula, cell?.formula, sheet.name))
        return { ...spot, ...formulaFinding(planned, cell, spot, formula) };
      intact.push([placement, spot.address, { label, asStored }]);
      return [];
    }),
  );
}

/** In a table of the rules' own rows, such as the planets: cells that no longer follow the Rules sheet, and changed numbers. */
function ruleRowFindings(table: Table, { links = [], examples, fields, distinct = "" }: List): Finding[] {
  return (links.length > 0 ? table.filledRows : []).flatMap((row) => {
    const name = String(table.find(row, distinct)?.cell?.value);
    const index = examples.findIndex((example) => tidy(String(example[distinct])) === tidy(name));
    return entriesOf(examples[index] ?? {}).flatMap(([key, usual]): Finding[] => {
      const { spot, cell } = table.find(row, key)!;
      const [link, what] = [links[index]?.[key], `${name}: ${fields[key]?.label} is ${shownValue(cell?.value)}`];
      if (!link)
        return typeof usual === "number" && !sameResult(cell?.value ?? "", usual)
          ? [{ ...spot, kind: "house rule", text: `${what}; the template has ${usual}.` }]
          : [];
      if (sameFormula(link, cell?.formula, spot.sheet)) return [];
      const kind = cell?.formula === undefined ? "overtyped formula" : "changed formula";
      const text = `${what}, but other sheets use ${link}, on the Rules sheet. The template has =${link}. Restore that, and type your number on the Rules sheet.`;
      return [{ ...spot, kind, text, fix: editOf(spot, { formula: link }) }];
    });
  });
}

/** Adds each cell whose formula is right to `intact`. */
export function listFindings(book: Book, placement: Placement, intact: IntactCell[]): Finding[] {
  const { plan, scope, sheet } = placement;
  const names = new Names(book);
  // A list that is missing shows as a broken name.
  const present = plan.lists.filter(({ name }) => names.target(name, scope)?.sheet === sheet);
  return present.flatMap((list): Finding[] => {
    const { value: table, error } = attempt(() => new ListInBook(book, list, scope));
    if (error) {
      const text = `${error.message} The table was not checked.`;
      return [
        error instanceof CellError ? { ...invalid(error), text } : { kind: "not checked", sheet: sheet.name, text },
      ];
    }
    const faults = [...table.filledRows.flatMap((row) => table.faultsOn(row)), ...table.rowErrors];
    const isJournal = list.name === JOURNAL.name && faults.length === 0;
    const invalidRows = new Set(faults.map(({ spot }) => areaOf(spot.address).top));
    return [
      ...formulaFindings(table, placement, intact),
      ...ruleRowFindings(table, list).filter(({ address = "" }) => !invalidRows.has(areaOf(address).top)),
      ...[...faults, ...(isJournal ? journalProblems(table) : [])].map(invalid),
    ];
  });
}
