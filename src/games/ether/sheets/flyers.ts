/** The Ether flyer sheet: two flyers of the list, side by side. */
import { NAME, number, YES_OR_NO, type Field } from "../../../lib/fields/kinds";
import { EDGE_PLACES } from "../../../lib/maths/numbers";
import { nameOf } from "../../../lib/rules/constants";
import { guardedBy, remarkCell, result, text } from "../../../workbook/layout/cells";
import { chosen } from "../../../workbook/layout/choices";
import { input, Inputs, linked } from "../../../workbook/layout/inputs";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import type { WordList } from "../../../workbook/layout/words";
import type { Scalar } from "../../../workbook/model/book";
import { ETHER_PORT } from "../rules/flyer";
import { EXAMPLE_FLYERS, FLYER_FIELDS } from "../rules/forces";
import { ETHER_RULINGS } from "../rules/rulings";
import { ETHER } from "../rules/source";
import { FLYERS as FLYER_LIST } from "./duel";

export const ETHER_WORDS: WordList[] = [["Port", "Ether port", ETHER_PORT]];

const guarded = guardedBy("EtherOK");
const RATING = number({ min: 0, max: 100 });
const FLYERS = [
  { column: "B", key: "flyerA", title: "First flyer" },
  { column: "C", key: "flyerB", title: "Second flyer" },
];

/** A cell for each flyer. */
function pair(cellFor: (name: (part: string) => string, title: string, index: number) => PlannedCell) {
  return Object.fromEntries(
    FLYERS.map(({ column, key, title }, index) => [column, cellFor((part) => nameOf(key, part), title, index)]),
  );
}

const UNLISTED = "Not in the list";

/** Looks up a flyer's value in the list of flyers by heading, so that the column can be moved. */
function listed(flyer: string, heading: string): string {
  const column = `MATCH("${heading}",INDEX(${FLYER_LIST.name},1,0),0)`;
  return `IF(${flyer}="","",IFERROR(VLOOKUP(${flyer},${FLYER_LIST.name},${column},FALSE),"${UNLISTED}"))`;
}

/** A value that has been typed over stays when the name changes, so its remark says so. */
function unlessTypedOver(part: string, heading: string, remark: string): PlannedCell {
  const alike = FLYERS.map(({ key }) => `${nameOf(key, part)}&""=${listed(nameOf(key, "name"), heading)}&""`);
  const formula = `IF(IFERROR(AND(${alike.join(",")}),FALSE),"${remark}","Typed over, so not the list's value")`;
  return result(undefined, formula, { label: `Remark on ${heading}` }, STYLES.note);
}

export function etherSheet(): SheetPlan {
  const sheet = new Planner("Ether flyer", [30, 20, 20, 42, 2, 70, 3]);
  const inputs = new Inputs(sheet, "Ether", "F", ETHER_WORDS);
  sheet.title("A:C", "Ether Flyers", "D", "Space: 1889");
  inputs.banner("A:D", 'IF(HouseRuleCount>0,"Note. House rules in use.","Every input is valid.")');
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  sheet.heading({ A: "Flyers", B: FLYERS[0]!.title, C: FLYERS[1]!.title, D: "" });
  /** An input with a `heading` comes from that column of the list of flyers. */
  const ask = (part: string, field: Field, examples: Scalar[], remark = "", heading?: string) =>
    inputs.line({
      A: text(field.label),
      ...pair((name, title, index) => {
        const cell = input(name(part), { ...field, label: `${title}: ${field.label}` }, examples[index], RIGHT);
        return heading ? linked(cell, listed(name("name"), heading)) : cell;
      }),
      D: heading ? unlessTypedOver(part, heading, remark) : remarkCell(remark),
    });
  const { etherSpeed, pilotSkill, reliability } = FLYER_FIELDS;
  const names = EXAMPLE_FLYERS.map(({ name }) => name);
  ask("name", { label: "Name", kind: NAME, optional: true }, names, "Any flyer in the list on the Duel sheet");
  const unlisted = FLYERS.reduceRight((next, { key, title }) => {
    const [name, speed] = [nameOf(key, "name"), nameOf(key, "speed")];
    const sentence = `"${title}: Name, in cell "&ADDRESS(ROW(${name}),COLUMN(${name}),4)&", must be a flyer in the list on the Duel sheet."`;
    return `IF(IFERROR(${speed}="${UNLISTED}",FALSE),${sentence},${next})`;
  }, '""');
  sheet.put("F", { formula: unlisted, label: "Check of the names", style: STYLES.check });
  ask(
    "speed",
    { label: "Ether Speed", kind: RATING, blank: 0 },
    [],
    "From that list, as are the next two",
    etherSpeed.label,
  );
  ask(
    "pilot",
    { label: "Pilot skill", kind: RATING, blank: 0 },
    [],
    "The helmsman's Pilot Ether Flyer skill",
    pilotSkill.label,
  );
  ask(
    "reliability",
    { label: "Engine Reliability", kind: RATING, blank: 0 },
    [],
    "Of an analytical engine, if one is aboard",
    reliability.label,
  );
  ask("damage", { label: "Propellor damage", kind: RATING, blank: 0 }, [0, 0], "Damage values of all hits on it");
  ask(
    "disabled",
    { label: "Disabled", kind: YES_OR_NO, blank: false },
    ["no", "no"],
    "Spinning, or without boiler or propellor",
  );

  const agility = { source: ETHER, rulings: [ETHER_RULINGS.agility] };
  sheet.gap();
  sheet.heading({ "A:D": "Combat" });
  sheet.line({
    A: text("Agility", STYLES.total, LEFT),
    ...pair((name, title) => {
      const given = ["speed", "pilot", "reliability", "damage", "disabledChosen"].map(name).join(",");
      return result(
        name("agility"),
        guarded(`ASTRO.ETHERAGILITY(${given})`),
        { label: `${title}: Agility`, ...agility },
        STYLES.total,
      );
    }),
    D: text("", STYLES.total),
  });
  const called = (index: number) =>
    `IF(${nameOf(FLYERS[index]!.key, "name")}="","${FLYERS[index]!.title}",${nameOf(FLYERS[index]!.key, "name")})`;
  const choice = `IF(AgilityLead=0,"Neither: both must agree to start or to end a fight.",IF(AgilityLead>0,${called(0)},${called(1)})&" decides whether there is a fight, and may break it off.")`;
  sheet.line({
    A: text("Who may choose combat"),
    "B:D": result("CombatChoice", guarded(choice), { label: "Who may choose combat", ...agility }, LEFT, {
      bold: true,
    }),
  });

  const reach = { source: ETHER, rulings: [ETHER_RULINGS.reach] };
  sheet.gap();
  sheet.heading({ "A:D": "Reach" });
  inputs.line({
    A: text("Sailing from"),
    B: input("EtherFrom", { label: "Sailing from", kind: ETHER_PORT, blank: "Earth" }, "Earth"),
    "C:D": text(""),
  });
  inputs.close();
  sheet.line({
    A: text("To", STYLES.column, LEFT),
    B: text(FLYERS[0]!.title, STYLES.column),
    C: text(FLYERS[1]!.title, STYLES.column),
    D: text("Ether Speed needed", STYLES.column),
  });
  for (const { value: port } of ETHER_PORT.options) {
    const needed = nameOf(port, "needs");
    const atEarth = port === "Earth" || port === "Earth orbit";
    const trip = `MAX(StartSpeed,${nameOf(atEarth ? "Earth" : port, "etherSpeed")})`;
    const formula = `IF(EtherFromChosen="${port}",0,${atEarth ? `IF(StartsAtEarth,EarthOrbitEtherSpeed,${trip})` : trip})`;
    sheet.line({
      A: text(port),
      ...pair((name, title) => {
        const answer = `IF(EtherFromChosen="${port}","Is there",IF(${name("speed")}>=${needed},"Yes","No"))`;
        return result(name(`reaches ${port}`), guarded(answer), { label: `${title}: reaches ${port}`, ...reach });
      }),
      D: result(
        needed,
        guarded(formula),
        { label: `Ether Speed needed for ${port}`, ...reach },
        { format: '0.0#;-0.0#;"·"' },
      ),
    });
  }
  sheet.gap();
  sheet.smallPrint(
    "A:D",
    "These are the rules of a different game from the Ship sheet's. Nothing converts a Forgotten Futures ship into an ether flyer.",
  );
  sheet.printTo("D");

  inputs.workings(["A", "B", "C", "D"]);
  const working = (name: string, label: string, formula: string) =>
    inputs.working(["A", "B:D"], name, label, guarded(formula), { source: ETHER });
  working("AgilityLead", "First flyer's lead in Agility", `ROUND(FlyerAAgility-FlyerBAgility,${EDGE_PLACES})`);
  working("StartsAtEarth", "Starts on or around Earth", 'OR(EtherFromChosen="Earth",EtherFromChosen="Earth orbit")');
  working(
    "StartSpeed",
    "Ether Speed of the start",
    chosen(
      "EtherFrom",
      ETHER_PORT.options.map(({ value }) => (value === "Earth orbit" ? "Earth" : value)),
      "etherSpeed",
    ),
  );
  return sheet.plan;
}
