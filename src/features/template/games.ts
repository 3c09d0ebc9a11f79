import { accept, oneOf } from "../../lib/fields/kinds";
import { entriesOf, keysOf } from "../../lib/records";
import { constantsIn, type HouseRules } from "../../lib/rules/constants";
import { hasGameOf } from "../../workbook/model/identity";
import type { Names } from "../../workbook/model/names";
import type { RuleSet } from "../../workbook/model/ruleSet";
import { FORGOTTEN_FUTURES } from "./forgottenFutures";
import { OTHER_GAMES } from "./otherGames";

/** By the name of its folder. */
export const GAMES_BY_FOLDER = {
  futures: FORGOTTEN_FUTURES,
  ...OTHER_GAMES,
};

export const GAMES: RuleSet[] = Object.values(GAMES_BY_FOLDER);

/** These games in their order, with the one that every workbook has. */
export const withFutures = (games: readonly RuleSet[]) =>
  GAMES.filter((game) => game === FORGOTTEN_FUTURES || games.includes(game));

/** The same, as a key: "futures,ether". */
export const foldersOf = (games: readonly RuleSet[]) =>
  entriesOf(GAMES_BY_FOLDER)
    .flatMap(([folder, game]) => (withFutures(games).includes(game) ? folder : []))
    .join();

const constantsOf = (game: RuleSet) => constantsIn(game.constants);

/** The games that a workbook must have, to hold these house rules. */
export const gamesFor = (houseRules: HouseRules) =>
  withFutures(GAMES.filter((game) => Object.keys(houseRules).some((name) => constantsOf(game).has(name))));

export const gamesIn = (names: Names) =>
  withFutures(
    GAMES.filter((game) => [...constantsOf(game).values()].slice(0, 1).every((constant) => hasGameOf(names, constant))),
  );

/** "all", or folders' names with commas between. */
export function gamesNamed(list: string): RuleSet[] {
  const kind = oneOf(["all", ...keysOf(GAMES_BY_FOLDER)]);
  const named = list.split(",").map((each) => accept("Each of --games", kind, each));
  return named.flatMap((folder) => (folder === "all" ? GAMES : GAMES_BY_FOLDER[folder]));
}
