import { Checkbox, Field, Textarea } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { attempt } from "../../core/attempt";
import { tidy } from "../../core/kinds";
import { counted, listOf, pounds } from "../../core/words";
import type { Design } from "../../games/futures/rules/ship/design";
import { differences } from "../../games/futures/rules/ship/insight";
import { designFromText, isLink } from "../../games/futures/rules/ship/link";
import { shipName } from "../../games/futures/rules/ship/record";
import { shipResult } from "../../games/futures/rules/ship/result";
import { replaceShip } from "../../games/futures/sheets/fleet";
import { Differences } from "../../games/futures/views/ship/Differences";
import type { ShipInView } from "../../games/futures/views/useShip";
import { ALL_FIGURES } from "../../template/catalogue";
import { useAction, type Work } from "../../ui/Action";
import { Message, Problem } from "../../ui/Message";
import { bytesOf, FileButton } from "../../ui/Text";

/** A link has no referee's notes, so one that brings the same ship back leaves hers as they are. */
function arrivingAs(current: Design, text: string): Design {
  const design = designFromText(text, ALL_FIGURES);
  const isHers = isLink(text) && tidy(shipName(design)) === tidy(shipName(current));
  return isHers ? { ...design, refereeNotes: current.refereeNotes } : design;
}

export function Import({ sheet, design: current }: ShipInView) {
  const [text, setText] = useState("");
  const [takesRules, setTakesRules] = useState(false);
  const { run, button, outcome } = useAction();
  const { value: design, error } = useMemo(
    () => attempt(() => (text.trim() ? arrivingAs(current, text) : undefined)),
    [current, text],
  );
  const enter = (entered: string) => (setText(entered), setTakesRules(false));
  const ours = current.houseRules;
  const both = { ...ours, ...design?.houseRules };
  const theirs = differences(current, { ...current, houseRules: both }, ALL_FIGURES);
  const arriving = design && { ...design, houseRules: takesRules ? both : ours };
  const changes = arriving ? differences(current, arriving, ALL_FIGURES) : [];
  const price = (ship: Design) => pounds(shipResult(ship).totalCost);

  const open = (file: File) =>
    run(async () => {
      enter("");
      const { designTextIn } = await import(/* webpackChunkName: "design-file" */ "../../games/futures/designFile");
      enter(await designTextIn(await bytesOf(file), ALL_FIGURES));
    });
  const apply =
    (ship: Design): Work =>
    async ({ write }) => {
      const { change } = await write((book) => replaceShip(book, sheet, ship, takesRules ? ship.houseRules : {}));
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
              She costs {price(arriving)} under this workbook's rules, and {price(design)} under the file's.
            </Message>
          )}
          {theirs.length > 0 && (
            <Checkbox
              label={`Also take the file's ${counted(theirs.length, "house rule")}, for every ship here: ${listOf(
                theirs.map(({ label, to }) => `${label.replace("Rule: ", "")} ${to}`),
                "and",
              )}`}
              checked={takesRules}
              onChange={(_, { checked }) => setTakesRules(!!checked)}
            />
          )}
          {changes.length > 0 && (
            <>
              <div className="buttons">
                {button(`Replace ${shipName(current)}`, apply(design), { appearance: "primary" })}
              </div>
              <small>{shipName(current)} joins the Fleet first, unless she is in it already.</small>
            </>
          )}
        </>
      )}
      {outcome}
    </>
  );
}
