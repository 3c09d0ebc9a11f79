/** A table's calls of ASTRO.SHIP as plain formulas. Each ship that they ask about gets a row of workings. */
import { toCol } from "@borgar/fx";
import { attempt } from "../../../lib/attempt";
import { type Field } from "../../../lib/fields/kinds";
import { greatestOf, upTo } from "../../../lib/maths/numbers";
import { entriesOf, grouped, keysOf } from "../../../lib/records";
import { stepsFrom, type Steps } from "../../../lib/rules/steps";
import { capitalised } from "../../../lib/text/words";
import { ifKnown } from "../../../workbook/formula/calculator";
import { derived } from "../../../workbook/formula/derive";
import { argumentsOf, callsOurs, literal, ourCall, printed, treeOf } from "../../../workbook/formula/syntax";
import { blanksAsZero, isSpareNumber } from "../../../workbook/layout/blanks";
import { gated } from "../../../workbook/layout/cells";
import { isInRange } from "../../../workbook/layout/rowChecks";
import { STYLES } from "../../../workbook/layout/styles";
import { meaningOf } from "../../../workbook/layout/words";
import { absolute, addressOf, areaOf, qualified, rangeOf, referenceOf } from "../../../workbook/model/address";
import { isEmpty, sameName, type Cell, type Sheet } from "../../../workbook/model/book";
import { COUNTED_KEYS, FITTINGS, partsOf, type Part } from "../../catalogue/fittings";
import { PARTS } from "../../catalogue/shipTables";
import { COMPONENTS } from "../../catalogue/source";
import { CHOSEN_ROWS, ChosenKey } from "../../ship/rules/catalogued";
import { DESIGN_FIELDS, type DesignKey } from "../../ship/rules/design";
import { RESULT } from "../../ship/rules/keys";
import { keyOfName } from "../../ship/rules/names";
import type { ResultKey } from "../../ship/rules/result";
import { SHIP_STEPS } from "../../ship/rules/steps";
import { CHOSEN_IN, COUNTED_BY } from "../../ship/sheets/aboard";
import { chosenRow, ofPart, scopeOf } from "../../ship/sheets/scope";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { SHIP_DESIGN } from "../../ship/sheets/shipSheet";
import { SHIP_WORDS } from "../../ship/sheets/words";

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
  const isSimple = changes.every(([key, cell]) => Object.hasOwn(DESIGN_FIELDS, key) && /^\$?[A-Z]+\$?\d+$/.test(cell));
  const reference = referenceOf(String(design));
  const isShip = reference && "name" in reference && sameName(reference.name, SHIP_DESIGN);
  return result && result !== "warnings" && isSimple && isShip && sameName(String(rules), "HouseRules")
    ? { result, design: String(design), guard: guard && printed(guard), changes: Object.fromEntries(changes) }
    : undefined;
}

/** Those that may have berths come first. The galley and the supplies depend on them. */
const CABINS = COUNTED_KEYS.flatMap(partsOf).map(({ key }) => key);
const PART_KEYS = [...new Set([...CABINS, ...keysOf(PARTS.rows)])];
const MEASURES = ["Volume", "Mass", "Cost", "Berths", "Its crew", "Navigation"];
const step = (label: string, formula: string) => stepsFrom(COMPONENTS)(label, "", formula, "");

/** How many of a part are aboard, in the Ship sheet's names. */
function countOf(part: Part): string {
  const input = keysOf(FITTINGS).find((key) => partsOf(key).some((each) => each.key === part))!;
  const chosen = CHOSEN_IN[input as "radio"];
  return chosen
    ? `IF(${chosen}=${literal(PARTS.rows[part].label)},1,0)`
    : (COUNTED_BY[part] ?? `N(${shipNameOf(input)})`);
}

/** What the Ship sheet does with its lines. `Counts` is this ship's row of parts, and `EachMass` their figures. */
const STEPS: Steps = {
  ...SHIP_STEPS,
  ...Object.fromEntries(
    PART_KEYS.map((part) => [`count${capitalised(part)}`, step(PARTS.rows[part].label, countOf(part))]),
  ),

  berths: step("Berths", "SUMPRODUCT(Cabins,EachBerths)+SUMPRODUCT(ExtraNumbers,ExtraBerths)"),
  volume: step("Volume", "SUMPRODUCT(Counts,EachVolume)+N(CargoTons)*CargoStowage+SUM(ExtrasVolume)"),
  componentMass: step("Mass of components", "SUMPRODUCT(Counts,EachMass)+SUM(ExtrasMass)"),
  componentCost: step("Cost of components", "SUMPRODUCT(Counts,EachCost)+SUM(ExtrasCost)"),
  hullRow: step("The hull's row", "HullFound"),
  makeRow: step("The make's row", "EngineMakeFound"),
  navigationEngineModifier: step("Navigation engine's aid", "SUMPRODUCT((Counts>0)*EachNavigation)+SUM(ExtraAids)"),
  partsCrew: step("Crew of the guns", "SUMPRODUCT(Counts,EachCrew)"),
};

/** A changed input as a name of the Ship sheet means it, or undefined if that name does not depend on the cell. */
function changedMeaning(name: string, changes: ShipCall["changes"]): string | undefined {
  const chooser = entriesOf(CHOSEN_IN).find(([, part]) => part === name)?.[0];
  const key = (chooser ?? keyOfName(name.replace(/Found$/, ""))) as DesignKey;
  if (!Object.hasOwn(changes, key)) return undefined;
  const { kind } = DESIGN_FIELDS[key];
  if (kind.type === "choice" && key in CHOSEN_ROWS)
    return chosenRow(key as ChosenKey, changes[key]!, () => meaningOf(SHIP_WORDS, kind, changes[key]!, "part"));
  return kind.type === "choice" ? meaningOf(SHIP_WORDS, kind, changes[key]!, chooser && "part") : changes[key];
}

/** One test for each changed input. An unknown word stops the calculation by itself. */
const testsOf = (changes: ShipCall["changes"]) =>
  Object.entries(changes).flatMap(([key, cell]) => {
    const field: Field = DESIGN_FIELDS[key as DesignKey];
    return field.kind.type === "number" ? isInRange(cell, field, field.kind) : [];
  });

/** The cells that take the calls' place, and the workings, which go below all that the sheet has. */
export function plainTable(sheet: Sheet): Map<string, Cell> {
  const filled = Object.entries(sheet.cells).filter(([, cell]) => !isEmpty(cell));
  const calls = filled.flatMap(([address, { formula = "" }]) =>
    [shipCallIn(formula) ?? []].flat().map((call) => ({ address, ...call })),
  );
  const cells = new Map<string, Cell>();
  const top = greatestOf(filled.map(([address]) => areaOf(address).top)) + 2;
  const headings = top + MEASURES.length + 1;
  const put = (row: number, column: number, cell: Cell) =>
    cells.set(addressOf(row, column), { style: STYLES.working, ...cell });
  const ships = grouped(calls, ({ design, guard, changes }) => JSON.stringify([design, guard, changes]));
  const mostTests = greatestOf(
    calls.map(({ changes }) => testsOf(changes).length),
    0,
  );

  // The parts come first, so that their counts are one range. A step gets its column when it is first used.
  const columns = PART_KEYS.map((part) => `Count${capitalised(part)}`);
  const columnOf = (name: string) =>
    2 + mostTests + (columns.includes(name) ? columns.indexOf(name) : columns.push(name) - 1);
  const across = (row: number, { length } = PART_KEYS) =>
    absolute(rangeOf({ top: row, bottom: row, left: columnOf(columns[0]!), right: columnOf(columns[length - 1]!) }));

  [...ships.values()].forEach((own, index) => {
    const [row, { address, design, guard, changes }] = [headings + 1 + index, own[0]!];
    const home = referenceOf(design)?.sheet;
    const onShip = (name: string) => (home ? qualified(home, name) : name);
    const isValid = `$${addressOf(row, 1)}`;
    const scope = scopeOf((name) => {
      if (name === "Counts") return across(row);
      if (name === "Cabins") return across(row, CABINS);
      if (name.startsWith("Each")) {
        const line = MEASURES.findIndex((each) => each.toLowerCase().endsWith(name.slice(4).toLowerCase()));
        return across(top + 1 + line, name === "EachBerths" ? CABINS : PART_KEYS);
      }
      if (Object.hasOwn(STEPS, keyOfName(name))) return `$${addressOf(row, columnOf(name))}`;
      const isShips = keyOfName(name) in DESIGN_FIELDS || /^Extra|(Part|Found)$/.test(name);
      return changedMeaning(name, changes) ?? (isShips ? onShip(name) : undefined);
    }, STEPS);
    // A chart leaves out #N/A, and would draw any other sign as 0.
    for (const call of own)
      cells.set(call.address, { formula: gated(isValid, derived(shipNameOf(call.result), scope)) });
    const tests = testsOf(changes).map((formula, at) => (put(row, 2 + at, { formula }), addressOf(row, 2 + at)));
    put(row, 0, { formula: `"For "&ADDRESS(ROW(${address}),COLUMN(${address}),4)` });
    put(row, 1, { formula: `IFERROR(AND(${[onShip("ShipOK"), guard ?? [], tests].flat().join()}),FALSE)` });
    for (const name of columns)
      put(row, columnOf(name), { formula: derived(blanksAsZero(STEPS[keyOfName(name)]!.formula, SPARE), scope) });
  });
  if (ships.size === 0) return cells;

  const heading = (column: number, value: string) =>
    put(headings, column, { value, style: { ...STYLES.column, align: "left" } });
  put(top, 0, { value: "Workings", style: STYLES.heading });
  ["Ship", "Is valid", ...upTo(mostTests).map(() => "Check")].forEach((value, column) => heading(column, value));
  for (const name of columns) heading(columnOf(name), STEPS[keyOfName(name)]!.label);
  MEASURES.forEach((measure, line) => {
    put(top + 1 + line, 0, { value: `${measure} of one` });
    // The hold's volume depends on the ship.
    PART_KEYS.forEach((part, at) => {
      const column = columnOf(columns[at]!);
      if (part !== "cargo" || measure !== "Volume")
        put(top + 1 + line, column, { formula: ofPart(`${toCol(column)}$${headings + 1}`, measure) });
    });
  });
  return cells;
}

const SPARE = new Set(
  entriesOf<Record<string, Field>>(DESIGN_FIELDS).flatMap(([key, field]) =>
    isSpareNumber(field) ? shipNameOf(key) : [],
  ),
);
