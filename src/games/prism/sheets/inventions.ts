/** The Inventions sheet: an inventor's ledger, a row for each invention and each combination device. */
import { nameOf } from "../../../core/figures";
import type { Field } from "../../../core/kinds";
import { upTo } from "../../../core/numbers";
import { entriesOf } from "../../../core/records";
import type { Ruling } from "../../../core/rulings";
import type { Scalar } from "../../../spreadsheet/book";
import { input, Inputs } from "../../../spreadsheet/layout/inputs";
import {
  guardedBy,
  Planner,
  remarkCell,
  result,
  text,
  type PlannedCell,
  type SheetPlan,
} from "../../../spreadsheet/layout/plan";
import { INDENTED, LEFT, STYLES } from "../../../spreadsheet/layout/styles";
import { INVENTION_FIELDS, STAGES } from "../rules/invention";
import { INVENTION_RULINGS } from "../rules/rulings";
import { OPTICS } from "../rules/source";
import { DEVICE_FIELDS, DEVICE_ROWS, INVENTION_ROWS, INVENTOR_FIELDS, ledgerNameOf } from "./ledger";

const CHECKS = "P";
/** A row waits for its own inputs, the inventor's and the Rules sheet, so that one odd cell spoils no other row. */
const guardOf = (row: number, inventorRow: number) =>
  guardedBy(`${CHECKS}${row}&${CHECKS}${inventorRow}&RulesProblem=""`);
const MONEY = { format: '"£"#,##0.00;-"£"#,##0.00;"·"' };
const HEADING_HEIGHT = 38;
const { experimentation, weeks, combination, royalty } = INVENTION_RULINGS;

/** The source's own example. */
const OTTO = { name: "Otto Stark", skill: 12 };
const ENGINE = { name: "Electric engine", research: 10, success: -1, theory: 11, effort: 19, base: 6 };
const AEROPLANE = { name: "Aeroplane", first: 5, second: 13 };

/** A row's inputs in the given columns, and a way to make its results, which stay empty while `isUnused` holds. */
function rowOf(
  table: "invention" | "device",
  index: number,
  fields: Record<string, Field>,
  columns: string,
  example: Record<string, Scalar>,
  guarded: (formula: string) => string,
) {
  const title = `${nameOf(table)} ${index + 1}`;
  const name = (key: string) => ledgerNameOf(table, index, key);
  const inputs = entriesOf(fields).map(([key, field], column) => [
    columns[column],
    input(name(key), { ...field, label: `${title}: ${field.label}` }, index === 0 ? example[key] : undefined),
  ]);
  const figure =
    (isUnused: string) =>
    (label: string, formula: string, rulings: Ruling[] = [], style = {}): PlannedCell =>
      result(
        undefined,
        guarded(`IF(${isUnused},"",${formula})`),
        { label: `${title}: ${label}`, source: OPTICS, rulings },
        style,
      );
  return { name, cells: Object.fromEntries(inputs) as Record<string, PlannedCell>, figure };
}

const headingsOf = (fields: Record<string, Field>, columns: string) =>
  Object.fromEntries(Object.values(fields).map(({ label }, column) => [columns[column], label]));

function inventions(sheet: Planner, inputs: Inputs, inventorRow: number): void {
  const columns = "ABCDEFGH";
  sheet.heading(
    {
      ...headingsOf(INVENTION_FIELDS, columns),
      I: "Misc",
      J: "Quality",
      K: "Experimentation needed",
      L: "Weeks",
      M: "<Stage",
      N: "Royalty a month",
    },
    HEADING_HEIGHT,
  );
  for (const index of upTo(INVENTION_ROWS)) {
    const {
      name,
      cells,
      figure: figureOf,
    } = rowOf("invention", index, INVENTION_FIELDS, columns, ENGINE, guardOf(sheet.row + 1, inventorRow));
    const figure = figureOf(`${name("research")}=""`);
    const [misc, quality, needed, stage] = [..."IJKM"].map((column) => `${column}${sheet.row + 1}`);
    const numbers = `${name("research")},${name("success")}`;
    const skill = `IF(${name("collaborator")}="",InventorSkill,MAX(InventorSkill,${name("collaborator")}))`;
    const shortfalls = [`${name("research")}-${name("theory")}`, `1-${quality}`, `${needed}-${skill}`];
    const stuck = STAGES.reduceRight(
      (later, title, at) => `IF(${shortfalls[at]}>0,"${title}: "&(${shortfalls[at]})&" short",${later})`,
      '"Working"',
    );
    inputs.line({
      ...cells,
      I: figure("Misc penalty", `ASTRO.INVENTIONMISC(${numbers})`),
      J: figure("quality", `${name("effort")}+${misc}`),
      K: figure("Experimentation needed", `ASTRO.EXPERIMENTSKILL(${numbers},HalveResearch=1)`, [experimentation]),
      L: figure("weeks", `IF(${skill}<${needed},"n/a",ASTRO.INVENTIONWEEKS(${numbers},${skill},HalveResearch=1))`, [
        experimentation,
        weeks,
      ]),
      M: figure("stage", stuck, [], INDENTED),
      N: figure(
        "royalty",
        `IF(AND(${stage}="Working",${name("base")}>0),ASTRO.PATENTINCOME(${name("base")},${quality},${name("adjustment")}),0)`,
        [royalty],
        MONEY,
      ),
    });
  }
}

function devices(sheet: Planner, inputs: Inputs, inventorRow: number): void {
  const columns = "ABCDEGH";
  sheet.heading(
    {
      ...headingsOf(DEVICE_FIELDS, columns),
      A: "Combination device",
      F: "",
      I: "",
      J: "Effective skill",
      "K:L": "",
      M: "<Stage",
      N: "Royalty a month",
    },
    HEADING_HEIGHT,
  );
  for (const index of upTo(DEVICE_ROWS)) {
    const {
      name,
      cells,
      figure: figureOf,
    } = rowOf("device", index, DEVICE_FIELDS, columns, AEROPLANE, guardOf(sheet.row + 1, inventorRow));
    const [skills, effective, stage] = [name("skills"), `J${sheet.row + 1}`, `M${sheet.row + 1}`];
    const figure = figureOf(`COUNT(${skills})=0`);
    inputs.line({
      ...cells,
      F: text(""),
      I: text(""),
      J: figure("effective skill", `IF(MIN(${skills})<=0,"n/a",ASTRO.COMBINATIONSKILL(${skills}))`, [combination]),
      "K:L": text(""),
      M: figure(
        "stage",
        `IF(MIN(${skills})<=0,"A part is not ready",IF(${effective}>0,"Working","Does not work yet"))`,
        [combination],
        INDENTED,
      ),
      N: figure(
        "royalty",
        `IF(AND(${stage}="Working",${name("base")}>0),ASTRO.PATENTINCOME(${name("base")},${effective},${name("adjustment")}),0)`,
        [royalty],
        MONEY,
      ),
    });
    sheet.plan.ranges[skills] = sheet.at("B:E");
  }
}

export function inventionsSheet(): SheetPlan {
  const sheet = new Planner(
    "Inventions",
    [24, 12, 12, 11, 11, 15, 11, 11, 7, 9, 15, 7, 24, 11, 2, 80, 3, 3, 3, 3, 3, 3],
  );
  const inputs = new Inputs(sheet, "Ledger", CHECKS);
  sheet.title("A:H", "The Inventor's Ledger", "I:N", "Prism: Edison's Optics");
  inputs.banner(
    "A:N",
    `IF(HalveResearch=1,"Experimentation follows the source's rule, which halves the research requirement.","Note. Experimentation follows the source's example, which does not halve the research requirement.")`,
  );
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  for (const [key, field] of entriesOf(INVENTOR_FIELDS))
    inputs.line({ A: text(field.label), "B:C": input(nameOf("inventor", key), field, OTTO[key], LEFT) });
  const inventorRow = sheet.row;

  sheet.gap();
  const first = sheet.row + 1;
  inventions(sheet, inputs, inventorRow);
  sheet.gap();
  devices(sheet, inputs, inventorRow);
  inputs.close();
  sheet.nameRows("Royalties", "N", first);
  sheet.line({
    "A:M": text("All royalties, a month", STYLES.total, LEFT),
    N: result(
      "TotalRoyalties",
      guardedBy("LedgerOK")("SUM(Royalties)"),
      { label: "All royalties", unit: "£", source: OPTICS },
      STYLES.total,
      MONEY,
    ),
  });
  sheet.line({ "A:N": remarkCell("Give a base to patent an invention. It earns only once it is working.") });
  sheet.printTo("N", { landscape: true });
  inputs.workings(["A", "B:C", "D:E", "F:N"]);
  return sheet.plan;
}
