/** The Ether flyer sheet: two flyers of the list, side by side. */
import { NAME, number, YES_OR_NO, type Field } from "../../../lib/fields/kinds";
import { EDGE_PLACES, upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { fixed, gated, remarkCell, result, text, working as workingCell } from "../../../workbook/layout/cells";
import { wholeColumn } from "../../../workbook/layout/columns";
import { input, Inputs, linked, workingLine } from "../../../workbook/layout/inputs";
import { wordsLine } from "../../../workbook/layout/phrases";
import { type PlannedCell, type SheetPlan } from "../../../workbook/layout/plan";
import { Planner } from "../../../workbook/layout/planner";
import { LEFT, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { YES_OR_NO_WORDS, type Words } from "../../../workbook/layout/words";
import type { Scalar } from "../../../workbook/model/book";
import { ETHER_PORT } from "../rules/flyer";
import { EXAMPLE_FLYERS, GUN_FIELDS } from "../rules/forces";
import { ETHER_RULINGS } from "../rules/rulings";
import { ETHER } from "../rules/source";
import { FLYERS as FLYER_LIST } from "./duel";

export const ETHER_WORDS: Words = {
  range: "EtherWords",
  lists: [
    { name: "port", kind: ETHER_PORT, blank: "Earth" },
    { name: "arc", kind: GUN_FIELDS.arc.kind },
    YES_OR_NO_WORDS,
  ],
};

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

/** A flyer's value in the list of flyers. `row` is 0 if it has no name, and below that if it is not listed. */
const listed = (row: string, key: string) =>
  `IF(${row}>0,INDEX(${wholeColumn(FLYER_LIST, key)},${row}),IF(${row}=0,"","${UNLISTED}"))`;

/** A value that has been typed over stays when the name changes, so its remark says so. */
function unlessTypedOver(part: string, remark: string): PlannedCell {
  const formula = `IF(AND(${FLYERS.map(({ key }) => nameOf(key, part, "follows"))}),"${remark}","Typed over")`;
  return result(undefined, formula, { label: `Remark on ${part}` }, STYLES.note);
}

const FROM_LIST = { speed: "etherSpeed", pilot: "skillInUse", reliability: "reliability" };

export function etherSheet(): SheetPlan {
  const sheet = new Planner("Ether flyer", [30, 20, 20, 42]);
  const inputs = new Inputs(sheet, "Ether", ETHER_WORDS);
  sheet.title("A:C", "Ether Flyers", "D", "Space: 1889");
  inputs.banner("A:D", "EtherNote", "AgilityLead");
  sheet.plan.frozenRows = sheet.row;
  sheet.gap();
  sheet.heading({ A: "Flyers", B: FLYERS[0]!.title, C: FLYERS[1]!.title, D: "" });
  /** An input with a `key` comes from that column of the list of flyers. */
  const ask = (part: string, field: Field, examples: Scalar[], remark = "", key?: string) =>
    inputs.line({
      A: text(field.label),
      ...pair((name, title, index) => {
        const cell = input(name(part), { ...field, label: `${title}: ${field.label}` }, examples[index], RIGHT);
        return key ? linked(cell, listed(name("row"), key)) : cell;
      }),
      D: key ? unlessTypedOver(part, remark) : remarkCell(remark),
    });
  const names = EXAMPLE_FLYERS.map(({ name }) => name);
  ask("name", { label: "Name", kind: NAME, optional: true }, names, "Any flyer in the list on the Duel sheet");
  const top = sheet.row + 1;
  ask(
    "speed",
    { label: "Ether Speed", kind: RATING, blank: 0 },
    [],
    "From that list, like the next two",
    FROM_LIST.speed,
  );
  ask(
    "pilot",
    { label: "Pilot skill", kind: RATING, blank: 0 },
    [],
    "The helmsman's Pilot Ether Flyer skill",
    FROM_LIST.pilot,
  );
  ask(
    "reliability",
    { label: "Engine Reliability", kind: RATING, blank: 0 },
    [],
    "Of an analytical engine, if one is aboard",
    FROM_LIST.reliability,
  );
  ask(
    "damage",
    { label: "Propellor damage", kind: RATING, blank: 0 },
    [0, 0],
    "Damage values of all hits not in the journal",
  );
  ask(
    "disabled",
    { label: "Disabled", kind: YES_OR_NO, blank: false },
    ["no", "no"],
    "Spinning, or without boiler or propellor",
  );

  const agility = { source: ETHER, rulings: [ETHER_RULINGS.agility] };
  sheet.gap();
  sheet.heading({ "A:D": "Combat" });
  const lasting = (part: string, label: string, formulaFor: (amount: (key: string) => string) => string) =>
    sheet.line({
      A: text(label),
      ...pair((name, title) => {
        const formula = formulaFor((key) => `INDEX(${wholeColumn(FLYER_LIST, key)},${name("row")})`);
        return result(name(part), `IF(${name("row")}>0,${formula},0)`, { label: `${title}: ${label}`, source: ETHER });
      }),
      D: remarkCell("From the journal, until it is repaired"),
    });
  lasting("worn", "Lasting propellor damage", (amount) => `ROUNDUP(MAX(0,${amount("propellorDamage")}),0)`);
  lasting(
    "destroyed",
    "Propellor or boiler destroyed",
    (amount) => `MAX(0,${amount("propellorDestroyed")},${amount("boilerDestroyed")})`,
  );
  sheet.line({
    A: text("Agility", STYLES.total, LEFT),
    ...pair((name, title, index) => {
      // Its column's cells, since their names would make the formula too long to read.
      const given = upTo(3).map((row) => `N(${FLYERS[index]!.column}${top + row})`);
      const call = `ASTRO.ETHERAGILITY(${given},${name("hits")},${name("out")})`;
      return result(name("agility"), gated("EtherOK", call), { label: `${title}: Agility`, ...agility }, STYLES.total);
    }),
    D: text("", STYLES.total),
  });
  const choice = 'IF(AgilityLead=0,NeitherWords,IF(AgilityLead>0,FlyerACalled,FlyerBCalled)&" "&ChoosesWords)';
  sheet.line({
    A: text("Who may choose combat"),
    "B:D": result("CombatChoice", choice, { label: "Who may choose combat", ...agility }, LEFT, {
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
    const formula = `IF(EtherStart="${port}",0,${atEarth ? `IF(StartsAtEarth,EarthOrbitEtherSpeed,${trip})` : trip})`;
    const [here, needs] = [`$A${sheet.row + 1}`, `$D${sheet.row + 1}`];
    sheet.line({
      A: { ...fixed(`The port ${port}`, port), style: STYLES.label },
      ...pair((name, title) => {
        const answer = `IF(EtherStart=${here},"Is there",IF(${name("speed")}>=${needs},"Yes","No"))`;
        return result(name(`reaches ${port}`), answer, { label: `${title}: reaches ${port}`, ...reach });
      }),
      D: result(needed, formula, { label: `Ether Speed needed for ${port}`, ...reach }, { format: '0.0#;-0.0#;"·"' }),
    });
  }
  sheet.gap();
  sheet.smallPrint(
    "A:D",
    "These are the rules of a different game from the Ship sheet's. Nothing converts a Forgotten Futures ship into an ether flyer.",
  );
  sheet.printTo("D");

  sheet.calm(`B${top + 6}:D${sheet.row - 2}`);

  const unlisted = (title: string, key: string) =>
    `IF(IFERROR(${nameOf(key, "speed")}="${UNLISTED}",FALSE),"${title}: Name must be a flyer on the Duel sheet.","")`;
  inputs.checks(
    ["EtherRulesProblem"],
    undefined,
    FLYERS.map(({ title, key }) => unlisted(title, key)),
  );
  const working = (name: string, label: string, formula: string) =>
    workingLine(sheet, name, label, formula, { source: ETHER });
  for (const { key, title } of FLYERS) {
    const name = (...parts: string[]) => nameOf(key, ...parts);
    working(
      name("row"),
      `${title}: its row`,
      `IF(${name("name")}="",0,IFERROR(MATCH(${name("name")},${wholeColumn(FLYER_LIST, "name")},0),-1))`,
    );
    working(name("called"), `${title}: what to call it`, `IF(${name("name")}="","${title}",${name("name")})`);
    working(name("hits"), `${title}: all its propellor damage`, `N(${name("damage")})+${name("worn")}`);
    working(name("out"), `${title}: it is disabled`, `OR(${name("disabledChosen")},${name("destroyed")}>0)`);
    for (const [part, column] of entriesOf(FROM_LIST))
      working(
        name(part, "follows"),
        `${title}: its ${part} is the list's`,
        `IFERROR(IF(${name("row")}>0,${name(part)}&""=INDEX(${wholeColumn(FLYER_LIST, column)},${name("row")})&"",N(${name(part)})=0),0)`,
      );
  }
  working("AgilityLead", "First flyer's lead in Agility", `ROUND(FlyerAAgility-FlyerBAgility,${EDGE_PLACES})`);
  wordsLine(sheet, "NeitherWords", "If neither leads", "Neither: both must agree to start or to end a fight.");
  wordsLine(sheet, "ChoosesWords", "If one leads", "decides whether there is a fight, and may break it off.");
  working("EtherStart", "The start", gated("EtherOK", "EtherFromChosen"));
  working("StartsAtEarth", "Starts on or around Earth", 'OR(EtherStart="Earth",EtherStart="Earth orbit")');
  const first = sheet.row + 1;
  for (const { value: port } of ETHER_PORT.options)
    sheet.line({
      A: fixed(`The start ${port}`, port),
      B: workingCell(`Ether Speed of ${port}`, nameOf(port === "Earth orbit" ? "Earth" : port, "etherSpeed")),
    });
  sheet.nameRows("StartSpeeds", "A:B", first);
  working("StartSpeed", "Ether Speed of the start", "VLOOKUP(EtherStart,StartSpeeds,2,FALSE)");
  working("EtherNote", "The banner", "IF(EtherRulesChanged>0,RulesChanged,AllValid)");
  return { ...sheet.plan, isLocked: true };
}
