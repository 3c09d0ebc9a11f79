/** The Audit sheet: each main result beside a check calculated another way, for readers who have no add-in. */
import { nodesOf, ourCall, treeOf } from "../../../workbook/formula/syntax";
import { toPlainFormula } from "../../../workbook/functions/plainFormulas";
import { remarkCell, result, text } from "../../../workbook/layout/cells";
import { AGREEMENT_NOTE, preciseFormat, verdictCell } from "../../../workbook/layout/checks";
import { type Meaning, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { FAULT, INDENTED, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { absolute } from "../../../workbook/model/address";
import { type RuleSet } from "../../../workbook/model/ruleSet";
import { CALLS } from "../allGames";

export function auditSheet(games: RuleSet[], audited: SheetPlan[]): SheetPlan {
  const sheet = new Planner("Audit", [28, 17, 17, 13, 9, 38, 19]);
  const cellNamed = (name: string) =>
    audited.flatMap((plan) => Object.values(plan.cells)).find((cell) => cell.name === name)!;
  const heading = (title: string, check: string, how: string) => {
    sheet.gap();
    sheet.heading({ A: title, B: "Result", C: check, D: "<Unit", E: "Agrees", F: `<${how}`, G: "<Source" });
  };
  const row = (name: string, { label, unit, source }: Meaning, how: string, check: string) => {
    sheet.line({
      A: text(label!),
      B: result(undefined, name, { label, unit, source }, preciseFormat(unit)),
      C: result(undefined, check, { label: `Check of ${label}`, unit, source }, preciseFormat(unit)),
      D: remarkCell(unit),
      F: remarkCell(how),
      G: remarkCell(source),
    });
    sheet.put("E", verdictCell(label, sheet.at("B"), sheet.at("C")));
  };

  sheet.title("A:E", "Audit", "F:G", "Every main result, calculated twice");
  const status = `"Audit of "&IF(ShipName="","the first ship",ShipName)&": "&IF(AuditFailures=0,"all checks agree.","checks that fail: "&AuditFailures&".")`;
  sheet.line(
    {
      "A:G": {
        name: "AuditStatus",
        label: "Overall status",
        formula: `IFERROR(${status},"The first Ship sheet is gone. The add-in's audit can replace it.")`,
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
  for (const [prefix, title] of [["Rules", "Rules"], ...games.flatMap(({ verdicts = [] }) => verdicts)]) {
    row(
      `IF(${prefix}OK,"possible","impossible")`,
      { label: `Inputs on ${title}` },
      "That sheet's banner names any errors",
      '"possible"',
    );
  }

  heading("Main results", "Check", "How it is checked");
  for (const { name, how, formula } of games.flatMap(({ crossChecks = [] }) => crossChecks))
    row(name, cellNamed(name), how, formula);

  heading("Functions", "Plain formula", "In the add-in edition");
  for (const name of games.flatMap(({ calling = [] }) => calling)) {
    const cell = cellNamed(name);
    const id = nodesOf(treeOf(cell.formula!)).map(ourCall).find(Boolean);
    row(name, cell, `ASTRO.${id}`, toPlainFormula(CALLS, cell.formula!, true));
  }
  sheet.nameRows("AuditVerdicts", "E", first);
  sheet.plan.highlights.push({ range: `A${first}:G${sheet.row}`, formula: `$E${first}="NO"`, ...FAULT });

  sheet.gap();
  const total = (name: string | undefined, label: string, formula: string, remark: string) =>
    sheet.line({
      A: text(label, { bold: true }),
      B: result(name, formula, { label }, RIGHT, { bold: true }),
      "C:G": remarkCell(remark, INDENTED),
    });
  total("AuditFailures", "Checks that fail", 'COUNTIF(AuditVerdicts,"NO")', AGREEMENT_NOTE);
  total(
    undefined,
    "Rows with a house rule",
    "HouseRuleCount",
    "Marked on the Rules sheet. A house rule is not a fault.",
  );
  sheet.gap();
  sheet.smallPrint(
    "A:G",
    "This sheet checks the first ship's results, and every Ship sheet checks its own on its second page. Only the add-in's audit, or the astrowright command, can tell you that no formula at all has been changed.",
  );
  sheet.printTo("G");
  return sheet.plan;
}
