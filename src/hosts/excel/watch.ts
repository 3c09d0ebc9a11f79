/** Keeping the reader's copy of the workbook current, for as long as the pane can be seen. */
import type { Notification } from "../../workbook/edits/cache";
import { WHOLE_SHEET } from "../../workbook/edits/parts";
import type { WorkbookReader } from "../../workbook/edits/reader";
import { areaOf, isRange } from "../../workbook/model/address";
import { startWithWorkbook } from "./platform";
import { beforeReading } from "./read";
import { hasApi } from "./run";

/** Milliseconds. One edit raises several events. */
const DEBOUNCE = 15;
/** Milliseconds between checks of a busy function. Excel does not always report when one finishes. */
const BUSY_POLL = 500;
const SORTS_API = "1.10";

function notificationOf({
  worksheetId: sheet,
  changeType,
  address = "",
}: Excel.WorksheetChangedEventArgs): Notification {
  const ranges = address.split(",").map((each) => each.slice(each.lastIndexOf("!") + 1));
  if (changeType === "RangeEdited" && ranges.every(isRange)) return { sheet, edited: ranges.map(areaOf) };
  // A deleted column may be a Table's, whose name is then gone from formulas anywhere.
  const isShifted = ["RowInserted", "RowDeleted", "ColumnInserted"].includes(changeType);
  return { sheet, edited: [WHOLE_SHEET], ...(isShifted ? { isShifted } : { isLost: true }) };
}

/** Co-authors' edits raise events too. Handlers last as long as the page. */
function listen({ workbook: { worksheets } }: Excel.RequestContext, hear: (notification: Notification) => void): void {
  worksheets.onChanged.add(async (event) => hear(notificationOf(event)));
  worksheets.onCalculated.add(async ({ worksheetId: sheet }) => hear({ sheet }));
  worksheets.onSelectionChanged.add(async () => hear({ isSelection: true }));
  // A renamed sheet and a changed name raise no event. They are found at the next edit or calculation, or one of these.
  const onEvent = async () => hear({});
  worksheets.onActivated.add(onEvent);
  worksheets.onAdded.add(onEvent);
  worksheets.onDeleted.add(onEvent);
  if (!hasApi(SORTS_API)) return;
  const sorted = async ({ worksheetId: sheet }: { worksheetId: string }) => hear({ sheet, edited: [WHOLE_SHEET] });
  worksheets.onRowSorted.add(sorted);
  worksheets.onColumnSorted.add(sorted);
}

/** `report` is called whenever the reader may have fallen behind or caught up, with the error if it could not. */
export function watchWorkbook(reader: WorkbookReader, report: (error?: Error) => void, isShown = true) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let poll: typeof timer;
  let reading = Promise.resolve();
  let starting: Promise<void> | undefined;
  // Nothing is read before the handlers are registered, or an edit could fall between the two.
  beforeReading({ cells: 1, load: (context) => (listen(context, (news) => reader.notify(news)), () => undefined) });
  // Whatever was read earlier may have changed since.
  reader.notify({ isLost: true });

  async function catchUp(): Promise<void> {
    if (!isShown) return;
    try {
      await reader.catchUp();
      report();
    } catch (error) {
      return report(error as Error);
    }
    // Any other workbook would ask its readers to trust an add-in that it does not need. One that is read-only refuses.
    if (reader.hasCalls) starting ??= startWithWorkbook().catch(() => undefined);
    const { busy } = reader;
    clearTimeout(poll);
    if (busy.length > 0) poll = setTimeout(() => busy.forEach((sheet) => reader.notify({ sheet })), BUSY_POLL);
  }

  reader.onNotification = () => {
    // The notification may arrive while the pane is rendering.
    if (!timer) queueMicrotask(() => reader.isBehind && report());
    timer ??= setTimeout(() => ((timer = undefined), (reading = reading.then(catchUp))), DEBOUNCE);
  };

  /** A closed pane may have missed events. */
  function show(now: boolean): void {
    const wasShown = isShown;
    isShown = now;
    reader.notify(now && wasShown ? {} : { isLost: true });
  }
  // The page lives on when the pane is closed, since the functions run in it. Without this it only reads more.
  Office.addin
    ?.onVisibilityModeChanged(({ visibilityMode }) => show(visibilityMode === "Taskpane"))
    .catch(() => undefined);

  reading = reading.then(catchUp);
  return { show };
}
