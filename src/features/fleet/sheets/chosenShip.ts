/** Workings that bring any ship's results to a sheet: from its own sheet, or from the Fleet by name. Nothing is priced again. */

import { NAME } from "../../../lib/fields/kinds";
import { derived } from "../../../workbook/formula/derive";
import { fixed, gated, text, working } from "../../../workbook/layout/cells";
import { input, workingLine } from "../../../workbook/layout/inputs";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { NUMBER_FACTS } from "../../ship/sheets/facts";
import { amongFacts, countInFleet, factInFleet, layOutExtras, rowInFleet } from "./fleetFacts";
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

const PROBLEMS = [
  "The Fleet has no ship of that name.",
  "The Fleet has several ships of that name.",
  "Its row in the Fleet has no price. See its Status.",
  "The ship's sheet is gone, or shows no price. See the banner there.",
];

export class ChosenShip {
  /** The facts that the sheet's formulas use. */
  private readonly wanted = new Set(["TotalCost"]);
  private readonly prefix;

  constructor(private readonly on: Chooser) {
    this.prefix = CHOOSERS[on];
  }

  private nameFor = (name: string) => this.prefix + name.replace(/^Ship|Class$/, "");

  /** The name of the cell that holds a fact here. */
  readonly fact = (name: string) => (/^Extras(List|Found)$/.test(name) || this.wanted.add(name), this.nameFor(name));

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
    line("InFleet", "It is named", `TRIM(${typed})<>""`);
    line("Matches", "Ships of that name", `IF(${prefix}InFleet,IFERROR(${countInFleet(typed)},0),0)`);
    line("Row", "Its row in the Fleet", `IF(${prefix}Matches=1,${rowInFleet(typed)},0)`);
    const price = `IF(${prefix}InFleet,INDEX(Fleet[TotalCost],MAX(1,${row})),VLOOKUP("TotalCost",${source},2,FALSE))`;
    line("HasPrice", "It has a price", `ISNUMBER(${price})`);
    line(
      "Fault",
      "Which problem",
      `IFS(NOT(${prefix}InFleet),IF(${prefix}HasPrice,0,4),${prefix}Matches=0,1,${prefix}Matches>1,2,${prefix}HasPrice,0,TRUE,3)`,
    );
    const first = sheet.row + 1;
    PROBLEMS.forEach((words, index) =>
      sheet.line({ A: text(`Problem ${index + 1}`, STYLES.working), B: fixed(`Problem ${index + 1}`, words) }),
    );
    sheet.nameRows(`${prefix}Problems`, "B", first);
    line("OK", "The ship can be read", `${prefix}Fault=0`);
    line("Problem", "What is wrong", `IF(${prefix}OK,"",INDEX(${prefix}Problems,${prefix}Fault))`);
    line("ExtrasList", "Its list of extras", `IF(${row}>0,INDEX(Fleet[Extras],${row})&"","")`);
    if (this.wanted.has("ExtrasAboard"))
      sheet.plan.ranges[`${prefix}ExtrasFound`] = layOutExtras(sheet, `${prefix}ExtrasList`).replaceAll("$", "");

    sheet.heading({
      A: `In use, as ${prefix}Mass and so on`,
      B: "<Value",
      C: "<On its sheet",
      D: "<In the Fleet",
      E: "<Heading",
    });
    // A fact that follows from others adds them to the set, and so to this loop.
    for (const name of this.wanted) {
      sheet.line({ A: fixed(`The name ${name}`, name), E: fixed(`The Fleet's heading for ${name}`, headingFor(name)) });
      const [key, onSheet, inFleet, heading] = [..."ACDE"].map((column) => sheet.at(column));
      const chosen = `IF(${prefix}InFleet,${inFleet},${onSheet})`;
      const inUse = NUMBER_FACTS.includes(name) ? `IF(${prefix}InFleet,N(${inFleet}),N(${onSheet}))` : chosen;
      sheet.put("B", working(`The ship's ${name}`, gated(`${prefix}OK`, inUse), this.nameFor(name)));
      sheet.put("C", working(`${name}, on its sheet`, `IF(${prefix}InFleet,"",VLOOKUP(${key},${source},2,FALSE))`));
      sheet.put(
        "D",
        working(`${name}, in the Fleet`, `IF(${row}>0,${factInFleet(name, row, heading!, this.fact)},"")`),
      );
    }
  }
}
