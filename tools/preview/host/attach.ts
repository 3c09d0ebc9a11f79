/** Puts the grid behind Microsoft's own office.js, through hooks that are private to the version we pin. */
import { rangeOf } from "../../../src/workbook/model/address";
import type { Grid } from "../grid/grid";
import { Executor, isSetting, type Batch } from "./executor";
import { atFirst, playing, PROFILES, type Profile } from "./profiles";
import { EVENT_TYPES, workbook } from "./workbook";

const DELAY_FOR_CELL_EDIT = 64;
const EVENT_CATEGORY = 65_536;
const VISIBILITY_CHANGED = 65_539;
/** Excel on the web takes and gives no more at once. Every profile is held to it. */
const MOST_BYTES = 5_000_000;

/** What has passed between office.js and the grid. */
export interface Traffic {
  trips: number;
  cells: number;
  /** In characters of JSON. */
  largestRequest: number;
  largestReply: number;
}

/** For tests and benchmarks. */
export interface PreviewHost {
  readonly traffic: Traffic;
  /** Starts a fresh count, which goes on rising. */
  count(): Traffic;
  /** Tells the add-in that its pane has been opened or closed. */
  showPane(isShown: boolean): void;
  /** Runs a function that the manifest names, as its button does. */
  press(command: string): Promise<void>;
}

const noTraffic = (): Traffic => ({ trips: 0, cells: 0, largestRequest: 0, largestReply: 0 });
const refusal = (Code: string, Message: string) => ({ Body: { Error: { Code, Message } } });

interface Associated {
  _association: { mappings: Record<string, ((...given: unknown[]) => unknown) | undefined> };
}

/** The globals of the page, or of the sandbox, in which office.js was loaded. */
export interface OfficeWindow {
  previewHost?: PreviewHost;
  OSF: { _OfficeAppFactory: { setContext(context: object): void } };
  OfficeExtension: {
    SessionBase: { new (): object; _overrideSession: object };
    CommonUtility: { _doApiNotSupportedCheck: boolean };
    _testSetRichApiMessageReadyImpl(ready: () => Promise<void>): void;
    _testTriggerRichApiMessageEvent(message: object): void;
  };
  Excel: { run(...given: unknown[]): Promise<unknown> };
  CustomFunctions: Associated;
  Office: { actions: Associated };
}

export interface HostOptions {
  /** The newest ExcelApi 1.x to offer. By default it is the latest that the add-in asks for, so that anything later fails here. */
  apiMinor?: number;
  profile?: Profile;
  /** Batches wait for this. */
  ready?(): Promise<unknown>;
  isEditing?(): boolean;
  /** Called before each batch, and may change it. */
  onBatch?(batch: Batch): void;
}

/** Each batch that changes anything is a step of Excel's own Undo, unless it is in a group. */
function noteUndoStep({ Actions, ObjectPaths }: Batch): void {
  const isChange = Actions.some(isSetting) || Object.values(ObjectPaths).some(({ Name }) => Name === "Add");
  if (!isChange || playing.undoGroup?.hasStep) return;
  playing.undoSteps++;
  if (playing.undoGroup) playing.undoGroup.hasStep = true;
}

export function attachHost(
  window: OfficeWindow,
  grid: Grid,
  { apiMinor = 20, profile = PROFILES.windows, ready, isEditing, onBatch }: HostOptions = {},
): void {
  const { OfficeExtension, OSF } = window;
  Object.assign(playing, atFirst(), { profile, isChartInView: !!profile.hasChartSheet });
  const executor = new Executor(workbook(grid), () => grid.settled());
  let queue: Promise<unknown> = Promise.resolve();
  let traffic = noTraffic();

  async function executeAsync(_data: unknown, flags: number, request: { Body: Batch }) {
    await ready?.();
    while (isEditing?.()) {
      if (!(flags & DELAY_FOR_CELL_EDIT))
        return refusal("InvalidOperationInCellEditMode", "Excel is in cell-editing mode.");
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    // Copied both ways, as between two programs, and one batch at a time.
    const [sent, counted] = [JSON.stringify(request.Body), traffic];
    counted.trips++;
    counted.largestRequest = Math.max(counted.largestRequest, sent.length);
    if (sent.length > MOST_BYTES) return refusal("RequestPayloadSizeLimitExceeded", "The request is too large.");
    const batch = JSON.parse(sent) as Batch;
    onBatch?.(batch);
    const turn = queue.then(() => (noteUndoStep(batch), executor.execute(batch)));
    queue = turn;
    const reply = await turn;
    for (const { Value } of reply.Results)
      counted.cells += (Value as { Values?: unknown[] })?.Values?.flat().length ?? 0;
    const given = JSON.stringify(reply);
    counted.largestReply = Math.max(counted.largestReply, given.length);
    if (given.length > MOST_BYTES) return refusal("ResponsePayloadSizeLimitExceeded", "The response is too large.");
    return { Headers: {}, Body: JSON.parse(given) };
  }

  OfficeExtension.SessionBase._overrideSession = Object.assign(new OfficeExtension.SessionBase(), {
    _resolveRequestUrlAndHeaderInfo: async () => null,
    _createRequestExecutorOrNull: () => ({ executeAsync }),
  });
  OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  const isSetSupported = (set: string, version: string | number = "1.1") =>
    set !== "ExcelApi" || Number(String(version).split(".")[1]) <= apiMinor;
  // The office.js that we pin is older than undo groups, and drops the option.
  const { run } = window.Excel;
  window.Excel.run = (...given) => {
    if (!(given[0] as Excel.RunOptions).mergeUndoGroup) return run(...given);
    playing.undoGroup = { hasStep: false };
    return run(...given).finally(() => (playing.undoGroup = undefined));
  };

  OSF._OfficeAppFactory.setContext({
    requirements: { isSetSupported },
    displayLanguage: profile.locale,
    diagnostics: { platform: profile.platform, version: "(the preview)" },
  });

  // Excel reports an edit once, and later; Univer reports each of its parts at once.
  OfficeExtension._testSetRichApiMessageReadyImpl(async () => undefined);
  const pending = new Map<string, object>();
  function send(messageType: number, targetId: string, details: object): void {
    if (pending.size === 0) {
      setTimeout(() => {
        const entries = [...pending.values()];
        pending.clear();
        OfficeExtension._testTriggerRichApiMessageEvent({ entries });
      });
    }
    const message = JSON.stringify(details);
    pending.set(messageType + message, { messageCategory: EVENT_CATEGORY, messageType, targetId, message });
  }
  grid.listen(({ kind, ...details }) => {
    const selected = kind === "selected" && { address: rangeOf(grid.selection.area) };
    send(EVENT_TYPES[kind].type, "Workbook", { ...details, ...selected, source: "Local" });
  });

  window.previewHost = {
    get traffic() {
      return traffic;
    },
    count: () => (traffic = noTraffic()),
    showPane: (isShown) => send(VISIBILITY_CHANGED, "", { visibility: isShown ? "Visible" : "Hidden" }),
    press: (command) =>
      new Promise((completed) => window.Office.actions._association.mappings[command.toUpperCase()]!({ completed })),
  };
}
