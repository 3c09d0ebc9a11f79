/** The Card sheet's workings. Each sentence is a column of phrases, and each list is closed up from all that a ship might have. */

import { toCol } from "@borgar/fx";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf, type Constant } from "../../../lib/rules/constants";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { headingOf } from "../../../workbook/layout/columns";
import { workingLine } from "../../../workbook/layout/inputs";
import { layOutPhrases } from "../../../workbook/layout/phrases";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { LEFT, STYLES } from "../../../workbook/layout/styles";
import { cellUnder } from "../../../workbook/model/tables";
import { STOCKS, WRECKED } from "../../campaign/rules/condition";
import { ALWAYS_SHOWN } from "../../campaign/rules/conditionInWords";
import { CAMPAIGN_SHIPS } from "../../campaign/sheets/campaignSheet";
import { SHIP_CONSTANTS } from "../../catalogue/constants";
import { SHELLS } from "../../catalogue/encounterTables";
import { FITTINGS, partsOf } from "../../catalogue/fittings";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { GUNS, WOUNDS, type Gun, type GunKey } from "../../ship/rules/armament";
import { shipNameOf } from "../../ship/rules/names";
import { layOutWarnings } from "../../ship/sheets/shipWarnings";
import { stepCell } from "../../travel/sheets/scope";
import { CARRIED, CHOSEN, DIFFICULTIES, HULLS, isHouseDefault, MOST_BOXES, STORES } from "../rules/cardContents";

const ARMED = entriesOf<Record<GunKey, Gun>>(GUNS);
/** The card's lists: the number before each one's first line, and how many it may have. */
export const LINES = {
  Difficulties: { start: 100, count: keysOf(DIFFICULTIES).length },
  Guns: { start: 200, count: ARMED.flatMap(([, { shots }]) => shots).length },
  Stores: { start: 300, count: keysOf(STORES).length + ARMED.length },
};

/** The column that says whether the ship has a line. */
const HAS = "P";

const partOf = (key: GunKey) => FITTINGS[key].each.label;

/** The gun that a constant is about, by how its name begins. */
const GUN_RULES: [RegExp, GunKey][] = [
  [/^(Seals)?Maxim/, "maximGuns"],
  [/^GatlingBursts/, "gatlingGuns"],
  [/^(Seals|Shell)?Cannon/, "pneumaticCannon"],
  [/^(Seals|Shell)?EightInch/, "eightInchGuns"],
  [/^FightingBomb/, "bombs"],
];

/** A house rule is mentioned if it bears on anything that the card shows. */
export function onCard({ name, cell }: Constant): boolean | string {
  if (cell) return cell.list !== "Places" && cell.row;
  const gun = GUN_RULES.find(([pattern]) => pattern.test(name))?.[1];
  return gun
    ? partOf(gun)
    : SHIP_CONSTANTS.has(name) || /^(Navigating|Aboard|ServicingBasic|HeavyAcceleration|SealsUpkeep)/.test(name);
}

export class CardWorkings {
  constructor(
    private readonly sheet: Planner,
    private readonly ship: ChosenShip,
  ) {}

  private count = (key: string) => this.ship.fact(shipNameOf(key));

  private line = (name: string | undefined, label: string, formula: string) =>
    workingLine(this.sheet, name, label, formula);

  /** A block of rows under headings. It gives the first row. */
  private block(...headings: string[]): number {
    this.sheet.gap();
    this.sheet.heading(
      Object.fromEntries(headings.map((heading, column) => [toCol(column), column > 0 ? `<${heading}` : heading])),
    );
    return this.sheet.row + 1;
  }

  layOut(): void {
    this.parts();
    this.aboard();
    this.condition();
    const first = this.sheet.row + 1;
    this.guns();
    this.difficulties();
    this.stores();
    this.sheet.nameRows("CardLines", "A:H", first);
    const { scope } = this.ship;
    const own = (name: string) => (name === "Make.name" ? "CardMakeName" : scope.own(name));
    layOutWarnings(this.sheet, { ...scope, own }, "CardWarnings");
  }

  /** For the house rules that affect the ship, and for its warnings. */
  private parts(): void {
    const { ship } = this;
    this.block("Its hull and make", "Value");
    this.line(undefined, "The make's kind", ship.formula("Make.kind"));
    this.line(undefined, "The hull's kind", ship.formula("Hull.kind"));
    this.sheet.nameRows("CardKinds", "B", this.sheet.row - 1);
    this.line("CardMakeName", "Engine make", ship.formula("Make.name"));
    this.line("CardHullName", "Hull", ship.formula("Hull.name"));
  }

  private aboard(): void {
    const { sheet, ship } = this;
    const first = this.block("What it carries", "Phrase", "Number", "One", "Several");
    const phrase = (label: string, formula: string) => this.line(undefined, label, formula);
    const counted = (label: string, number: string, [one, several]: string[]) => {
      const [count, a, b] = [..."CDE"].map((column) => `${column}${sheet.row + 1}`);
      phrase(label, `IF(${count}>0,ROUND(${count},2)&" "&IF(${count}=1,${a},${b}),"")`);
      sheet.put("C", working(`${label}: number`, number));
      sheet.put("D", fixed(`${label}: one`, one));
      sheet.put("E", fixed(`${label}: several`, several));
    };
    /** Its words are in D, and it is aboard if the part in C is. */
    const chosen = (part: string, words: string) => {
      phrase(part, `IF(COUNTIF(CardLineNames,C${sheet.row + 1})>0,D${sheet.row + 1},"")`);
      sheet.put("C", fixed(`${part}: its name`, part));
      sheet.put("D", fixed(`${part}: its words`, words));
    };
    partsOf("controlRoom").forEach(({ label }, index) =>
      chosen(label, `${index ? "Military" : "Civilian"} control room`),
    );
    for (const [key, words] of entriesOf(CARRIED)) counted(FITTINGS[key].field.label, this.count(key), words);
    phrase("Rams", `INDEX(C${sheet.row + 1}:E${sheet.row + 1},1+${ship.fact("RamsChosen")})&""`);
    CHOSEN.rams.forEach((words, rams) => sheet.put(toCol(rams + 2), fixed(`The words for ${rams} rams`, words)));
    for (const key of ["navigationEngine", "radio"] as const)
      partsOf(key).forEach(({ label }, index) => chosen(label, CHOSEN[key][index + 1]!));
    phrase("Extras", ship.fact("ExtrasAboard"));
    const pairs = this.count("enginePairs");
    phrase("Engines", `${pairs}&IF(${pairs}=1," pair of "," pairs of ")&CardMakeName&" developing engines."`);
    sheet.nameRows("CardCarries", "B", first);
    const top = sheet.row + 1;
    for (const [name, words] of entriesOf(HULLS))
      sheet.line({ A: fixed(`The hull ${name}`, name), B: fixed(`The words for ${name}`, words) });
    this.line("CardShape", "The hull", `IFERROR(VLOOKUP(CardHullName,A${top}:B${sheet.row},2,0),CardHullName)`);
    this.line("CardPlate", "Its plating", `IF(${ship.fact("IsArmoured")},"military armour","standard plate")`);

    const start = this.block("Its details", "Phrase");
    for (const key of ["type", "year", "owner", "flag", "base"]) {
      const fact = this.count(key);
      phrase(`Its ${key}`, key === "year" ? `IF(${fact}>0,${fact},"")` : fact);
    }
    sheet.nameRows("CardDetails", "B", start);
  }

  /** It is the ship's row of the Campaign sheet. The card still works if that sheet is deleted. */
  private condition(): void {
    const { sheet, ship } = this;
    const name = `TRIM(${ship.fact("ShipName")})`;
    this.block("In the campaign", "Value");
    this.line(
      "CardPlay",
      "Its row on the Campaign sheet",
      `IFERROR(SUMPRODUCT(MAX((InPlay[Key]=${name})*InPlay[Row])),0)`,
    );
    this.line("CardInPlay", "It has been given stores or engines", "OR(NowSupplies,NowCharge,NowWorkingPairs)");
    this.line("CardAloft", "Days aloft", "ROUND(NowWeeksInFlight*DaysPerWeek,2)");
    this.line("CardAt", "At, or out from", 'IF(CardAloft>0,CardAloft&IF(CardAloft=1," day"," days")&" out from","at")');
    this.line(
      "CardWhere",
      "Where it is",
      `IF(NowPlace="${WRECKED}","wrecked",CardAt&IF(NowPlace="Moon"," the "," ")&NowPlace)`,
    );

    const first = this.block("Its condition", "Phrase", "Value", "Heading", "Always shown");
    const own = { date: { label: "Date" }, place: { label: "Place" }, money: { label: "Purse" } };
    for (const [key, { label }] of entriesOf({ ...own, ...STOCKS })) {
      sheet.line({
        A: fixed(`The words for ${label}`, label),
        D: fixed(`The Campaign sheet's heading for ${label}`, headingOf(CAMPAIGN_SHIPS, key)),
      });
      const [words, value, heading, isAlways] = [..."ACDE"].map((letter) => sheet.at(letter));
      const found = `IF(CardPlay>0,${cellUnder("InPlay", ["Ship", "Key"], heading!, "CardPlay")},0)`;
      sheet.put("C", working(`Campaign: ${label.toLowerCase()}`, found, nameOf("now", key)));
      if (key === "date" || key === "place") continue;
      const isShown = ALWAYS_SHOWN.some((each) => each === key);
      sheet.put("E", fixed(`${label} is always shown`, isShown));
      const purse = `"Current condition: "&NowDate&", "&CardWhere&". Purse: "&IF(${value}<=-0.5,"-£","£")&ROUND(ABS(${value}),0)`;
      const stock = `IF(OR(${isAlways},ROUND(${value},9)),${words}&": "&ROUND(${value},2),"")`;
      sheet.put("B", working(`Phrase for ${label}`, key === "money" ? purse : stock));
    }
    sheet.nameRows("CardStocks", "B", first);
    layOutPhrases(sheet, "CardUnread", [
      {
        label: "The journal is bad",
        when: "NOT(JournalOK)",
        words: "The current condition is not shown. {JournalProblem}",
      },
      {
        label: "Only the journal has it",
        when: `AND(JournalOK,CardPlay=0,SUMPRODUCT(--(Journal[Futures]=CardTitle)))`,
        words: "To show its current condition, add its name to the Campaign sheet.",
      },
    ]);
  }

  /** Numbers those that the ship has, so that the card can show them with no gaps. */
  private closedUp(
    list: keyof typeof LINES,
    headings: string[],
    candidates: ((row: number) => [has: PlannedCell, ...cells: PlannedCell[]])[],
  ): void {
    const { sheet } = this;
    this.block(`${list}: line on the card`, ...headings);
    sheet.put(HAS, text("It has it", STYLES.column, LEFT));
    sheet.line({ A: fixed(`${list}: the start`, LINES[list].start) });
    for (const candidate of candidates) {
      sheet.line();
      const [has, ...cells] = candidate(sheet.row);
      cells.forEach((cell, column) => sheet.put(toCol(column + 1), cell));
      sheet.put(HAS, { ...has, label: `${cells[0]?.label}: the ship has it` });
      sheet.put("A", working(`${cells[0]?.label}: its line`, `A${sheet.row - 1}+(${sheet.at(HAS)}>0)`));
    }
  }

  private difficulties(): void {
    const { ship } = this;
    const blind = `${ship.fact("NavigationModifier")}+(${this.count("telescopes")}=0)*AboardNoTelescope`;
    this.line("CardBlind", "For the make and no telescope", blind);
    const [always, hasEngine] = [fixed("", 1), working("", `N(${ship.fact("NavigationPart")}<>"none")`)];
    const navigating = stepCell("difficulty", (name) => ({ Modifiers: "CardBlind+D0", Weeks: "0" })[name]).formula;
    const [navigation, servicing] = [
      navigating.replace("+INT(0)*NavigatingAWeek", ""),
      `ServicingBasic+${ship.fact("RepairModifier")}+D0`,
    ];
    const all: Record<keyof typeof DIFFICULTIES, [has: PlannedCell, formula: string, modifier: string | number]> = {
      navigation: [always, navigation, 0],
      babbageMade: [hasEngine, navigation, ship.fact("NavigationEngineModifier")],
      babbageFailed: [hasEngine, navigation, "AboardFailedBabbage"],
      servicing: [always, servicing, 0],
      heavy: [working("", `N(${this.count("maxAcceleration")}>=HeavyAcceleration)`), servicing, 1],
      seals: [working("", "SUM(CardSealed)"), "SealsUpkeep", 0],
    };
    this.closedUp(
      "Difficulties",
      ["Task", "Difficulty", "Modifier"],
      entriesOf(all).map(([key, [has, formula, modifier]]) => (row) => {
        const task = DIFFICULTIES[key];
        return [
          has,
          task.includes("#") ? working(task, `"${task.replace("#", '"&HeavyAcceleration&"')}"`) : fixed(task, task),
          working(`${task}: Difficulty`, formula.replace("D0", `D${row}`)),
          typeof modifier === "string" ? working(`${task}: modifier`, modifier) : fixed(`${task}: modifier`, modifier),
        ];
      }),
    );
  }

  private guns(): void {
    const headings = [
      "Gun",
      "Range",
      "Rate",
      "Burst",
      "Effect",
      "Wounds",
      "Vacuum",
      "Number",
      "Name",
      "Seals from",
      "Remark",
      "If aboard",
      "Sealed",
    ];
    const first = this.sheet.row + 4;
    const candidates = ARMED.flatMap(([key, { seals, shots }]) =>
      shots.map(({ name, range, rate, burst, effect, remark }) => (row: number): [PlannedCell, ...PlannedCell[]] => {
        const words = (what: string, value = "") => fixed(`${name}: ${what}`, value || "–");
        const vacuum = `IF(CardYear=0,"From "&K${row},IF(CardYear>=K${row},"Yes","Not till "&K${row}))`;
        return [
          working("", `I${row}`),
          working(name, `I${row}&" × "&J${row}`),
          words("range", range),
          words("rate", rate),
          words("burst", burst),
          effect
            ? working(`${name}: Effect`, nameOf(effect in SHELLS.columns ? "shell" : "fighting", effect))
            : words("Effect"),
          words("wounds", effect && WOUNDS),
          typeof seals === "boolean"
            ? words("in a vacuum", seals ? "Yes" : "Never")
            : working(`${name}: in a vacuum`, vacuum),
          working(`${name}: number`, this.count(key)),
          words("name", name),
          typeof seals === "boolean"
            ? text("", STYLES.working)
            : working(`${name}: seals from`, nameOf("seals", seals)),
          fixed(`${name}: remark`, remark),
          working(`${name}: remark, if aboard`, `IF(AND(I${row}>0,L${row}<>""),J${row}&": "&L${row},"")`),
          typeof seals === "boolean"
            ? text("", STYLES.working)
            : working(`${name}: has seals`, `I${row}*OR(CardYear=0,CardYear>=K${row})`),
        ];
      }),
    );
    this.closedUp("Guns", headings, candidates);
    this.sheet.nameRows("CardSealed", "N", first);
    this.sheet.nameRows("CardRemarks", "M", first);
  }

  /** In the campaign, the boxes are for what the ship has left. */
  private stores(): void {
    const store =
      (label: string, stock: string, designed: string, rounds = "1", mark = "") =>
      (row: number): [PlannedCell, ...PlannedCell[]] => {
        const [amount, each, boxes, words, star, now, fitted, apiece] = [..."DEFGHIJK"].map((column) => column + row);
        return [
          working("", amount!),
          working(label, `${words}&": "&ROUND(${amount},2)&${star}&IF(${each}>1," ("&${each}&" to a box)","")`),
          working(`${label}: boxes`, `TRIM(REPT("□□□□□ ",INT(${boxes}/5))&REPT("□",MOD(${boxes},5)))`),
          working(`${label}: amount`, `MAX(0,IF(CardInPlay,ROUND(${now},9),${fitted}*${apiece}))`),
          working(`${label}: to a box`, `MAX(1,ROUNDUP(${amount}/${MOST_BOXES},0))`),
          working(`${label}: number of boxes`, `ROUNDUP(${amount}/${each},0)`),
          fixed(`${label}: words`, label),
          fixed(`${label}: mark`, mark),
          working(`${label}: in the campaign`, nameOf("now", stock)),
          working(`${label}: as designed`, designed),
          rounds === "1" ? fixed(`${label}: each has`, 1) : working(`${label}: each has`, rounds),
        ];
      };
    this.closedUp(
      "Stores",
      ["Store", "Boxes", "Amount", "To a box", "Boxes", "Words", "Mark", "Now", "Designed", "Each has"],
      [
        ...entriesOf(STORES).map(([key, stock]) => store(STOCKS[stock].label, stock, this.count(key))),
        ...ARMED.map(([key, gun]) =>
          store(gun.ammunition, key, this.count(key), gun.rounds && nameOf(gun.rounds), isHouseDefault(gun) ? "*" : ""),
        ),
      ],
    );
  }
}
