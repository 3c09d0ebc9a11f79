/** The columns of a game's table that show its vessels' lasting damage, from the journal. */

import { keysOf } from "../../../lib/records";
import { gated } from "../../../workbook/layout/cells";
import { FAULT, LEFT, STYLES } from "../../../workbook/layout/styles";
import { Worked } from "../../../workbook/lists/definition";
import { HULL } from "../rules/damage";

export const SHOWN_DAMAGE = { ...STYLES.result, size: 10, format: '[=0]"·";General' };

/** A formula for the sum of a vessel's Counts under an Item. */
export const countFormula = (tag: string, item: string) =>
  `IF(${tag},SUMPRODUCT((Journal[Ship]=${tag})*(TRIM(Journal[Item])=${item}),Journal[Count]),0)`;

export const VESSELS_ABOUT =
  "To the right is the damage that the journal gives each. To repair some, type a row there with its heading under Item, and a Count below 0. Hull damage has its own column.";

/** `items` are by their keys. `elsewhere` is a formula for the Counts that another table shows. */
export function vesselColumns(
  table: string,
  game: string,
  items: Record<string, string>,
  elsewhere?: string,
): Worked[] {
  const keys = keysOf(items);
  const shown = (key: string, label: string, formula: string) => ({ key, label, formula, style: SHOWN_DAMAGE });
  const own = (heading: string, otherwise: string) =>
    `IF({vessel},INDEX(InPlay[${heading}],MATCH({vessel},InPlay[Tag],0)),${otherwise})`;
  const counted = [`SUM({${keys[0]}}:{${keys.at(-1)}})`, elsewhere ?? []].flat().join("+");
  return [
    { key: "place", label: "Place", formula: own("Place", '""'), style: { ...STYLES.result, size: 10, ...LEFT } },
    shown("hullDamage", HULL, own(HULL, "0")),
    ...keys.map((key) => shown(key, items[key]!, countFormula("{vessel}", "{heading}"))),
    {
      key: "problem",
      label: "To correct",
      formula: 'IF(AND({id}<>"",NOT({isLinked})),"Campaign ID",IF({strays},"an Item in the journal",""))',
      style: { ...STYLES.check, ...LEFT, size: 10 },
      highlight: { formula: '{problem}<>""', ...FAULT },
    },
    {
      key: "strays",
      label: "Its Counts under any other Item",
      heading: "Strays",
      formula: `IF({vessel},ROUND(SUMIF(Journal[Ship],{vessel},Journal[Count])-{counted},9),0)`,
    },
    { key: "counted", label: "Its Counts that are shown", heading: "Counted", formula: counted },
    {
      key: "found",
      label: "Rows of the Campaign sheet with its ID and its game",
      heading: "Found",
      formula: `IF({id}="",0,SUMPRODUCT((InPlay[ID]={id})*(TRIM(InPlay[Game])="${game}")))`,
    },
    {
      key: "isLinked",
      label: "Its ID is here once, and there once",
      heading: "Linked",
      formula: `IF({found},COUNTIF(InPlay[ID],{id})*COUNTIF(${table}[Campaign ID],{id})=1,FALSE)`,
    },
    {
      key: "vessel",
      label: "Its tag. While the journal has a fault, every sum stops here",
      heading: "Vessel",
      formula: `IF({isLinked},${gated("JournalOK", "SUMIF(InPlay[ID],{id},InPlay[Tag])")},0)`,
      style: { format: "0" },
    },
  ];
}
