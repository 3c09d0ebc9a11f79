/** Workings that bring any ship to a sheet: one of the Fleet by name, or one linked from its own sheet. */
import { NAME, TEXT } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { result, text } from "../../../workbook/layout/cells";
import { formulaFor } from "../../../workbook/layout/columns";
import { input, linked } from "../../../workbook/layout/inputs";
import { AS_IT_IS, valueOrBlank } from "../../../workbook/layout/keyed";
import { type PlannedCell } from "../../../workbook/layout/plan";
import { type Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import { ROW_FIELDS } from "../../ship/rules/row";
import { isPricedByRules } from "../../ship/sheets/crossChecks";
import { shipNameOf } from "../../ship/sheets/shipNames";
import { IN_FLEET, ROW_WORKINGS } from "./fleetSheet";

/** What each such sheet's names begin with: CardShip, CardSource, CardProblem, CardOK. */
export const CHOOSERS = { Card: "Card", Itinerary: "Tour" } as const;

export type Chooser = keyof typeof CHOOSERS;

/** Whether the inputs are valid, and then each input. The referee's notes are never included. */
export const SOURCE_KEYS = ["ok", ...keysOf(ROW_FIELDS).filter((key) => key !== "refereeNotes")];

export const sourceName = (key: string) => (key === "ok" ? "ShipOK" : shipNameOf(key));

/** It gives a blank if the ship's sheet is deleted. `named` spells one of that ship's names. */
export function sourceLink(key: string, named: (name: string) => string = String): string {
  const cell = named(sourceName(key));
  const value = key === "ok" ? `IF(${cell}="","",IF(${isPricedByRules(named)},${cell},"changed"))` : valueOrBlank(cell);
  return `IFERROR(${value},"")`;
}

export const choiceOfShip = (on: Chooser) =>
  input(`${CHOOSERS[on]}Ship`, { label: "Ship of the Fleet", kind: NAME, optional: true });

export const HOW_TO_CHOOSE =
  "Type the name of a ship in the Fleet, or leave it blank for the first ship, or the last picked in the pane.";

/** They go below whatever the sheet has, as far across as the column `last`. */
export class ChosenShip {
  /** A reference, by the key that stands for it. */
  protected readonly meanings = new Map<string, string>();
  private readonly prefix;

  constructor(
    protected readonly sheet: Planner,
    on: Chooser,
    private readonly last: string,
  ) {
    this.prefix = CHOOSERS[on];
    this.choice();
    this.inputs();
    sheet.gap();
    for (const { key, label, formula } of ROW_WORKINGS) this.working(key, label, formula);
  }

  /** Puts a reference for each `{key}` in the sheet's formulas. */
  place(): void {
    const { cells } = this.sheet.plan;
    const meaningOf = (key: string) => {
      const meaning = this.meanings.get(key);
      if (!meaning) throw new Error(`The ${this.sheet.plan.name} sheet has nothing to put for ${key}.`);
      return meaning;
    };
    for (const [address, cell] of Object.entries(cells)) {
      if (!cell.formula) continue;
      const style = (cell.style?.format ?? "General") === "General" ? { ...cell.style, ...AS_IT_IS } : cell.style;
      cells[address] = { ...cell, style, formula: formulaFor(cell.formula, meaningOf) };
    }
  }

  protected cell = (label: string, formula: string, name?: string): PlannedCell =>
    result(name, formula, { label }, STYLES.working, AS_IT_IS);

  working(key: string, label: string, formula: string, name?: string): void {
    this.sheet.line({ A: text(label, STYLES.working), B: this.cell(label, formula, name) });
    this.meanings.set(key, absolute(this.sheet.at("B")));
  }

  private choice(): void {
    const { prefix } = this;
    const typed = `TRIM(${prefix}Ship)`;
    const isFleets = `${typed}<>""`;
    this.working(
      "matches",
      "Ships of that name in the Fleet",
      `IF(${isFleets},IFERROR(${IN_FLEET.duplicates(typed)},0),0)`,
    );
    this.working("row", "Row in that table", `IF({matches}=1,${IN_FLEET.row(typed)},0)`);
    const inRow = `IF(${IN_FLEET.cell("{row}", "status")}="ok","","Its row in the Fleet, or the Rules sheet, has an invalid input.")`;
    const ofFleet = `IF({matches}=1,${inRow},IF({matches}=0,"The Fleet has no ship of that name.","The Fleet has several ships of that name."))`;
    // Some programs save TRUE as 1.
    const ifUnchanged =
      'IF(AND(IF({ok}="",FALSE,{ok}),RulesOK),"","The ship sheet is gone, or it or the Rules sheet has an invalid input.")';
    const ofSheet = `IF({ok}="changed","A formula on the ship's sheet has been changed. See the banner there.",${ifUnchanged})`;
    this.working("problem", "What is wrong", `IF(${isFleets},${ofFleet},${ofSheet})`, `${prefix}Problem`);
    this.working("isValid", "The ship can be read", `${prefix}Problem=""`, `${prefix}OK`);
    this.working("status", "The same, as a Fleet status", `IF(${prefix}OK,"ok","")`);
  }

  /** The pane links the first column to another ship's sheet. */
  private inputs(): void {
    const { sheet, prefix } = this;
    sheet.gap();
    sheet.heading({ A: "Ship inputs", B: "<On its sheet", [`C:${this.last}`]: "<In use" });
    const first = sheet.row + 1;
    for (const key of SOURCE_KEYS) {
      const label = ROW_FIELDS[key]?.label ?? "The inputs are valid";
      const own = linked(input("", { label: `${label}, on its sheet`, kind: TEXT, optional: true }), sourceLink(key));
      sheet.line({
        A: text(label, STYLES.working),
        B: { ...own, name: undefined, style: { ...own.style, ...AS_IT_IS, size: 9 } },
      });
      const fromSheet = absolute(sheet.at("B"));
      const inUse = `IF(${prefix}OK,IF({row}>0,${valueOrBlank(IN_FLEET.cell("{row}", key))},${valueOrBlank(fromSheet)}),"")`;
      this.meanings.set(key, key === "ok" ? fromSheet : absolute(sheet.put("C", this.cell(label, inUse))));
    }
    sheet.nameRows(`${prefix}Source`, "B", first);
  }
}
