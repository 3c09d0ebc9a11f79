/** The ships and people that are marked Secret. A mark covers everything of that name or Campaign ID, wherever it is. */
import { isBlank, tidy } from "../../../lib/fields/kinds";
import { isMarked } from "../../../lib/fields/secret";
import { upTo } from "../../../lib/maths/numbers";
import { masking } from "../../../lib/text/masking";
import { addressOf, gridOf } from "../../../workbook/model/address";
import { cellAt, sheetNamed, type Book } from "../../../workbook/model/book";
import { Names } from "../../../workbook/model/names";
import { headingsOf, tablesIn } from "../../../workbook/model/tables";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { nameOn, shipSheets } from "../../ship/sheets/readDesign";
import { secretItems } from "./secretItems";

interface Bearer {
  /** Its present name comes first. */
  names: string[];
  id?: unknown;
  mark: unknown;
  isPerson?: boolean;
  /** The ship that a person is aboard, or the person who flies a flyer. */
  with?: string;
}

const ID_HEADINGS = ["campaignid", "campaign id", "id"];

/** It goes by headings, so that it finds every game's Tables, and a bad cell in a row cannot hide that row's mark. */
function bearersInTables(book: Book): Bearer[] {
  return tablesIn(book).flatMap(({ sheet: name, area, body }) => {
    const sheet = sheetNamed(book, name);
    const headings = sheet ? headingsOf(sheet, area).map(tidy) : [];
    const under = (...words: string[]) => headings.findIndex((heading) => words.includes(heading));
    const [mark, id, former] = [under("secret"), under(...ID_HEADINGS), under("names so far")];
    const link = under(id < 0 ? "aboard" : "pilot");
    if (!sheet || mark < 0 || (id < 0 && former < 0)) return [];
    const named = Math.max(0, under("name", "flyer", "ship"));
    return upTo(body.bottom - area.top).map((row) => {
      const at = (column: number) =>
        column < 0 ? undefined : sheet.cells[addressOf(body.top + row, area.left + column)]?.value;
      const names = [shipName({ name: String(at(named) ?? "") }), ...String(at(former) ?? "").split(";")];
      return {
        names: names.map((each) => each.trim()).filter(Boolean),
        id: at(id),
        mark: at(mark),
        isPerson: id < 0,
        with: tidy(String(at(link) ?? "")),
      };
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

/** The words that players read in place of each secret name, and the names that are no secret. */
function standIns(book: Book, all: Bearer[], secret: Bearer[], secrets: Secrets) {
  const places = tablesIn(book).filter(({ name }) => name === "Places");
  const open = [
    ...all.flatMap(({ names }) => names.filter((name) => !secrets.covers(name))),
    ...places.flatMap(({ sheet, body }) =>
      gridOf({ ...body, right: body.left })
        .flat()
        .map((address) => String(cellAt(book, { sheet, address })?.value ?? "")),
    ),
  ].filter(Boolean);
  const openWords = new Set(open.flatMap((name) => tidy(name).split(" ")));
  const called = secret.flatMap(({ names, isPerson }) => {
    // Silas Crake is also Crake, and the Black Vulture is the Vulture.
    const short = names
      .flatMap((name) => /(?<=\s)\p{Lu}\p{Ll}{2,}$/u.exec(name)?.[0] ?? [])
      .filter((word) => !openWords.has(tidy(word)));
    return [...short, ...names].map((name) => [name, isPerson ? "a stranger" : "an unknown ship"] as const);
  });
  const items = Object.values(secretItems(book, secrets)).flat();
  return [new Map([...items.map((name) => [name, "unknown device"] as const), ...called]), open] as const;
}

export function readSecrets(book: Book): Secrets {
  const all = [...bearersOnSheets(book), ...bearersInTables(book)];
  const [secretNames, ids] = [new Set<string>(), new Set<unknown>()];
  const pilots = new Set<string | undefined>();
  // A secret ship's people are secret too, unless their own cell says "no".
  const isCrew = ({ isPerson, mark, names, with: ship = "" }: Bearer) =>
    isPerson && isBlank(mark) && (secretNames.has(ship) || names.some((name) => pilots.has(tidy(name))));
  const isCovered = (bearer: Bearer) =>
    isMarked(bearer.mark) ||
    (!!bearer.id && ids.has(bearer.id)) ||
    bearer.names.some((name) => secretNames.has(tidy(name))) ||
    isCrew(bearer);
  let secret: Bearer[] = [];
  for (let found = all.filter(isCovered); found.length > secret.length; found = all.filter(isCovered))
    for (const bearer of (secret = found)) {
      ids.add(bearer.id);
      if (!bearer.isPerson) pilots.add(bearer.with);
      for (const name of bearer.names) secretNames.add(tidy(name));
    }
  if (secret.length === 0) return NO_SECRETS;

  const covers = (name: unknown) => secretNames.has(tidy(String(name ?? "")));
  let masked: Secrets["masked"] | undefined;
  const called = (isPerson: boolean) => [
    ...new Set(secret.flatMap((bearer) => (!!bearer.isPerson === isPerson ? bearer.names[0]! : []))),
  ];
  const secrets: Secrets = {
    ships: called(false),
    people: called(true),
    covers,
    masked: (text) => (masked ??= masking(...standIns(book, all, secret, secrets)))(text),
  };
  return secrets;
}

const WORDS = ["type", "owner", "flag", "base", "notes"] satisfies (keyof typeof DESIGN_FIELDS)[];

/** A secret design has the mark, wherever that was typed. A public one names no secret. */
export function keepingSecrets(design: Design, { covers, masked }: Secrets): Design {
  if (isMarked(design.secret) || covers(shipName(design))) return { ...design, secret: "yes" };
  const words = WORDS.flatMap((key) => (design[key] ? [[key, masked(design[key])]] : []));
  return { ...design, ...Object.fromEntries(words) };
}
