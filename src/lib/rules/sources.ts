/** A work whose rules we follow. `cite` is how a step or a cell refers to it. */
export interface Source {
  cite: string;
  title: string;
  author: string;
}
