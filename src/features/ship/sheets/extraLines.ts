/** The Ship sheet's extras: parts picked from the catalogue, and one-offs. */
import { fromCol, toCol } from "@borgar/fx";
import { Field } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, mapValues } from "../../../lib/records";
import { fixed, remarkCell, result, working } from "../../../workbook/layout/cells";
import { input, Inputs } from "../../../workbook/layout/inputs";
import { PlannedCell } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { COMPONENTS } from "../../catalogue/source";
import { EXTRA_FIELDS, EXTRA_FIGURES, FIRST_EXTRAS, MOST_EXTRAS } from "../rules/design";
import { extraLabel, inPartRow } from "./aboard";
import { itsHeading, rowCalled } from "./catalogueColumns";
import { MEASURES, quietly, totals, UNITS } from "./partsList";
import { extraNameOf } from "./shipNames";

const EXTRA_COLUMNS = { name: "A", count: "B", berths: "C", crew: "D", volume: "F", mass: "G", cost: "H" };

/** The column of workings that has the figure in use, for each that may be typed. */
const inUse = (letter: string) => toCol(fromCol(letter) + 12);

/** How a card lists an extra. */
export const extraPhrase = (number: string, name: string) =>
  `IF(${number}>0,IF(${number}>1,${number}&" × ","")&IF(${name}="","Extra",${name}),"")`;

/** A part of the catalogue has no figures typed, or else its volume, mass and cost. A one-off has some, or no name. */
export const isKnownExtra = (found: string, typed: string, main: string, name: string) =>
  `IF(${found}>0,OR(${typed}=0,COUNT(${main})=3),OR(${typed}>0,TRIM(${name})=""))`;

export const KNOWN_EXTRA = "a part in the Catalogue with no figures typed, or a one-off with volume, mass and cost";

/** The first few are on its printed page, and the rest are below the working. */
export class ExtraLines {
  private headings = 0;
  /** The row of each, and of the line that adds up the rest. */
  private readonly rows: number[] = [];
  private summary = 0;

  constructor(
    private readonly sheet: Planner,
    private readonly inputs: Inputs,
  ) {}

  private heading(title: string): void {
    const { sheet } = this;
    const workings = {
      M: "<Row of that name",
      N: "<Figures typed",
      Q: "<Its part",
      U: "<Known",
      V: "<In words",
    };
    const isFirst = !this.headings;
    sheet.heading(
      {
        A: title,
        B: "How many",
        C: "Berths",
        D: "Crew",
        ...(isFirst ? { "E:K": "<Pick a part of the Catalogue, or type a one-off with its figures" } : UNITS),
        ...workings,
      },
      13,
    );
    this.headings ||= sheet.row;
    for (const key of keysOf(EXTRA_FIGURES)) {
      const heading = itsHeading(key);
      sheet.put(inUse(EXTRA_COLUMNS[key]), {
        ...fixed(`${title}: the heading ${heading}`, heading),
        style: { ...STYLES.column, ...LEFT },
      });
    }
  }

  private line(index: number): void {
    const { sheet } = this;
    const title = extraLabel(index);
    const cells = entriesOf(EXTRA_COLUMNS).map(([key, column]) => {
      const field: Field = { ...EXTRA_FIELDS[key], label: `${title}: ${EXTRA_FIELDS[key].label.toLowerCase()}` };
      const own = key === "name" ? { known: KNOWN_EXTRA } : {};
      const cell = input(extraNameOf(index, key), { ...field, ...own });
      return [column, { ...cell, findsItself: true }];
    });
    this.inputs.line(Object.fromEntries(cells));
    this.rows.push(sheet.row);
    const [name = "", number, found = "", typed = "", part] = [..."ABMNQ"].map((column) => sheet.at(column));
    const figures = `${sheet.at("C:D")},${sheet.at("F:H")}`;
    totals(sheet, title, `IF(${number}="",SIGN(SUM(${figures},${part})),${number})`, SHIP_RULINGS.extras, inUse);
    sheet.put("M", working(`${title}: the row of that name`, `IFERROR(${rowCalled("Parts", name)},0)`));
    sheet.put("N", working(`${title}: figures typed`, `COUNT(${figures})`));
    sheet.put("Q", working(`${title}: its part's row`, `IF(${typed}=0,${found},0)`));
    for (const key of keysOf(EXTRA_FIGURES)) {
      const [own, column] = [sheet.at(EXTRA_COLUMNS[key]), inUse(EXTRA_COLUMNS[key])];
      const formula = `IF($${part}>0,${inPartRow(`${column}$${this.headings}`, `$${part}`)},N(${own}))`;
      sheet.put(column, working(`${title}: ${key} of one`, formula, undefined, { unit: EXTRA_FIGURES[key].unit }));
    }
    const isKnown = `IFERROR(${isKnownExtra(found, typed, sheet.at("F:H"), name)},FALSE)`;
    sheet.put("U", working(`${title} is known`, isKnown, `${extraNameOf(index, "name")}Known`));
    sheet.put("V", working(`${title}, in words`, extraPhrase(sheet.at("E"), name)));
  }

  layOutFirst(): void {
    this.heading("Extras");
    for (const index of upTo(FIRST_EXTRAS)) this.line(index);
    const more = `Extras ${FIRST_EXTRAS + 1} to ${MOST_EXTRAS} are below the working`;
    this.sheet.line({ "A:H": remarkCell(more, { indent: false }) }, 11.25);
    this.summary = this.sheet.row;
    for (const { all, heading } of MEASURES) this.sheet.nameRows(`Extras${heading}`, all, this.rows[0]!);
  }

  layOutRest(): void {
    const { sheet } = this;
    sheet.gap();
    this.heading("More extras");
    const first = sheet.row + 1;
    for (const index of upTo(MOST_EXTRAS).slice(FIRST_EXTRAS)) this.line(index);
    for (const { all, heading, unit } of MEASURES) {
      const meaning = { label: `More extras: ${heading.toLowerCase()}`, unit, source: COMPONENTS };
      sheet.plan.cells[all + this.summary] = result(
        undefined,
        `SUM(${all}${first}:${sheet.at(all)})`,
        meaning,
        quietly(unit),
      );
    }
    sheet.calm(`E${first}:K${sheet.row}`);
  }

  /** An extra's cells among the lines of what is aboard. */
  readonly cellsAboard = (index: number): Record<string, PlannedCell> =>
    mapValues(
      { B: ["E", "number"], C: ["Q", "row"], K: ["O", "berths"], N: ["P", "crew"], O: ["V", "words"] },
      ([column, what]) => working(`${extraLabel(index)}: ${what}, as above`, `${column}${this.rows[index]}`),
    );
}
