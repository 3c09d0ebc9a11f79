/** The optional parts of a change: styles, rules and layout. If Excel refuses one, it is recorded and the rest continue. */
import type { FormattingFailure } from "../../workbook/edits/reading";
import { askPage, PAGE, pageOf } from "./pages";
import { codeOf, isOutOfFocus, tracesOf, untilInFocus, type Query } from "./run";

export interface Formatting {
  /** Its kind, in the user's words. */
  what: string;
  /** About how much of a page it fills. */
  cells: number;
  queue(worksheet: Excel.Worksheet): unknown;
}

export type Placed = Formatting & { sheet: string; id: string };

export type Queue = (context: Excel.RequestContext) => void;

export const [UNLOCKING, PROTECTION] = ["unlocking of inputs", "protection"];

/** What it costs to call on a range, in cells. */
const CALL_COST = 8;
/** A request has no answer to make room for. */
const ROOM = 3 * PAGE;

export const queueFormatting = (what: string, queue: Formatting["queue"], calls = 1): Formatting => ({
  what,
  queue,
  cells: calls * CALL_COST,
});

/** If one fails, the rest of its kind would too. A sheet whose inputs are still locked must stay unprotected. */
const failsWith = (failed: Placed) => (other: Placed) =>
  other.id === failed.id && (other.what === failed.what || (failed.what === UNLOCKING && other.what === PROTECTION));

/**
 * Sends `essentials`, then the formatting, then the queries, in one trip if they fit. It gives the queries that follow.
 * Excel stops a batch at the first call that it refuses, and its trace says which that was.
 */
export async function send(
  essentials: Queue | undefined,
  formatting: Placed[],
  queries: Query[],
  patient = false,
): Promise<{ following: Query[]; formattingFailures: FormattingFailure[] }> {
  const formattingFailures: FormattingFailure[] = [];
  let retried: Placed | undefined;
  for (let [first, waiting] = [essentials, [...formatting]]; ; first = undefined) {
    const page = pageOf(waiting, ROOM);
    const isLast = waiting.length === 0;
    const queue: Queue = (context) => {
      first?.(context);
      const opened = new Map<string, Excel.Worksheet>();
      page.forEach(({ id, queue }, index) => {
        context.trace(String(index));
        const worksheet = opened.get(id) ?? context.workbook.worksheets.getItem(id);
        opened.set(id, worksheet);
        queue(worksheet);
      });
      context.trace(String(page.length));
    };
    try {
      const following = await askPage(isLast ? queries : [], patient || !first, queue);
      if (isLast) return { following, formattingFailures };
    } catch (error) {
      const reached = Number(tracesOf(error).at(-1) ?? (first ? -1 : 0));
      // All was written, and only the answer could not be had.
      const isUnanswered =
        codeOf(error) === "ResponsePayloadSizeLimitExceeded" || (isOutOfFocus(error) && reached === page.length);
      if (isLast && isUnanswered) return { following: queries, formattingFailures };
      const failed = page[reached];
      if (!failed || codeOf(error) === "UndoNotSupported") throw error;
      // Freezing panes or hiding gridlines without the focus gives only a general error.
      if ((isOutOfFocus(error) || codeOf(error) === "GeneralException") && failed !== retried) {
        await untilInFocus();
        [retried, waiting] = [failed, [...page.slice(reached), ...waiting]];
        continue;
      }
      formattingFailures.push({ sheet: failed.sheet, what: failed.what });
      waiting = [...page.slice(reached + 1), ...waiting].filter((other) => !failsWith(failed)(other));
    }
  }
}
