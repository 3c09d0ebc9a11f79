import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Field } from "../../../lib/fields/kinds";
import { useForm } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import type { LostInput } from "../findings";
import type { Recalled } from "../restore";

interface Props {
  lost: LostInput[];
  /** The button that puts the rows back. It is given nothing while a value is missing. */
  confirm(recalled?: Recalled[]): ReactNode;
  onCancel(): void;
}

/** A blank would mean 0, so a number must be typed. A spare row of extras may well have been empty. */
function asked({ name, sheet, field: { blank, ...field } }: LostInput): Field {
  const mayBeBlank = field.kind.type === "text" || /^Extra\d/.test(name);
  return { ...field, label: `${field.label} (${sheet})`, ...(mayBeBlank && blank !== undefined && { optional: true }) };
}

/** Asks what deleted rows held, since their values went with them. */
export function LostInputs({ lost, confirm, onCancel }: Props) {
  const keyed = <T,>(valueOf: (input: LostInput) => T) =>
    Object.fromEntries(lost.map((each, at) => [at, valueOf(each)]));
  const { value, view } = useForm(
    keyed(asked),
    keyed(({ usual }) => usual),
  );
  return (
    <>
      <Message intent="warning">
        Deleting a row also deleted its value. Type each value again, or 0 for none.
        {lost.some(({ usual }) => usual !== undefined) &&
          " A rule starts at its usual value: change it if you had a house rule."}
      </Message>
      {view}
      <div className="buttons">
        {confirm(value && lost.map((input, at) => [input, value[at]]))}
        <Button size="small" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </>
  );
}
