/** Restoring a ship from a revision. */
import { InputError } from "../../lib/fields/kinds";
import { counted } from "../../lib/text/words";
import { joined, type Change } from "../../workbook/edits/change";
import type { Book } from "../../workbook/model/book";
import { overlaid } from "../catalogue/rowChanges";
import { sameShip } from "../fleet/rules/sideBySide";
import { withRowsFound } from "../ship/rules/catalogued";
import { under, type Design } from "../ship/rules/design";
import { compare } from "./compare";
import { contentsOfDesign, only, rulesIn, type Contents } from "./contents";
import type { Item } from "./item";
import { isRemoval } from "./line";
import { mergeOf } from "./merge";
import { BEFORE_GOING_BACK, isAutomatic, keepRevisions, type Revision } from "./revisions";

export const titleOf = ({ name, kept }: Pick<Revision, "name" | "kept">) => name ?? kept ?? "an unnamed revision";

/** First saves the current ship, unless a revision already has it. House rules apply to every ship, so they are not changed. */
export function goBack(book: Book, mine: Contents, ship: Item, to: Revision, now: string): Change & { report: string } {
  const [{ lines = [], alterations = [] } = {}] = compare(only(mine, ship), contentsOfDesign(to.design)).ships;
  const own = alterations.filter((line) => lines.includes(line) && !isRemoval(line));
  if (own.length === 0) throw new InputError(`${ship.name} already matches that revision.`);
  const { design, mismatch } = ship.ship ?? {};
  if (mismatch) throw new InputError(mismatch);
  const { revisions = [] } = mine.whole ?? {};
  const { clubRules = { houseRules: {} } } = rulesIn(mine);
  const isKept = !design || revisions.some((revision) => sameShip(revision.design, design));
  const toKeep: [Design, string][] = isKept
    ? []
    : [[withRowsFound(under(design, clubRules)), `${BEFORE_GOING_BACK} ${titleOf(to)}`]];
  // The latest revision serves as the starting copy, so it must be the one that the ship has gone back to.
  const latest = revisions.find((each) => !isAutomatic(each) && each.ship === to.ship);
  if (latest && latest.id !== to.id)
    toKeep.push([
      under(to.design, { ...clubRules, catalogue: overlaid(to.design.catalogue, clubRules.catalogue) }),
      `Back to ${titleOf(to)}`,
    ]);
  const keeping = keepRevisions(book, toKeep, now);
  const rules = alterations.filter((line) => !lines.includes(line)).length;
  return {
    ...joined([mergeOf(book, own), keeping]),
    title: `going back to ${titleOf(to)}`,
    report: [
      `The ship is restored to ${titleOf(to)}.`,
      !isKept && "The design that it replaced is saved as a new revision.",
      rules > 0 &&
        `${counted(rules, "house rule has", "house rules have")} changed since then. House rules are not restored: choose Compare to take the old values.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
