/** A comparison, with a tick for each change that can be taken. */
import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactNode } from "react";
import { counted, pounds, signed } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { Section } from "../../../ui/Section";
import { useWorkbook } from "../../../ui/workbook";
import { timeNow } from "../../../workbook/model/dates";
import { putReport } from "../../audit/reportSheet";
import { isNewRow, rowChanges } from "../../catalogue/rowChanges";
import { comparisonReport, otherLines, verdictOn } from "../comparisonReport";
import { changedShips, priceOf, pricesTaking } from "../effects";
import type { Line } from "../line";
import { byId, isSafeToTake, merge } from "../merge";
import { Lines, Some, type Ticks } from "./Lines";
import { ShipChanges } from "./ShipChanges";
import { comparedIn, mineIn, type Asked, type Compared } from "./sides";

const MOST_PRICED = 2;

interface Props {
  asked: Asked;
  compared: Compared;
  onClose(): void;
  children: ReactNode;
}

export function Merging({ asked, compared: { comparison, names, canMerge }, onClose, children }: Props) {
  const { shipSheet } = useWorkbook();
  const [chosen, setChosen] = useState<Record<string, boolean>>({});
  const { button, outcome, busy, isAsking } = useAction();
  const reporting = useAction();
  const { ids, changed, ruled, others } = useMemo(
    () => ({
      ids: new Map([...byId(comparison)].map(([id, line]) => [line, id])),
      others: otherLines(comparison),
      ...changedShips(comparison),
    }),
    [comparison],
  );
  const idOf = (line: Line) => ids.get(line) ?? "";
  const isRevision = "revision" in asked.other;
  const ends: [string, string] = isRevision ? ["Now", "Then"] : ["Mine", "Theirs"];
  const canTake = (line: Line) => canMerge && !line.bar;
  const isChosen = (line: Line) =>
    canTake(line) && (chosen[idOf(line)] ?? (line.side === "theirs" && isSafeToTake(line)));
  const needed = new Set(
    comparison.lines.flatMap((line) =>
      isChosen(line)
        ? rowChanges(undefined, line.needs)
            .filter(isNewRow)
            .map(({ label }) => label)
        : [],
    ),
  );
  const isNeeded = (line: Line) => line.kind === "row" && !line.from && canTake(line) && needed.has(line.label);
  const ticks: Ticks = {
    ends,
    isHeld: busy || isAsking,
    canTake,
    isNeeded,
    has: (line) => isChosen(line) || isNeeded(line),
    set: (lines, isTicked) =>
      setChosen({ ...chosen, ...Object.fromEntries(lines.map((line) => [idOf(line), isTicked])) }),
  };
  const ticked = comparison.lines.filter(ticks.has);
  const prices = pricesTaking([...changed, ...ruled], ticked);
  const isSided = comparison.lines.some(({ side }) => side);
  const tickable = comparison.lines.filter((line) => isSafeToTake(line) && (line.side ?? "theirs") === "theirs");

  const take: Work = async ({ write }) => {
    await merge(write, (book) => comparedIn(mineIn(book), asked, shipSheet).comparison, ticked.map(idOf));
    return `Took ${counted(ticked.length, "change")}.`;
  };
  const report: Work = async ({ write }) => {
    const made = comparisonReport(comparison, names);
    return `The comparison is on the new sheet ${(await write((book) => putReport(book, made, timeNow()))).change.sheet}.`;
  };

  return (
    <>
      <h2 className="particulars">
        {comparison.ships.length === 1 && names[0] !== "this workbook" ? names[0] : "This workbook"} against {names[1]}
      </h2>
      <Message intent={comparison.remarks.length > 0 ? "warning" : comparison.lines.length > 0 ? "info" : "success"}>
        {verdictOn(comparison)}
      </Message>
      {comparison.remarks.map((remark) => (
        <Message key={remark} intent="warning">
          {remark}
        </Message>
      ))}
      <div className="buttons">
        {comparison.lines.length > 0 && reporting.button("Put on a sheet", report)}
        <Button size="small" onClick={onClose}>
          Close
        </Button>
      </div>
      {reporting.outcome}
      {comparison.lines.length > 0 && children}
      <Some of={changed} step={20} noun="ship">
        {(ships) =>
          ships.map((ship, index) => (
            <Section
              key={`${ship.title} ${ship.mine.row}`}
              title={`${ship.title}: ${counted(ship.lines.length, "change")}`}
              open={index === 0}
            >
              <ShipChanges ship={ship} ticks={ticks} startsFromTheirs={isRevision} />
            </Section>
          ))
        }
      </Some>
      {[...others].map(([group, lines]) => (
        <Section key={group} title={group} open>
          <Lines of={lines} ticks={ticks} />
        </Section>
      ))}
      {ruled.length > 0 && (
        <Section title={`The rules also affect ${counted(ruled.length, "ship")}`}>
          <Some of={ruled} step={100} noun="ship">
            {(ships) => (
              <NumberTable
                head={["Price", ...ends]}
                rows={ships.map(({ title, designs = [] }) => [title, ...designs.map((each) => pounds(priceOf(each)))])}
              />
            )}
          </Some>
        </Section>
      )}
      <div className="taking">
        {prices.slice(0, MOST_PRICED).map(({ title, from, to }, index) => (
          <div key={index} role="status">
            {title} would cost <strong>{pounds(to)}</strong>{" "}
            <span>({signed(Math.round(to) - Math.round(from), pounds)})</span>
          </div>
        ))}
        {prices.length > MOST_PRICED && (
          <small>And {counted(prices.length - MOST_PRICED, "more price")} would change.</small>
        )}
        <div className="buttons">
          {canMerge && comparison.lines.some(ticks.canTake) && (
            <>
              {button(`Take ${counted(ticked.length, "change")}`, take, {
                appearance: "primary",
                disabled: ticked.length === 0,
              })}
              <Button
                size="small"
                disabled={ticks.isHeld}
                onClick={() => (ticked.length > 0 ? ticks.set(ticked, false) : ticks.set(tickable, true))}
              >
                {ticked.length > 0 ? "Tick none" : isSided ? "Tick theirs" : "Tick all"}
              </Button>
            </>
          )}
        </div>
        {outcome}
      </div>
    </>
  );
}
