/** The pane's only way to change the workbook: every write, and the Undo. */
import { InputError } from "../../lib/fields/kinds";
import { keysOf } from "../../lib/records";
import { counted, someOf } from "../../lib/text/words";
import { callsOurs } from "../formula/syntax";
import { areaOf } from "../model/address";
import { cellAt, idOf, sheetNamed, type Book } from "../model/book";
import { checkUpgraded } from "../model/identity";
import { cellsWritten, describeSpot, type Change, type Question, type Writes } from "./change";
import { sealed, sheetsConcerned, type Sealed } from "./expectations";
import { addPart, type Parts } from "./parts";
import { ReaderState, WorkbookReader, callsIn } from "./reader";
import { EVERYTHING, type FormattingFailure, type Host, type OpenBook, type Reading } from "./reading";

export const MOST_UNDOS = 200;
/** After this many readings of parts, one of the whole is quicker. */
const MOST_ROUNDS = 3;

/** Resolves if the user agrees. */
export type Confirm = (question: Question) => Promise<void>;

export interface Undo {
  title: string;
  /** The id of its ship's sheet. */
  ship?: string;
  change: Sealed;
}

interface Undoable {
  /** The oldest first. */
  undos: Undo[];
  /** Formatting that Excel refused in the last write. */
  formattingFailures?: FormattingFailure[];
}

export type WriterState = ReaderState & Undoable;

export interface Written<C> {
  change: C;
  /** The workbook as the change left it. */
  book: OpenBook;
}

const SINCE_READ = "since the pane read it, so nothing was written. Check it and try again.";
const SINCE_DONE = "since then, so nothing was undone.";

/** The change's own question, and a warning of any formula that it would turn into a value. */
function questionOf(change: Sealed): Question | undefined {
  const lost = cellsWritten(change).flatMap((spot) => {
    const formula = cellAt(change.expects, spot)?.formula;
    return formula !== undefined && spot.cell.formula === undefined ? `${describeSpot(spot)} (=${formula})` : [];
  });
  if (lost.length === 0 || change.replacesOurs) return change.question;
  const warning = `This replaces ${counted(lost.length, "formula")} with a value: ${someOf(lost)}.`;
  return { yes: "Replace", ...change.question, message: `${change.question?.message ?? ""} ${warning}`.trim() };
}

export class CallsRefusedError extends InputError {
  constructor() {
    super(
      "In this language, Excel shows #NAME? for an ASTRO function that the pane enters. Type the function yourself, or use the plain edition.",
    );
  }
}

/** The latest change that is not another ship's. `ship` is the sheet of the one in view. */
export function nextUndo({ book, undos }: WriterState, ship?: string): Undo | undefined {
  const sheet = book && ship ? sheetNamed(book, ship) : undefined;
  return undos.findLast((undo) => !undo.ship || undo.ship === (sheet && idOf(sheet)));
}

export class WorkbookWriter extends WorkbookReader<Undoable> {
  /** Adds to each change whatever must go with it. */
  complete?: (change: Change, before: Book) => Promise<Change>;

  constructor(host: Host) {
    super(host, { undos: [] });
  }

  /** A workbook in manual calculation is calculated first. Every write does that, even an empty one. */
  private async readCalculated(reading: Reading): Promise<OpenBook> {
    const book = await this.readNow(reading);
    if (!book.isManual) return book;
    await this.apply({}, book);
    return this.readNow(reading);
  }

  /** Reads the whole workbook, calculated. */
  calculate(): Promise<OpenBook> {
    return this.enqueue(() => this.readCalculated({}));
  }

  /** Writes what was decided on `shown`, the workbook as the user saw it, unless what it expects has moved since. */
  async write<C extends Change>(change: C, shown: Book, ask: Confirm): Promise<Written<C>> {
    if (!change.anyFormat) checkUpgraded(shown);
    // The decision may have used, for the first time, a result that has changed since it was read.
    const maybeStale = shown === this.state.book ? this.cache.unverified : [];
    const pending = sealed({ ...change, dependsOn: [...(change.dependsOn ?? []), ...maybeStale] }, shown);
    const question = questionOf(pending);
    if (question) await ask(question);
    return { change, book: await this.enqueue(async () => this.record(...(await this.check(pending, SINCE_READ)))) };
  }

  /** With no more in `reading`, it reads only the cells that the decision uses, until it uses no others. */
  private async decided<C extends Change>(decide: (book: OpenBook) => C, reading: Reading) {
    const { cache } = this;
    const { traced } = await import(/* webpackChunkName: "write" */ "./tracing");
    const seen = new Set<string>();
    for (let round = 0; round < MOST_ROUNDS && keysOf(reading).length === 0; round++) {
      const { book } = cache;
      if (!book || cache.isLost || book.isGlance || book.isManual) break;
      const { value: change, error, parts } = traced(book, decide, seen);
      if (round === 0 || parts.size > 0) await this.refresh(parts);
      if (cache.book !== book) continue;
      if (error) throw error;
      return { book, change };
    }
    const book = await this.readCalculated(reading);
    return { book, change: decide(book) };
  }

  /** For a change that needs more of the workbook than the pane shows. */
  async writeAfresh<C extends Change>(
    decide: (book: OpenBook) => C,
    reading: Reading,
    ask: Confirm,
  ): Promise<Written<C>> {
    const { change, book, left } = await this.enqueue(async () => {
      const { book, change } = await this.decided(decide, reading);

      if (!change.anyFormat) checkUpgraded(book);
      // A reading of many pages leaves time for an edit.
      const mustCheck = this.cache.notifications.some(({ edited }) => edited) || questionOf(sealed(change, book));
      return { change, book, left: mustCheck ? undefined : await this.record(change, book) };
    });
    return left ? { change, book: left } : this.write(change, book, ask);
  }

  async undo(undo: Undo, ask: Confirm): Promise<void> {
    if (undo.change.question) {
      await this.enqueue(() => this.check(undo.change, SINCE_DONE));
      await ask(undo.change.question);
    }
    await this.enqueue(async () => {
      if (!this.state.undos.includes(undo)) return;
      for (const step of this.stepsOf(undo)) {
        this.checkCalls(step.change);
        await this.apply(...(await this.check(step.change, SINCE_DONE)));
        this.drop([step]);
      }
    });
  }

  /** Keeps a change and drops its Undo, so that earlier changes can be undone. */
  forget(undo: Undo): void {
    this.drop(this.stepsOf(undo));
  }

  private stepsOf(undo: Undo): Undo[] {
    const last = this.state.undos[this.state.undos.indexOf(undo) - 1];
    return undo.change.joinsLast && last?.title === undo.title ? [undo, ...this.stepsOf(last)] : [undo];
  }

  private drop(undos: Undo[]): void {
    this.publish({ undos: this.state.undos.filter((other) => !undos.includes(other)) });
  }

  /** Adds sheets for as long as `work` takes, and then removes them, whatever has been done to them. */
  async withScratch<T>(decide: (book: Book) => Book, work: (added: Book) => Promise<T>): Promise<T> {
    const { add, book } = await this.enqueue(async () => {
      const before = await this.readNow();
      const add = decide(before);
      return { add, book: (await this.apply({ add }, before)).after };
    });
    const ids = add.sheets.flatMap(({ name }) => sheetNamed(book, name) ?? []).map(idOf);
    try {
      return await work(add);
    } finally {
      await this.enqueue(async () => {
        const now = await this.readNow({}, true);
        const sheets = now.sheets.filter((sheet) => ids.includes(idOf(sheet)));
        await this.apply({ remove: { sheets, names: [] } }, now);
      });
    }
  }

  private async check(change: Sealed, since: string): Promise<[Change, OpenBook]> {
    const { cache } = this;
    // Many users only read.
    const { partsExpected, rebased } = await import(/* webpackChunkName: "write" */ "./rebase");

    if (change.remove ?? change.close) await this.readNow(EVERYTHING);
    else if (cache.book && !cache.isLost && !cache.book.isGlance) await this.refresh(partsExpected(change, cache.book));
    else
      await this.readNow({
        also: sheetsConcerned(change)
          .flatMap((name) => sheetNamed(change.expects, name) ?? [])
          .map(idOf),
      });
    return [rebased(change, cache.book!, since), cache.book!];
  }

  private checkCalls(change: Writes): void {
    if (this.host.canEnterCalls?.() !== false) return;
    const isInEdits = cellsWritten(change).some(({ cell }) => callsOurs(cell.formula ?? ""));
    if (isInEdits || change.add?.sheets.some(({ cells }) => callsIn(cells))) throw new CallsRefusedError();
  }

  private async apply(writes: Writes & Pick<Change, "undoDependsOn">, before: OpenBook) {
    const parts: Parts = new Map();
    for (const { sheet: name, address } of writes.undoDependsOn ?? []) {
      const sheet = sheetNamed(before, name);
      if (sheet) addPart(parts, idOf(sheet), [areaOf(address)]);
    }
    const written = await this.host.write(writes, before, this.cache.wanted(parts));
    const { formattingFailures = [], formerDrawings: drawings, ...snapshot } = written;
    const after = this.cache.wrote(snapshot);
    this.publish({ formattingFailures });
    return { after, drawings };
  }

  private async record(wanted: Change, before: OpenBook): Promise<OpenBook> {
    const { inverse } = await import(/* webpackChunkName: "write" */ "./inverse");
    this.checkCalls(wanted);
    const whole = (await this.complete?.(wanted, before)) ?? wanted;
    const change = (await this.host.withFormerStyles?.(whole, before)) ?? whole;
    const { add, remove, names = [], edits = [], insert = [], protection = {} } = change;
    const { after, drawings } = await this.apply(change, before);
    if (change.isFinal) this.publish({ undos: [] });
    else if (
      add ??
      remove ??
      drawings ??
      names.length + edits.length + insert.length + Object.keys(protection).length > 0
    ) {
      const ship = sheetNamed(after, change.ship ?? "");
      const undo = {
        title: change.title,
        ship: ship && idOf(ship),
        change: sealed({ ...inverse(change, before, after), drawings }, after),
      };
      this.publish({ undos: [...this.state.undos, undo].slice(-MOST_UNDOS) });
    }
    return this.cache.shown!;
  }
}
