/** A design's hull, make and extras, as rows of its catalogue. */
import { InputError, oneOf, tidy } from "../../../lib/fields/kinds";
import { mapValues, memoisedFor } from "../../../lib/records";
import { listOf, quoted } from "../../../lib/text/words";
import { Rules, rulesOf, USUAL_RULES } from "../../catalogue/constants";
import { isNewRow, rowChanges, rowsNamed } from "../../catalogue/rowChanges";
import { inBook } from "../../catalogue/rowChecks";
import { Catalogue, REQUIRED, rowsIn, TableKey } from "../../catalogue/rows";
import { Hull } from "../../catalogue/shipTables";
import { componentLines } from "./components";
import { Design, DESIGN_FIELDS, Extra, extraOf, HULL, isOneOff, under } from "./design";

/** The Table that each of these inputs names a row of. */
export const CHOSEN_ROWS = { hull: "hulls", engineMake: "makes" } as const;

export const hullOf = ({ hull }: Pick<Design, "hull">, rules: Rules) => rules.hulls[hull]!;
export const makeOf = ({ engineMake }: Pick<Design, "engineMake">, rules: Rules) => rules.makes[engineMake]!;

/** A design names a row that its catalogue does not have, or cannot use. */
export class UnknownRowError extends InputError {
  constructor(
    message: string,
    readonly table: TableKey,
    readonly row: string,
  ) {
    super(message);
  }
}

const MOST_LISTED = 8;

const byTidyName = memoisedFor((rows: object) => new Map(Object.keys(rows).map((name) => [tidy(name), name])));

/** The name of a hull or a make, as its row spells it. */
export function rowNamed(what: string, table: "hulls" | "makes", name: string, rules: Rules): string {
  const names = byTidyName(rules[table]);
  const found = names.get(tidy(name));
  if (found !== undefined) return found;
  const accepts = names.size > MOST_LISTED ? "in the catalogue" : listOf([...names.values()], "or");
  throw new UnknownRowError(`${what} must be ${accepts}, but is ${quoted(name)}.`, table, name);
}

/** An extra from its cells, under the name that its row has. `what` is what to call its name in an error. */
export function extraFrom(what: string, given: Partial<Extra>, rules: Rules): Extra {
  const extra = extraOf(given);
  const item = rules.items.get(tidy(extra.name ?? ""));
  if (!isOneOff(extra)) {
    if (item) return { ...extra, name: item.name };
    const message = `${what} is ${quoted(extra.name)}, which is not in the catalogue. If its row was renamed, pick the new name. For a one-off, give its figures, or a cost of 0.`;
    throw new UnknownRowError(message, "parts", extra.name!);
  }
  // Whoever typed only a new price would expect the catalogue's volume and mass.
  if (item && REQUIRED.parts.some((key) => given[key] === undefined))
    throw new InputError(
      `${what} is ${quoted(extra.name)}, a part of the catalogue. Give it no figures, or all of volume, mass and cost.`,
    );
  return extra;
}

/** Throws unless the design's catalogue has every row that it names. `nameOf` gives what to call an input. */
export function withRowsFound(
  design: Design,
  nameOf = (key: keyof typeof CHOSEN_ROWS) => DESIGN_FIELDS[key].label,
): Design {
  const rules = rulesOf(design);
  return {
    ...design,
    ...mapValues(CHOSEN_ROWS, (table, key) => rowNamed(nameOf(key), table, design[key], rules)),
    extras: design.extras.map((extra, index) => extraFrom(`Extra ${index + 1}`, extra, rules)),
  };
}

/** The names of the rows that a design uses, the book's included. */
export const namesUsed = (design: Design): Record<TableKey, string[]> => ({
  hulls: [design.hull],
  makes: [design.engineMake],
  parts: [
    ...componentLines({ ...design, extras: [] }, USUAL_RULES).map(({ label }) => label),
    ...design.extras.flatMap((extra) => (isOneOff(extra) ? [] : extra.name!)),
  ],
});

/** The rows of a catalogue that a design uses, with those that they are like. */
export const rowsUsed = (catalogue: Catalogue | undefined, design: Design) =>
  catalogue && rowsNamed(catalogue, namesUsed(design));

/** How the rows that a design brings differ from those of the catalogue that it is to join. */
export function rowsBrought(design: Design, ours: Catalogue | undefined) {
  const theirs = rowsUsed(design.catalogue, design);
  const likes = (table: TableKey) => rowsIn(theirs, table).flatMap(({ name, like }) => [name, like ?? name]);
  const names = mapValues(namesUsed(design), (own, table) => [...own, ...likes(table)]);
  const changes = rowChanges(rowsNamed(ours, names), theirs).filter(
    ({ table, from, to }) => to ?? inBook(table, from!.name),
  );
  return { added: changes.filter(isNewRow), clashing: changes.filter((change) => !isNewRow(change)) };
}

/** The same ship, with only the rows that it uses. */
export const withOwnRows = (design: Design) =>
  under(design, { ...design, catalogue: rowsUsed(design.catalogue, design) });

/** The choice of hull or make under these rules, for a form or a sweep. */
export const choiceIn = (table: "hulls" | "makes", rules: Rules) => oneOf(Object.keys(rules[table]));

export type ChosenKey = keyof typeof CHOSEN_ROWS;

/** A hull that is like none of the book's is drawn as a cigar. */
export const shapeOf = (design: Design): Hull => HULL.read(hullOf(design, rulesOf(design)).kind) ?? "cigar";
