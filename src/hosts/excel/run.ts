/** Calling Excel, and turning its errors into plain messages. */
import { InputError } from "../../lib/fields/kinds";

/** The manifest requires this. Check `hasApi` before using anything newer. */
export const EXCEL_API = "1.9";

export const hasApi = (version: string) => Office.context.requirements.isSetSupported("ExcelApi", version);

/** Something to ask of Excel. */
export interface Query {
  /** About how much of a page its answer fills. */
  cells: number;
  /** Queues it. The returned function reads the answer after the sync, and may return more queries. */
  load(context: Excel.RequestContext): () => Query[] | void;
  /** The same query in smaller pieces. */
  split?(): Query[];
}

const EDITING = "A cell is being edited. Press Enter or Esc in the sheet, then try again.";

const PLAIN_WORDS: Record<string, string> = {
  InvalidOperationInCellEditMode: EDITING,
  AccessDenied:
    "The sheet or the workbook is protected. Choose another place, or unprotect it on the Review tab, then try again.",
  ApiNotFound: "This Excel is too old for that. Astrowright needs Microsoft 365, or Excel on the web.",
  InvalidSelection: "Select one block of cells, then try again.",
  ResponsePayloadSizeLimitExceeded: "This workbook is too large for the pane to read.",
  RequestPayloadSizeLimitExceeded: "That is more than Excel will take at once.",
};

function inPlainWords(error: unknown): unknown {
  const { code, message } = error as { code?: string; message: string };
  if (!code) return error;
  // Some versions report editing as just InvalidOperation.
  const words = code === "InvalidOperation" && /edit/i.test(message) ? EDITING : PLAIN_WORDS[code];
  return new InputError(words ?? `Excel refused: ${message}`, { cause: error });
}

export const isEditingRefusal = (error: unknown) => error instanceof InputError && error.message === EDITING;

/** Excel's own code for a refusal. */
export const codeOf = (error: unknown) => (error as { cause?: { code?: string } }).cause?.code;

/** The trace markers that a batch had passed when Excel refused it. */
export const tracesOf = (error: unknown) =>
  (error as { cause?: { traceMessages?: string[] } }).cause?.traceMessages ?? [];

export async function inExcel<T>(
  work: (context: Excel.RequestContext) => Promise<T>,
  options: Excel.RunOptions = {},
): Promise<T> {
  try {
    return await Excel.run(options, work);
  } catch (error) {
    throw inPlainWords(error);
  }
}

export const canGroupUndo = () => hasApi("1.20");

let undoGroup: Excel.RequestContext | undefined;

/** Makes the trips of `work` one step of Excel's own Undo. */
export const asOneUndo = <T>(work: () => Promise<T>) =>
  inExcel((context) => ((undoGroup = context), work().finally(() => (undoGroup = undefined))), {
    mergeUndoGroup: true,
  });

/** Milliseconds. No event says that a workbook has the focus again. */
const FOCUS_POLL = 400;

/** Desktop Excel refuses some calls like this while another workbook has the focus. */
export const isOutOfFocus = (error: unknown) => codeOf(error) === "InvalidSelection";

export async function untilInFocus(): Promise<void> {
  try {
    await inOneTrip(({ workbook }) => workbook.worksheets.getFirst().names.load("items/name"), true);
  } catch (error) {
    if (!isOutOfFocus(error)) throw error;
    await new Promise((resolve) => setTimeout(resolve, FOCUS_POLL));
    return untilInFocus();
  }
}

/**
 * Sends what `queue` asks for, and returns its result. `Excel.run` would keep each range for a later sync, and spend a
 * second round trip releasing them. A `patient` trip waits while the user edits a cell. Any other gives a message.
 */
export async function inOneTrip<T>(queue: (context: Excel.RequestContext) => T, patient = false): Promise<T> {
  try {
    const context = undoGroup ?? new Excel.RequestContext();
    return await context.sync(queue(context));
  } catch (error) {
    const refusal = inPlainWords(error);
    if (patient && isEditingRefusal(refusal))
      return inExcel((context) => context.sync(queue(context)), { delayForCellEdit: true });
    throw refusal;
  }
}

/** Waits for Office. Gives the reason if the add-in cannot run here. */
export async function connect(): Promise<string | undefined> {
  if (typeof Office === "undefined")
    return "Microsoft's office.js could not be loaded. Check the network, then open the pane again.";
  await Office.onReady();
  if (typeof Excel === "undefined" || !Office.context?.requirements) {
    return "This page is Astrowright's task pane, and works only inside Excel. Open it from Excel's Home tab.";
  }
  return hasApi(EXCEL_API) ? undefined : PLAIN_WORDS.ApiNotFound;
}
