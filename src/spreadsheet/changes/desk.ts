/** The pane's one way to the workbook: its latest reading, every write, and the Undo. */
import { counted, listOf } from "../../core/words";
import { cellAt, idOf, sheetNamed, type Book } from "../book";
import { checkUpgraded } from "../ours";
import { cellsWritten, describeSpot, type Change, type Question, type Writes } from "./change";
import { rebased, sealed, sheetsConcerned, type Sealed } from "./expectations";
import { inverse } from "./inverse";
import { updated, wasEdited, type OpenBook, type Reading } from "./reading";

export const MOST_UNDOS = 200;
const MOST_NAMED = 5;

export interface Host {
  /** A `patient` reading waits while the user edits a cell. */
  read(reading: Reading, patient?: boolean): Promise<OpenBook>;
  /** Writes all or nothing. It gives the sheets that it wrote to, read in the same breath. */
  write(writes: Writes, book: OpenBook): Promise<OpenBook>;
}

/** Resolves if the user agrees. */
export type Confirm = (question: Question) => Promise<void>;

export interface Undo {
  title: string;
  /** The id of its ship's sheet. */
  ship?: string;
  change: Sealed;
}

export interface DeskState {
  book?: OpenBook;
  /** Rises with each edit, whoever made it. */
  revision: number;
  /** The oldest first. */
  undos: Undo[];
}

export interface Written<C> {
  change: C;
  /** The workbook as the change left it. */
  book: OpenBook;
}

const SINCE_READ = "since the pane read it, so nothing was written. Look it over and try again.";
const SINCE_DONE = "since then, so nothing was undone.";

/** The change's own question, and a warning of any formula that it would turn into a value. */
function questionOf(change: Sealed): Question | undefined {
  const lost = cellsWritten(change).flatMap((spot) => {
    const formula = cellAt(change.expects, spot)?.formula;
    return formula !== undefined && spot.cell.formula === undefined ? `${describeSpot(spot)} (=${formula})` : [];
  });
  if (lost.length === 0) return change.question;
  const named = lost.length > MOST_NAMED ? [...lost.slice(0, MOST_NAMED), "others"] : lost;
  const warning = `This puts a value in place of ${counted(lost.length, "formula")}: ${listOf(named, "and")}.`;
  return { yes: "Replace", ...change.question, message: `${change.question?.message ?? ""} ${warning}`.trim() };
}

/** The latest change that is not another ship's. `ship` is the sheet of the one in view. */
export function nextUndo({ book, undos }: DeskState, ship?: string): Undo | undefined {
  const sheet = book && ship ? sheetNamed(book, ship) : undefined;
  return undos.findLast((undo) => !undo.ship || undo.ship === (sheet && idOf(sheet)));
}

export class Desk {
  state: DeskState = { revision: 0, undos: [] };
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private writes = 0;

  constructor(private readonly host: Host) {}

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  private publish(news: Partial<DeskState>): void {
    const { book: older, revision } = this.state;
    const book = news.book ? updated(older, news.book) : older;
    const isEdited = !!older && !!book && book !== older && wasEdited(older, book);
    this.state = { ...this.state, ...news, book, revision: revision + Number(isEdited) };
    for (const listener of this.listeners) listener();
  }

  async read(reading: Reading = {}, patient = false): Promise<OpenBook> {
    for (;;) {
      const { writes } = this;
      const book = await this.host.read(reading, patient);
      // A reading that one of our writes has overtaken would put the pane back.
      if (writes !== this.writes) continue;
      this.publish({ book });
      return book;
    }
  }

  /** Writes what was decided on `shown`, the workbook as the user saw it, unless what it expects has moved since. */
  async write<C extends Change>(change: C, shown: Book, ask: Confirm): Promise<Written<C>> {
    if (!change.anyFormat) checkUpgraded(shown);
    const pending = sealed(change, shown);
    const question = questionOf(pending);
    if (question) await ask(question);
    return { change, book: await this.inTurn(async () => this.record(...(await this.check(pending, SINCE_READ)))) };
  }

  /** For a change that needs more of the workbook than the pane shows. */
  async writeAfresh<C extends Change>(
    decide: (book: OpenBook) => C,
    reading: Reading,
    ask: Confirm,
  ): Promise<Written<C>> {
    const { change, book, left } = await this.inTurn(async () => {
      const book = await this.read(reading);
      const change = decide(book);
      if (!change.anyFormat) checkUpgraded(book);
      return { change, book, left: questionOf(sealed(change, book)) ? undefined : await this.record(change, book) };
    });
    return left ? { change, book: left } : this.write(change, book, ask);
  }

  async undo(undo: Undo, ask: Confirm): Promise<void> {
    if (undo.change.question) {
      await this.inTurn(() => this.check(undo.change, SINCE_DONE));
      await ask(undo.change.question);
    }
    await this.inTurn(async () => {
      if (!this.state.undos.includes(undo)) return;
      for (const step of this.stepsOf(undo)) {
        await this.carryOut(...(await this.check(step.change, SINCE_DONE)));
        this.drop([step]);
      }
    });
  }

  /** Lets a change stand, so that Undo reaches those before it. */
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
    const { add, book } = await this.inTurn(async () => {
      const before = await this.read();
      const add = decide(before);
      return { add, book: await this.carryOut({ add }, before) };
    });
    const ids = add.sheets.flatMap(({ name }) => sheetNamed(book, name) ?? []).map(idOf);
    try {
      return await work(add);
    } finally {
      await this.inTurn(async () => {
        const now = await this.read({}, true);
        const sheets = now.sheets.filter((sheet) => ids.includes(idOf(sheet)));
        await this.carryOut({ remove: { sheets, names: [] } }, now);
      });
    }
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async check(change: Sealed, since: string): Promise<[Change, OpenBook]> {
    const only = sheetsConcerned(change).flatMap((name) => sheetNamed(change.expects, name) ?? []);
    const book = await this.read((change.remove ?? change.close) ? { everything: true } : { only: only.map(idOf) });
    return [rebased(change, book, since), book];
  }

  private async carryOut(writes: Writes, before: OpenBook): Promise<OpenBook> {
    const left = await this.host.write(writes, before).finally(() => this.writes++);
    this.publish({ book: left });
    return updated(before, left);
  }

  private async record(change: Change, before: OpenBook): Promise<OpenBook> {
    const { add, remove, names = [], edits = [], insert = [], protection = {} } = change;
    const after = await this.carryOut(change, before);
    if (add ?? remove ?? names.length + edits.length + insert.length + Object.keys(protection).length > 0) {
      const ship = sheetNamed(after, change.ship ?? "");
      const undo = {
        title: change.title,
        ship: ship && idOf(ship),
        change: sealed(inverse(change, before, after), after),
      };
      this.publish({ undos: [...this.state.undos, undo].slice(-MOST_UNDOS) });
    }
    return updated(this.state.book, after);
  }
}
