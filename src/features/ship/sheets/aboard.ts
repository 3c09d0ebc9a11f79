/** The workings that look up each line of a ship in the catalogue, for its crew, its warnings and its card. */
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, recordOf } from "../../../lib/records";
import { stepsFrom } from "../../../lib/rules/steps";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { PlannedCell } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import { cellUnder } from "../../../workbook/model/tables";
import { COUNTED_KEYS, FittingKey, FITTINGS, Part, partsOf } from "../../catalogue/fittings";
import { PARTS } from "../../catalogue/shipTables";
import { COMPONENTS } from "../../catalogue/source";
import { MOST_EXTRAS } from "../rules/design";
import { shipNameOf } from "./shipNames";

/** The name that says how many of a part are aboard, where that is not its input. */
export const COUNTED_BY: Partial<Record<Part, string>> = {
  galley: "Galleys",
  galleyExtension: "GalleyExtensions",
  supplies: "PersonWeeks",
  ram: "RamsChosen",
};

/** The name that holds the part which an input chooses. */
export const CHOSEN_IN = {
  controlRoom: "ControlPart",
  navigationEngine: "NavigationPart",
  radio: "RadioPart",
} as const;

/** A formula for what a row of the Parts table has under a heading. */
export const inPartRow = (heading: string, row: string) => cellUnder("Parts", ["Name", "Usable"], heading, row);

const step = stepsFrom(COMPONENTS);
const allLike = (label: string, part: Part) =>
  step(label, "", `SUMIF(LineKinds,${literal(PARTS.rows[part].label)},LineCounts)`, "With any part that is like one.");

/** What follows from those lines. The rules add the same up from the design. */
export const ABOARD_STEPS = {
  navigationEngineModifier: step("Navigation engine's aid", "modifier", "SUM(LineAids)", "From the catalogue."),
  partsCrew: step("Crew of the guns", "people", "SUMPRODUCT(LineCounts,LineCrews)", "Number × the catalogue's crew."),
  earliestYear: step("Earliest year", "year", "MAX(LineYears)", "When the newest part or the make appeared."),
  lateParts: step("Not yet made", "", 'TEXTJOIN("; ",TRUE,LineLateParts)', ""),
  misfits: step("Parts that need another hull", "", 'TEXTJOIN("; ",TRUE,LineMisfits)', ""),
  allAirLocks: allLike("Air locks", "airLock"),
  allLifeboats: allLike("Lifeboats", "lifeboat"),
  allTelescopes: allLike("Telescopes", "telescope"),
};

/** Those with a heading are looked up under it. */
const COLUMNS: Record<string, [letter: string, heading?: string]> = {
  LineCounts: ["B"],
  LineRows: ["C"],
  LineNames: ["D", "Key"],
  LineKinds: ["E", "Kind"],
  LineYears: ["F", "Its year"],
  LineAids: ["G", "Its navigation"],
  LineHulls: ["H", "Its hull"],
  LineWeapons: ["I", "Weapon"],
  LineCrews: ["J", "Its crew"],
  LineBerths: ["K", "Its berths"],
  LineLateParts: ["L"],
  LineMisfits: ["M"],
};

export const LINE_RANGES = keysOf(COLUMNS);

/** The key of an extra's line. */
export const extraLabel = (index: number) => `Extra ${index + 1}`;

/**
 * A line for the hull and the make, for each of the book's parts, and for each extra. `spelt` rewrites a formula in the Ship sheet's names, and
 * `extraCells` gives an extra's number, its row in the catalogue, and whatever else it has. Gives the range of each column.
 *  Without warnings, it has only what crew and berths need.
 */
export function layOutAboard(
  sheet: Planner,
  spelt: (formula: string) => string,
  extraCells: (index: number, headings: number) => Record<string, PlannedCell>,
  hasWarnings = true,
) {
  sheet.gap();
  const titles = { B: "Counted", C: "Part", L: "If too new", M: "If the hull is wrong" };
  const columns = Object.values(COLUMNS).filter(([letter]) => hasWarnings || "BCEJK".includes(letter));
  const headings = columns.map(([letter, heading = titles[letter as "B"]]) => [
    letter,
    { ...fixed(`Aboard: the heading ${heading}`, heading), style: { ...STYLES.column, ...LEFT, size: 9, wrap: true } },
  ]);
  sheet.line({ A: text("What is aboard", STYLES.heading), ...Object.fromEntries(headings) }, 26);
  const top = sheet.row;
  const first = top + 1;
  const lateCell = (label: string) =>
    working(`${label}, if not yet made`, `IF(N(${sheet.at("F")})>N(${spelt("ShipYear")}),${sheet.at("D")},"")`);
  const chosenLine = (label: string, owner: string) => {
    const named = (key: string) => working(`${label}: its ${key}`, spelt(`${owner}.${key}`));
    sheet.line({ A: text(label, STYLES.working), D: named("name"), E: named("kind") });
  };
  if (hasWarnings) {
    chosenLine("The hull", "Hull");
    chosenLine("The make", "Make");
    sheet.put("F", working("The make: its year", spelt("Make.year")));
    sheet.put("L", lateCell("The make"));
  }
  const [hull, kind] = [absolute(`D${first}`), absolute(`E${first}`)];
  const line = (label: string, own: () => Record<string, PlannedCell>, skipped: string) => {
    sheet.line();
    const [name, needs] = [..."DH"].map((letter) => sheet.at(letter));
    for (const [letter, heading] of columns) {
      const found = `IF(N($${sheet.at("B")})*$${sheet.at("C")},${inPartRow(`${letter}$${top}`, `$${sheet.at("C")}`)},"")`;
      if (heading && !skipped.includes(letter)) sheet.put(letter, working(`${label}: ${heading.toLowerCase()}`, found));
    }
    for (const [letter, cell] of Object.entries(own())) sheet.put(letter, cell);
    if (!hasWarnings) return;
    sheet.put("L", lateCell(label));
    const fits = `OR(${needs}="",${needs}=${hull},${needs}=${kind})`;
    sheet.put("M", working(`${label}, if it needs another hull`, `IF(${fits},"",${name}&" needs "&${needs})`));
  };
  const bookLines = (key: FittingKey, skipped: string) => {
    const chosen = CHOSEN_IN[key as "radio"];
    for (const part of partsOf(key).slice(0, chosen ? 1 : undefined)) {
      const label = chosen ? FITTINGS[key].field.label : part.label;
      const count = COUNTED_BY[part.key] ?? shipNameOf(key);
      line(
        label,
        () => ({
          A: chosen ? working(`${label}: its part`, spelt(chosen)) : fixed(`${label}: its name`, label),
          B: chosen ? fixed(`${label}: number aboard`, 1) : working(`${label}: number aboard`, spelt(count)),
          C: working(`${label}: its row`, `IFERROR(MATCH(${sheet.at("A")},Parts[Key],0),0)`),
        }),
        skipped,
      );
    }
  };
  // The galley and the supplies depend on the berths, so they stand outside the lines that give those.
  for (const key of keysOf(FITTINGS)) if (!COUNTED_KEYS.includes(key)) bookLines(key, "K");
  const firstCounted = sheet.row + 1;
  for (const key of COUNTED_KEYS) bookLines(key, "");
  const firstExtra = sheet.row + 1;
  for (const index of upTo(MOST_EXTRAS)) {
    const label = extraLabel(index);
    line(label, () => ({ A: fixed(`${label}: its key`, label), ...extraCells(index, top) }), "J");
  }
  const last = sheet.row;
  const from = (row: number, letter: string) => `${letter}${row}:${letter}${last}`;
  const ranges = recordOf(
    entriesOf(COLUMNS).flatMap(([name, column]) =>
      columns.includes(column) ? [[name, from(first, column[0])] as const] : [],
    ),
  );
  const chosen = hasWarnings && { HullName: `D${first}`, MakeName: `D${first + 1}` };
  return { ranges: { ...ranges, ...chosen }, firstCounted, firstExtra, from };
}
