/** What other sheets read about a ship, as two columns of the Ship sheet: a name, and its value. */

import { keysOf } from "../../../lib/records";
import { fixed, working } from "../../../workbook/layout/cells";
import type { Planner } from "../../../workbook/layout/planner";
import { DESIGN_FIELDS } from "../rules/design";
import { shipNameOf } from "../rules/names";
import { RESULTS } from "../rules/result";

export const FACTS = "ShipFacts";

const inputsOf = (type: string) =>
  keysOf(DESIGN_FIELDS).flatMap((key) =>
    DESIGN_FIELDS[key].kind.type === type && key !== "refereeNotes" && key !== "secret" ? shipNameOf(key) : [],
  );

/** These would show 0 if they were blank. The referee's notes and mark are never among them. */
export const TEXT_FACTS = [...inputsOf("text"), ...inputsOf("choice")];

/** These are 0 if they were left blank. */
export const NUMBER_FACTS = [...inputsOf("number"), "CampaignId"];

export const FACT_NAMES = [
  ...["ShipOK", ...TEXT_FACTS, ...NUMBER_FACTS],
  ...["ControlPart", "NavigationPart", "RadioPart", "RamsChosen", "HullRow", "MakeRow", "IsArmoured", "ExtrasAboard"],
  ...[
    "Galleys",
    "GalleyExtensions",
    "PersonWeeks",
    "Engines",
    "Berths",
    "ExtrasCrew",
    "PartsCrew",
    "IsWarship",

    "AtmosphericPairsNeeded",
    "LifeboatsNeeded",
    "MonthlyWear",
    ...keysOf(RESULTS).map(shipNameOf),
  ],
];

/** Gives the first of their rows. */
export function layOutFacts(sheet: Planner): number {
  sheet.gap();
  sheet.heading({ A: FACTS, "B:K": "<What the Card and Itinerary sheets read" });
  const first = sheet.row + 1;
  const cells = Object.entries(sheet.plan.cells);
  const addressOf = (name: string) => cells.find(([, cell]) => cell.name === name)![0];
  /** A choice's row of checks has it with its blank kept. */
  const textOf = (name: string) =>
    inputsOf("text").includes(name) ? `${addressOf(name)}&""` : addressOf(`${name}Chosen`).replace("H", "B");
  for (const name of FACT_NAMES)
    sheet.line({
      A: fixed(`${FACTS}: the name ${name}`, name),
      B: working(`${FACTS}: ${name}`, TEXT_FACTS.includes(name) ? textOf(name) : name),
    });
  return first;
}
