/** A table's calls of ASTRO.SHIP as plain formulas. Each ship that they ask about gets a row of workings, as in the Fleet. */
import { toCol } from "@borgar/fx";
import { attempt } from "../../../lib/attempt";
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import { ifKnown } from "../../../workbook/formula/calculator";
import { argumentsOf, callsOurs, ourCall, printed, treeOf } from "../../../workbook/formula/syntax";
import { mayBeBlank } from "../../../workbook/layout/blanks";
import { formulaFor } from "../../../workbook/layout/columns";
import { numberTest } from "../../../workbook/layout/inputs";
import { formatFor, STYLES } from "../../../workbook/layout/styles";
import { addressOf, areaOf, qualified, referenceOf } from "../../../workbook/model/address";
import { isEmpty, sameName, type Book, type Cell, type Sheet } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { RESULT } from "../../ship/rules/keys";
import type { ResultKey } from "../../ship/rules/result";
import { ROW_FIELDS } from "../../ship/rules/row";
import { HOUSE_RULES, SHIP_DESIGN } from "../../ship/sheets/keyed";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { resultInRow, ROW_WORKINGS } from "./fleetSheet";

interface ShipCall {
  result: ResultKey;
  design: string;
  guard?: string;
  /** A cell for each key. */
  changes: Record<string, string>;
}

/** The parts of a formula that is one call, of the form that the pane writes. */
function shipCallIn(formula: string): ShipCall | undefined {
  const tree = callsOurs(formula) ? ifKnown(() => treeOf(formula)) : undefined;
  const isGuarded =
    tree?.type === "CallExpression" && tree.callee.name === "IF" && printed(tree.arguments[2] ?? null) === "NA()";
  const [guard, call] = isGuarded ? tree.arguments : [undefined, tree];
  if (call?.type !== "CallExpression" || ourCall(call) !== "SHIP") return undefined;
  const [asked, design, rules, ...rest] = argumentsOf(call).map((node) =>
    node?.type === "Literal" ? node.value : printed(node),
  );
  const result = attempt(() => RESULT.read(asked)).value;
  const changes = upTo(Math.ceil(rest.length / 2)).map(
    (pair) => [String(rest[2 * pair]), String(rest[2 * pair + 1])] as const,
  );
  const isSimple = changes.every(([key, cell]) => Object.hasOwn(ROW_FIELDS, key) && /^\$?[A-Z]+\$?\d+$/.test(cell));
  return result && result !== "warnings" && isSimple && sameName(String(rules), HOUSE_RULES.name)
    ? { result, design: String(design), guard: guard && printed(guard), changes: Object.fromEntries(changes) }
    : undefined;
}

/** The cell for each input of a design, and the one that says whether they are valid. */
function inputsOf(design: string, names: Names, from: string) {
  const [reference, target] = [referenceOf(design), names.target(design, from)];
  if (!reference || !target) return undefined;
  const beside = (name: string) => (reference.sheet ? qualified(reference.sheet, name) : name);
  if ("name" in reference)
    return sameName(reference.name, SHIP_DESIGN.name)
      ? { ok: beside("ShipOK"), cellOf: (key: string) => beside(shipNameOf(key)) }
      : undefined;
  const { top, bottom, left } = target.area;
  const rows = upTo(bottom - top + 1).map((row) => top + row);
  const cells = new Map(
    rows.map((row) => [target.sheet.cells[addressOf(row, left)]?.value, `$${toCol(left + 1)}$${row + 1}`]),
  );
  return { ok: "RulesOK", cellOf: (key: string) => (cells.has(key) ? beside(cells.get(key) ?? "") : '""') };
}

function statusOf(ok: string, changed: string[]): string {
  const tests = changed.flatMap((key) => {
    const field = ROW_FIELDS[key];
    return field?.kind.type === "number" ? numberTest(`{${key}}`, field.kind, mayBeBlank(field)) : [];
  });
  const words = ROW_WORKINGS.flatMap(({ key }) => (key.endsWith("Option") ? `{${key}}>0` : []));
  return `IF(IFERROR(AND(${[ok, "ISNUMBER({enginePairs})", ...tests, ...words].join(",")}),FALSE),"ok","An input of this row, or of the ship's sheet, is invalid")`;
}

/** The cells that take the calls' place, and the workings, which go below all that the sheet has. */
export function plainTable(book: Book, sheet: Sheet): Map<string, Cell> {
  const names = new Names(book);
  const filled = Object.entries(sheet.cells).filter(([, cell]) => !isEmpty(cell));
  const top = greatestOf(filled.map(([address]) => areaOf(address).top)) + 2;
  const cells = new Map<string, Cell>();
  const rows = new Map<string, number>();
  const keys = ["for", "status", ...ROW_WORKINGS.map(({ key }) => key)];
  const put = (row: number, line: Cell[]) => line.forEach((cell, column) => cells.set(addressOf(row, column), cell));

  for (const [address, { formula = "" }] of filled) {
    const shipCall = shipCallIn(formula);
    const inputs = shipCall && inputsOf(shipCall.design, names, sheet.name);
    if (!inputs) continue;
    const ship = JSON.stringify([shipCall.design, shipCall.guard, shipCall.changes]);
    const row = rows.get(ship) ?? top + 2 + rows.size;
    const placed = (text: string) =>
      formulaFor(text, (key) =>
        keys.includes(key) ? `$${addressOf(row, keys.indexOf(key))}` : (shipCall.changes[key] ?? inputs.cellOf(key)),
      );
    // A chart leaves out #N/A, and would draw any other sign as 0.
    cells.set(address, { formula: placed(`IF({status}="ok",${resultInRow(shipCall.result)},NA())`) });
    if (rows.has(ship)) continue;
    rows.set(ship, row);
    put(row, [
      { formula: `"For "&ADDRESS(ROW(${address}),COLUMN(${address}),4)`, style: STYLES.working },
      {
        formula: placed(statusOf([inputs.ok, shipCall.guard ?? []].flat().join(), Object.keys(shipCall.changes))),
        style: STYLES.working,
      },
      ...ROW_WORKINGS.map(({ formula, unit }) => ({
        formula: placed(formula),
        style: { ...STYLES.working, format: formatFor(unit) },
      })),
    ]);
  }
  if (rows.size === 0) return cells;
  put(
    top,
    keys.map((_, column) => ({ value: column === 0 ? "Workings" : undefined, style: STYLES.heading })),
  );
  const labels = ["Ship", "Status", ...ROW_WORKINGS.map(({ label }) => label.replace(", option number", ", no."))];
  put(
    top + 1,
    labels.map((value) => ({ value, style: { ...STYLES.column, align: "left" } })),
  );
  return cells;
}
