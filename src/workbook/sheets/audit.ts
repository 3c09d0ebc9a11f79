/** The Audit sheet: each main figure beside a check worked by another route, for readers who have no add-in. */
import { nameOf } from "../../rules/figures";
import { EDGE_PLACES } from "../../rules/numbers";
import { keysOf } from "../../rules/records";
import type { Load } from "../../rules/ship/components";
import { ENGINES_IN_A_PAIR, MONTHS_IN_A_YEAR } from "../../rules/ship/engines";
import { RESULTS, type ResultKey } from "../../rules/ship/result";
import { BODY_BANDS, PARTS } from "../../rules/ship/tables";
import { FEET_IN_A_MILE, SECONDS_IN_A_DAY } from "../../rules/travel/journey";
import { absolute } from "../address";
import { plainFormula } from "../calls/twins";
import { nodesOf, ourCall, treeOf } from "../formula/syntax";
import { shipNameOf } from "../shipNames";
import { guardedBy, note, Planner, result, text, type Meaning, type SheetPlan } from "./plan";
import { loadOf, ofHull, ofMake } from "./shipFormulas";
import { FAULT, INDENTED, RIGHT, STYLES } from "./styles";

/** One part in this many. */
const AGREEMENT = "1000000000";

const EXTRAS = { volume: "ExtraVolumes", mass: "ExtraMasses", cost: "ExtraCosts" };
const everyPart = (measure: keyof Load) =>
  `${loadOf(keysOf(PARTS.rows), measure)}+SUMPRODUCT(ExtraCounts,${EXTRAS[measure]})`;
const inBand = (band: string) => `ROUND(CheckShipMass,${EDGE_PLACES})>=${nameOf(band, "tons")}`;
const [LIGHTEST, ...HEAVIER] = keysOf(BODY_BANDS.rows);
const BAND = `CHOOSE(MAX(1,${HEAVIER.map((band, index) => `${index + 2}*(${inBand(band)})`).join(",")}),${[LIGHTEST!, ...HEAVIER].map((band) => nameOf(band, "body")).join(",")})`;
const ENGINES = `${ENGINES_IN_A_PAIR}*EnginePairs`;

/** The checks lean on each other and on the inputs, never on the figures they check. */
const SHIP_CHECKS: [ResultKey, how: string, formula: string][] = [
  ["volume", "Every part again, from Rules", everyPart("volume")],
  ["componentMass", "Every part again, from Rules", everyPart("mass")],
  ["componentCost", "Every part again, from Rules", everyPart("cost")],
  [
    "hullWeight",
    "Structure and plating as one product",
    `CheckComponentMass*${ofHull("structureShare")}*(1+CheckShipVolume*${ofHull("platingRate")}*IF(IsArmoured,${ofHull("armourFactor")},1))`,
  ],
  ["mass", "The two checks above, added", "CheckComponentMass+CheckHullWeight"],
  [
    "body",
    "The highest band that the mass reaches",
    `${BAND}+${ofHull("body")}+${ofHull("reinforcedBody")}*MAX(IF(IsArmoured,1,0),MIN(1,RamsChosen))`,
  ],
  [
    "airSpeed",
    "From the tons that the engines are rated for",
    `AtmosphericPairs*TonsPerAtmosphericPair*BaseAirSpeed*${ofHull("speedFactor")}/CheckShipMass`,
  ],
  ["crystalWidth", "From the load on one pair", "CheckShipMass/EnginePairs*MaxAcceleration/CrystalDivisor"],
  ["crystalCost", "Straight from the width", "CrystalPrice*CrystalDensity*CheckCrystalWidth^3"],
  [
    "crystalLifeMonths",
    "From the load alone: acceleration cancels",
    "CrystalLifeFactor*CheckShipMass/(EnginePairs*CrystalDivisor)",
  ],
  [
    "coreCost",
    "Straight from the width",
    "CorePrice*CheckCrystalWidth^1.5*SQRT(EnduranceWeeks*CrystalDensity*CoreFactor)",
  ],
  ["rechargeCost", "Core by core", `RechargeShare*CheckCoreCost*${ENGINES}`],
  [
    "totalCost",
    "Engine by engine, then the rest",
    `${ENGINES}*((CheckCrystalCost+CheckCoreCost)*(1+${ofMake("share")})+${ofMake("base")})+SpareCrystals*CheckCrystalCost+CheckHullWeight*HullPrice+CheckComponentCost`,
  ],
  [
    "monthlyCost",
    "A year's cost, by twelve",
    `(${ENGINES}*CheckCrystalCost*${MONTHS_IN_A_YEAR}/CheckCrystalLifeMonths+CheckRechargeCost*WeeksPerYear/EnduranceWeeks)/${MONTHS_IN_A_YEAR}`,
  ],
];

/** Cells that call our functions in the add-in edition. */
const CALLING = [
  "StructureWeight",
  "PlatingWeight",
  "CrystalWidth",
  "CoreMass",
  "JourneyDays",
  "FlyerAAgility",
  "FlyerBAgility",
];

export function auditSheet(audited: SheetPlan[]): SheetPlan {
  const sheet = new Planner("Audit", [28, 17, 17, 13, 9, 38, 19]);
  const cellNamed = (name: string) =>
    audited.flatMap((plan) => Object.values(plan.cells)).find((cell) => cell.name === name)!;
  const heading = (title: string, check: string, how: string) => {
    sheet.gap();
    sheet.heading({ A: title, B: "Figure", C: check, D: "<Unit", E: "Agrees", F: `<${how}`, G: "<Source" });
  };
  const row = (name: string, { label, unit, source }: Meaning, how: string, check: string, checkName?: string) => {
    sheet.line({
      A: text(label!),
      B: result(undefined, name, { label, unit, source }),
      C: result(checkName, check, { label: `Check of ${label}`, unit, source }),
      D: note(unit),
      F: note(how),
      G: note(source),
    });
    const [figure, second] = [sheet.at("B"), sheet.at("C")];
    const agrees = `IF(ISNUMBER(${second}),ABS(${figure}-${second})<=ABS(${second})/${AGREEMENT},${figure}=${second})`;
    sheet.put(
      "E",
      result(
        undefined,
        `IF(IFERROR(${agrees},FALSE),"Yes","NO")`,
        { label: `${label} agrees with its check` },
        { bold: true },
      ),
    );
  };

  sheet.title("A:E", "Audit", "F:G", "Every main figure, worked twice");
  const verdict = 'IF(AuditFailures=0,"all checks agree.","checks that fail: "&AuditFailures&".")';
  sheet.line(
    {
      "A:G": {
        name: "AuditStatus",
        label: "Overall status",
        formula: `"Audit of "&IF(ShipName="","the first ship",ShipName)&": "&${verdict}`,
        style: STYLES.status,
      },
    },
    18,
  );
  sheet.plan.highlights.push({
    range: sheet.at("A:G"),
    formula: `RIGHT(${absolute(sheet.at("A"))},6)<>"agree."`,
    ...FAULT,
  });
  sheet.plan.frozenRows = sheet.row;
  const first = sheet.row + 1;

  heading("Inputs", "Should be", "How it is checked");
  for (const [prefix, title] of [
    ["Rules", "Rules"],
    ["Ship", "Ship"],
    ["Travel", "Travel"],
    ["Ether", "Ether flyer"],
    ["Ledger", "Inventions"],
  ]) {
    row(
      `IF(${prefix}OK,"possible","impossible")`,
      { label: `Inputs on ${title}` },
      "That sheet's banner names any at fault",
      '"possible"',
    );
  }

  heading("Main figures", "Check", "How it is checked");
  for (const [key, how, formula] of SHIP_CHECKS)
    row(shipNameOf(key), RESULTS[key], how, guardedBy("ShipOK")(formula), `Check${shipNameOf(key)}`);
  const travel = guardedBy("TravelOK");
  row(
    "JourneyDistance",
    cellNamed("JourneyDistance"),
    "The distance covered in that time",
    travel(`TravelAcceleration*Gravity*(JourneyDays*${SECONDS_IN_A_DAY}/2)^2/${FEET_IN_A_MILE}/1000000`),
  );
  row(
    "JourneyPeakSpeed",
    cellNamed("JourneyPeakSpeed"),
    "Acceleration for half the time",
    travel(`TravelAcceleration*Gravity*JourneyDays*${SECONDS_IN_A_DAY}/2/${FEET_IN_A_MILE}`),
  );

  heading("Functions", "Plain twin", "In the add-in edition");
  for (const name of CALLING) {
    const cell = cellNamed(name);
    const id = nodesOf(treeOf(cell.formula!)).map(ourCall).find(Boolean);
    row(name, cell, `ASTRO.${id}`, plainFormula(cell.formula!, true));
  }
  sheet.nameRows("AuditVerdicts", "E", first);
  sheet.plan.highlights.push({ range: `A${first}:G${sheet.row}`, formula: `$E${first}="NO"`, ...FAULT });

  sheet.gap();
  const total = (name: string | undefined, label: string, formula: string, remark: string) =>
    sheet.line({
      A: text(label, { bold: true }),
      B: result(name, formula, { label }, RIGHT, { bold: true }),
      "C:G": note(remark, INDENTED),
    });
  total(
    "AuditFailures",
    "Checks that fail",
    'COUNTIF(AuditVerdicts,"NO")',
    "A figure agrees if it is within one part in a thousand million of its check.",
  );
  total(
    undefined,
    "Rows with a house rule",
    "HouseRuleCount",
    "Marked on the Rules sheet. A house rule is not a fault.",
  );
  sheet.gap();
  sheet.paragraph(
    "A:G",
    "This sheet catches a figure that is wrong. Only the add-in's Audit tab, or the astrowright command, can tell you that no formula at all has been changed.",
    { size: 9, italic: true },
  );
  sheet.printTo("G");
  return sheet.plan;
}
