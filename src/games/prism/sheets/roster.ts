/** Converting a selected roster of Space: 1889 characters and creatures, onto a new sheet of live formulas. */
import { toCol } from "@borgar/fx";
import { ANY_NUMBER, InputError, oneOf, TEXT, whole, type Field } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { CellError, describeSpot, type Change } from "../../../workbook/edits/change";
import { fittedInto } from "../../../workbook/edits/fitting";
import { inEditionOf, rulesArgument } from "../../../workbook/edits/insert";
import { callsIn } from "../../../workbook/functions/call";
import { text } from "../../../workbook/layout/cells";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { CAUTION, INDENTED, STYLES } from "../../../workbook/layout/styles";
import { areaOf, boundsOf, gridOf, qualified, type Spot } from "../../../workbook/model/address";
import { sheetNamed, type Book } from "../../../workbook/model/book";
import { dateAsText } from "../../../workbook/model/dates";
import { readAt, showsNothing, tryRead } from "../../../workbook/model/readCells";
import { PRISM_CALLS } from "../functions/prism";
import * as convert from "../rules/conversion";

const MOST_ROWS = 1000;
const MOST_COLUMNS = 100;

const HEADING = oneOf([...convert.ATTRIBUTES, "Move", "Wounds", "Attacks", "Social Level", "Save"], {
  Strength: ["str"],
  Agility: ["agl", "agi"],
  Endurance: ["end"],
  Intellect: ["int", "intelligence"],
  Charisma: ["chr", "cha"],
  Wounds: ["wnds"],
  Attacks: ["weapons", "attack"],
  "Social Level": ["soc"],
});

const INVALID_CELL = text("referee", STYLES.result, CAUTION);

interface Output {
  heading: string;
  /** The cell for one row, from the source's cell in this column. */
  cell(spot: Spot): PlannedCell;
  column: number;
}

export function convertRoster(
  book: Book,
  selection: Spot,
): Change & { select: Spot; rows: number; skills: string[]; invalidCells: number } {
  const { cells, name: source } = sheetNamed(book, selection.sheet)!;
  const [chosen, used] = [areaOf(selection.address), boundsOf(["A1", ...Object.keys(cells)])];
  const area = { ...chosen, bottom: Math.min(chosen.bottom, used.bottom), right: Math.min(chosen.right, used.right) };
  if (area.bottom - area.top > MOST_ROWS || area.right - area.left >= MOST_COLUMNS)
    throw new InputError(`A roster may have at most ${MOST_ROWS} rows and ${MOST_COLUMNS} columns.`);
  const filled = gridOf(area).filter((row) => row.some((address) => !showsNothing(cells[address])));
  const [headings, ...rows] = filled.slice(
    filled.findIndex((row) => row.some((address) => HEADING.read(cells[address]?.value))) >>> 0,
  );
  if (!headings || rows.length === 0)
    throw new InputError(
      "Select the roster with its row of headings, such as Name, Str, Agl, End, Int, Chr, Move, Wounds and Attacks.",
    );

  const calls = callsIn([PRISM_CALLS]);
  const inEdition = inEditionOf(book, calls);
  const range = rulesArgument(book, calls, "PRISMSKILL");
  const andRules = range ? `,${range}` : "";
  const converted =
    (field: Field, formulaFor: (reference: string) => string, check?: (value: string) => unknown) => (spot: Spot) => {
      const cell = cells[spot.address];
      // The formulas take a number that is stored as text, so we do too.
      const value = readAt(spot, field, { ...cell, value: field.kind.read(cell?.value) ?? cell?.value });
      try {
        check?.(String(value));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new CellError(`In cell ${describeSpot(spot)}, ${error.message}`, spot);
      }
      return {
        formula: inEdition(formulaFor(qualified(source, spot.address))),
        style: field.kind === TEXT ? { ...STYLES.label, ...INDENTED } : STYLES.result,
      };
    };
  const copied = ({ address }: Spot) => {
    const { value, date } = cells[address]!;
    return {
      value: date && typeof value === "number" ? dateAsText(value) : value,
      style: { ...STYLES.label, ...INDENTED },
    };
  };

  const skills: string[] = [];
  const columnOf = new Map<string, number>();
  const outputs = headings.flatMap((address, column): Output[] => {
    const label = String(cells[address]?.value ?? "").trim();
    const known = HEADING.read(label);
    if (known && columnOf.has(known))
      throw new CellError(`The roster has two columns for ${known}.`, { sheet: source, address });
    if (known) columnOf.set(known, column);
    const output = (heading: string, cell: Output["cell"]) => ({ heading, cell, column });
    const creature = (stat: string) => [
      output(
        `Creature's ${stat}`,
        converted({ label, kind: whole(0, 1000) }, (cell) => `ASTRO.PRISMCREATURE("${stat}",${cell}${andRules})`),
      ),
    ];

    if (known === "Move") return creature("MV");
    if (known === "Wounds") return creature("Hp");
    if (known === "Attacks")
      return [
        output(
          known,
          converted({ label, kind: TEXT }, (cell) => `ASTRO.PRISMATTACKS(${cell}${andRules})`, convert.prismAttacks),
        ),
      ];
    const stats = entriesOf(convert.CHARACTER_STATS).filter(([, { from }]) => from === known);
    if (stats.length > 0)
      return stats.map(([stat]) =>
        output(
          stat,
          converted({ label, kind: convert.STAT }, (cell) => `ASTRO.PRISMFIGURE("${stat}",${cell}${andRules})`),
        ),
      );
    if (
      known ||
      label === "" ||
      /^name$/i.test(label) ||
      !rows.some((row) => ANY_NUMBER.read(cells[row[column]!]?.value) !== undefined)
    )
      return [output(known ? `${label} (1889)` : label, copied)];
    skills.push(label);
    return [
      output(
        `${label} (skill)`,
        converted({ label, kind: convert.RATING }, (cell) => `ASTRO.PRISMSKILL(${cell}${andRules})`),
      ),
    ];
  });

  const width = ({ heading, cell }: Output) =>
    heading === "Attacks" ? 30 : cell === copied ? 18 : Math.max(7, heading.length + 2);
  const sheet = new Planner("Prism roster", [...outputs.map(width), 90]);
  sheet.heading(
    Object.fromEntries(
      [
        ...outputs.map(({ heading, cell }) => (cell === copied || heading === "Attacks" ? `<${heading}` : heading)),
        "<For the referee",
      ].map((heading, column) => [toCol(column), column === 0 ? heading.replace(/^</, "") : heading]),
    ),
  );
  sheet.plan.frozenRows = 1;
  let invalidCells = 0;
  for (const row of rows) {
    const valueIn = (heading: string) => cells[row[columnOf.get(heading) ?? -1] ?? ""]?.value;
    const remarks = [
      convert.ATTRIBUTES.some(valueIn) && convert.LEFT_FOR_CHARACTERS,
      valueIn("Strength") === 1 && convert.WEAKLING,
      ["Move", "Wounds", "Attacks"].some(valueIn) && convert.LEFT_FOR_CREATURES,
    ];
    // An attribute gives several stats, but its error is reported once.
    const faults = new Set<string>();
    const made = outputs.map(({ cell, column }) => {
      const address = row[column]!;
      if (showsNothing(cells[address])) return text("");
      return (
        tryRead(
          () => cell({ sheet: source, address }),
          ({ message }) => faults.add(message),
        ) ?? INVALID_CELL
      );
    });
    invalidCells += faults.size;
    sheet.line(
      Object.fromEntries(
        [...made, text([...faults, ...remarks].filter(Boolean).join(" "), STYLES.note)].map((cell, column) => [
          toCol(column),
          cell,
        ]),
      ),
    );
  }
  const add = fittedInto(book, { sheets: [sheet.plan], names: [] });
  return {
    title: "converting the roster",
    add,
    select: { sheet: add.sheets[0]!.name, address: "A1" },
    rows: rows.length,
    skills,
    invalidCells,
  };
}
