/** The Card sheet's workings. Each sentence is a column of phrases. */

import { toCol } from "@borgar/fx";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { nameOf, type Constant } from "../../../lib/rules/constants";
import { fixed, working } from "../../../workbook/layout/cells";
import { headingOf } from "../../../workbook/layout/columns";
import { workingLine } from "../../../workbook/layout/inputs";
import { layOutPhrases } from "../../../workbook/layout/phrases";
import type { Planner } from "../../../workbook/layout/planner";
import { addressOf, areaOf } from "../../../workbook/model/address";
import { STOCKS, WRECKED } from "../../campaign/rules/condition";
import { ALWAYS_SHOWN, AWAITS_REFIT } from "../../campaign/rules/conditionInWords";
import { atTime, columnUnder, JOURNAL, latestOf } from "../../campaign/sheets/journalTable";
import { SHIP_CONSTANTS } from "../../catalogue/constants";
import { BOOK_CELLS } from "../../catalogue/entries";
import { FITTINGS } from "../../catalogue/fittings";
import { TABLE_KEYS, type TableKey } from "../../catalogue/rows";
import { PARTS } from "../../catalogue/shipTables";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { CHOSEN_PARTS } from "../../ship/rules/components";
import { MOST_EXTRAS } from "../../ship/rules/design";
import { shipNameOf } from "../../ship/rules/names";
import { clubRowWords } from "../../ship/rules/record";
import { ABOARD_STEPS, CHOSEN_IN, extraLabel } from "../../ship/sheets/aboard";
import { CARD_FRAME, DRAWN_FROM, frameWorkings } from "../../ship/sheets/drawingFrame";
import { layOutWarnings } from "../../ship/sheets/shipWarnings";
import { CARRIED, chosenWords, DIFFICULTIES, engineWords, PLATINGS, RAM_WORDS } from "../rules/cardContents";
import { block, layOutLists, namingPhrases, type Cells } from "./cardLists";

/** A house rule is mentioned if it bears on anything that the card shows. */
export function onCard({ name, cell }: Constant): boolean | string {
  if (cell) return cell.list !== "Places" && cell.row;
  return SHIP_CONSTANTS.has(name) || /^(Navigating|Aboard|ServicingBasic|HeavyAcceleration|SealsUpkeep)/.test(name);
}

/** A number with its word, for a line that has the number in C, and the words for one and for several in D and E. */
const counted = (row: number) => `IF(C${row}>0,ROUND(C${row},2)&" "&IF(C${row}=1,D${row},E${row}),"")`;
const COUNTED = { B: "Phrase", C: "Value", D: "One", E: "Several" };

export class CardWorkings {
  constructor(
    private readonly sheet: Planner,
    private readonly ship: ChosenShip,
  ) {}

  private fact = (key: string) => this.ship.fact(shipNameOf(key));

  private line = (name: string | undefined, label: string, formula: string) =>
    workingLine(this.sheet, name, label, formula);

  layOut(): void {
    const { sheet, ship } = this;

    this.aboard();
    this.details();
    this.condition();
    layOutLists(sheet, ship);
    layOutWarnings(sheet, ship.scope, "CardWarnings");
    this.line(ship.fact("Misfits"), ABOARD_STEPS.misfits.label, ship.formula(ABOARD_STEPS.misfits.formula));
    DRAWN_FROM.forEach((name) => ship.fact(name));
    ship.layOut(sheet);
    this.clubRows();
    frameWorkings(sheet, CARD_FRAME, ship.fact);
  }

  private aboard(): void {
    const { sheet, ship } = this;
    const [one, several] = namingPhrases(
      sheet,
      "CardEngineWords",
      engineWords("{CardMakeName}").map((words, index) => ({
        label: index ? "Several pairs" : "One pair",
        words: `${words}.`,
      })),
    );
    const line = block(sheet, "What it carries", COUNTED);
    const across = (all: (string | number | boolean)[]): Cells =>
      Object.fromEntries(all.map((each, at) => [toCol(at + 3), typeof each === "number" ? each : { words: each }]));
    /** Its options stand beside it, with the words for each underneath. */
    const chosen = (label: string, fact: string, options: (string | number | boolean)[], words: string[]) => {
      const row = line(label, (at) => ({
        B: `INDEX(D${at + 1}:K${at + 1},MATCH(C${at},D${at}:K${at},0))&""`,
        C: ship.fact(fact),
        ...across(options),
      }));
      line(`${label}, in words`, () => across(words));
      return row;
    };
    const [controlRoom, ...instruments] = entriesOf(CHOSEN_PARTS).map(([key, parts]) => () => {
      const names = parts.map((part) => (part ? PARTS.rows[part].label : "none"));
      const words = parts.map((part) => (part ? chosenWords(part) : ""));
      return chosen(FITTINGS[key].field.label, CHOSEN_IN[key], names, words);
    });

    const plating = chosen(
      "Plating",
      "IsArmoured",
      [false, true],
      PLATINGS.map((words) => `, in ${words}.`),
    );
    sheet.plan.cells[`B${plating}`]!.name = "CardPlate";
    const first = controlRoom!();
    for (const [key, words] of CARRIED)
      line(FITTINGS[key].field.label, (row) => ({ B: counted(row), C: this.fact(key), ...across(words) }));
    chosen("Rams", "RamsChosen", [...RAM_WORDS.keys()], RAM_WORDS);
    for (const layOut of instruments) layOut();
    line("Extras", () => ({ B: ship.fact("ExtrasAboard") }));
    line("Engines", (row) => ({ B: counted(row), C: this.fact("enginePairs"), D: one!, E: several! }));
    sheet.nameRows("CardCarries", "B", first);
  }

  private details(): void {
    layOutPhrases(this.sheet, "CardWords", [
      { name: "CardDated", label: "Its year", when: this.fact("year"), words: "{CardYear}" },
      { name: "CardAWeek", label: "A week in flight", words: "Add {NavigatingAWeek} for each week in flight." },
      { name: "CardHeavy", label: "Heavy servicing", words: DIFFICULTIES.heavy.replace("#", "{HeavyAcceleration}") },
      { name: "CardWhen", label: "When and where", words: "Current condition: {NowDate}, {CardWhere}. Purse:" },
    ]);
    const line = block(this.sheet, "Its details", { B: "Phrase" });
    const [first] = ["type", "year", "owner", "flag", "base"].map((key) =>
      line(`Its ${key}`, () => ({ B: key === "year" ? "CardDated" : this.fact(key) })),
    );
    this.sheet.nameRows("CardDetails", "B", first!);
  }

  /** The hull, the make and the extras that the book lacks. It comes after the lines of what is aboard. */
  private clubRows(): void {
    const { sheet } = this;
    const line = block(sheet, "The club's rows", { B: "Phrase", C: "Name", D: "Words" });
    const phrase = (label: string, table: TableKey, name: string) =>
      line(label, (row) => ({
        B: `IF(SUMPRODUCT(--(CardBook=C${row})),"",D${row}&C${row}&".")`,
        C: name,
        D: { words: clubRowWords(table) },
      }));
    const first = phrase("Hull", "hulls", "CardHullName");
    phrase("Engine make", "makes", "CardMakeName");
    const { left, bottom } = areaOf(sheet.plan.ranges.CardNames!);
    for (const index of upTo(MOST_EXTRAS))
      phrase(extraLabel(index), "parts", addressOf(bottom + 1 - MOST_EXTRAS + index, left));
    sheet.nameRows("CardClubRows", "B", first);

    const named = block(sheet, "The book's rows", { B: "Name" });
    const top = named("No part", () => ({}));
    for (const { name } of TABLE_KEYS.flatMap((table) => BOOK_CELLS[table]))
      named(name, () => ({ B: { words: name } }));
    sheet.nameRows("CardBook", "B", top);
  }

  /** It adds up the journal's rows that are not secret. The card still works if that sheet is deleted. */
  private condition(): void {
    const { sheet } = this;
    const line = block(sheet, "In the campaign", COUNTED);
    // No row of the journal has the tag 1.
    this.line(
      "CardPlay",
      "Its tag on the Campaign sheet",
      `MAX(1,SUMIF(InPlay[ID],${this.ship.fact("CampaignId")},InPlay[Tag]))`,
    );
    this.line(
      "CardInPlay",
      "It has rows that are not secret",
      "IFERROR(JournalOK*COUNTIF(Journal[Public],CardPlay)>0,FALSE)",
    );
    const aloft = line("Days aloft", (row) => ({
      B: counted(row),
      C: "ROUND(NowWeeksInFlight*DaysPerWeek,2)",
      D: { words: "day out from" },
      E: { words: "days out from" },
    }));
    const at = `IF(C${aloft}>0,B${aloft},"at")&IF(NowPlace="Moon"," the "," ")`;
    this.line("CardWhere", "Where it is", `IF(NowPlace="${WRECKED}","wrecked",TRIM(${at}&NowPlace))`);
    block(sheet, "Its condition", { B: "Phrase", C: "Value", D: "Heading", E: "Always shown" });
    const first = sheet.row + 1;
    const own = {
      date: { label: "Date" },
      place: { label: "Place" },
      price: { label: "Price" },
      money: { label: "Purse" },
    };
    for (const [key, { label }] of entriesOf({ ...own, ...STOCKS })) {
      sheet.line({
        A: fixed(`The words for ${label}`, label),
        D: fixed(`The journal's heading for ${label}`, headingOf(JOURNAL, key)),
      });
      const [words, value, heading, isAlways] = [..."ACDE"].map((letter) => sheet.at(letter));
      const latest = (times: string, column: string) =>
        `IFERROR(${atTime(times, latestOf(times, "Public", "CardPlay"), column)},"")`;
      const found =
        key === "date"
          ? latest("Time", "Tidy date")
          : key === "place"
            ? latest("Placing", "Where")
            : `SUMIF(Journal[Public],CardPlay,${columnUnder(heading!)})`;
      sheet.put("C", working(`Campaign: ${label.toLowerCase()}`, found, nameOf("now", key)));
      if (key === "date" || key === "place" || key === "price") continue;
      const isShown = ALWAYS_SHOWN.some((each) => each === key);
      sheet.put("E", fixed(`${label} is always shown`, isShown));
      const purse = `CardWhen&IF(${value}<=-0.5," -£"," £")&ROUND(ABS(${value}),0)`;
      const stock = `IF(OR(${isAlways},ROUND(${value},9)),${words}&": "&ROUND(${value},2),"")`;
      sheet.put("B", working(`Phrase for ${label}`, key === "money" ? purse : stock));
    }
    sheet.nameRows("CardStocks", "B", first);
    const isRepriced = `ROUND(NowPrice,0)*ROUND(NowPrice-${this.fact("totalCost")},0)`;
    layOutPhrases(sheet, "CardRefit", [
      { label: "Its design has changed", when: isRepriced, words: `Design: ${AWAITS_REFIT}` },
    ]);
    layOutPhrases(sheet, "CardUnread", [
      {
        label: "The journal is bad",
        when: "NOT(JournalOK)",
        words: "The current condition is not shown. {JournalProblem}",
      },
      {
        label: "The campaign has a namesake",
        when: `JournalOK*SUMPRODUCT(--(InPlay[Name]&InPlay[Game]=CardTitle))*(CardPlay=1)`,
        words:
          "The campaign has a ship of this name. If it is this one, give this design that ship's ID as its Campaign ID.",
      },
    ]);
  }
}
