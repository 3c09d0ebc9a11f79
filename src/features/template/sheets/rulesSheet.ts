/** A game's Rules sheet: a row for each constant, with its name, its limits and the book's value. */

import { greatestOf, sum } from "../../../lib/maths/numbers";
import { entriesOf, grouped } from "../../../lib/records";
import { OUT_OF_ORDER, rowsOf, type Constant, type Group } from "../../../lib/rules/constants";
import { HOUSE_RULE } from "../../../lib/rules/houseRules";
import { capitalised } from "../../../lib/text/words";
import { fixed, remarkCell, result, text, working } from "../../../workbook/layout/cells";
import { banner, input, numberCheck, validate, verdict, workingLine } from "../../../workbook/layout/inputs";
import { wordsLine } from "../../../workbook/layout/phrases";
import type { PlannedCell, SheetPlan } from "../../../workbook/layout/plan";
import { CLOSE_ROWS, Planner, PORTRAIT_WIDTH } from "../../../workbook/layout/planner";
import { CAUTION, FAULT, INDENTED, RIGHT, STYLES } from "../../../workbook/layout/styles";
import { NO_MEANING, type Words } from "../../../workbook/layout/words";
import type { RuleSet, RulesSheet } from "../../../workbook/model/ruleSet";
import { cellUnder, columnOf } from "../../../workbook/model/tables";
import { endRulesRange } from "./rulesRange";

const ADRIFT =
  "Note. Sorting has left names such as LifeboatCost on other rows. The sheets are right, but your own formulas may not be. The audit fixes the names.";

const HEADINGS = {
  A: "Rule",
  B: "<Name in formulas",
  C: "Value",
  D: "<Unit",
  E: "<Status",
  F: "<Source",
  H: "Book",
  I: "<From",
  J: "<Note",
  K: "Least",
  L: "Most",
  M: "Whole",
  N: "<If not valid (# is the row)",
  O: "Valid",
  P: "<Problem",
  Q: "<Row",
  R: "Found at",
  S: "By name",
  T: "On the card",
  U: "<Its phrase",
  V: "<Column",
};

/** A table's constants go down each column in turn, so that a column of bands is one range. */
function constantsOf(group: Group): Constant[] {
  const rows = rowsOf(group);
  return rows.flat().some(({ notBelow }) => notBelow)
    ? rows[0]!.flatMap((_, column) => rows.map((row) => row[column]!))
    : rows.flat();
}

/** A blank must not pass for 0, except an orbit's, which its own table checks. An error would stop every function. */
function inTable(table: string, heading: string, row: string): string {
  const cell = cellUnder(table, ["Name", "Note"], heading, row);
  return table === "Places" ? `IFERROR(INDEX(Places[Orbit],${row}),"")` : `IFERROR(1*(${cell}&""),"")`;
}

function line(sheet: Planner, { onCard }: RulesSheet, constant: Constant, isChecked: boolean, isLast: boolean): void {
  const { name, label, unit, source, note, kind, cell, notBelow, authority = "printed" } = constant;
  const value = `C${sheet.row + 1}`;
  const [row, found] = [`$Q${sheet.row + 1}`, `R${sheet.row + 1}`];
  const own: PlannedCell = cell
    ? result(undefined, inTable(cell.list, `V${sheet.row + 1}`, found), {
        label: `${label}, from the table ${cell.list}`,
      })
    : { ...input(name, constant, constant.value), constant, source };
  const status = `IF(IFERROR(${value}=H${sheet.row + 1},FALSE),I${sheet.row + 1},"${HOUSE_RULE}")`;
  sheet.line(
    {
      A: { ...fixed(`The label of ${name}`, label), style: STYLES.label },
      B: { ...fixed(`The name ${name}`, name), style: { ...STYLES.note, italic: false } },
      C: own,
      D: remarkCell(unit),
      E: result(undefined, status, { label: `Status of ${label}` }, INDENTED),
      F: remarkCell(source),
      H: { ...fixed(`The book's value for ${label}`, constant.value), style: { ...STYLES.working, ...RIGHT } },
      I: fixed(`Where ${label} comes from`, capitalised(authority)),
      J: text(note ?? "", STYLES.working),
    },
    CLOSE_ROWS,
  );
  if (cell) {
    const names = columnOf(cell.list, "Name");
    sheet.put("Q", fixed(`The row for ${label}`, cell.row));
    const once = `IF(COUNTIF(${names},${row})=1,MATCH(${row},${names},0),NA())`;
    // A bad number is named by its own line. Any other fault of the row stops the last of its lines.
    const among = isLast ? "Usable" : "Key";
    sheet.put(
      "R",
      working(`Where ${label} is`, cell.list === "Places" ? once : `MATCH(${row},${cell.list}[${among}],0)`),
    );
    sheet.put("V", fixed(`The column for ${label}`, cell.heading));
    sheet.put("S", working(`${label}, by its name`, name));
  } else validate(sheet, value, constant);
  if (!isChecked) return;
  numberCheck(sheet, { isValid: "O", least: "K", most: "L", isWhole: "M" }, value, label, kind);
  if (notBelow) sheet.put("K", working(`${label}: the least`, `C${sheet.row - 1}`));
  const must = notBelow ? OUT_OF_ORDER.replace("must be ", "") : kind.accepts;
  const where = cell
    ? " must be in the Catalogue once, and be"
    : `, in cell C# of the ${sheet.plan.name} sheet, must be`;
  sheet.put("N", fixed(`What ${label} must be`, `${where} ${must}.`));
  const problem = `IF(${sheet.at("O")},"",${sheet.at("A")}&SUBSTITUTE(${sheet.at("N")},"#",ROW()))`;
  sheet.put("P", { formula: problem, label: `Check of ${label}`, style: STYLES.check });

  const shown = onCard?.(constant);
  if (!shown) return;
  if (shown !== true) sheet.put("Q", fixed(`The row for ${label}`, shown));
  sheet.put(
    "T",
    shown === true
      ? fixed(`${label} is on the card`, true)
      : working(`${label} is on the card`, `COUNTIF(CardKinds,${row})>0`),
  );
  sheet.put(
    "U",
    working(
      `${label}, for the card`,
      `IF(AND(${sheet.at("E")}="${HOUSE_RULE}",${sheet.at("T")}),${sheet.at("A")}&" "&${value}&".","")`,
    ),
  );
}

function layOutWords(sheet: Planner, { range, lists }: Words): void {
  sheet.gap();
  sheet.heading({ A: `What the inputs understand (${range})`, B: "<Means", C: "<Part, or row" });
  const first = sheet.row + 1;
  for (const { name, kind, blank, parts, table } of lists) {
    const row = (key: PlannedCell, index: number) => {
      const meaning = kind.options[index]?.value ?? NO_MEANING;
      sheet.line({
        A: key,
        B: fixed(`${key.label}: its meaning`, meaning),
        ...(parts && { C: fixed(`${key.label}: its part`, parts[index] ?? NO_MEANING) }),
      });
      if (table && index < 0) sheet.put("C", fixed(`${key.label}: its row`, NO_MEANING));
      else if (table) sheet.put("C", working(`${key.label}: its row`, `MATCH(${sheet.at("B")},${table}[Usable],0)`));
    };
    const spelt = (spelling: string, index: number) =>
      row(fixed(`The word "${name}:${spelling}"`, `${name}:${spelling}`), index);
    for (const marks of [1, 2, 3]) spelt(NO_MEANING.repeat(marks), -1);
    kind.options.forEach(({ value, spellings }, index) => {
      for (const spelling of [...(value === blank ? [""] : []), ...spellings]) spelt(spelling, index);
      // Excel spells these in the user's language.
      if (typeof value !== "boolean") return;
      const [label, next] = [`The word ${name}:${value}, in any language`, sheet.row + 1];
      row(working(label, `D${next}&B${next}`, undefined, { varies: true }), index);
      sheet.put("D", fixed(`${label}: its list`, `${name}:`));
    });
  }
  sheet.nameRows(range, "A:C", first);
}

/** The printed columns fit their words, and the labels and names share the rest of the page. */
function widthsFor(constants: Constant[]): number[] {
  const fit = (key: "name" | "label" | "unit" | "source") =>
    Math.ceil(greatestOf(constants.map((each) => (each[key] ?? "").length)) * (key === "name" ? 0.95 : 0.82) + 2);
  const widths = [fit("label"), fit("name"), 9, fit("unit"), 13, fit("source")];
  const spare = Math.max(0, PORTRAIT_WIDTH - sum(widths));
  return widths.map((width, column) => (column < 2 ? width + spare / 2 : width));
}

export function rulesSheet(game: RuleSet): SheetPlan {
  const { source, constants, rules } = game;
  const { tables = [], helperTables = [], switches, houseDefaults } = constants;
  const { name, prefix, words, more } = rules;

  const loose: Group = {
    title: "Rulings and other house defaults",
    source: "",
    constants: { ...switches, ...houseDefaults },
  };
  const printed = [...tables, loose, ...(prefix === "Rules" ? [] : helperTables)]
    .flatMap(constantsOf)
    .filter(({ cell }) => !cell);
  const sheet = new Planner(name, [...widthsFor(printed), 2, 10, 12, 50, 10, 10, 8, 30, 8, 30, 28]);
  const section = (title: string, constants: Constant[], isChecked = true) => {
    if (constants.length > 0) sheet.heading({ "A:F": title }, CLOSE_ROWS + 1);
    const rows = constants.map((constant, index) => {
      line(sheet, rules, constant, isChecked, constant.cell?.row !== constants[index + 1]?.cell?.row);
      return sheet.row;
    });
    const rowOf = (name: string) => rows[constants.findIndex((each) => each.name === name)];
    if (!rowOf("Band1Tons")) return;
    const bands = constants.length / 2;
    for (const [range, top] of entriesOf({ BandTons: rowOf("Band1Tons")!, BandBodies: rowOf("Band1Body")! }))
      sheet.plan.ranges[range] = `C${top}:C${top + bands - 1}`;
  };
  const ownOf = (group: Group) => constantsOf(group).filter(({ cell }) => !cell);
  const inLists = grouped([...tables, ...helperTables].flatMap(constantsOf), ({ cell }) => cell?.list);
  // A club may delete a planet, and no ship depends on one.
  const places = inLists.get("Places") ?? [];
  inLists.delete("Places");
  const changed = prefix === "Rules" ? "HouseRuleCount" : `${prefix}Changed`;

  sheet.title("A:B", name, "C:F", "Type over a boxed value to make a house rule");
  banner(sheet, "A:F", `${prefix}Status`, `IF(${prefix}OK,${prefix}Note,"Problem: "&${prefix}Problem)`);
  sheet.heading(HEADINGS, 14);
  sheet.plan.frozenRows = sheet.row;
  const first = sheet.row + 1;
  for (const group of [...tables, loose]) section(group.title, ownOf(group));
  if (inLists.size > 0) sheet.printTo("F");
  for (const [list, constants] of inLists)
    section(`${list}: change these on the Catalogue sheet. Not printed`, constants);

  for (const group of helperTables)
    section(`${group.title}${inLists.size > 0 ? ": for play. Not printed" : ""}`, ownOf(group));
  section("Orbits: change these in the table of places, on the Travel sheet. Not printed", places, false);
  if (inLists.size === 0) sheet.printTo("F", { landscape: sum(widthsFor(printed)) > PORTRAIT_WIDTH });

  const column = (letter: string) => `${letter}${first}:${letter}${sheet.row}`;
  const [values, statuses, found, byName] = [..."CERS"].map(column);
  sheet.plan.highlights.push(
    { range: statuses!, formula: `$E${first}="${HOUSE_RULE}"`, ...CAUTION },
    { range: values!, formula: `$P${first}<>""`, ...FAULT },
  );
  if (rules.onCard) sheet.nameRows("CardRules", "U", first);
  endRulesRange(sheet, game, first);
  sheet.gap();
  sheet.heading({ "A:F": `Workings, for ${source.title}` });
  verdict(sheet, prefix, "P", first, prefix === "Rules" ? [] : ["RulesProblem"]);
  workingLine(sheet, changed, "House rules", `COUNTIF(${statuses},"${HOUSE_RULE}")`);
  const used = `IF(${changed},RulesInUse&${changed}&".",AsTheBook)`;
  if (inLists.size > 0) {
    const adrift = `IFERROR(SUMPRODUCT(ISNUMBER(${found})*(${values}<>${byName})),1)`;
    workingLine(sheet, "NamesAdrift", "Names on another row", adrift);
    wordsLine(sheet, "AdriftNote", "The note on sorting", ADRIFT);
  }
  workingLine(sheet, `${prefix}Note`, "The banner", inLists.size > 0 ? `IF(NamesAdrift,AdriftNote,${used})` : used);
  if (words) layOutWords(sheet, words);
  more?.(sheet);
  return { ...sheet.plan, isLocked: true };
}
