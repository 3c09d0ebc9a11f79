import { useState } from "react";
import { useAction } from "../../../ui/Action";
import { Message } from "../../../ui/Message";
import { Copyable } from "../../../ui/Text";
import { writer } from "../../../ui/workbook";

export function SelfCheck() {
  const [report, setReport] = useState<string>();
  const { button, busy, outcome } = useAction();

  async function run() {
    setReport(undefined);
    const { selfCheck } = await import("./runSelfCheck");
    setReport(await selfCheck(writer));
  }

  return (
    <>
      <p className="aside">
        Tries every function and builds a ship, on temporary sheets that it then removes. It changes none of your cells,
        but it clears Excel's undo history.
      </p>
      <div className="buttons">{button("Run the self-check", run)}</div>
      {busy && <Message>Checking…</Message>}
      {outcome}
      {report && (
        <>
          <Message intent={report.includes("\nFAILED") ? "warning" : "success"}>{report.split("\n")[0]}</Message>
          <Copyable label="Report" text={report} />
        </>
      )}
    </>
  );
}
