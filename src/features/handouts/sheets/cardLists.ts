/** The Card sheet's lists: its Difficulties, guns and stores. Each is closed up from all that a ship might have. */

import { toCol } from "@borgar/fx";
import { upTo } from "../../../lib/maths/numbers";
import { entriesOf, keysOf, mapValues } from "../../../lib/records";
import { nameOf } from "../../../lib/rules/constants";
import { fixed, text, working } from "../../../workbook/layout/cells";
import { workingLine } from "../../../workbook/layout/inputs";
import { layOutPhrases, type Phrase } from "../../../workbook/layout/phrases";
import type { Planner } from "../../../workbook/layout/planner";
import { STYLES } from "../../../workbook/layout/styles";
import { COLUMN_WEAPONS, roundsLabel } from "../../campaign/rules/ammunition";
import { STOCKS } from "../../campaign/rules/condition";
import { NEVER } from "../../catalogue/fittings";
import type { ChosenShip } from "../../fleet/sheets/chosenShip";
import { shipNameOf } from "../../ship/rules/names";
import { DIFFICULTIES, INCENDIARY, isHouseDefault, MOST_BOXES, STORES } from "../rules/cardContents";

export const MOST_WEAPONS = 7;

/** The number before each list's first line, and how many it may have. */
export const LINES = {
  Difficulties: { start: 100, count: keysOf(DIFFICULTIES).length },
  Guns: { start: 200, count: MOST_WEAPONS },
  Stores: { start: 300, count: keysOf(STORES).length + MOST_WEAPONS },
};

/** By column: a formula, a number, or words that are to stand as they are. */
export type Cells = Record<string, string | number | { words: string | boolean }>;

/** Headings for a block of workings. It gives a function that adds a line, and gives that line's row. */
export function block(sheet: Planner, title: string, headings: Record<string, string>) {
  sheet.gap();
  sheet.heading({ A: title, ...mapValues(headings, (heading) => `<${heading}`) });
  return (label: string, cellsOn: (row: number) => Cells): number => {
    sheet.line({ A: text(label, STYLES.working) });
    for (const [letter, cell] of entriesOf(cellsOn(sheet.row))) {
      const what = `${title}: ${label}: ${headings[letter] ?? `column ${letter}`}`;
      const value = typeof cell === "object" ? cell.words : cell;
      sheet.put(letter, typeof cell === "string" ? working(what, cell) : fixed(what, value));
    }
    return sheet.row;
  };
}

/** Each holds a name that the user typed. Gives the cell of each. */
export function namingPhrases(sheet: Planner, list: string, all: Phrase[]): string[] {
  layOutPhrases(sheet, list, all);
  return all.map(({ label }, index) => {
    const row = sheet.row - all.length + 1 + index;
    // The name may itself hold #2.
    sheet.plan.cells[`F${row}`] ??= fixed(`${label}: no second value`, "#2");
    return `B${row}`;
  });
}

/** Numbers the lines that have anything but 0 in column I, so that the card can show them with no gaps. */
function closedUp(sheet: Planner, list: keyof typeof LINES, headings: Record<string, string>, above: Cells = {}) {
  const line = block(sheet, `${list}, by line`, { I: "It has it", ...headings });
  line("The start", () => ({ A: LINES[list].start, ...above }));
  return (label: string, cellsOn: (row: number) => Cells) =>
    line(label, (row) => ({ A: `A${row - 1}+(I${row}<>0)`, ...cellsOn(row) }));
}

const FIGURES = {
  J: "Key",
  K: "Range",
  L: "Rate",
  M: "Burst",
  N: "Effect",
  O: "Incendiary",
  P: "Wounds",
  Q: "Seals",
  R: "Rounds",
  S: "Note",
};

/** For each weapon, a row that has its own cells of the Parts table, and one that has those of the row which it is like. */
function lookUpWeapons(sheet: Planner) {
  const columns = { ...FIGURES, T: "From" };
  const line = block(sheet, "Its weapons, found from the last", { H: "Number", I: "Row in Parts" });
  const top = line("Under the heading", () => mapValues(columns, (words) => ({ words })));
  // Univer's HLOOKUP gives 0 for a blank.
  const cell = (row: string, heading: string) =>
    `INDEX(Parts[[Name]:[From]],${row},MATCH(${heading},Parts[[#Headers],[Name]:[From]],0))&""`;
  const cellsOf = (row: number) =>
    mapValues(columns, (_, letter) => `IFERROR(IF($I${row}=0,"",${cell(`$I${row}`, `${letter}$${top}`)}),"")`);
  const next = (row: number) => `SUMPRODUCT(MAX((CardWeapons=1)*(CardParts<I${row + 1})*CardParts))`;
  const tooMany = line("One too many", (row) => ({ I: next(row) }));
  const own = upTo(MOST_WEAPONS).map((index) =>
    line(`Weapon ${index + 1}`, (row) => ({
      H: `SUMPRODUCT((CardParts=I${row})*CardCounts)`,
      I: next(row),
      ...cellsOf(row),
    })),
  );
  line("Past the last row", () => ({ I: 1e6 }));
  const weapons = own.map((at, index) => ({
    own: at,
    like: line(`What weapon ${index + 1} is like`, (row) => ({ I: `T${at}`, ...cellsOf(row) })),
  }));
  return { weapons, tooMany: `I${tooMany}` };
}

/** Gives the row of each, and the cell that has its name on the card. */
function guns(sheet: Planner, weapons: { own: number; like: number }[]) {
  const worded = (list: string, words: (row: number) => string) =>
    namingPhrases(
      sheet,
      list,
      weapons.map(({ own }, index) => ({ label: `${list} ${index + 1}`, when: `I${own}`, words: words(own) })),
    );
  const titles = worded("CardGuns", (own) => `{H${own}} × {J${own}}`);
  const ammunition = worded("CardRounds", (own) => roundsLabel(`{J${own}}`));
  const shown = { B: "Gun", C: "Range", D: "Rate", E: "Burst", F: "Effect", G: "Wounds", H: "Vacuum" };
  const line = closedUp(sheet, "Guns", { ...shown, ...FIGURES, T: "Remark", U: "Full load" });
  const rows = weapons.map(({ own, like }, index) =>
    line(`Weapon ${index + 1}`, (row) => {
      const [name, range, rate, burst, effect, fire, wounds, seals, rounds, note] = keysOf(FIGURES).map(
        (letter) => letter + row,
      );
      const sealed = `CardYear=0,"From "&${seals},CardYear<${seals}+0,"Not till "&${seals}`;
      return {
        B: titles[index]!,
        C: range!,
        D: rate!,
        E: burst!,
        F: `TRIM(${effect}&IF(${fire}="",""," (${INCENDIARY}"&${fire}&")"))`,
        G: wounds!,
        H: `IFS(${seals}="","Yes",${seals}="${NEVER}","Never",${sealed},TRUE,"Yes")`,
        I: `I${own}`,
        ...mapValues(FIGURES, (_, letter) => `IF(${letter}${own}="",${letter}${like},${letter}${own})`),
        T: `IF(${note}="","",${name}&": "&${note})`,
        U: `H${own}*VALUE(0&${rounds})`,
      };
    }),
  );
  for (const [name, letter] of entriesOf({ CardVacuum: "H", CardSeals: "Q", CardRemarks: "T" }))
    sheet.nameRows(name, letter, rows[0]!);
  return rows.map((row, index) => ({ row, ammunition: ammunition[index]! }));
}

function difficulties(sheet: Planner, ship: ChosenShip): void {
  workingLine(sheet, "CardBlind", "It has no telescope", `${ship.formula("AllTelescopes")}=0`);
  const aid = ship.fact("NavigationEngineModifier");
  const navigation = {
    D: "NavigatingBasic",
    E: ship.fact("NavigationModifier"),
    F: "CardBlind*AboardNoTelescope",
    J: "NavigatingLeast",
    K: "NavigatingMost",
  };
  const servicing = { D: "ServicingBasic", E: ship.fact("RepairModifier") };
  const all: Record<keyof typeof DIFFICULTIES, Cells> = {
    navigation: { ...navigation, I: 1 },
    babbageMade: { ...navigation, G: aid, I: aid },
    babbageFailed: { ...navigation, G: "AboardFailedBabbage", I: aid },
    servicing: { ...servicing, I: 1 },
    heavy: { ...servicing, G: 1, I: `N(${ship.fact("MaxAcceleration")}>=HeavyAcceleration)`, B: "CardHeavy" },
    seals: { D: "SealsUpkeep", I: 'COUNTIF(CardSeals,"?*")-COUNTIF(CardVacuum,"N*")' },
  };
  const terms = { D: "Basic", E: "Make", F: "Telescope", G: "Task", J: "Least", K: "Most" };
  const line = closedUp(sheet, "Difficulties", { B: "Task", C: "Difficulty", ...terms });
  for (const [key, words] of entriesOf(DIFFICULTIES))
    line(words, (row) => ({ B: { words }, C: `MEDIAN(SUM(D${row}:G${row}),J${row}:K${row})`, ...all[key] }));
}

/** The journal's Weapon column never counts for these. */
const UNNAMED = { words: "(none)" };

/** The weapons that have a column of the journal, by their rows in Parts. Row 0 is a line with no weapon. */
function weaponsWithColumns(sheet: Planner): void {
  const line = block(sheet, "Weapons with a column", {
    C: "Row in Parts",
    D: "Words",
    E: "Star",
    F: "Now",
    G: "Named",
  });
  const first = line("No weapon", () => ({ C: 0, D: UNNAMED, E: 0, F: 0, G: UNNAMED }));
  for (const [key, name] of entriesOf(COLUMN_WEAPONS))
    if (name)
      line(name, (row) => ({
        A: { words: name },
        C: `IFERROR(MATCH(A${row},Parts[Key],0),0)`,
        D: { words: STOCKS[key].label },
        E: Number(isHouseDefault(name)),
        F: nameOf("now", key),
        G: UNNAMED,
      }));
  sheet.nameRows("CardColumns", "C:G", first);
}

/** In the campaign, the boxes are for what the ship has left. */
function stores(sheet: Planner, ship: ChosenShip, weapons: ReturnType<typeof guns>): void {
  const looked = { K: "Words", L: "Star", M: "Now", N: "Named" };
  const otherwise = { O: "Words, with no column", P: "Star, with none", Q: "Now, with none", R: "Named, with none" };
  const counts = { D: "Amount", E: "To a box", F: "Boxes", G: "Designed", H: "Rounds gained", J: "Row in Parts" };
  const places = mapValues(looked, (_, letter) => keysOf(looked).indexOf(letter) + 2);
  const line = closedUp(sheet, "Stores", { B: "Store", C: "Its boxes", ...counts, ...looked, ...otherwise }, places);
  const top = sheet.row;
  const boxes = (row: number): Cells => ({
    B: `K${row}&": "&ROUND(D${row},2)&REPT("*",L${row})&IF(E${row}>1," ("&E${row}&" to a box)","")`,
    C: `TRIM(REPT("□□□□□ ",INT(F${row}/5))&REPT("□",MOD(F${row},5)))`,
    D: `MAX(0,IF(CardInPlay,ROUND(M${row}+H${row},9),G${row}))`,
    E: `MAX(1,ROUNDUP(D${row}/${MOST_BOXES},0))`,
    F: `ROUNDUP(ROUND(D${row}/E${row},6),0)`,
    I: `D${row}`,
  });
  for (const [key, stock] of entriesOf(STORES)) {
    const { label: words } = STOCKS[stock];
    line(words, (row) => ({ ...boxes(row), G: ship.fact(shipNameOf(key)), K: { words }, M: nameOf("now", stock) }));
  }
  const rows = weapons.map(({ row: gun, ammunition }, index) =>
    line(`Weapon ${index + 1}`, (row) => ({
      ...boxes(row),
      G: `U${gun}`,
      H: `SUMPRODUCT((Journal[Public]=CardPlay)*(TRIM(Journal[Item])=N${row}),Journal[Count])`,
      J: `I${gun}`,
      ...mapValues(
        looked,
        (_, letter) => `IFERROR(VLOOKUP($J${row},CardColumns,${letter}$${top},0),${toCol(places[letter] + 12)}${row})`,
      ),
      O: ammunition,
      P: 0,
      Q: `U${gun}`,
      R: `J${gun}`,
    })),
  );
  sheet.nameRows("CardGained", "H", rows[0]!);
}

export function layOutLists(sheet: Planner, ship: ChosenShip): void {
  const { weapons, tooMany } = lookUpWeapons(sheet);
  weaponsWithColumns(sheet);
  const first = sheet.row + 1;
  const listed = guns(sheet, weapons);
  difficulties(sheet, ship);
  stores(sheet, ship, listed);
  sheet.nameRows("CardLines", "A:H", first);
  layOutPhrases(sheet, "CardAlerts", [
    {
      label: "There are more weapons than lines",
      when: tooMany,
      words: `The ship has more weapons than these ${MOST_WEAPONS}. The card on Design > Share shows them all.`,
    },
    {
      label: "Rounds count for no weapon",
      when: "SUMIF(Journal[Public],CardPlay,Journal[Count])<>SUM(CardGained)",
      words: "Some of the journal's rounds are not counted here. Each needs an Item: a weapon here that has no column.",
    },
  ]);
}
