/** A form drawn from the same fields that check a cell or a file. */
import { Checkbox, Input, Field as Labelled, Select } from "@fluentui/react-components";
import { useState } from "react";
import { attempt } from "../lib/attempt";
import { fill, type Field, type Filled, type Option } from "../lib/fields/kinds";
import { readTyped, typedNumber } from "../lib/fields/numerals";
import { entriesOf, keysOf } from "../lib/records";

interface ChoiceProps<T> {
  label: string;
  value: T;
  /** Each is its own identity, so two may have one label. */
  options: readonly T[];
  labelOf?(option: T): string;
  onChange(value: NoInfer<T>): void;
  className?: string;
}

export function Choice<T>({ label, value, options, labelOf = String, onChange, className }: ChoiceProps<T>) {
  return (
    <Labelled label={label} size="small" className={className}>
      <Select
        value={`#${options.indexOf(value)}`}
        onChange={({ target }) => onChange(options[target.selectedIndex] as T)}
      >
        {options.map((option, index) => (
          <option key={index} value={`#${index}`}>
            {labelOf(option)}
          </option>
        ))}
      </Select>
    </Labelled>
  );
}

/** Characters that a choice can show in half the width of a form. */
const LONGEST_IN_HALF = 20;

function Entry({ field, entry, onChange }: { field: Field; entry: Option | undefined; onChange(entry: Option): void }) {
  const { label, kind } = field;
  const { value, error } = attempt(() => readTyped("This", field, entry));
  if (kind.type !== "choice") {
    const ambiguity = attempt(() => typedNumber(field, entry)).error?.message;
    return (
      <Labelled
        label={label}
        size="small"
        className={kind.type === "text" ? "wide" : undefined}
        // An entry not yet filled in gets a hint, not an error.
        {...(error && { [entry === undefined ? "hint" : "validationMessage"]: ambiguity ?? `Needs ${kind.accepts}.` })}
      >
        <Input value={String(entry ?? "")} onChange={(_, data) => onChange(data.value)} />
      </Labelled>
    );
  }
  if (typeof kind.options[0]!.value === "boolean") {
    return <Checkbox label={label} checked={value === true} onChange={(_, { checked }) => onChange(checked)} />;
  }
  const words = kind.options.map(({ word }) => word);
  const chosen = kind.options.find((option) => option.value === value)?.word ?? "";
  return (
    <Choice
      label={label}
      value={chosen}
      className={words.some(({ length }) => length > LONGEST_IN_HALF) ? "wide" : undefined}
      options={field.optional || !chosen ? ["", ...words] : words}
      onChange={onChange}
    />
  );
}

type Entries = Record<string, Option | undefined>;

/**
 * An entry follows `initial` until the user types in it. One that shows a cell is given in `cells`, and follows that
 * again whenever it changes. All do when `basis` changes, and so does a choice that is no longer offered.
 * `value` is missing while any entry is invalid.
 */
export function useForm<Fields extends Record<string, Field>>(
  fields: Fields,
  initial: Partial<Filled<Fields>> = {},
  cells: Partial<Filled<Fields>> = {},
  basis: unknown = null,
) {
  const now = { over: cells as Entries, from: JSON.stringify(basis) };
  const [held, setHeld] = useState({ ...now, typed: {} as Entries });
  const isWithdrawn = (key: string, { kind }: Field) =>
    kind.type === "choice" && !!held.typed[key] && kind.read(held.typed[key]) === undefined;
  const moved = keysOf(fields).filter(
    (key) => now.from !== held.from || now.over[key] !== held.over[key] || isWithdrawn(key, fields[key]!),
  );
  const typed = Object.fromEntries(entriesOf(held.typed).filter(([key]) => !moved.includes(key)));
  if (moved.length > 0) setHeld({ ...now, typed });

  const entries: Entries = { ...initial, ...cells, ...typed };
  const set = (changes: Partial<Filled<Fields>>) => setHeld((now) => ({ ...now, typed: { ...now.typed, ...changes } }));
  const reset = () => setHeld((now) => ({ ...now, typed: {} }));
  const { value } = attempt(() => fill(fields, (key) => entries[key], undefined, readTyped));
  const entry = (key: keyof Fields & string) => (
    <Entry
      key={key}
      field={fields[key]!}
      entry={entries[key]}
      onChange={(entered) => set({ [key]: entered } as Partial<Filled<Fields>>)}
    />
  );
  return { value, typed, set, reset, entry, view: <div className="form">{keysOf(fields).map(entry)}</div> };
}
