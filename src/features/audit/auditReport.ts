/** The audit for someone who has no add-in: its findings, every house rule, and how one ship's price is calculated. */
import { attempt } from "../../lib/attempt";
import { inUnit } from "../../lib/text/units";
import { capitalised, formatNumber, pounds } from "../../lib/text/words";
import { describeSpot, spotsNamed } from "../../workbook/edits/change";
import { cellOfConstant } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { rulesOf } from "../catalogue/constants";
import { componentLines } from "../ship/rules/components";
import { shipName } from "../ship/rules/record";
import { PRICE_TRAIL } from "../ship/rules/result";
import { readInputs } from "../ship/sheets/readDesign";
import { shipNameOf } from "../ship/sheets/shipNames";
import type { Opened } from "../template/open";
import { audit } from "./audit";
import { Explainer } from "./explain";
import { isFault, shownValue, verdictOn } from "./findings";
import type { Report, Section } from "./report";

/** The formulas that are actually on the ship's sheet, each in words and then in numbers. */
function trailOf({ book, template }: Opened, sheet: string, isAltered: boolean): Section[] {
  const { value: design, error } = attempt(() => readInputs(book, sheet));
  if (error) return [{ heading: ["The price"], rows: [], notes: [`The price cannot be traced. ${error.message}`] }];
  const explainer = new Explainer(book, template);
  const steps = spotsNamed(new Names(book), PRICE_TRAIL.map(shipNameOf), sheet).map((spot) => {
    const { label, value, unit, reading, calls, role } = explainer.explain(spot);
    const wording = calls[0]?.plainFormula ?? reading;
    const isSum = !!wording && /^SUM\(\w+\)$/.test(wording.formula);
    const working = !wording
      ? "Typed in"
      : isSum
        ? "The sum of the parts"
        : `${wording.inWords} = ${wording.inNumbers}`;
    const altered = role === "template formula" ? "" : ", altered";
    return [
      `${label} (${spot.address}${altered})`,
      working,
      typeof value === "number" ? inUnit(value, unit) : shownValue(value),
    ];
  });
  return [
    {
      heading: [`The parts of ${shipName(design)}`, "Cubic yards", "Tons", "Cost"],
      rows: componentLines(design, rulesOf(design)).map(({ count, label, volume, mass, cost }) => [
        `${formatNumber(count)} × ${label}`,
        formatNumber(volume),
        formatNumber(mass),
        pounds(cost),
      ]),
      notes: [
        "Developing engines are priced below, as crystals, cores and machinery.",
        ...(isAltered
          ? [
              "These lines follow the rules. The ship's sheet has a fault, so its totals below may differ: see the findings.",
            ]
          : []),
      ],
    },
    {
      heading: [`The price, on the sheet ${sheet}`, "Calculation", "Result"],
      rows: steps.slice(0, -1),
      total: steps.at(-1),
      isProse: true,
    },
  ];
}

export function auditedReport(opened: Opened, shipSheet?: string): Report {
  const findings = audit(opened.book, opened.template);
  const place = ({ sheet, address }: (typeof findings)[number]) => (address ? describeSpot({ sheet, address }) : sheet);
  const rules = findings.filter(({ kind, constant: rule }) => kind === "house rule" && rule);
  const names = new Names(opened.book);
  const houseRules = rules.flatMap(({ constant: rule, ...finding }) =>
    rule
      ? [[rule.label, String(rule.value), shownValue(names.cell(cellOfConstant(names, rule))?.value), place(finding)]]
      : [],
  );
  const isAltered = findings.some((finding) => isFault(finding) && finding.sheet === shipSheet);
  const whole = [
    {
      heading: ["House rules", "Default", "In use", "Cell"],
      rows: houseRules,
      notes: rules.length > 0 ? [] : ["None."],
    },
    ...(shipSheet ? trailOf(opened, shipSheet, isAltered) : []),
  ];
  return {
    title: "Audit report",
    lead: [verdictOn(findings)],
    sections: [
      {
        heading: ["Findings", "What", "Cell"],
        rows: findings.flatMap((each) =>
          rules.includes(each) ? [] : [[capitalised(each.kind), each.text, place(each)]],
        ),
        isProse: true,
      },
      ...whole.map((section): Section => ({ ...section, isWhole: true })),
    ],
    footnotes: [],
  };
}
