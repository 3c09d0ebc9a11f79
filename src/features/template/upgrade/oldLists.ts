/** What an older workbook has for each of today's lists. */
import { tidy } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf, mapValues, recordOf } from "../../../lib/records";
import { spotsNamed } from "../../../workbook/edits/change";
import { isFormat1 } from "../../../workbook/formats/format1";
import type { List } from "../../../workbook/lists/definition";
import type { Spot } from "../../../workbook/model/address";
import { gridOf } from "../../../workbook/model/address";
import type { Book, Scalar } from "../../../workbook/model/book";
import { cellAt, isEmpty } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { inBook } from "../../catalogue/rowChecks";
import { EXTRAS } from "../../fleet/sheets/extrasSheet";
import { freeListName } from "../../fleet/sheets/fleetInBook";
import { FLEET } from "../../fleet/sheets/fleetTable";
import { AS_ONE_OFF, EXTRA_FIELDS, EXTRA_FIGURES, FIRST_EXTRAS } from "../../ship/rules/design";
import { extraKey, ROW_FIELDS } from "../../ship/rules/row";
import { shipSheets } from "../../ship/sheets/readDesign";
import { extraNameOf } from "../../ship/sheets/shipNames";
import { PLACES } from "../../travel/sheets/places";
import { Placement } from "../placement";
import { REVISIONS } from "../sheets/revisionsSheet";
import type { OldList, OldRow, Origin } from "./oldRows";
import { heldBy, isFilled, isSpot, replaceInput, rowsOfList, rowsOfNames, withNewFields } from "./oldRows";

/** The blank cells of an old extra that must now hold 0, for it to mean what it did. */
export function zerosFor(book: Book, extra: Record<string, Origin | undefined>): Record<string, 0> {
  const isBlank = (key: string) => isEmpty(heldBy(book, extra[key]));
  const [name, figures] = [String(heldBy(book, extra.name)?.value ?? "").trim(), keysOf(EXTRA_FIGURES)];
  // Format 1 counted an extra with no number as none.
  const isUncounted = isFormat1(new Names(book)) && figures.some((key) => heldBy(book, extra[key])?.value);
  // A name with no figures, or a part's name, now means a part of the catalogue.
  const isAmbiguous =
    name && (inBook("parts", name) || figures.every((key) => (heldBy(book, extra[key])?.value ?? "") === ""));
  const keys = [...(isUncounted ? ["count"] : []), ...(isAmbiguous ? keysOf(AS_ONE_OFF) : [])];
  return recordOf(keys.filter(isBlank).map((key) => [key, 0]));
}

/** The ship that a Card or Itinerary sheet of format 2 followed, or the row of values that was copied to it. */
export function chosenIn(names: Names, prefix: string): { sheet?: string; row?: OldRow; ours: Spot[] } {
  const target = names.target(`${prefix}Source`);
  if (!target) return { ours: [] };
  const { sheet, area } = target;
  const ours = gridOf(area).map(([address = ""]) => ({ sheet: sheet.name, address }));
  const link = /^IFERROR\(IF\((.+?)="",/.exec(sheet.cells[ours[1]!.address]?.formula ?? "")?.[1];
  if (link || names.cell(`${prefix}Ship`)?.value)
    return { sheet: names.target(link ?? "", sheet.name)?.sheet.name, ours };
  const keys = keysOf(ROW_FIELDS).filter((key) => key !== "refereeNotes" && ROW_FIELDS[key]!.since !== 3);
  if (keys.length !== ours.length - 1) return { ours: [] };
  const inputs: OldRow["inputs"] = Object.fromEntries(keys.map((key, index) => [key, ours[index + 1]!]));
  // It joins the Fleet, under a name that no other ship there has.
  inputs.name = { value: `${heldBy(names.book, inputs.name)?.value ?? "Ship"} (${sheet.name})` };
  return { row: { inputs }, ours };
}

/** Takes each ship's extras out of its row, as a named list. */
function extrasOf(book: Book, fleet: OldRow[]): OldRow[] {
  const taken = new Set<string>();
  return fleet.flatMap(({ inputs: ship }) => {
    const extras = upTo(FIRST_EXTRAS)
      .map((index) => ({ inputs: mapValues(EXTRA_FIELDS, (_, key) => ship[extraKey(index, key)] ?? {}) }))
      .filter((extra) => isFilled(book, extra));
    if (extras.length === 0) return [];
    ship.extras = { value: freeListName(String(heldBy(book, ship.name)?.value ?? ""), taken) };
    return extras.map(({ inputs }) => ({
      inputs: { ...inputs, list: ship.extras!, ...mapValues(zerosFor(book, inputs), (value) => ({ value })) },
    }));
  });
}

/** The planets' orbits were on the Rules sheet, and the table of places followed them. Now the table holds them. */
function places({ book }: Names, { rows, ours = [], ...rest }: OldList, older?: List): OldList {
  const nameOn = ({ inputs }: OldRow) => tidy(String(heldBy(book, inputs.name)?.value));
  const links = new Set(older?.links?.flatMap(Object.values));
  const notes = new Set(older?.examples.map(({ note }) => note));
  const asRow = (example: Record<string, Scalar | undefined>) => ({
    inputs: mapValues(example, (value) => ({ value })),
  });
  const isPlanet = (name: unknown) => PLACES.constants!.some(({ cell }) => cell?.row === name);
  const lacking = PLACES.examples.filter(
    ({ name = "" }) => !older || (isPlanet(name) && !rows.some((row) => nameOn(row) === tidy(name))),
  );
  const all: OldRow[] = [...rows.slice(0, rows.findLastIndex((row) => isFilled(book, row)) + 1), ...lacking.map(asRow)];
  const dropped: Spot[] = [];
  for (const row of all) {
    const example = PLACES.examples.find(({ name = "" }) => tidy(name) === nameOn(row));
    const replace = (key: string, origin: Origin) => replaceInput(row, key, origin);
    const isLinked = (key: string) => !isSpot(row.inputs[key]) || links.has(heldBy(book, row.inputs[key])?.formula);
    const constant = PLACES.constants!.find(({ cell }) => cell?.row === example?.name);
    const [rule] = spotsNamed(new Names(book), constant ? [constant.name] : []);
    if (rule && isLinked("orbit")) replace("orbit", rule);
    else if (rule && cellAt(book, rule)?.value === constant?.value) dropped.push(rule);
    if (constant && isLinked("needs")) replace("needs", { value: example?.needs });
    const { value: note } = heldBy(book, row.inputs.note) ?? {};
    if (example && notes.has(note as string)) replace("note", { value: example.note });
  }
  return { ...rest, rows: [...all, ...rows.slice(all.length - lacking.length)], ours: [...ours, ...dropped] };
}

/** By the names of their Tables. A list that the workbook never had, or whose sheet was deleted, is left out. */
export function oldLists(names: Names, placed: Placement[], lists: List[], copied: OldRow[]): Map<string, OldList> {
  const { book } = names;
  const made = placed.flatMap(({ plan, scope }) => (scope ? [] : plan.lists));
  const found = new Map<string, OldList>();
  for (const list of lists) {
    const older = list === REVISIONS ? list : made.find(({ name }) => name === list.formerName);
    const old = older ? rowsOfList(book, older) : rowsOfNames(names, list);
    if (old && older && list !== FLEET && list !== PLACES) withNewFields(book, old.rows, older, list);
    if (list === PLACES) found.set(list.name, places(names, old ?? { rows: [] }, older));
    else if (old) found.set(list.name, old);
  }
  const fleet = found.get(FLEET.name) ?? (copied.length > 0 ? { rows: [] } : undefined);
  if (!fleet) return found;
  fleet.rows.splice(fleet.rows.findLastIndex((row) => isFilled(book, row)) + 1, 0, ...copied);
  return found.set(FLEET.name, fleet).set(EXTRAS.name, { rows: extrasOf(book, fleet.rows) });
}

/** The same cells, on the old Ship sheets. */
export const zeroedOnShips = (names: Names): Spot[] =>
  shipSheets(names.book).flatMap((sheet) =>
    upTo(FIRST_EXTRAS).flatMap((index) => {
      const extra = mapValues(EXTRA_FIELDS, (_, key) => spotsNamed(names, [extraNameOf(index, key)], sheet)[0]);
      return keysOf(zerosFor(names.book, extra)).flatMap((key) => extra[key as "cost"] ?? []);
    }),
  );
