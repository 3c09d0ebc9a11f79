import type { Change } from "./change";
import type { OpenBook, Reading } from "./reading";

/** The desk's way to write, for work of several steps. Each is decided on a fresh reading. */
export type Write = <C extends Change>(decide: (book: OpenBook) => C, reading: Reading) => Promise<{ change: C }>;
