import { Checkbox, Field, Textarea } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { attempt } from "../../../lib/attempt";
import { counted, listOf, pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { Message, Problem } from "../../../ui/Message";
import { bytesOf, FileButton } from "../../../ui/Text";
import type { Listed } from "../../fleet/pages/ships";
import { keepingNotes, replaceRow, replaceShip } from "../../fleet/sheets/fleet";
import { designFromText } from "../../handouts/rules/link";
import { Differences } from "../../ship/pages/Differences";
import type { Design } from "../../ship/rules/design";
import { differences } from "../../ship/rules/insight";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { ALL_CONSTANTS } from "../../template/allGames";

/** Replaces the ship that is picked on the page. */
export function Import({ listed: { sheet, row }, design: current }: { listed: Listed; design: Design }) {
  const [text, setText] = useState("");
  const [takesRules, setTakesRules] = useState(false);
  const { run, button, outcome } = useAction();
  const { value: given, error } = useMemo(
    () => attempt(() => (text.trim() ? designFromText(text, ALL_CONSTANTS) : undefined)),
    [text],
  );
  const design = given && keepingNotes(current, given);
  const enter = (entered: string) => (setText(entered), setTakesRules(false));
  const ours = current.houseRules;
  const both = { ...ours, ...design?.houseRules };
  const theirs = differences(current, { ...current, houseRules: both }, ALL_CONSTANTS);
  const arriving = design && { ...design, houseRules: takesRules ? both : ours };
  const changes = arriving ? differences(current, arriving, ALL_CONSTANTS) : [];
  const price = (ship: Design) => pounds(shipResult(ship).totalCost);

  const open = (file: File) =>
    run(async () => {
      enter("");
      const { designTextIn } = await import(/* webpackChunkName: "design-file" */ "../readDesignFile");
      enter(await designTextIn(await bytesOf(file), ALL_CONSTANTS));
    });
  const apply =
    (ship: Design): Work =>
    async ({ write }) => {
      const rules = takesRules ? ship.houseRules : {};
      const { change } = await write((book) =>
        sheet ? replaceShip(book, sheet, ship, rules) : replaceRow(book, row ?? 0, ship, rules),
      );
      enter("");
      return change.report;
    };

  return (
    <>
      <Field label="Paste a design file or a link" size="small">
        <Textarea className="listing" value={text} rows={3} onChange={(_, { value }) => enter(value)} />
      </Field>
      <div className="buttons">
        <FileButton accept=".json,.xlsx" onFile={open}>
          Choose a file
        </FileButton>
      </div>
      {error && <Problem error={error} />}
      {design && arriving && (
        <>
          <Differences of={changes} />
          {price(arriving) !== price(design) && (
            <Message>
              This ship costs {price(arriving)} under this workbook's rules, and {price(design)} under the file's.
            </Message>
          )}
          {theirs.length > 0 && (
            <Checkbox
              label={`Also apply the file's ${counted(theirs.length, "house rule")}, for every ship here: ${listOf(
                theirs.map(({ label, to }) => `${label.replace("Rule: ", "")} ${to}`),
                "and",
              )}`}
              checked={takesRules}
              onChange={(_, { checked }) => setTakesRules(!!checked)}
            />
          )}
          {design !== given && <Message>It has no referee's notes, so those of {shipName(current)} are kept.</Message>}
          {changes.length > 0 && !sheet && row === undefined && (
            <Message>
              A published ship cannot be replaced. Under Ship, above, pick one on a sheet or in the Fleet.
            </Message>
          )}
          {changes.length > 0 && (sheet || row !== undefined) && (
            <>
              <div className="buttons">
                {button(`Replace ${shipName(current)}`, apply(design), { appearance: "primary" })}
              </div>
              {sheet && <small>{shipName(current)} is saved to the Fleet first, unless it is there already.</small>}
            </>
          )}
        </>
      )}
      {outcome}
    </>
  );
}
