/** The audit of a workbook against the template. The pane and the command both use this one. */
import { attempt } from "../core/attempt";
import { OUT_OF_ORDER } from "../core/figures";
import { InputError, type Field } from "../core/kinds";
import { counted } from "../core/words";
import { areaOf, type Spot } from "../spreadsheet/address";
import {
  cellsWhere,
  isBusy,
  isEmpty,
  isError,
  sameName,
  type Book,
  type Cell,
  type DefinedName,
} from "../spreadsheet/book";
import { CellError, editOf } from "../spreadsheet/changes/change";
import { Calculator, ifKnown, type Policy } from "../spreadsheet/formula/calculator";
import { callsOurs, treeOf, visibleSpelling } from "../spreadsheet/formula/syntax";
import { sameResult } from "../spreadsheet/formula/values";
import type { PlannedCell } from "../spreadsheet/layout/plan";
import { ListInBook } from "../spreadsheet/list";
import { Names } from "../spreadsheet/names";
import { editionOf, hasTemplate, NoTemplateError } from "../spreadsheet/ours";
import { readCell } from "../spreadsheet/readCells";
import { CALLS } from "../template/catalogue";
import { editionOfFormula, expectedFormula, sameFormula } from "../template/compareFormulas";
import { placements, type Placement } from "../template/placement";
import { checkMadeFrom, templateFor } from "../template/template";
import { isFault, shownValue, type Finding } from "./findings";
import { missingSheets, nameFindings, strayFigures } from "./structure";

type Found = Omit<Finding, keyof Spot>;
/** A cell whose formula is as it should be. */
type Sound = [Placement, address: string, PlannedCell];

const brief = (formula: string) => (formula.length > 160 ? `=${formula.slice(0, 160)}…` : `=${formula}`);

/** Typing over a cell may change its number format too, as a date or a percentage does. */
const formatOf = ({ style }: PlannedCell) => style?.format ?? "General";

/** `formula` is what the cell should hold, if that can still be said. */
function formulaFinding(planned: PlannedCell, cell: Cell | undefined, spot: Spot, formula?: string): Found {
  const remedy = formula === undefined ? undefined : editOf(spot, { formula, format: formatOf(planned) });
  const should = formula === undefined ? "" : ` The template has ${brief(formula)}`;
  return cell?.formula === undefined
    ? {
        kind: "overtyped formula",
        text: `${planned.label} is ${shownValue(cell?.value)}, with no formula.${should}`,
        remedy,
      }
    : {
        kind: "changed formula",
        text: `${planned.label} is ${brief(visibleSpelling(cell.formula))}.${should}`,
        remedy,
      };
}

const USUAL = { printed: "the book has", ruling: "our ruling is", "house default": "the house default is" };

function inputFinding(
  names: Names,
  field: Field,
  planned: PlannedCell,
  cell: Cell | undefined,
  spot: Spot,
): Found | undefined {
  const { label = field.label, figure } = planned;
  const { value, error } = attempt(() => readCell(label, field, cell));
  if (error && !(error instanceof InputError)) throw error;
  if (error) {
    // Restoring an emptied figure can lose nothing.
    const remedy =
      figure && isEmpty(cell) ? editOf(spot, { value: figure.value, format: formatOf(planned) }) : undefined;
    return { kind: "invalid input", text: error.message, figure, remedy };
  }
  if (!figure) return undefined;
  const above = figure.notBelow && names.cell(figure.notBelow)?.value;
  if (typeof above === "number" && Number(value) < above)
    return { kind: "invalid input", text: `${label} is ${value}, and ${OUT_OF_ORDER}.`, figure };
  if (value === figure.value) return undefined;
  return {
    kind: "house rule",
    text: `${label} is ${value}; ${USUAL[figure.standing ?? "printed"]} ${figure.value}.`,
    figure,
  };
}

/** The bad inputs of a sheet's lists, and their changed formulas. A list that is missing shows as a broken name. */
function listFindings(book: Book, placement: Placement, sound: Sound[]): Finding[] {
  const { plan, scope, sheet } = placement;
  const invalid = (error?: Error): Finding[] =>
    error instanceof CellError ? [{ ...error.spot, kind: "invalid input", text: error.message }] : [];
  return (scope ? [] : plan.lists).flatMap((list) => {
    const { value: table, error } = attempt(() => new ListInBook(book, list));
    if (error) return invalid(error);
    const changed = table.rows.flatMap((row) =>
      table.cellsOn(row).flatMap(({ spot, planned }) => {
        const { formula } = planned;
        const cell = sheet.cells[spot.address];
        // A row that has just been inserted has no formulas, and needs none yet.
        if (!formula || (isEmpty(cell) && table.isBlank(row))) return [];
        if (!sameFormula(formula, cell?.formula, sheet.name))
          return { ...spot, ...formulaFinding(planned, cell, spot, formula) };
        sound.push([placement, spot.address, planned]);
        return [];
      }),
    );
    return [
      ...changed,
      ...table.filledRows.flatMap((row) => table.faultsOn(row).flatMap(invalid)),
      ...table.objections.flatMap(invalid),
    ];
  });
}

function constantFinding(planned: PlannedCell, cell: Cell | undefined, spot: Spot): Found | undefined {
  if (cell?.value === planned.value && cell?.formula === undefined) return undefined;
  const now = cell?.formula === undefined ? shownValue(cell?.value) : brief(cell.formula);
  return {
    kind: "changed constant",
    text: `${planned.label} is ${now}. The template has ${shownValue(planned.value)}.`,
    remedy: editOf(spot, { value: planned.value, format: formatOf(planned) }),
  };
}

const showsNoName = ({ value }: Cell) => isError(value) && value.error === "#NAME?";

/** One of our functions that Excel has not run: the add-in is missing, unbound or still busy. */
function isUnworked(cell: Cell): boolean {
  return (isBusy(cell.value) || showsNoName(cell)) && callsOurs(cell.formula ?? "");
}

/** Cells anywhere that show #NAME? for want of one of our functions. Entering the formula again is the cure. */
export function unboundCells(book: Book): Finding[] {
  const isUnbound = (cell: Cell) => showsNoName(cell) && isUnworked(cell);
  return book.sheets.flatMap((sheet) =>
    cellsWhere(book, sheet, isUnbound, "#NAME?").map(([address, { formula }]): Finding => {
      const spot = { sheet: sheet.name, address };
      return {
        ...spot,
        kind: "unbound function",
        text: "Shows #NAME?, so its result was not checked.",
        remedy: editOf(spot, { formula }),
      };
    }),
  );
}

/** Works sound formulas out afresh. One that rests on a fault already found is unknown, so that a fault is named once. */
function calculatorFor(book: Book, sound: Sound[], findings: Finding[], badNames: string[]): Calculator {
  const faulty = new Set(findings.filter(isFault).map(({ sheet, address }) => `${sheet}!${address}`));
  const calculable = new Set(sound.map(([{ sheet }, address]) => sheet.cells[address]));
  const policy: Policy = (sheet, address) => {
    const cell = sheet.cells[address];
    if (faulty.has(`${sheet.name}!${address}`) || (cell && isUnworked(cell))) return "unknown";
    return calculable.has(cell) ? "calculate" : "stored";
  };
  const isTrusted = ({ name }: DefinedName) => !badNames.some((bad) => sameName(bad, name));
  return new Calculator({ ...book, names: book.names.filter(isTrusted) }, CALLS, policy);
}

const hasKnown = ({ plan }: Placement) => Object.values(plan.cells).some(({ field }) => field?.known);

/** Inputs that only their sheet can judge, such as a place or a date. */
function unknownEntries(placement: Placement, calculator: Calculator): Finding[] {
  const sheet = placement.sheet.name;
  return [...placement.cells()].flatMap(({ planned: { name, label, field }, address, cell }): Finding[] => {
    if (!field?.known || ifKnown(() => calculator.evaluate(treeOf(`${name}Known`), sheet)) !== false) return [];
    const text = `${label} must be ${field.known}, but is ${shownValue(cell?.value)}.`;
    return [{ kind: "invalid input", sheet, address, text }];
  });
}

function wrongResults(sound: Sound[], calculator: Calculator): Finding[] {
  return sound.flatMap(([{ sheet }, address, { label }]): Finding[] => {
    const { value: stored, formula } = sheet.cells[address]!;
    const worked = ifKnown(() => calculator.valueAt(sheet, address));
    // Some programs save no results, and a file cannot tell an empty one from none.
    if (stored === undefined || worked === undefined || sameResult(stored, worked ?? 0)) return [];
    const spot = { sheet: sheet.name, address };
    return [
      {
        ...spot,
        kind: "wrong result",
        text: `${label} shows ${shownValue(stored)}, but the inputs give ${shownValue(worked)}.`,
        remedy: editOf(spot, { formula }),
      },
    ];
  });
}

/** In manual calculation, results that do not follow have one cause and one cure. */
function asOld(wrong: Finding[]): Finding[] {
  return wrong.slice(0, 1).map(({ sheet, address, text }) => ({
    kind: "old results",
    sheet,
    address,
    text: `Calculation is manual, and ${counted(wrong.length, "result is", "results are")} older than the inputs. ${text} Press F9, and audit again.`,
  }));
}

/** Findings in the order of the workbook's sheets and cells. `openWorkbook` gives an older workbook's template. */
export function audit(book: Book, made = templateFor(book)): Finding[] {
  if (!hasTemplate(book)) throw new NoTemplateError();
  const names = new Names(book);
  checkMadeFrom(names, made);
  const edition = editionOf(names);
  const placed = placements(names, made);

  const findings = missingSheets(made, placed);
  const sound: Sound[] = [];

  for (const placement of placed) {
    const sheet = placement.sheet.name;
    for (const { planned, address, cell } of placement.cells()) {
      const spot = { sheet, address };
      const found = planned.formula
        ? !editionOfFormula(placement, planned, cell?.formula) &&
          formulaFinding(planned, cell, spot, expectedFormula(placement, planned, edition))
        : planned.field
          ? inputFinding(names, planned.field, planned, cell, spot)
          : planned.fixed && constantFinding(planned, cell, spot);
      if (found) findings.push({ ...spot, ...found });
      else if (planned.formula && !planned.asStored) sound.push([placement, address, planned]);
    }
    for (const finding of [...strayFigures(placement), ...listFindings(book, placement, sound)]) findings.push(finding);
  }

  const broken = nameFindings(names, placed);
  const badNames = broken.map(({ name }) => name);
  const judge = calculatorFor(book, sound, findings, badNames);
  findings.push(...placed.filter(hasKnown).flatMap((placement) => unknownEntries(placement, judge)));
  const wrong = wrongResults(sound, calculatorFor(book, sound, findings, badNames));
  const all = [
    ...findings,
    // A deleted row takes several names with it.
    ...new Map(broken.map((finding) => [`${finding.sheet}!${finding.text}`, finding])).values(),
    ...(book.isManual ? asOld(wrong) : wrong),
    ...unboundCells(book),
  ];

  const place = ({ sheet, address = "A1" }: Finding) => ({
    sheet: book.sheets.findIndex(({ name }) => name === sheet),
    ...areaOf(address),
  });
  return all
    .map((finding) => ({ finding, ...place(finding) }))
    .sort((a, b) => a.sheet - b.sheet || a.top - b.top || a.left - b.left)
    .map(({ finding }) => finding);
}
