/** Which games the workbook has left half played. A game's rules are fetched only if it has a log. */
import type { Scenario, ScenarioSetup } from "../../../games/ascension/rules/scenario";
import { attempt } from "../../../lib/attempt";
import type { Ask, Game, Setup } from "../../../lib/dice/game";
import type { Session } from "../../../lib/dice/session";
import { logInView } from "../../../ui/play/logInView";
import { readLog } from "../../../workbook/logs/log";
import type { Book } from "../../../workbook/model/book";

export interface Unfinished {
  page: string;
  sheet: string;
}

/** Only the log that its helper opens counts. Some games take orders even when they are over, and `isOver` detects those. */
function logged<S extends Setup, State extends { turn: number }>(
  page: string,
  id: string,
  load: () => Promise<[Game<S, State>, isOver?: (session: Session<S, State>) => unknown]>,
) {
  return async (book: Book): Promise<Unfinished[]> => {
    const name = logInView(book, { id });
    if (!name) return [];
    const [game, isOver] = await load();
    const { value: log } = attempt(() => readLog(book, game, name));
    return log?.session.ask && !isOver?.(log.session) ? [{ page, sheet: log.sheet }] : [];
  };
}

const LOGGED = [
  logged("Ether duel", "Duel", async () => [(await import("../../../games/ether/rules/duel")).DUEL]),
  logged("Personal combat", "Fight", async () => [(await import("../../../games/skirmish/rules/fight")).FIGHT]),
  logged<ScenarioSetup, Scenario>("Battle of Ascension", "Ascension", async () => {
    const { ASCENSION, describeEnd } = await import("../../../games/ascension/rules/scenario");
    return [ASCENSION, ({ state }) => describeEnd(state)];
  }),
  logged("Under way", "Voyage", async () => [
    (await import("../../../features/encounters/rules/game")).VOYAGE,
    ({ ask }: { ask?: Ask }) => ask?.type !== "roll",
  ]),
];

/** The one whose log is in view comes first, and then the last begun. */
export async function unfinishedIn(book: Book): Promise<Unfinished[]> {
  const rank = ({ sheet }: Unfinished) =>
    sheet === book.activeSheet ? book.sheets.length : book.sheets.findIndex(({ name }) => name === sheet);
  return (await Promise.all(LOGGED.map((find) => find(book)))).flat().sort((a, b) => rank(b) - rank(a));
}
