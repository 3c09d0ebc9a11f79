import { Field, Textarea } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { changeWorkbook } from "../../excel/change";
import { attempt } from "../../rules/attempt";
import { designFromJson, LARGEST_DESIGN_FILE } from "../../rules/ship/file";
import { differences } from "../../rules/ship/insight";
import { shipName } from "../../rules/ship/record";
import { replacement } from "../../workbook/applyDesign";
import { useAction } from "../parts/Action";
import { Differences } from "../parts/Differences";
import { Message, Problem } from "../parts/Message";
import { FileButton } from "../parts/Text";
import type { ShipInView } from "../workbook";

export function Import({ sheet, design: current }: ShipInView) {
  const [text, setText] = useState("");
  const { run, button, outcome } = useAction();
  const { value: design, error } = useMemo(
    () => attempt(() => (text.trim() ? designFromJson(text) : undefined)),
    [text],
  );
  const changes = design ? differences(current, design) : [];

  const open = (file: File) => run(async () => setText(await file.slice(0, LARGEST_DESIGN_FILE + 1).text()));
  async function apply() {
    await changeWorkbook((book) => replacement(book, sheet, current, design!));
    setText("");
    return `${shipName(design!)} is now on the sheet ${sheet}.`;
  }

  return (
    <>
      <Field label="Paste a design file" size="small">
        <Textarea className="listing" value={text} rows={3} onChange={(_, { value }) => setText(value)} />
      </Field>
      <div className="buttons">
        <FileButton accept=".json" onFile={open}>
          Choose a file
        </FileButton>
      </div>
      {error && <Problem error={error} />}
      {design && <Differences of={changes} />}
      {design && differences(current, { ...current, houseRules: design.houseRules }).length > 0 && (
        <Message intent="warning">The changed rules will apply to every ship in this workbook.</Message>
      )}
      {changes.length > 0 && (
        <div className="buttons">{button(`Replace ${shipName(current)}`, apply, { appearance: "primary" })}</div>
      )}
      {outcome}
    </>
  );
}
