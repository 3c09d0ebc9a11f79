/** Each game once had its own list of people. This moves their attributes to the Roster, where one name is one person. */
import { PRISM } from "../../../games/prism/ruleSet";
import { sourceOfExperiments } from "../../../games/prism/sheets/experiments";
import { readLedger } from "../../../games/prism/sheets/ledger";
import { INVENTOR_SKILLS, NAMELESS } from "../../../games/prism/sheets/ledgerLists";
import { attempt } from "../../../lib/attempt";
import { NAME, entryFor, type Option } from "../../../lib/fields/kinds";
import { entriesOf, recordOf } from "../../../lib/records";
import { spotsNamed } from "../../../workbook/edits/change";
import type { List } from "../../../workbook/lists/definition";
import { isEmpty, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { RuleSet } from "../../../workbook/model/ruleSet";
import { isNamed } from "../../campaign/rules/journal";
import { JOURNAL } from "../../campaign/sheets/journalTable";
import { ownKeys } from "../../campaign/sheets/people";
import { Placement } from "../placement";
import { ROSTER, attributesOf, examplesOf, rosterKey } from "../roster";
import { sheetsOf } from "../template";
import { append, rowAt } from "./oldCampaign";
import { OldList, OldRow, heldBy, isSpot, replaceInput, rowsOfList } from "./oldRows";

type Lists = Map<string, OldList>;

const nameOn = (book: Book, { inputs }: OldRow) => NAME.read(heldBy(book, inputs.name)?.value ?? "")?.trim() ?? "";

function personCalled(book: Book, roster: OldList, name: string): OldRow {
  const person = roster.rows.find((row) => isNamed(nameOn(book, row), name)) ?? append(book, roster, name);
  person.inputs.names ??= { value: name };
  return person;
}

/** The cells of a row with no name, or of a second row of one name, are left for the Kept sheet. */
function moveAttributes(book: Book, roster: OldList, list: List, row: OldRow): OldRow | undefined {
  const [name, keys] = [nameOn(book, row), ownKeys(list)];
  const given = keys.flatMap((key) => (row.inputs[key] ? [[rosterKey(list, key), row.inputs[key]] as const] : []));
  for (const key of keys) delete row.inputs[key];
  const person = name ? personCalled(book, roster, name) : undefined;
  if (!person || given.some(([key]) => key in person.inputs)) return undefined;
  Object.assign(person.inputs, recordOf(given));
  // With every cell blank, they would not be in that game.
  const [first = ""] = keys;
  if (given.every(([, source]) => isEmpty(heldBy(book, source))) && list.fields[first]!.blank !== undefined)
    replaceInput(person, rosterKey(list, first), { value: entryFor(list.fields[first]!, list.fields[first]!.blank) });
  return person;
}

/** A list that had nothing but attributes is gone, so its names follow them. */
function moveList(book: Book, roster: OldList, list: List, { rows, headings = [], ours = [] }: OldList): void {
  roster.ours = [...(roster.ours ?? []), ...ours, ...headings.map(({ spot }) => spot)];
  for (const row of rows) {
    const [person, spot] = [moveAttributes(book, roster, list, row), row.inputs.name];
    if (person && isSpot(spot)) (person.results ??= []).push({ key: "name", spot, isIntact: true });
  }
}

function addExamples(book: Book, roster: OldList, list: List): void {
  for (const { name, names: _, ...own } of examplesOf(list)) {
    const { inputs } = personCalled(book, roster, name);
    for (const [key, value] of entriesOf<Record<string, Option>>(own))
      inputs[key] ??= { value: entryFor(ROSTER.fields[key]!, value) };
  }
}

/** The inventor at the top of the ledger had cells of their own. */
function moveTopInventor(old: Names, roster: OldList): void {
  const [skill] = spotsNamed(old, ["InventorSkill"]);
  if (!skill) return addExamples(old.book, roster, INVENTOR_SKILLS);
  const name = String(old.cell("InventorName")?.value ?? "").trim() || NAMELESS;
  moveAttributes(old.book, roster, INVENTOR_SKILLS, { inputs: { name: { value: name }, skill } });
}

/** The journal knew an invention's experiments by its name and its inventor's. That becomes its ID. */
function keepExperiments(book: Book, lists: Lists): void {
  const sources = new Set(lists.get(JOURNAL.name)?.rows.map(({ inputs }) => heldBy(book, inputs.source)?.value));
  const works = attempt(() => readLedger(book, () => undefined).works).value ?? [];
  for (const work of works.filter((each) => sources.has(sourceOfExperiments(each)))) {
    const row = rowAt(lists.get(work.list.name), "name", work.row);
    if (row) row.inputs.id = { value: work.id };
  }
}

export function gatherPeople(old: Names, placed: Placement[], games: RuleSet[], lists: Lists): void {
  const { book } = old;
  const roster = lists.get(ROSTER.name) ?? lists.set(ROSTER.name, { rows: [] }).get(ROSTER.name)!;
  const made = placed.flatMap(({ plan, scope }) => (scope ? [] : plan.lists));
  const todays = games.flatMap((game) => sheetsOf(game)).flatMap((plan) => plan.lists);
  if (games.includes(PRISM)) {
    moveTopInventor(old, roster);
    keepExperiments(book, lists);
  }
  for (const list of attributesOf(games).filter(({ formerName }) => formerName)) {
    const older = made.find(({ name }) => name === list.formerName);
    const staying = lists.get(todays.find(({ formerName }) => formerName === list.formerName)?.name ?? "");
    if (staying) for (const row of staying.rows) moveAttributes(book, roster, list, row);
    else if (older) moveList(book, roster, list, rowsOfList(book, older));
    else if (list !== INVENTOR_SKILLS) addExamples(book, roster, list);
  }
}
