/** The Card sheet's workings. Each sentence is a column of phrases, and each list is closed up from all that a ship might have. */

import { toCol } from "@borgar/fx";
import { entriesOf, keysOf } from "../../../lib/records";
import { nameOf, type Constant } from "../../../lib/rules/constants";
import { literal } from "../../../workbook/formula/syntax";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { headingCells, headingOf, wholeColumn } from "../../../workbook/layout/columns";
import { dateFormula } from "../../../workbook/layout/dateSteps";
import { workingLine } from "../../../workbook/layout/inputs";
import type { PlannedCell } from "../../../workbook/layout/plan";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { GAME, STOCKS, WRECKED } from "../../campaign/rules/condition";
import { ALWAYS_SHOWN } from "../../campaign/rules/conditionInWords";
import { inJournal, SHIPS_JOURNAL } from "../../campaign/sheets/campaignSheet";
import { areAbout, atOrder, totalFormula } from "../../campaign/sheets/journalTable";
import { SHIP_CONSTANTS } from "../../catalogue/constants";
import { SHELLS } from "../../catalogue/encounterTables";
import { FITTINGS, partsOf, type FittingKey } from "../../catalogue/fittings";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { GUNS, WOUNDS, type Gun, type GunKey } from "../../ship/rules/armament";
import { shipNameOf } from "../../ship/rules/names";
import { CHOSEN_IN, COUNTED_BY } from "../../ship/sheets/partsList";
import { ofPart } from "../../ship/sheets/scope";
import { layOutWarnings } from "../../ship/sheets/shipWarnings";
import { HEAVY_G } from "../../travel/rules/underWay";
import { stepCell } from "../../travel/sheets/scope";
import { CARRIED, CHOSEN, DIFFICULTIES, HULLS, isHouseDefault, MOST_BOXES, STORES } from "../rules/cardContents";

const ARMED = entriesOf<Record<GunKey, Gun>>(GUNS);
export const SHOT_LINES = ARMED.flatMap(([, { shots }]) => shots).length;
export const STORE_LINES = keysOf(STORES).length + ARMED.length;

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
  return gun ? partOf(gun) : SHIP_CONSTANTS.has(name) || /^(Navigating|Aboard|ServicingBasic|SealsUpkeep)/.test(name);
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
    this.difficulties();
    this.guns();
    this.stores();
    const { ship } = this;
    const facts = { EarliestYear: "CardEarliest", LateParts: "CardLateParts" } as Record<string, string>;
    layOutWarnings(this.sheet, { ...ship.scope, own: (name) => facts[name] ?? ship.scope.own(name) }, "CardWarnings");
  }

  /** For the house rules that affect the ship, and for its warnings. */
  private parts(): void {
    const { sheet, ship } = this;
    const first = this.block("Parts, hull and make", "Number", "If aboard", "First made", "If too new");
    const row = (name: PlannedCell, number: string | undefined, year = ofPart(`A${sheet.row + 1}`, "Year")) => {
      sheet.line({ A: name, B: number ? working(`${name.label}: number`, number) : fixed(`${name.label}: number`, 1) });
      const [label, count, aboard, made] = [..."ABCD"].map((column) => sheet.at(column));
      sheet.put("C", working(`${name.label}, if aboard`, `IF(${count}>0,${label},"")`));
      sheet.put("D", working(`${name.label}: first made`, `IF(${count}>0,${year},0)`));
      sheet.put("E", working(`${name.label}, if too new`, `IF(${made}>${ship.fact("ShipYear")},${aboard},"")`));
    };
    for (const key of keysOf(FITTINGS)) {
      const chosen = CHOSEN_IN[key as "radio"];
      if (chosen) row(working(FITTINGS[key].field.label, ship.fact(chosen)), undefined);
      else
        for (const part of partsOf(key as FittingKey))
          row(fixed(part.label, part.label), ship.fact(COUNTED_BY[part.key] ?? shipNameOf(key)));
    }
    row(working("Engine make", ship.formula("Make.name"), "CardMakeName"), undefined, ship.formula("Make.year"));
    row(working("Hull", ship.formula("Hull.name"), "CardHullName"), undefined, "0");
    sheet.nameRows("CardParts", "C", first);
    const range = (column: string) => `${column}${first}:${column}${sheet.row}`;
    const [years, late] = [range("D"), range("E")];
    this.line("CardEarliest", "The newest", `MAX(${years})`);
    this.line("CardLateParts", "Not yet made", `TEXTJOIN("; ",TRUE,${late})`);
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
      phrase(part, `IF(COUNTIF(CardParts,C${sheet.row + 1})>0,D${sheet.row + 1},"")`);
      sheet.put("C", fixed(`${part}: its name`, part));
      sheet.put("D", fixed(`${part}: its words`, words));
    };
    partsOf("controlRoom").forEach(({ label }, index) =>
      chosen(label, `${index ? "Military" : "Civilian"} control room`),
    );
    for (const [key, words] of entriesOf(CARRIED)) counted(FITTINGS[key].field.label, this.count(key), words);
    phrase("Rams", `CHOOSE(1+${ship.fact("RamsChosen")},${CHOSEN.rams.map(literal)})`);
    for (const key of ["navigationEngine", "radio"] as const)
      partsOf(key).forEach(({ label }, index) => chosen(label, CHOSEN[key][index + 1]!));
    phrase("Extras", ship.fact("ExtrasAboard"));
    const pairs = this.count("enginePairs");
    phrase("Engines", `${pairs}&IF(${pairs}=1," pair of "," pairs of ")&CardMakeName&" developing engines."`);
    sheet.nameRows("CardCarries", "B", first);
    const hulls = entriesOf(HULLS).flat().map(literal);
    this.line("CardShape", "The hull", `SWITCH(CardHullName,${hulls},CardHullName)`);
    this.line("CardPlate", "Its plating", `IF(${ship.fact("IsArmoured")},"military armour","standard plate")`);

    const start = this.block("Its details", "Phrase");
    for (const key of ["type", "year", "owner", "flag", "base"]) {
      const fact = this.count(key);
      phrase(`Its ${key}`, key === "year" ? `IF(${fact}>0,${fact},"")` : fact);
    }
    sheet.nameRows("CardDetails", "B", start);
  }

  /** The card still works if the journal is deleted. */
  private condition(): void {
    const { sheet, ship } = this;
    const [name, ends] = [ship.fact("ShipName"), ["money", "wounds"]];
    const journal = inJournal(name);
    const whenInPlay = (formula: string, otherwise = '""') => `IF(CardInPlay,${formula},${otherwise})`;
    this.block("In the campaign", "Value");
    const gives = ["workingPairs", "supplies", "charge"].map((key) => {
      this.line(
        undefined,
        `Rows that give ${headingOf(SHIPS_JOURNAL, key).toLowerCase()}`,
        `IFERROR(SUMPRODUCT(${areAbout(GAME, name)}*(${wholeColumn(SHIPS_JOURNAL, key)}>0)),0)`,
      );
      return sheet.at("B");
    });
    this.line(
      "CardInPlay",
      "Is in the campaign",
      `IFERROR(AND(JournalOK,TRIM(${name})<>"",SUM(${gives[0]}:${gives.at(-1)})>0),FALSE)`,
    );
    this.line("CardDay", "Days from 1970", whenInPlay(atOrder("CardLatest", "Journal[Day]"), "0"));
    this.line("CardLatest", "Its latest row", whenInPlay(journal.latest, "0"));
    this.line("CardPlaced", "Its latest row with a place", whenInPlay(journal.latestPlaced, "0"));
    this.line("CardPlace", "Place", `IF(CardPlaced>0,TRIM(${atOrder("CardPlaced", "Journal[Now at]")}),"")`);
    this.line("CardDate", "Date", dateFormula("CardDay"));
    this.line("CardAloft", "Days aloft", "ROUND(NowWeeksInFlight*DaysPerWeek,2)");
    this.line(
      "CardAt",
      "At, or out from",
      'IF(NowWeeksInFlight>0,CardAloft&IF(CardAloft=1," day"," days")&" out from ","at ")',
    );
    this.line(
      "CardWhere",
      "Where it is",
      `IF(CardPlace="${WRECKED}","wrecked",CardAt&IF(CardPlace="Moon","the ","")&CardPlace)`,
    );

    const first = this.block("Its condition", "Phrase", "Sum", "In the journal", "Column", "Always shown");
    for (const [key, { label }] of entriesOf({ money: { label: "Purse" }, ...STOCKS })) {
      sheet.line({
        A: fixed(`The words for ${label}`, label),
        D: fixed(`The journal's heading for ${label}`, headingOf(SHIPS_JOURNAL, key)),
      });
      const [words, sum, heading, column, isAlways] = [..."ACDEF"].map((letter) => sheet.at(letter));
      const total = totalFormula(GAME, name, `INDEX(${wholeColumn(SHIPS_JOURNAL, ...ends)},0,${column})`);
      sheet.put(
        "C",
        working(`Campaign: ${label.toLowerCase()}`, whenInPlay(`ROUND(${total},9)`, "0"), nameOf("now", key)),
      );
      sheet.put("E", working(`The column for ${label}`, `MATCH(${heading},${headingCells(SHIPS_JOURNAL, ...ends)},0)`));
      sheet.put(
        "F",
        fixed(
          `${label} is always shown`,
          ALWAYS_SHOWN.some((each) => each === key),
        ),
      );
      const purse = `"Current condition: "&CardDate&", "&CardWhere&". Purse: "&IF(${sum}<=-0.5,"-£","£")&ROUND(ABS(${sum}),0)`;
      sheet.put(
        "B",
        working(
          `Phrase for ${label}`,
          key === "money" ? purse : `IF(OR(${isAlways},${sum}<>0),${words}&": "&ROUND(${sum},2),"")`,
        ),
      );
    }
    sheet.nameRows("CardStocks", "B", first);
    this.line(
      "CardUnread",
      "If the journal is bad",
      'IF(IFERROR(JournalOK,TRUE),"","The current condition is not shown. "&JournalProblem)',
    );
  }

  /** Numbers those that the ship has, so that the card can show them with no gaps. The last column is the test. */
  private closedUp(
    name: string,
    headings: string[],
    candidates: ((row: number) => [test: string, ...cells: PlannedCell[]])[],
  ): void {
    const { sheet } = this;
    const first = this.block("Line on the card", ...headings, "It has it");
    for (const candidate of candidates) {
      sheet.line();
      const [test, ...cells] = candidate(sheet.row);
      cells.forEach((cell, column) => sheet.put(toCol(column + 1), cell));
      const has = sheet.put(toCol(headings.length + 1), working(`${cells[0]?.label}: the ship has it`, test));
      sheet.put("A", working(`${cells[0]?.label}: its line`, `N(A${sheet.row - 1})+IF(${has},1,0)`));
    }
    sheet.nameRows(name, `A:${toCol(headings.length)}`, first);
  }

  private difficulties(): void {
    const { sheet, ship } = this;
    this.block("Modifiers", "Value");
    const telescopes = this.count("telescopes");
    this.line(
      "CardBlind",
      "For the make and no telescope",
      `${ship.fact("NavigationModifier")}+IF(${telescopes}>0,0,AboardNoTelescope)`,
    );
    const start = sheet.row + 1;
    for (const [key, { seals }] of ARMED)
      if (typeof seals === "string")
        this.line(
          undefined,
          `${partOf(key)} has seals`,
          `AND(${this.count(key)}>0,OR(CardYear=0,CardYear>=${nameOf("seals", seals)}))`,
        );
    const sealed = `OR(B${start}:B${sheet.row})`;

    const navigation = (aid: string) =>
      stepCell("difficulty", (name) => ({ Modifiers: `CardBlind${aid}`, Weeks: "0" })[name]).formula;
    const servicing = `ServicingBasic+${ship.fact("RepairModifier")}`;
    const hasEngine = `${ship.fact("NavigationPart")}<>"none"`;
    const all: Record<keyof typeof DIFFICULTIES, [string, string]> = {
      navigation: ["TRUE", navigation("")],
      babbageMade: [hasEngine, navigation(`+${ship.fact("NavigationEngineModifier")}`)],
      babbageFailed: [hasEngine, navigation("+AboardFailedBabbage")],
      servicing: ["TRUE", servicing],
      heavy: [`${this.count("maxAcceleration")}>=${HEAVY_G}`, `${servicing}+1`],
      seals: [sealed, "SealsUpkeep"],
    };
    this.closedUp(
      "CardDifficulties",
      ["Task", "Difficulty"],
      entriesOf(all).map(([key, [test, value]]) => () => [
        test,
        fixed(DIFFICULTIES[key], DIFFICULTIES[key]),
        working(`${DIFFICULTIES[key]}: Difficulty`, value),
      ]),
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
    ];
    const first = this.sheet.row + 3;
    const candidates = ARMED.flatMap(([key, { seals, shots }]) =>
      shots.map(({ name, range, rate, burst, effect, remark }) => (row: number): [string, ...PlannedCell[]] => {
        const words = (what: string, value = "") => fixed(`${name}: ${what}`, value || "–");
        const vacuum = `IF(CardYear=0,"From "&K${row},IF(CardYear>=K${row},"Yes","Not till "&K${row}))`;
        return [
          `I${row}>0`,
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
        ];
      }),
    );
    this.closedUp("CardGuns", headings, candidates);
    this.sheet.nameRows("CardRemarks", "M", first);
  }

  /** In the campaign, the boxes are for what the ship has left. */
  private stores(): void {
    const store =
      (label: string, stock: string, designed: string, rounds = "1", mark = "") =>
      (row: number): [string, ...PlannedCell[]] => {
        const [amount, each, boxes, words, star, now, fitted, apiece] = [..."DEFGHIJK"].map((column) => column + row);
        return [
          `${amount}>0`,
          working(label, `${words}&": "&ROUND(${amount},2)&${star}&IF(${each}>1," ("&${each}&" to a box)","")`),
          working(`${label}: boxes`, `TRIM(REPT("□□□□□ ",INT(${boxes}/5))&REPT("□",MOD(${boxes},5)))`),
          working(`${label}: amount`, `MAX(0,IF(CardInPlay,${now},${fitted}*${apiece}))`),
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
      "CardStores",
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
