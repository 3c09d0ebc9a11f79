import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { DATE, dayOf, isoDate } from "../../../lib/dates/dates";
import { keysOf } from "../../../lib/records";
import { BBCODE, MARKDOWN } from "../../../lib/text/dialects";
import { Choice, useForm } from "../../../ui/Form";
import { Message, Problem } from "../../../ui/Message";
import { Copyable } from "../../../ui/Text";
import { useRead } from "../../../ui/workbook";
import { isSecretRoll } from "../rules/condition";
import { VOYAGE_LOG } from "../rules/events";
import { revealsCrystalLife } from "../rules/format1";
import type { Dated } from "../rules/journal";
import { datedTo, sessionLogText, type ExportedLog } from "../rules/sessionLog";
import { readLogsToExport } from "../sheets/sessionLogs";

const asItIs = (text: string) => text;

const STYLES = {
  "Plain text": { words: asItIs, heading: asItIs },
  Markdown: MARKDOWN,
  BBCode: BBCODE,
};

const FIELDS = {
  from: { label: "From", kind: DATE, optional: true },
  to: { label: "To", kind: DATE, optional: true },
} as const;

export function ExportSessionLog({ journal }: { journal: Dated[] }) {
  const { logs = [], faults = [] } = useRead(readLogsToExport).value ?? {};
  const [first, last] = [journal[0], journal.at(-1)].map((row) => row && isoDate(row.day));
  const { value, view } = useForm(FIELDS, { from: first, to: last });
  const [style, setStyle] = useState<keyof typeof STYLES>("Plain text");
  const [withRolls, setWithRolls] = useState(true);
  const [ticked, setTicked] = useState<string[]>([]);
  const undated = logs.filter((log) => datedTo(journal, log) < log.entries.length - 1);
  const session = value && {
    journal: journal.filter((row) => !isSecretRoll(row)),
    logs,
    withRolls,
    from: dayOf(value.from ?? "") ?? -Infinity,
    to: dayOf(value.to ?? "") ?? Infinity,
    undated: undated.flatMap(({ name }) => (ticked.includes(name) ? name : [])),
    showsTurns: ({ name }: ExportedLog) => !name.startsWith(VOYAGE_LOG),
    isSecret: revealsCrystalLife,
  };
  const text = session && sessionLogText(session, STYLES[style]);
  return (
    <>
      {view}
      <Choice label="Style" value={style} options={keysOf(STYLES)} onChange={setStyle} />
      <div className="form">
        <Checkbox label="With the rolls" checked={withRolls} onChange={() => setWithRolls(!withRolls)} />
        {undated.map(({ name, title }) => (
          <Checkbox
            key={name}
            label={`Add ${title}`}
            checked={ticked.includes(name)}
            onChange={(_, { checked }) =>
              setTicked(checked ? [...ticked, name] : ticked.filter((each) => each !== name))
            }
          />
        ))}
      </div>
      {undated.length > 0 && (
        <small>
          Steps that come after a log's last applied result have no date. Tick the log to add them at the end.
        </small>
      )}
      {faults.map((error) => (
        <Problem key={error.message} error={error} />
      ))}
      {text?.trim() ? (
        <Copyable label="Session log" text={text} isProse />
      ) : (
        value && <Message>The journal has nothing between those dates.</Message>
      )}
    </>
  );
}
