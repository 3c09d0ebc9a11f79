/** Converting a selected roster of Space: 1889 characters and creatures, onto a new sheet of live formulas. */
import { toCol } from "@borgar/fx";
import { InputError, oneOf, TEXT, whole, type Field } from "../rules/kinds";
import * as convert from "../rules/prism/conversion";
import { entriesOf } from "../rules/records";
import { areaOf, boundsOf, gridOf, qualified, type Spot } from "./address";
import { isEmpty, sheetNamed, type Book } from "./book";
import { fittedInto } from "./build";
import { describeSpot, type Change } from "./change";
import { inEditionOf } from "./insert";
import { CellError, readAt } from "./readDesign";
import { Planner, text, type PlannedCell } from "./sheets/plan";
import { INDENTED, STYLES } from "./sheets/styles";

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

interface Output {
  heading: string;
  /** The cell for one row, from the source's cell in this column. */
  cell(spot: Spot): PlannedCell;
  column: number;
}

export function rosterConversion(book: Book, selection: Spot): Change & { rows: number; skills: string[] } {
  const { cells, name: source } = sheetNamed(book, selection.sheet)!;
  const [chosen, used] = [areaOf(selection.address), boundsOf(["A1", ...Object.keys(cells)])];
  const area = { ...chosen, bottom: Math.min(chosen.bottom, used.bottom), right: Math.min(chosen.right, used.right) };
  if (area.bottom - area.top > MOST_ROWS || area.right - area.left >= MOST_COLUMNS)
    throw new InputError(`A roster may have at most ${MOST_ROWS} rows and ${MOST_COLUMNS} columns.`);
  const filled = gridOf(area).filter((row) => row.some((address) => !isEmpty(cells[address])));
  const [headings, ...rows] = filled.slice(
    filled.findIndex((row) => row.some((address) => HEADING.read(cells[address]?.value))) >>> 0,
  );
  if (!headings || rows.length === 0)
    throw new InputError(
      "Select the roster with its row of headings, such as Name, Str, Agl, End, Int, Chr, Move, Wounds and Attacks.",
    );

  const inEdition = inEditionOf(book);
  const converted =
    (field: Field, formulaFor: (reference: string) => string, check?: (value: string) => unknown) => (spot: Spot) => {
      const value = readAt(spot, field, cells[spot.address]);
      try {
        check?.(String(value));
      } catch (error) {
        throw new CellError(`In cell ${describeSpot(spot)}, ${(error as Error).message}`, spot);
      }
      return {
        formula: inEdition(formulaFor(qualified(source, spot.address))),
        style: field.kind === TEXT ? { ...STYLES.label, ...INDENTED } : STYLES.result,
      };
    };
  const copied = ({ address }: Spot) => ({ value: cells[address]!.value, style: { ...STYLES.label, ...INDENTED } });

  const skills: string[] = [];
  const columnOf = new Map<string, number>();
  const outputs = headings.flatMap((address, column): Output[] => {
    const label = String(cells[address]?.value ?? "").trim();
    const known = HEADING.read(label);
    if (known && columnOf.has(known))
      throw new CellError(`The roster has two columns for ${known}.`, { sheet: source, address });
    if (known) columnOf.set(known, column);
    const output = (heading: string, cell: Output["cell"]) => ({ heading, cell, column });
    const creature = (figure: string) => [
      output(
        `Creature's ${figure}`,
        converted({ label, kind: whole(0, 1000) }, (cell) => `ASTRO.PRISMCREATURE("${figure}",${cell})`),
      ),
    ];

    if (known === "Move") return creature("MV");
    if (known === "Wounds") return creature("Hp");
    if (known === "Attacks")
      return [
        output(
          known,
          converted({ label, kind: TEXT }, (cell) => `ASTRO.PRISMATTACKS(${cell})`, convert.prismAttacks),
        ),
      ];
    const figures = entriesOf(convert.CHARACTER_FIGURES).filter(([, { from }]) => from === known);
    if (figures.length > 0)
      return figures.map(([figure]) =>
        output(
          figure,
          converted({ label, kind: convert.STAT }, (cell) => `ASTRO.PRISMFIGURE("${figure}",${cell})`),
        ),
      );
    if (
      known ||
      label === "" ||
      /^name$/i.test(label) ||
      !rows.some((row) => typeof cells[row[column]!]?.value === "number")
    )
      return [output(known ? `${label} (1889)` : label, copied)];
    skills.push(label);
    return [
      output(
        `${label} (skill)`,
        converted({ label, kind: convert.RATING }, (cell) => `ASTRO.PRISMSKILL(${cell})`),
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
  for (const row of rows) {
    const valueIn = (heading: string) => cells[row[columnOf.get(heading) ?? -1] ?? ""]?.value;
    const remarks = [
      convert.ATTRIBUTES.some(valueIn) && convert.LEFT_FOR_CHARACTERS,
      valueIn("Strength") === 1 && convert.WEAKLING,
      ["Move", "Wounds", "Attacks"].some(valueIn) && convert.LEFT_FOR_CREATURES,
    ];
    const made = outputs.map(({ cell, column }) =>
      isEmpty(cells[row[column]!]) ? text("") : cell({ sheet: source, address: row[column]! }),
    );
    sheet.line(
      Object.fromEntries(
        [...made, text(remarks.filter(Boolean).join(" "), STYLES.note)].map((cell, column) => [toCol(column), cell]),
      ),
    );
  }
  const add = fittedInto(book, { sheets: [sheet.plan], names: [] });
  return { add, select: { sheet: add.sheets[0]!.name, address: "A1" }, rows: rows.length, skills };
}
