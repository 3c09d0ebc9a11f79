import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { keysOf } from "../../../lib/records";
import { BBCODE, MARKDOWN } from "../../../lib/text/dialects";
import { useAction, Work } from "../../../ui/Action";
import { Choice } from "../../../ui/Form";
import { Message, Problem } from "../../../ui/Message";
import { Copyable } from "../../../ui/Text";
import { useRead } from "../../../ui/workbook";
import { readSecrets } from "../../fleet/sheets/secrets";
import { ShipRow } from "../rules/condition";
import type { Dated } from "../rules/journal";
import { sessionLogText, sessionsIn } from "../rules/sessionLog";
import { endSession } from "../sheets/journalEdits";
import { readLogsToExport } from "../sheets/sessionLogs";

const asItIs = (text: string) => text;

const STYLES = {
  "Plain text": { words: asItIs, heading: asItIs },
  Markdown: MARKDOWN,
  BBCode: BBCODE,
};

/** Stands for every session. */
const ALL = 0;

export function ExportSessionLog({ journal }: { journal: Dated<ShipRow>[] }) {
  const { logs = [], faults = [] } = useRead(readLogsToExport).value ?? {};
  const secrets = useRead(readSecrets).value;
  const [style, setStyle] = useState<keyof typeof STYLES>("Plain text");
  const [withRolls, setWithRolls] = useState(true);
  const [chosen, setChosen] = useState<number>();
  const { button, outcome } = useAction();
  const { all, open } = sessionsIn(journal);
  const session = [...all, ALL].find((each) => each === chosen) ?? all.at(-1) ?? ALL;
  const text = sessionLogText({ journal, logs, secrets, withRolls, session: session || undefined }, STYLES[style]);
  const end: Work = async ({ write }) => {
    await write(endSession, {});
    setChosen(undefined);
    return `Session ${open} has ended. The next row begins session ${open + 1}.`;
  };
  const labelOf = (each: number) =>
    each === ALL ? "The whole campaign" : `Session ${each}${each === open ? ", so far" : ""}`;
  return (
    <>
      <div className="buttons">{button(`End session ${open}`, end, { disabledFocusable: !all.includes(open) })}</div>
      {outcome}
      <Choice<number>
        label="Session"
        value={session}
        options={[...all.toReversed(), ALL]}
        labelOf={labelOf}
        onChange={setChosen}
      />
      <Choice label="Style" value={style} options={keysOf(STYLES)} onChange={setStyle} />
      <Checkbox label="With the rolls" checked={withRolls} onChange={() => setWithRolls(!withRolls)} />
      {faults.map((error) => (
        <Problem key={error.message} error={error} />
      ))}
      {text.trim() ? (
        <Copyable label="Session log" text={text} isProse />
      ) : (
        <Message>The journal has nothing to tell the players.</Message>
      )}
    </>
  );
}
