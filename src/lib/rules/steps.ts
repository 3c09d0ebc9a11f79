/** A rule, written once as a formula. The sheets' cells, the working and the compiled TypeScript all come from it. */

export interface RuleStep<Topic extends string = string> {
  label: string;
  unit: string;
  source: string;
  /** In Excel's syntax. A name is an input, a constant or another step's key, with a capital. */
  formula: string;
  /** The rule, short enough for a printed line. */
  words: string;
  /** The same as a call of one of our functions, for the add-in edition. */
  call?: string;
  /** The call for a sheet that has no cells for the steps that this one adds up. */
  callForAll?: string;
  /** A ruling's key. Its text is long, and only the sheets need it. */
  ruling?: Topic;
  /** The ruling in a few words. */
  remark?: string;
}

export type Steps = Record<string, RuleStep>;

type More<Topic extends string> = Omit<RuleStep<Topic>, "label" | "unit" | "source" | "formula" | "words">;

/** Gives a way to write the steps of one section of a book. */
export const stepsFrom =
  <Topic extends string = never>(source: string) =>
  (label: string, unit: string, formula: string, words: string, more: More<Topic> = {}): RuleStep => ({
    label,
    unit,
    source,
    formula,
    words,
    ...more,
  });
