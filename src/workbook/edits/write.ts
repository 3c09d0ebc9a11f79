import type { Change } from "./change";
import type { OpenBook, Reading } from "./reading";

/** The writer's write function, for work of several steps. Each step is decided on a fresh reading. */
export type Write = <C extends Change>(decide: (book: OpenBook) => C, reading: Reading) => Promise<{ change: C }>;
