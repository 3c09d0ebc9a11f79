import { createContext, useContext, useEffect } from "react";
import type { Write } from "../workbook/edits/write";
import type { Book } from "../workbook/model/book";
import type { MissingGameError } from "../workbook/model/identity";

export type MissingGame = Pick<MissingGameError, "needs">;

export interface Adding {
  /** Provided by the shell, which knows every game. */
  add(write: Write, book: Book, missing: MissingGame): Promise<void>;
  /** Has the page offer the game, until what this returns is called. */
  want(missing: MissingGame): () => void;
}

export const GameAdding = createContext<Adding | undefined>(undefined);

/** Several parts of a page may lack one game, and the page offers it once. */
export function useWanted(missing?: MissingGame): void {
  const adding = useContext(GameAdding);
  const needs = missing?.needs;
  useEffect(() => (needs === undefined ? undefined : adding?.want({ needs })), [adding, needs]);
}
