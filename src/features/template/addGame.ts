/** Giving a workbook the sheets and rules of one more game. */
import { InputError } from "../../lib/fields/kinds";
import { constantsIn } from "../../lib/rules/constants";
import type { Write } from "../../workbook/edits/write";
import type { Book } from "../../workbook/model/book";
import { checkUpgraded, type MissingGameError } from "../../workbook/model/identity";
import { Names } from "../../workbook/model/names";
import { GAMES, gamesIn } from "./games";
import { namesOn, sheetsOf, template } from "./template";
import { Upgrade } from "./upgrade/upgrade";

/** Adds the game that is missing from `book`, as one Undo step. */
export async function addGame(write: Write, book: Book, { needs }: Pick<MissingGameError, "needs">): Promise<void> {
  checkUpgraded(book);
  const games = gamesIn(new Names(book));
  const game = GAMES.find(
    (each) =>
      constantsIn(each.constants).has(needs) ||
      sheetsOf(each).some((plan) => namesOn(plan).some(({ name }) => name === needs)),
  );
  if (!game || games.includes(game))
    throw new InputError(
      `The name ${needs} is missing from this workbook. The audit can restore it, or rebuild its sheet.`,
    );
  const title = `adding the sheets for ${game.source.title}`;
  await new Upgrade(template(games), template([...games, game]), { title }).carryOut(write);
}
