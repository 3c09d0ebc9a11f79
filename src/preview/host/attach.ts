/** Puts the grid behind Microsoft's own office.js, through hooks that are private to the version we pin. */
import { rangeOf } from "../../spreadsheet/address";
import type { Grid } from "../grid/grid";
import { Executor, type Batch } from "./executor";
import { EVENT_TYPES, workbook } from "./workbook";

const DELAY_FOR_CELL_EDIT = 64;
const EVENT_CATEGORY = 65_536;

/** The globals of the page, or of the sandbox, in which office.js was loaded. */
export interface OfficeWindow {
  OSF: { _OfficeAppFactory: { setContext(context: object): void } };
  OfficeExtension: {
    SessionBase: { new (): object; _overrideSession: object };
    CommonUtility: { _doApiNotSupportedCheck: boolean };
    _testSetRichApiMessageReadyImpl(ready: () => Promise<void>): void;
    _testTriggerRichApiMessageEvent(message: object): void;
  };
  CustomFunctions: { _association: { mappings: Record<string, ((...given: unknown[]) => unknown) | undefined> } };
}

export interface HostOptions {
  /** The newest ExcelApi 1.x to offer. By default it is the latest that the add-in asks for, so that anything later fails here. */
  apiMinor?: number;
  /** Batches wait for this. */
  ready?(): Promise<unknown>;
  isEditing?(): boolean;
  /** Called before each batch, and may change it. */
  onBatch?(batch: Batch): void;
}

export function attachHost(
  window: OfficeWindow,
  grid: Grid,
  { apiMinor = 13, ready, isEditing, onBatch }: HostOptions = {},
): void {
  const { OfficeExtension, OSF } = window;
  const executor = new Executor(workbook(grid), () => grid.settled());
  let queue: Promise<unknown> = Promise.resolve();

  async function executeAsync(_data: unknown, flags: number, request: { Body: Batch }) {
    await ready?.();
    while (isEditing?.()) {
      if (!(flags & DELAY_FOR_CELL_EDIT))
        return {
          Body: { Error: { Code: "InvalidOperationInCellEditMode", Message: "Excel is in cell-editing mode." } },
        };
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    // Copied both ways, as between two programs, and one batch at a time.
    const batch = JSON.parse(JSON.stringify(request.Body)) as Batch;
    onBatch?.(batch);
    queue = queue.then(() => executor.execute(batch));
    return { Headers: {}, Body: structuredClone(await queue) };
  }

  OfficeExtension.SessionBase._overrideSession = Object.assign(new OfficeExtension.SessionBase(), {
    _resolveRequestUrlAndHeaderInfo: async () => null,
    _createRequestExecutorOrNull: () => ({ executeAsync }),
  });
  OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  const isSetSupported = (set: string, version: string | number = "1.1") =>
    set !== "ExcelApi" || Number(String(version).split(".")[1]) <= apiMinor;
  OSF._OfficeAppFactory.setContext({ requirements: { isSetSupported } });

  // Excel reports an edit once, and later; Univer reports each of its parts at once.
  OfficeExtension._testSetRichApiMessageReadyImpl(async () => undefined);
  const pending = new Map<string, object>();
  grid.listen((event, worksheetId) => {
    if (pending.size === 0) {
      setTimeout(() => {
        const entries = [...pending.values()];
        pending.clear();
        OfficeExtension._testTriggerRichApiMessageEvent({ entries });
      });
    }
    const message = JSON.stringify({
      worksheetId,
      source: "Local",
      ...(event === "selected" && { address: rangeOf(grid.selection.area) }),
    });
    pending.set(event + worksheetId, {
      messageCategory: EVENT_CATEGORY,
      messageType: EVENT_TYPES[event].type,
      targetId: "Workbook",
      message,
    });
  });
}
