/** An answer carries its working, made in the same pass as the number. */

export interface Step {
  label: string;
  value: number | string;
  unit?: string;
  source?: string;
}

export interface WithWorking<T> {
  value: T;
  working: Step[];
}

/** Records a step and returns its value, so a rule can record a number as it uses it. */
export type Note = <T extends number | string>(label: string, value: T, unit?: string, source?: string) => T;

/** For callers that want only the number. */
export const unrecorded: Note = (_label, value) => value;

export function withWorking<T>(work: (note: Note) => T): WithWorking<T> {
  const working: Step[] = [];
  const value = work((label, noted, unit, source) => {
    working.push({ label, value: noted, unit, source });
    return noted;
  });
  return { value, working };
}
