/** Which of a game's logs the pane shows: the one last begun or chosen here, or else the newest. */
import type { Game } from "../../lib/dice/game";
import { logNames } from "../../workbook/logs/log";
import { identityOf } from "../../workbook/logs/logSheet";
import type { Book } from "../../workbook/model/book";
import { stored } from "../storage";

const KEY = "astrowright.logs";
const MOST_KEPT = 50;

/** The latest first. Storage is shared by all workbooks, so a log's name is not enough. */
let chosen = stored((storage) => storage.getItem(KEY)?.split("\n")) ?? [];
const listeners = new Set<() => void>();

export function logInView(book: Book, game: Pick<Game, "id">): string | undefined {
  const names = new Map(logNames(book, game).map((name) => [identityOf(book, name), name]));
  return names.get(chosen.find((each) => names.has(each)) ?? "") ?? [...names.values()][0];
}

export function chooseLog(book: Book, name: string): void {
  chosen = [...new Set([identityOf(book, name), ...chosen])].slice(0, MOST_KEPT);
  stored((storage) => storage.setItem(KEY, chosen.join("\n")));
  for (const notify of listeners) notify();
}

/** Two pages may share a log, so each follows the other's choice. */
export function onLogChosen(notify: () => void): () => void {
  listeners.add(notify);
  return () => void listeners.delete(notify);
}
