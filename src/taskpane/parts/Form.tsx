/** A form drawn from the same fields that check a cell or a file. */
import { Checkbox, Input, Field as Labelled, Select } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { attempt } from "../../rules/attempt";
import { fill, readField, type Field, type Filled, type Option } from "../../rules/kinds";
import { entriesOf } from "../../rules/records";

export function Choice({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: readonly string[];
  onChange(value: string): void;
}) {
  return (
    <Labelled label={label} size="small">
      <Select value={value} onChange={(_, data) => onChange(data.value)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    </Labelled>
  );
}

function Entry({ field, entry, onChange }: { field: Field; entry: Option | undefined; onChange(entry: Option): void }) {
  const { label, kind } = field;
  const { value, error } = attempt(() => readField("This", field, entry));
  if (kind.type !== "choice") {
    return (
      <Labelled
        label={label}
        size="small"
        className={kind.type === "text" ? "wide" : undefined}
        validationMessage={error && `Needs ${kind.accepts}.`}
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
  return <Choice label={label} value={chosen} options={field.optional ? ["", ...words] : words} onChange={onChange} />;
}

/** `value` is missing while any entry will not do, and that entry says why. */
export function useForm<Fields extends Record<string, Field>>(fields: Fields, initial: Partial<Filled<Fields>> = {}) {
  const [entries, setEntries] = useState(initial as Record<string, Option | undefined>);
  const set = (changes: Partial<Filled<Fields>>) => setEntries((now) => ({ ...now, ...changes }));
  const { value } = useMemo(() => attempt(() => fill(fields, (key) => entries[key])), [fields, entries]);
  const view = (
    <div className="form">
      {entriesOf(fields).map(([key, field]) => (
        <Entry
          key={key}
          field={field}
          entry={entries[key]}
          onChange={(entry) => set({ [key]: entry } as Partial<Filled<Fields>>)}
        />
      ))}
    </div>
  );
  return { value, set, view };
}
