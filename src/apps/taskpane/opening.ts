/** Where the pane opens: where its user left off, or on a game left unfinished. */
import { stored } from "../../ui/storage";
import { writer } from "../../ui/workbook";
import type { Book } from "../../workbook/model/book";
import { hasTemplate } from "../../workbook/model/identity";
import { isPage, type PageName } from "./pages";

const KEY = "astrowright.page";

const logsIn = (book: Book) => book.names.map(({ name }) => name).filter((name) => /Log\d+$/i.test(name));

/** Storage is shared by all workbooks, so the saved page is used only for a workbook at the same stage. */
export const stageOf = (book: Book) => [hasTemplate(book), ...logsIn(book).sort()].join();

export function remember(page: PageName, stage: string): void {
  stored((storage) => storage.setItem(KEY, JSON.stringify({ page, stage })));
}

export async function openingPage(book: Book): Promise<PageName> {
  const left = stored<{ page?: unknown; stage?: unknown } | null>((storage) => JSON.parse(storage.getItem(KEY) ?? ""));
  if (left?.stage === stageOf(book) && isPage(left.page)) return left.page;
  const [game] =
    logsIn(book).length === 0
      ? []
      : await import(/* webpackChunkName: "unfinished" */ "./play/unfinished")
          .then(async ({ unfinishedIn }) => (await writer.readTheRest(), unfinishedIn(writer.state.book ?? book)))
          // The pane must open, even if a game cannot be loaded.
          .catch(() => []);
  return isPage(game?.page) ? game.page : hasTemplate(book) ? "Ship" : "New ship";
}
