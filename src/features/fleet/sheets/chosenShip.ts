/** Workings that bring any ship's results to a sheet: from its own sheet, or from the Fleet by name. Nothing is priced again. */

import { NAME } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { derived } from "../../../workbook/formula/derive";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { input, workingLine } from "../../../workbook/layout/inputs";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { NUMBER_FACTS, TEXT_FACTS } from "../../ship/sheets/facts";
import { amongFacts, cellInFleet, countInFleet, factInFleet, layOutExtras, OWN_CELLS, rowInFleet } from "./fleetFacts";
import { headingFor } from "./fleetTable";

/** What each such sheet's names begin with: CardShip, CardOK, CardMass. */
export const CHOOSERS = { Card: "Card", Itinerary: "Tour" } as const;
export type Chooser = keyof typeof CHOOSERS;

/** The name that points at the facts of the Ship sheet which it follows. */
export const sourceName = (on: Chooser) => `${CHOOSERS[on]}Facts`;

export const choiceOfShip = (on: Chooser) =>
  input(`${CHOOSERS[on]}Ship`, { label: "Ship of the Fleet", kind: NAME, optional: true });

export const HOW_TO_CHOOSE =
  "Type the name of a ship in the Fleet, or leave it blank for the first ship, or the last picked in the pane.";

/** For a ship on a sheet, and then for no ship of that name, for one, and for several. */
const PROBLEMS = [
  "The ship's sheet is gone, or shows no price. See the banner there.",
  "The Fleet has no ship of that name.",
  "Its row in the Fleet has no price. See its Status.",
  "The Fleet has several ships of that name.",
];

/** After a prefix, these would be long to read. */
const SHORTER: Record<string, string> = {
  ExtrasList: "List",
  MaxAcceleration: "Thrust",
  PeopleAboard: "Aboard",
  EnginePairs: "Pairs",
  BattleStations: "Stations",
  LifeboatsNeeded: "BoatsNeeded",
  LineBerths: "BerthsEach",
  LineRows: "Parts",
  LineMisfits: "WrongHull",
  LineLateParts: "TooNew",
};

export class ChosenShip {
  /** The facts that the sheet's formulas use. */
  private readonly wanted = new Set(["TotalCost"]);
  private readonly prefix;

  constructor(private readonly on: Chooser) {
    this.prefix = CHOOSERS[on];
  }

  private nameFor = (name: string) =>
    this.prefix + (SHORTER[name] ?? name.replace(/^(Ship|Line)/, "").replace("Atmospheric", "Air"));

  /** The name of the cell that holds a fact here. */
  readonly fact = (name: string) => {
    if (name === "ExtrasList" || !OWN_CELLS.includes(name)) this.wanted.add(name);
    return this.nameFor(name);
  };

  readonly scope = amongFacts(this.fact);

  /** A formula in the Ship sheet's names, for this ship. */
  readonly formula = (formula: string) => derived(formula, this.scope);

  /** Call it last, when every fact has been asked for. */
  layOut(sheet: Planner): void {
    const { prefix, on } = this;
    const [typed, row, source] = [`${prefix}Ship`, `${prefix}Row`, sourceName(on)];
    const line = (name: string, label: string, formula: string) => workingLine(sheet, prefix + name, label, formula);
    sheet.gap();
    sheet.heading({ "A:E": "The ship" });
    line("Matches", "Ships of that name, or -1 with no name", `IF(TRIM(${typed})="",-1,${countInFleet(typed)})`);
    line(
      "Row",
      "Its row there, or 0 if none is named",
      `IFS(${prefix}Matches<0,0,${prefix}Matches=1,${rowInFleet(typed)})`,
    );
    line("OK", "It has a price", `ISNUMBER(${prefix}TotalCost)`);
    const first = sheet.row + 1;
    PROBLEMS.forEach((words, index) =>
      sheet.line({ A: text(`Problem ${index + 1}`, STYLES.working), B: fixed(`Problem ${index + 1}`, words) }),
    );
    const problems = `B${first}:B${sheet.row}`;
    line("Problem", "What is wrong", `IF(${prefix}OK,"",INDEX(${problems},MIN(4,IFERROR(${prefix}Matches,0)+2)))`);
    const ofSheet = (inFleet: string, key: string, heading: string) =>
      `IF(${row},${inFleet},VLOOKUP(${key},${source},COLUMN(${heading}),0))`;
    for (const [name, range] of entriesOf(layOutExtras(sheet, this.fact, ofSheet, on === "Card")))
      sheet.plan.ranges[this.nameFor(name)] = range;
    sheet.heading({ A: `In use, as ${prefix}Mass and so on`, B: "<Value", C: "<In the Fleet", D: "<Its heading" });
    // A fact that follows from others adds them to the set, and so to this loop.
    for (const name of this.wanted) {
      const isList = name === "ExtrasList";
      const column = isList ? "Extras" : headingFor(name);
      sheet.line({ A: fixed(`The name ${name}`, name), D: fixed(`The Fleet's heading for ${name}`, column) });
      const [key, inFleet, heading] = [..."ACD"].map((letter) => sheet.at(letter));
      const chosen = `IF(${row},${inFleet},VLOOKUP(${key},${source},2,0))`;
      const inUse = isList ? inFleet! : NUMBER_FACTS.includes(name) ? `N(${chosen})` : chosen;
      const there = column
        ? `IF(${row},${cellInFleet(heading!, row)}${isList || TEXT_FACTS.includes(name) ? '&""' : ""},"")`
        : factInFleet(name, row, heading!, this.fact);
      sheet.put("B", working(`The ship's ${name}`, inUse, this.nameFor(name)));
      sheet.put("C", working(`${name}, for a ship of the Fleet`, there));
    }
  }
}
