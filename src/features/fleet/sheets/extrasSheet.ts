/** The Extras sheet: the parts and one-offs that the Fleet's ships carry as extras. */

import { NAME } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { gated } from "../../../workbook/layout/cells";
import { rowInTable } from "../../../workbook/layout/columns";
import { listsSheet } from "../../../workbook/layout/lists";
import { blockCounts, check, withProblem } from "../../../workbook/layout/rowChecks";
import { CAUTION, INDENTED } from "../../../workbook/layout/styles";
import { list, type Worked } from "../../../workbook/lists/definition";
import { SHIP_RULINGS } from "../../catalogue/rulings";
import { WORLDBOOK } from "../../catalogue/source";
import { EXTRA_FIELDS, MOST_EXTRAS } from "../../ship/rules/design";
import { SAMPLES } from "../../ship/rules/samples";
import { inPartRow } from "../../ship/sheets/aboard";
import { itsHeading, rowCalled } from "../../ship/sheets/catalogueColumns";
import { extraPhrase, isKnownExtra } from "../../ship/sheets/extraLines";

const total = (key: "volume" | "mass" | "cost" | "berths" | "crew"): Worked => ({
  key: `${key}Total`,
  label: `All ${key}`,
  formula: `{number}*IF({part},${inPartRow(`"${itsHeading("")}"&{heading of ${key}}`, "{part}")},N({cell of ${key}}))`,
  rulings: [SHIP_RULINGS.extras],
});

/** A list's name must mean only itself to SUMIF. */
const hasNoWildcard = `COUNTIF({list},"*~?*")+COUNTIF({list},"*~**")=0`;

const EXAMPLES = SAMPLES.flatMap(({ design }) => design.extras.map((extra) => ({ list: design.name, ...extra })));

export const EXTRAS = list({
  name: "Extras",
  title: "Lists of extras",
  about: `A ship of the Fleet carries the list that is named in its Extras column, so renaming or copying a ship keeps its extras. A list has at most ${MOST_EXTRAS} rows. Pick a part of the Catalogue and leave its figures blank, or type a one-off: cubic yards, tons and pounds for one item. A blank Number means one.`,
  fields: { list: { label: "List", kind: NAME }, ...EXTRA_FIELDS },
  examples: EXAMPLES,
  rows: EXAMPLES.length + 3,
  essential: true,
  limits: "Extra",
  order: ["list", "name", "count", "volume", "mass", "cost", "berths", "crew", "used", "problem"],
  worked: {
    results: [
      {
        key: "used",
        label: "In use",
        formula: 'IF({list}="","",IF(COUNTIF(Fleet[Extras],{list})>0,"Yes","By no ship"))',
        style: INDENTED,
        highlight: { formula: '{used}="By no ship"', ...CAUTION },
      },
    ],
    workings: [
      ...withProblem([
        check("numbers", "a number", "IFERROR({outside}+{fractions}=0,FALSE)"),
        check("list", "List", hasNoWildcard),
        check("name", "Name", isKnownExtra("{found}", "{typed}", "{volume}:{cost}", "{name}")),
      ]),
      ...blockCounts("Extra", "count", "crew"),
      { key: "typed", label: "Figures typed", heading: "Typed", formula: "COUNT({volume}:{crew})" },
      {
        key: "found",
        label: "The catalogue's row of that name",
        heading: "Found",
        formula: `IFERROR(${rowCalled("Parts", "{name}")},0)`,
      },
      { key: "part", label: "Its part's row", heading: "Part", formula: "IF({typed}=0,{found},0)" },
      {
        key: "number",
        label: "Counted",
        formula: gated('{problem}=""', 'IF({count}="",SIGN(SUM({volume}:{crew},{part})),{count})'),
      },
      ...(["volume", "mass", "cost", "berths", "crew"] as const).map(total),
      { key: "phrase", label: "In words", formula: extraPhrase("{number}", "{name}") },
      { key: "row", label: "Row", formula: rowInTable("Extras", "List") },
    ],
  },
});

/** A formula for the total of a list's volume, mass, cost, berths or crew. */
export const ofExtras = (list: string, measure: string) => `SUMIF(Extras[List],${list},Extras[All ${measure}])`;

export const extrasSheet = () =>
  listsSheet("Extras", "Extras", WORLDBOOK.title, [22, 32, ...upTo(6).map(() => 9), 12], [EXTRAS]);
