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
  /** The label of the button that submits what was typed. */
  use: string;
  /** Throws if the text is invalid. */
  read(text: string): Reply;
  isLikeliest?: boolean;
  /** The buttons that answer with no typing. */
  children: ReactNode;
}

/** An answer that may be typed. */
export function Typed({ play, label, placeholder, use, read, isLikeliest, children }: Props) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<Error>();
  const enter = () => {
    const { value: reply, error } = attempt(() => read(typed));
    setProblem(error);
    if (reply) play.answer(reply);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // Otherwise the same key press would also press the next step's first button.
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
          onChange={(_, { value }) => (setTyped(value), setProblem(undefined))}
          onKeyDown={onKeyDown}
        />
        {typed && (
          <Button size="small" onClick={enter}>
            {use}
          </Button>
        )}
      </div>
      {problem && <Problem error={problem} />}
    </>
  );
}
