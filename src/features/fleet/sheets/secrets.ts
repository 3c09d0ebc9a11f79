/** The ships and people that are marked Secret. A mark covers everything of that name or Campaign ID, wherever it is. */
import { tidy } from "../../../lib/fields/kinds";
import { isMarked } from "../../../lib/fields/secret";
import { upTo } from "../../../lib/maths/numbers";
import { capitalised } from "../../../lib/text/words";
import { addressOf } from "../../../workbook/model/address";
import { sheetNamed, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { headingsOf, tablesIn } from "../../../workbook/model/tables";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { nameOn, shipSheets } from "../../ship/sheets/readDesign";

interface Bearer {
  /** Its present name comes first. */
  names: string[];
  id?: unknown;
  mark: unknown;
  isPerson?: boolean;
}

const ID_HEADINGS = ["campaignid", "campaign id", "id"];

/** It goes by headings, so that it finds every game's Tables, and a bad cell in a row cannot hide that row's mark. */
function bearersInTables(book: Book): Bearer[] {
  return tablesIn(book).flatMap(({ sheet: name, area, body }) => {
    const sheet = sheetNamed(book, name);
    const headings = sheet ? headingsOf(sheet, area).map(tidy) : [];
    const under = (...words: string[]) => headings.findIndex((heading) => words.includes(heading));
    const [mark, id, former] = [under("secret"), under(...ID_HEADINGS), under("names so far")];
    if (!sheet || mark < 0 || (id < 0 && former < 0)) return [];
    const named = Math.max(0, under("name", "flyer", "ship"));
    return upTo(body.bottom - area.top).map((row) => {
      const at = (column: number) =>
        column < 0 ? undefined : sheet.cells[addressOf(body.top + row, area.left + column)]?.value;
      const names = [shipName({ name: String(at(named) ?? "") }), ...String(at(former) ?? "").split(";")];
      return { names: names.map((each) => each.trim()).filter(Boolean), id: at(id), mark: at(mark), isPerson: id < 0 };
    });
  });
}

function bearersOnSheets(book: Book): Bearer[] {
  const names = new Names(book);
  return shipSheets(book).map((sheet) => {
    const at = (name: string) =>
      names.target(name, sheet)?.sheet.name === sheet ? names.cell(name, sheet)?.value : undefined;
    return { names: [nameOn(book, sheet)], id: at("CampaignId"), mark: at("ShipSecret") };
  });
}

export interface Secrets {
  /** Their present names. */
  ships: string[];
  people: string[];
  /** Whether this is any name of a secret ship or person. */
  covers(name: unknown): boolean;
  /** Text with other words in place of their names. */
  masked(text: string): string;
}

export const NO_SECRETS: Secrets = { ships: [], people: [], covers: () => false, masked: (text) => text };

const asPattern = (name: string) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");

export function readSecrets(book: Book): Secrets {
  const all = [...bearersOnSheets(book), ...bearersInTables(book)];
  const [byName, ids] = [new Map<string, Bearer>(), new Set<unknown>()];
  const isCovered = ({ mark, id, names }: Bearer) =>
    isMarked(mark) || (!!id && ids.has(id)) || names.some((name) => byName.has(tidy(name)));
  let secret: Bearer[] = [];
  for (let found = all.filter(isCovered); found.length > secret.length; found = all.filter(isCovered))
    for (const bearer of (secret = found)) {
      ids.add(bearer.id);
      for (const name of bearer.names) byName.set(tidy(name), bearer);
    }
  if (secret.length === 0) return NO_SECRETS;

  // Public names are matched too, longest first, so that a secret Nova leaves HMS Nova alone.
  const names = [...new Set(all.flatMap((bearer) => bearer.names))].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(the )?(${names.map(asPattern).join("|")})(?![\\p{L}\\p{N}])`, "giu");
  function mask(found: string, _: string, name: string, at: number, text: string): string {
    const bearer = byName.get(tidy(name));
    // With a secret ship called Hope, the crew may still hope.
    if (!bearer || (/^\p{Ll}+$/u.test(name) && !bearer.names.includes(name))) return found;
    const words = bearer.isPerson ? "a stranger" : "an unknown ship";
    return /(^|[.!?]\s+)$/.test(text.slice(0, at)) ? capitalised(words) : words;
  }
  const called = (isPerson: boolean) => [
    ...new Set(secret.flatMap((bearer) => (!!bearer.isPerson === isPerson ? bearer.names[0]! : []))),
  ];
  return {
    ships: called(false),
    people: called(true),
    covers: (name) => byName.has(tidy(String(name ?? ""))),
    masked: (text) => text.replace(anyName, mask),
  };
}

const WORDS = ["type", "owner", "flag", "base", "notes"] satisfies (keyof typeof DESIGN_FIELDS)[];

/** A secret design has the mark, wherever that was typed. A public one names no secret. */
export function keepingSecrets(design: Design, { covers, masked }: Secrets): Design {
  if (isMarked(design.secret) || covers(shipName(design))) return { ...design, secret: "yes" };
  const words = WORDS.flatMap((key) => (design[key] ? [[key, masked(design[key])]] : []));
  return { ...design, ...Object.fromEntries(words) };
}
