/** The copies that the page has been asked to compare, as they stand in a given workbook. */
import { useEffect, useState } from "react";
import type { Attempt } from "../../../lib/attempt";
import { InputError, tidy } from "../../../lib/fields/kinds";
import { listOf } from "../../../lib/text/words";
import { WORKBOOK_FORMAT } from "../../../lib/versions";
import { useNavigation } from "../../../ui/navigation";
import { useWholeWorkbook, writer } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { checkUpgraded } from "../../../workbook/model/identity";
import { shipsIn, type Picked } from "../../fleet/pages/ships";
import { ALL_CONSTANTS } from "../../template/allGames";
import { openWorkbook } from "../../template/open";
import { templateFor } from "../../template/template";
import { compare, sharedRevisions, type Comparison } from "../compare";
import { contentsOf, contentsOfDesign, only, type Contents } from "../contents";
import { startFor } from "../copies";
import { titleOf } from "../goBack";
import type { Item } from "../item";
import { isAutomatic, type Revision } from "../revisions";

export interface Copy {
  name: string;
  contents: Contents;
}

export interface Asked {
  /** Which of my ships, unless the other copy is a whole workbook. */
  pick: Picked;
  other: Copy | { pick: Picked } | { revision: Revision };
  /** The starting copy. Without one, revisions are used. */
  base?: Copy | "none";
}

export interface Mine {
  book: Book;
  contents: Contents;
}

/** For a change, which needs the current format. */
export function mineIn(book: Book): Mine {
  checkUpgraded(book);
  return { book, contents: contentsOf({ book, format: WORKBOOK_FORMAT, template: templateFor(book) }) };
}

/** The open workbook, read again at each edit while the page is in view. */
export function useMine(isWanted: boolean): Attempt<Mine | undefined> {
  const { isShown } = useNavigation();
  const { value: book, error } = useWholeWorkbook(isShown && isWanted);
  const [mine, setMine] = useState<Attempt<Mine | undefined>>({ value: undefined });
  useEffect(() => {
    if (!isShown || !isWanted || !book) return;
    let isLatest = true;
    openWorkbook(book)
      .then((opened) => (isLatest ? contentsOf(opened, (work) => writer.unrecorded(work)) : undefined))
      .then(
        (contents) => contents && setMine({ value: { book, contents } }),
        (error) => isLatest && setMine({ error }),
      );
    return () => void (isLatest = false);
  }, [book, isShown, isWanted]);
  return error ? { error } : mine;
}

/** Undefined for a published ship, which has no cells. */
export function itemFor({ book, contents }: Mine, pick: Picked, inView?: string): Item | undefined {
  const { sheet, row } = shipsIn(book, inView, ALL_CONSTANTS).listing(pick) ?? {};
  return contents.items.find((item) => item.ship && (sheet ? item.sheet === sheet : row && item.row === row));
}

function shipCopy(mine: Mine, pick: Picked, inView?: string): Copy & { hasCells: boolean } {
  const item = itemFor(mine, pick, inView);
  if (item) return { name: `${item.name} (${item.where})`, contents: only(mine.contents, item), hasCells: true };
  const { value: design, error } = shipsIn(mine.book, inView, ALL_CONSTANTS).designOf(pick);
  if (error) throw error;
  return { name: `${pick.name} (Published)`, contents: contentsOfDesign(design, "Published"), hasCells: false };
}

export interface Compared {
  comparison: Comparison;
  names: [mine: string, theirs: string];
  /** What serves as the starting copy, if anything does. */
  start?: string;
  canMerge: boolean;
}

export function comparedIn(mine: Mine, { pick, other, base }: Asked, inView?: string): Compared {
  const theirs =
    "pick" in other
      ? shipCopy(mine, other.pick, inView)
      : "revision" in other
        ? { name: titleOf(other.revision), contents: contentsOfDesign(other.revision.design) }
        : other;
  const ours = theirs.contents.whole
    ? { name: "this workbook", contents: mine.contents, hasCells: true }
    : shipCopy(mine, pick, inView);
  if ("pick" in other && ours.name === theirs.name && itemFor(mine, pick, inView) === itemFor(mine, other.pick, inView))
    throw new InputError("Those are the same ship. Choose two different ships.");

  // A design file has no revisions, so the ship's latest revision here is assumed to be the one that was sent.
  const isOfShip = (revision: Revision) =>
    !isAutomatic(revision) && tidy(revision.ship ?? "") === tidy(ours.contents.items[0]?.name ?? "");
  const revisions =
    base || !("contents" in other)
      ? []
      : theirs.contents.whole
        ? sharedRevisions(mine.contents, theirs.contents)
        : (mine.contents.whole?.revisions.filter(isOfShip) ?? []);
  const latest = [...new Map(revisions.toReversed().map((each) => [each.ship, each])).values()];
  const given = base === "none" ? undefined : base;
  const start = given
    ? startFor(ours.contents, theirs.contents, given.contents)
    : revisions.map(({ design }) => design);
  const described = latest.map((revision) => `the revision "${titleOf(revision)}" of ${revision.ship}`);
  return {
    comparison: compare(ours.contents, theirs.contents, start),
    names: [ours.name, theirs.name],
    start: given?.name ?? (listOf(described, "and") || undefined),
    canMerge: ours.hasCells,
  };
}
