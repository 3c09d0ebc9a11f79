/** Every ship that a feature may be asked about: on a sheet, in the Fleet or among the published ones. */
import { useMemo } from "react";
import { attempt, type Attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { memoised, memoisedFor } from "../../../lib/records";
import type { ConstantMap } from "../../../lib/rules/constants";
import { useWhileShown } from "../../../ui/navigation";
import { useWorkbook } from "../../../ui/workbook";
import { remembering } from "../../../workbook/edits/remembering";
import { idOf, sheetNamed, type Book } from "../../../workbook/model/book";
import { CONSTANTS } from "../../catalogue/constants";
import { under, type Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { ASTRONEF, SAMPLES } from "../../ship/rules/samples";
import { readClubRules } from "../../ship/sheets/clubRules";
import { nameOn, readDesign, shipSheets } from "../../ship/sheets/readDesign";
import { readFleet } from "../sheets/fleet";

export const HOMES = { sheet: "Ship sheets", fleet: "The Fleet", sample: "Published ships" } as const;

export type Home = keyof typeof HOMES;

/** Identifies a chosen ship even when sheets are renamed, or rows are sorted, added and deleted. */
export interface Picked {
  home: Home;
  id: string;
  name: string;
}

export interface Listed extends Picked {
  /** "Fleet" */
  where: string;
  /** Distinguishes ships with the same name. */
  detail: string;
  /** The ship's own sheet, if it has one. */
  sheet?: string;
  /** The ship's row in the Fleet, if it has one. */
  row?: number;
  read(): Design;
}

/** Whichever ship sheet was last looked at. */
export const IN_VIEW: Picked = { home: "sheet", id: "", name: "The ship in view" };

export const pickSample = (name: string): Picked => ({ home: "sample", id: name, name });

export const keyOf = ({ home, id }: Picked) => `${home}:${id}`;

const described = ({ type, year }: Design) => [type, year].filter(Boolean).join(", ");

function onSheets(book: Book, constants: ConstantMap): Listed[] {
  return shipSheets(book).map((sheet) => ({
    home: "sheet",
    id: idOf(sheetNamed(book, sheet) ?? { name: sheet }),
    name: nameOn(book, sheet),
    where: `Sheet: ${sheet}`,
    detail: `Sheet: ${sheet}`,
    sheet,
    read: () => readDesign(book, sheet, constants),
  }));
}

/** A row's id is its name or, if that is shared, its whole design. The Fleet page reports what cannot be read. */
function inFleet(book: Book, constants: ConstantMap): Listed[] {
  const ships = attempt(() => readFleet(book, constants)).value?.ships ?? [];
  const counts = new Map<string, number>();
  for (const { design } of ships) counts.set(shipName(design), (counts.get(shipName(design)) ?? 0) + 1);
  const listed = ships.map(({ design, row, checked }): Listed => {
    const name = shipName(design);
    const isShared = counts.get(name) !== 1;
    return {
      home: "fleet",
      id: isShared ? JSON.stringify(under(design, { houseRules: {} })) : name,
      name,
      where: "Fleet",
      row,
      detail: isShared ? `Row ${row + 1}` : described(design),
      read: checked,
    };
  });
  return [...new Map(listed.map((ship) => [ship.id, ship])).values()];
}

const published = (book: Book, constants: ConstantMap): Listed[] =>
  SAMPLES.map(({ design }) => ({
    ...pickSample(design.name),
    where: "Published",
    detail: described(design),
    read: () => under(design, readClubRules(book, constants)),
  }));

/** Shared by every picker, so that a large Fleet is read once, and not again for an edit elsewhere. */
const fleetReader = memoisedFor((constants: ConstantMap) => remembering((book) => inFleet(book, constants)));

const inLastFleet = (book: Book, constants: ConstantMap): Listed[] => fleetReader(constants)(book);

const READERS = { sheet: onSheets, fleet: inLastFleet, sample: published };

export interface Ships {
  at(home: Home): Listed[];
  listing(pick: Picked): Listed | undefined;
  /** Under the workbook's house rules, wherever the ship is from. */
  designOf(pick: Picked): Attempt<Design>;
}

/** Each home is read only when it is asked for. */
export function shipsIn(book: Book, shipSheet?: string, constants = CONSTANTS): Ships {
  const at = memoised((home) => READERS[home as Home](book, constants));
  const inView = sheetNamed(book, shipSheet ?? "");
  const listing = (pick: Picked): Listed | undefined => {
    if (pick === IN_VIEW) return listing(inView ? { ...pick, id: idOf(inView) } : pickSample(shipName(ASTRONEF)));
    return at(pick.home).find(({ id }) => id === pick.id);
  };
  const designOf = (pick: Picked) =>
    attempt(() => {
      const ship = listing(pick);
      if (ship) return ship.read();
      throw new InputError(
        pick.home === "fleet"
          ? `${pick.name} is no longer in the Fleet, or its row cannot be read. Pick another ship.`
          : `The sheet of ${pick.name} is gone. Pick another ship.`,
      );
    });
  return { at, listing, designOf };
}

export function useShips(constants = CONSTANTS): Ships {
  const { book, shipSheet } = useWhileShown(useWorkbook());
  return useMemo(() => shipsIn(book, shipSheet, constants), [book, shipSheet, constants]);
}

/** Those with every word of `search` in the name or beside it. Names that begin with it come first. */
export function matching<Ship extends Pick<Listed, "name" | "detail">>(ships: Ship[], search: string): Ship[] {
  const sought = search.trim().toLowerCase();
  const words = sought.split(/\s+/);
  const leads = ({ name }: Ship) => Number(name.toLowerCase().startsWith(sought));
  return ships
    .filter(({ name, detail }) => words.every((word) => `${name} ${detail}`.toLowerCase().includes(word)))
    .sort((a, b) => leads(b) - leads(a));
}
