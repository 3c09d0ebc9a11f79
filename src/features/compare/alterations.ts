/** How a sheet of the template differs from it: formulas and names that are not its own, and notes in the margins. */
import type { NewCell } from "../../workbook/edits/change";
import { ifKnown } from "../../workbook/formula/calculator";
import { nodesOf, treeOf, visibleSpelling } from "../../workbook/formula/syntax";
import type { PlannedCell } from "../../workbook/layout/plan";
import { formulaIn } from "../../workbook/layout/plan";
import { addressOf, contains, referenceOf, type Spot } from "../../workbook/model/address";
import { isEmpty, type Cell } from "../../workbook/model/book";
import { eachCell } from "../../workbook/model/cellAccess";
import { editionOf, isOlder } from "../../workbook/model/identity";
import type { Names } from "../../workbook/model/names";
import { asShown, structuredOf, tableNamed } from "../../workbook/model/tables";
import { holdsConstant } from "../audit/cells";
import { shownValue } from "../audit/findings";
import { nameFindings } from "../audit/structure";
import { ALL_CONSTANTS } from "../template/allGames";
import { editionOfFormula, expectedFormula, sameFormula } from "../template/compareFormulas";
import type { Placement } from "../template/placement";
import { BY_HAND, found, numbering, type Entries, type Found } from "./item";
import type { Meaning } from "./meaning";

export const THE_TEMPLATES = "the template's";

export const shownCell = (cell?: Cell) =>
  cell?.formula === undefined
    ? typeof cell?.value === "string" && cell.value
      ? `"${cell.value}"`
      : shownValue(cell?.value)
    : `=${visibleSpelling(cell.formula)}`;

/** In another copy, the same address may be another cell. */
function hasOnlyNames(formula: string): boolean {
  const isName = (text: string) => {
    const reference = referenceOf(text);
    return !!structuredOf(text) || (!!reference && "name" in reference && !reference.sheet);
  };
  return !!ifKnown(() =>
    nodesOf(treeOf(formula)).every((node) => node.type !== "ReferenceIdentifier" || isName(node.value)),
  );
}

interface Guarded {
  key: string;
  spot: Spot;
  planned: PlannedCell;
  cell?: Cell;
  isIntact: boolean;
  /** What the template has there. */
  fix(): NewCell | undefined;
}

/** `cells` is called again only for an entry that is asked about, so that a Fleet's are not all held at once. */
function alteredAmong(cells: () => Guarded[], meaning: Meaning): Entries {
  const altered = cells().filter(({ isIntact }) => !isIntact);
  return {
    values: new Map(altered.map(({ key, cell, spot }) => [key, meaning(cell, spot.sheet)])),
    entry(wanted) {
      const guarded = wanted.startsWith("formula.") ? cells().find(({ key }) => key === wanted) : undefined;
      if (!guarded) return undefined;
      const { spot, planned, cell, isIntact, fix } = guarded;
      const entry = { kind: "formula", label: planned.label ?? "", spot } as const;
      if (isIntact) return { ...entry, shown: THE_TEMPLATES };
      const { formula } = cell ?? {};
      return {
        ...entry,
        shown: shownCell(cell),
        value: shownCell(cell),
        cell: formula === undefined ? { value: cell?.value } : { formula },
        fix: fix(),
        bar: formula && !hasOnlyNames(formula) ? "It refers to cells by address, so copy it by hand." : undefined,
      };
    },
  };
}

const restoring = (formula: string | undefined, { style }: PlannedCell) =>
  formula === undefined ? undefined : { formula, format: style?.format ?? "General" };

export function alteredOn(placement: Placement, names: Names, meaning: Meaning): Entries {
  const numbered = numbering();
  const cells = [...placement.cells()]
    .filter(({ planned }) => planned.formula !== undefined || planned.fixed)
    .map(({ planned, address, cell }): Guarded => {
      const common = {
        key: numbered(`formula.${planned.name ?? planned.label}`),
        spot: { sheet: placement.sheet.name, address },
        planned,
        cell,
      };
      return planned.formula === undefined
        ? {
            ...common,
            isIntact: holdsConstant(planned, cell),
            fix: () => ({ value: planned.value }),
          }
        : {
            ...common,
            isIntact: !!editionOfFormula(placement, planned, cell?.formula),
            fix: () => restoring(expectedFormula(placement, planned, editionOf(names)), planned),
          };
    });
  return alteredAmong(() => cells, meaning);
}

/** The same for a row of a list. `of` begins each key and label. */
export function alteredIn(
  names: Names,
  formulas: () => { key: string; spot: Spot; planned: PlannedCell; cell?: Cell }[],
  meaning: Meaning,
  of: string,
): Entries {
  const cells = () =>
    formulas().map(({ key, spot, planned, cell: stored }): Guarded => {
      const cell = stored?.formula ? { ...stored, formula: asShown(names.book, spot, stored.formula) } : stored;
      const own = [planned.formula, planned.plain].flatMap((formula) => formula ?? []);
      return {
        key: `formula.${of}${key}`,
        spot,
        planned: of ? { ...planned, label: of + planned.label } : planned,
        cell,
        isIntact: own.includes(cell?.formula ?? "") || own.some((each) => sameFormula(each, cell?.formula, spot.sheet)),
        fix: () => restoring(formulaIn(editionOf(names), planned), planned),
      };
    });
  return alteredAmong(cells, meaning);
}

export const hasAlterations = ({ values }: Entries) => [...values.keys()].some((key) => /^(formula|name)\./.test(key));

export function strayNames(placement: Placement, names: Names): Entries {
  const bar = "Tools > Audit can fix a name.";
  return found(
    // A sort leaves the names of a Table's constants behind, and changes no rule.
    nameFindings(names, [placement])
      .filter(({ name }) => isOlder(names.book) || !ALL_CONSTANTS.get(name)?.cell)
      .map(({ name, text, sheet, address }): Found => {
        const spot = address ? { sheet, address } : undefined;
        return [
          `name.${name}`,
          true,
          { kind: "formula", label: `The name ${name}`, shown: text, value: text, spot, bar },
        ];
      }),
  );
}

/** What has been typed where the template has nothing. It is identified by its text, not its address. */
export function notesOn(placement: Placement, names: Names, meaning: Meaning): Entries {
  const { plan, sheet, scope } = placement;
  const ours = new Set(
    Object.entries(plan.cells).flatMap(([from, planned]) =>
      !planned.listed && (planned.field || !isEmpty(planned)) ? placement.address(from) : [],
    ),
  );
  const lists = plan.lists.flatMap(
    ({ name }) => (tableNamed(names.book, name) ?? names.target(name, scope))?.area ?? [],
  );
  const numbered = numbering();
  const typed: [string, Cell][] = [];
  eachCell(sheet.cells, (cell, top, left) => {
    if (!isEmpty(cell) && !lists.some((area) => contains(area, top, left))) typed.push([addressOf(top, left), cell]);
  });
  const notes = typed.flatMap(([address, cell]): Found[] => {
    if (ours.has(address)) return [];
    const entry = {
      kind: "note",
      label: `Typed in ${address}`,
      shown: shownCell(cell),
      value: shownCell(cell),
    } as const;
    const more = { spot: { sheet: sheet.name, address }, bar: BY_HAND };
    return [[numbered(`note.${meaning(cell, sheet.name)}`), true, { ...entry, ...more }]];
  });
  return found(notes);
}
