/** Which games the workbook has left half played. A game's rules are fetched only if it has a log. */
import { attempt } from "../../core/attempt";
import type { Game, Setup } from "../../core/dice/game";
import type { Book } from "../../spreadsheet/book";
import { logNames, readLog } from "../../spreadsheet/log";

export interface Unfinished {
  page: string;
  sheet: string;
}

/** Its helper opens on its newest log. A log of odd rolls never ends, so it counts only while dice are awaited. */
function logged<S extends Setup, State extends { turn: number }>(
  page: string,
  id: string,
  load: () => Promise<Game<S, State>>,
  isEndless = false,
) {
  return async (book: Book): Promise<Unfinished[]> => {
    const [newest] = logNames(book, { id });
    if (!newest) return [];
    const game = await load();
    const { value: log } = attempt(() => readLog(book, game, newest));
    const ask = log?.session.ask;
    return log && ask && (!isEndless || ask.type === "roll") ? [{ page, sheet: log.sheet }] : [];
  };
}

const LOGGED = [
  logged("Ether duel", "Duel", async () => (await import("../../games/ether/rules/duel")).DUEL),
  logged("Personal combat", "Fight", async () => (await import("../../games/skirmish/rules/fight")).FIGHT),
  logged(
    "Battle of Ascension",
    "Ascension",
    async () => (await import("../../games/ascension/rules/scenario")).ASCENSION,
  ),
  logged("Under way", "Voyage", async () => (await import("../../games/futures/rules/voyage/game")).VOYAGE, true),
];

/** The one whose log is in view comes first, and then the last begun. */
export async function unfinishedIn(book: Book): Promise<Unfinished[]> {
  const rank = ({ sheet }: Unfinished) =>
    sheet === book.activeSheet ? book.sheets.length : book.sheets.findIndex(({ name }) => name === sheet);
  return (await Promise.all(LOGGED.map((look) => look(book)))).flat().sort((a, b) => rank(b) - rank(a));
}
