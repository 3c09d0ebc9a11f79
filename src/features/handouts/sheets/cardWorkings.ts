/** The Card sheet's workings. Each matches `../rules/cardContents.ts`, and the tests check that they agree. */
import { toCol } from "@borgar/fx";
import { EDGE_PLACES, upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf, rowsOf, type Group } from "../../../lib/rules/constants";
import { HOUSE_RULE } from "../../../lib/rules/houseRules";
import { DAYS_IN_A_WEEK } from "../../../lib/text/units";
import { literal } from "../../../workbook/formula/syntax";
import { byOption } from "../../../workbook/layout/choices";
import { dateFormula } from "../../../workbook/layout/dateSteps";
import { absolute } from "../../../workbook/model/address";
import { GAME, STOCKS, WRECKED } from "../../campaign/rules/condition";
import { ALWAYS_SHOWN } from "../../campaign/rules/conditionInWords";
import { IN_JOURNAL } from "../../campaign/sheets/campaignSheet";
import { areAbout, columnName } from "../../campaign/sheets/journalTable";
import { AMMUNITION, SHIP_TABLES } from "../../catalogue/constants";
import { ABOARD, FIGHTING, NAVIGATION, SEALS, SERVICING, SHELLS } from "../../catalogue/encounterTables";
import type { Part } from "../../catalogue/fittings";
import { ENGINE_MAKES, HULL_QUALITIES, HULL_WEIGHTS, NAVIGATION_ENGINES, PARTS } from "../../catalogue/shipTables";
import { ChosenShip } from "../../fleet/sheets/chosenShip";
import { formulaInRow, resultInRow } from "../../fleet/sheets/fleetSheet";
import { GUNS, WOUNDS, type Gun, type GunKey } from "../../ship/rules/armament";
import { CHOSEN_PARTS } from "../../ship/rules/components";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { extraKey } from "../../ship/rules/row";
import { COUNT_FORMULAS } from "../../ship/sheets/shipFormulas";
import { HEAVY_G } from "../../travel/rules/underWay";
import { CARRIED, CHOSEN, DIFFICULTIES, HULLS, isHouseDefault, MOST_BOXES, STORES } from "../rules/cardContents";

const ARMED = entriesOf<Record<GunKey, Gun>>(GUNS);

export const SHOT_COLUMNS = ["Name", "Range", "Rate", "Burst", "Effect", "Wounds", "Vacuum"];
export const SHOT_LINES = ARMED.flatMap(([, { shots }]) => shots).length;
export const STORE_LINES = keysOf(STORES).length + ARMED.length;

const has = (key: string) => `N({${key}})>0`;
const phrase = (test: string, words: string) => `IF(${test},${words},"")`;
const option = (key: string, words: string[]) => `CHOOSE({${key}Option},${words.map(literal).join(",")})`;

function aboard(): string {
  const counted = (key: string, [one = "", several = ""]: string[]) =>
    `", "&ROUND({${key}},2)&IF({${key}}=1,${literal(` ${one}`)},${literal(` ${several}`)})`;
  const extras = upTo(MOST_EXTRAS).map((index) => {
    const [name, count, ...values] = ["name", "count", "volume", "mass", "cost", "berths", "crew"].map(
      (key) => `{${extraKey(index, key)}}`,
    );
    const isAboard = `IF(${count}="",${values.map((each) => `N(${each})`).join("+")},${count})>0`;
    return phrase(isAboard, `", "&${phrase(`N(${count})>1`, `${count}&" × "`)}&IF(${name}="","Extra",${name})`);
  });
  return [
    option("hull", Object.values(HULLS)),
    `" hull, in "&IF(${formulaInRow("IsArmoured")},"military armour. ","standard plate. ")`,
    option("controlRoom", ["Civilian control room", "Military control room"]),
    ...entriesOf(CARRIED).map(([key, words]) => phrase(has(key), counted(key, words))),
    ...entriesOf(CHOSEN).map(([key, words]) =>
      option(
        key,
        words.map((each) => each && `, ${each}`),
      ),
    ),
    ...extras,
    counted("enginePairs", ["pair of ", "pairs of "]),
    option("engineMake", keysOf(ENGINE_MAKES.rows)),
    '" developing engines."',
  ].join("&");
}

/** The test of whether it is on the card, and then its cells. */
type Candidate = [test: string, ...cells: string[]];

function difficulties(): Candidate[] {
  const navigation = (aid: string) =>
    `MIN(NavigatingMost,MAX(NavigatingLeast,NavigatingBasic+${resultInRow("navigationModifier")}+IF(${has("telescopes")},0,AboardNoTelescope)${aid}))`;
  const servicing = `ServicingBasic+${resultInRow("repairModifier")}`;
  const sealed = ARMED.flatMap(([key, { seals }]) =>
    typeof seals === "string" ? `AND(${has(key)},OR({year}="",N({year})>=${nameOf("seals", seals)}))` : [],
  );
  const all: Record<keyof typeof DIFFICULTIES, [string, string]> = {
    navigation: ["TRUE", navigation("")],
    babbageMade: [
      "{navigationEngineOption}>1",
      navigation(`+${byOption("{navigationEngineOption}", CHOSEN_PARTS.navigationEngine, "modifier")}`),
    ],
    babbageFailed: ["{navigationEngineOption}>1", navigation("+AboardFailedBabbage")],
    servicing: ["TRUE", servicing],
    heavy: [`{maxAcceleration}>=${HEAVY_G}`, `${servicing}+1`],
    seals: [`OR(${sealed.join(",")})`, "SealsUpkeep"],
  };
  return entriesOf(all).map(([key, [test, value]]) => [test, literal(DIFFICULTIES[key]), value]);
}

function shots(): Candidate[] {
  return ARMED.flatMap(([key, { seals, shots: own }]) => {
    const from = nameOf("seals", String(seals));
    const vacuum =
      typeof seals === "boolean"
        ? literal(seals ? "Yes" : "Never")
        : `IF({year}="","From "&${from},IF({year}>=${from},"Yes","Not till "&${from}))`;
    return own.map(({ name, range, rate, burst, effect }): Candidate => [
      has(key),
      `{${key}}&${literal(` × ${name}`)}`,
      ...[range, rate, burst].map(literal),
      effect ? nameOf(effect in SHELLS.columns ? "shell" : "fighting", effect) : '""',
      literal(effect ? WOUNDS : ""),
      vacuum,
    ]);
  });
}

const remarks = () =>
  ARMED.flatMap(([key, { shots: own }]) =>
    own.flatMap(({ name, remark }) => (remark ? phrase(has(key), literal(`${name}: ${remark} `)) : [])),
  ).join("&");

/** In the campaign, the boxes are for what the ship has left. */
const left = (stock: string, designed: string) => `IF({isInPlay},{now_${stock}},${designed})`;

function currentCondition(): string {
  const days = `ROUND({now_weeksInFlight}*${DAYS_IN_A_WEEK},2)`;
  const aloft = `${days}&IF(${days}=1," day"," days")&" out from "`;
  const where = `IF({now_place}="${WRECKED}","wrecked",IF({now_weeksInFlight}>0,${aloft},"at ")&IF({now_place}="Moon","the ","")&{now_place})`;
  const stocks = entriesOf(STOCKS).map(([key, { label }]) => {
    const description = `${literal(` · ${label}: `)}&ROUND({now_${key}},2)`;
    return ALWAYS_SHOWN.includes(key) ? description : phrase(`{now_${key}}<>0`, description);
  });
  const purse = `IF({now_money}<=-0.5,"-£","£")&ROUND(ABS({now_money}),0)`;
  const line = [`"Current condition: "&${dateFormula("{now_day}")}&", "&${where}&". Purse: "&${purse}`, ...stocks];
  const unread = phrase("NOT(IFERROR(JournalOK,TRUE))", '"The current condition is not shown. "&JournalProblem');
  return `IF({isInPlay},${line.join("&")},${unread})`;
}

function stores(): Candidate[] {
  const store = (label: string, amount: string, mark = ""): Candidate => {
    const each = `ROUNDUP(${amount}/${MOST_BOXES},0)`;
    const boxes = `ROUNDUP(${amount}/${each},0)`;
    return [
      `${amount}>0`,
      `${literal(`${label}: `)}&ROUND(${amount},2)&${literal(mark)}&${phrase(`${each}>1`, `" ("&${each}&" to a box)"`)}`,
      `TRIM(REPT("□□□□□ ",INT(${boxes}/5))&REPT("□",MOD(${boxes},5)))`,
    ];
  };
  return [
    ...entriesOf(STORES).map(([key, stock]) => store(STOCKS[stock].label, left(stock, `N({${key}})`))),
    ...ARMED.map(([key, gun]) =>
      store(
        gun.ammunition,
        left(key, `N({${key}})${gun.rounds ? `*${nameOf(gun.rounds)}` : ""}`),
        isHouseDefault(gun) ? "*" : "",
      ),
    ),
  ];
}

/** For each row of the Rules sheet that could affect the ship: its description, if it is a house rule and does affect it. */
function houseRules(): [label: string, formula: string][] {
  const isChosen = (key: string, first: number) => (_: string, index: number) => `{${key}Option}=${index + first}`;
  const armedWith =
    (...keys: GunKey[]) =>
    () =>
      `OR(${keys.map(has).join(",")})`;
  const tests = new Map<Group, (row: string, index: number) => string>([
    [PARTS, (part) => `${formulaInRow(COUNT_FORMULAS[part as Part])}>0`],
    [NAVIGATION_ENGINES, isChosen("navigationEngine", 2)],
    [HULL_WEIGHTS, isChosen("hull", 1)],
    [HULL_QUALITIES, isChosen("hull", 1)],
    [ENGINE_MAKES, isChosen("engineMake", 1)],
    [SHELLS, armedWith("pneumaticCannon", "eightInchGuns")],
    [FIGHTING, armedWith("bombs")],
    [SEALS, armedWith("maximGuns", "pneumaticCannon", "eightInchGuns")],
    [AMMUNITION, (row) => has(ARMED.find(([, { rounds }]) => rounds === row)?.[0] ?? "")],
  ]);
  return [...SHIP_TABLES, NAVIGATION, ABOARD, SERVICING, SHELLS, FIGHTING, SEALS, AMMUNITION].flatMap((group) => {
    const rows = Object.entries<{ label: string }>("rows" in group ? group.rows : group.constants);
    return rowsOf(group).map((constants, index): [string, string] => {
      const [key = "", { label = "" } = {}] = rows[index] ?? [];
      const description = constants.map(
        ({ name, label: own }, at) => `${literal(at ? `, ${own.replace(`${label}: `, "")} ` : `${own} `)}&${name}`,
      );
      const isRuled = `INDEX(Standings,ROW(${constants[0]?.name})-{firstStanding}+1)="${HOUSE_RULE}"`;
      const test = tests.get(group)?.(key, index);
      return [
        `${group.title}: ${label}`,
        phrase(test ? `AND(${isRuled},${test})` : isRuled, `${description.join("&")}&"."`),
      ];
    });
  });
}

const guarded = (formula: string) => phrase("CardOK", formula);

export class CardWorkings extends ChosenShip {
  layOut(): void {
    this.working("aboard", "What the ship carries", guarded(aboard()));
    this.working("remarks", "Remarks on the guns", guarded(`TRIM(${remarks()})`));
    this.condition();
    this.closedUp("difficulty", "Difficulties", ["Label", "Value"], difficulties());
    this.closedUp("shot", "Guns", SHOT_COLUMNS, shots());
    this.closedUp("store", "Stores", ["Label", "Boxes"], stores());
    this.houseRules();
  }

  /** The card still works if the journal is deleted. */
  private condition(): void {
    const givesAny = (["workingPairs", "supplies", "charge"] as const)
      .map((key) => columnName(key))
      .map((column) => `SUMPRODUCT(${areAbout(GAME, "{name}")}*(${column}>0),${column})`);
    const begun = `${givesAny.join("+")}>0`;
    this.working(
      "isInPlay",
      "Is in the campaign",
      `IFERROR(IF(AND(CardOK,JournalOK,TRIM({name})<>""),${begun},FALSE),FALSE)`,
    );
    const now = (key: string, label: string, formula: string) =>
      this.working(`now_${key}`, `Campaign: ${label.toLowerCase()}`, phrase("{isInPlay}", formula));
    now("day", "Days from 1970", IN_JOURNAL.day);
    now("place", "Place", IN_JOURNAL.place);
    for (const [key, { label }] of entriesOf({ money: { label: "Purse" }, ...STOCKS }))
      now(key, label, `ROUND(${IN_JOURNAL.total(key)},${EDGE_PLACES})`);
    this.working("condition", "Current condition", currentCondition());
  }

  /** Numbers those that the ship has, so that the card can show them with no gaps. */
  private closedUp(kind: string, title: string, columns: string[], candidates: Candidate[]): void {
    const { sheet } = this;
    sheet.gap();
    sheet.heading({ A: title, "B:H": "<Each that the ship has, after its line number on the card" });
    const first = sheet.row + 1;
    candidates.forEach(([test, ...cells], index) => {
      sheet.line();
      const number = `${index === 0 ? "" : `$A$${sheet.row - 1}+`}IF(CardOK,IF(${test},1,0),0)`;
      sheet.put("A", this.cell(`${title} ${index + 1}: its line`, number));
      cells.forEach((formula, column) =>
        sheet.put(
          toCol(column + 1),
          this.cell(
            `${title} ${index + 1}: ${columns[column]?.toLowerCase()}`,
            `IF(CardOK,IF(${test},${formula},""),"")`,
          ),
        ),
      );
    });
    const table = absolute(`A${first}:${toCol(columns.length)}${sheet.row}`);
    for (const line of candidates.keys())
      columns.forEach((column, at) =>
        this.meanings.set(
          `${kind}${line}${column}`,
          phrase(`$A$${sheet.row}>${line}`, `VLOOKUP(${line + 1},${table},${at + 2},FALSE)`),
        ),
      );
  }

  private houseRules(): void {
    const { sheet } = this;
    sheet.gap();
    sheet.heading({ A: "House rules", "B:H": "<Those that affect the ship, so far" });
    this.working("firstStanding", "The Rules sheet's first row", "ROW(INDEX(Standings,1,1))");
    for (const [label, formula] of houseRules()) {
      const before = this.meanings.get("houseRules");
      this.working(
        "houseRules",
        label,
        `TRIM(${before ? `${before}&" "&` : ""}${phrase("AND(CardOK,HouseRuleCount>0)", formula)})`,
      );
    }
  }
}
