import { Checkbox, Field, Radio, RadioGroup, Textarea } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { attempt } from "../../../lib/attempt";
import { counted, listOf, pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { Message, Problem } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { bytesOf, FileButton } from "../../../ui/Text";
import { overlaid, rowsAfter } from "../../catalogue/rowChanges";
import { checked } from "../../catalogue/rowChecks";
import type { Listed } from "../../fleet/pages/ships";
import { keepingNotes, replaceRow, replaceShip } from "../../fleet/sheets/fleet";
import { designFromText } from "../../handouts/rules/link";
import { Differences } from "../../ship/pages/Differences";
import { rowsBrought, withRowsFound } from "../../ship/rules/catalogued";
import { under, type Design } from "../../ship/rules/design";
import { differences, shownChange } from "../../ship/rules/insight";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { withCatalogueRows } from "../../ship/sheets/catalogueEdits";
import { ALL_CONSTANTS } from "../../template/allGames";

/** Replaces the ship that is picked on the page. */
export function Import({ listed: { sheet, row }, design: current }: { listed: Listed; design: Design }) {
  const [text, setText] = useState("");
  const [takesRules, setTakesRules] = useState(false);
  const [takesRows, setTakesRows] = useState(false);
  const { run, button, outcome } = useAction();
  const { value: given, error } = useMemo(
    () => attempt(() => (text.trim() ? designFromText(text, ALL_CONSTANTS) : undefined)),
    [text],
  );
  const design = given && keepingNotes(current, given);
  const enter = (entered: string) => (setText(entered), setTakesRules(false), setTakesRows(false));
  const ours = current.houseRules;
  const both = { ...ours, ...design?.houseRules };
  const theirs = differences(current, { ...current, houseRules: both }, ALL_CONSTANTS);
  const { added = [], clashing = [] } = design ? rowsBrought(design, current.catalogue) : {};
  const rowsWith = (theirsToo: boolean) => rowsAfter([...added, ...(theirsToo ? clashing : [])]);
  const arrivingWith = (theirsToo: boolean) =>
    attempt(() => {
      const catalogue = checked(overlaid(current.catalogue, rowsWith(theirsToo)));
      return design && withRowsFound(under(design, { ...current, houseRules: takesRules ? both : ours, catalogue }));
    });
  const { value: arriving, error: misfit } = arrivingWith(takesRows);
  const changes = arriving ? differences(current, arriving, ALL_CONSTANTS) : [];
  const priceWith = (theirsToo: boolean) => {
    const { value } = arrivingWith(theirsToo);
    return value ? `the ship costs ${price(value)}` : "the ship has no price";
  };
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
      const { report } = await withCatalogueRows(
        write,
        rowsWith(takesRows),
        (book) => (sheet ? replaceShip(book, sheet, ship, rules) : replaceRow(book, row ?? 0, ship, rules)),
        sheet
          ? `putting ${shipName(ship)} on ${sheet}`
          : `putting ${shipName(ship)} in row ${(row ?? 0) + 1} of the Fleet`,
      );
      enter("");
      return added.length > 0 ? `${report} The catalogue has ${counted(added.length, "new row")}.` : report;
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
      {clashing.length > 0 && (
        <>
          <Message intent="warning">
            The file has other figures than this workbook for {counted(clashing.length, "row")} of the catalogue.
          </Message>
          <NumberTable
            words
            head={["Row", "Here", "In the file"]}
            rows={clashing.map(shownChange).map(({ label, from, to }) => [label, from, to])}
          />
          <RadioGroup
            aria-label="Which rows to use"
            value={takesRows ? "theirs" : "ours"}
            onChange={(_, { value }) => setTakesRows(value === "theirs")}
          >
            <Radio value="ours" label={`Keep this workbook's: ${priceWith(false)}`} />
            <Radio value="theirs" label={`Take the file's, for every ship here: ${priceWith(true)}`} />
          </RadioGroup>
        </>
      )}
      {misfit && <Problem error={misfit} />}
      {design && arriving && (
        <>
          <Differences of={changes} />
          {added.length > 0 && (
            <>
              <Message intent="warning">
                This ship needs {counted(added.length, "row")} that the catalogue does not have.
              </Message>
              <NumberTable
                words
                head={["New row", "In the file"]}
                rows={added.map(shownChange).map(({ label, to }) => [label, to])}
              />
            </>
          )}
          {(added.length > 0 || price(arriving) !== price(design)) && (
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
          {current.refereeNotes && !given?.refereeNotes && (
            <Message>It has no referee's notes, so those of {shipName(current)} are kept.</Message>
          )}
          {changes.length > 0 && !sheet && row === undefined && (
            <Message>
              A published ship cannot be replaced. Under Ship, above, pick one on a sheet or in the Fleet.
            </Message>
          )}
          {changes.length > 0 && (sheet || row !== undefined) && (
            <>
              <div className="buttons">
                {button(
                  `${added.length > 0 ? `Add ${counted(added.length, "row")} and replace` : "Replace"} ${shipName(current)}`,
                  apply(arriving),
                  { appearance: "primary" },
                )}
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
