import { Button, Input } from "@fluentui/react-components";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { attempt } from "../../lib/attempt";
import type { Reply } from "../../lib/dice/session";
import { Problem } from "../Message";
import type { AnyPlay } from "./usePlay";

interface Props {
  play: AnyPlay;
  label: string;
  placeholder: string;
  /** The button that gives what was typed. */
  use: string;
  /** Throws if the text will not do. */
  read(text: string): Reply;
  isLikeliest?: boolean;
  /** The buttons that answer with no typing. */
  children: ReactNode;
}

/** An answer that may be typed. */
export function Typed({ play, label, placeholder, use, read, isLikeliest, children }: Props) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Error>();
  const enter = () => {
    const { value: reply, error } = attempt(() => read(typed));
    setRefusal(error);
    if (reply) play.answer(reply);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Or the same stroke would go on to press the next step's first button.
    event.preventDefault();
    enter();
  };
  return (
    <>
      <div className="buttons">
        {children}
        <Input
          size="small"
          className="dice"
          aria-label={label}
          data-likeliest={isLikeliest}
          placeholder={placeholder}
          value={typed}
          onChange={(_, { value }) => (setTyped(value), setRefusal(undefined))}
          onKeyDown={onKeyDown}
        />
        {typed && (
          <Button size="small" onClick={enter}>
            {use}
          </Button>
        )}
      </div>
      {refusal && <Problem error={refusal} />}
    </>
  );
}
