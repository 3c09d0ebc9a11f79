import { Button, Checkbox } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { counted } from "../../../lib/text/words";
import { CellLink } from "../../../ui/Message";
import { cutTo } from "../../audit/report";
import { labelOf } from "../comparisonReport";
import { isAlteredFormula, isRemoval, type Line, type Side } from "../line";

export interface Ticks {
  /** What to call mine and theirs. */
  ends: [string, string];
  /** They are being taken, and cannot be changed. */
  isHeld: boolean;
  canTake(line: Line): boolean;
  /** It is a new row of the catalogue, which comes with a change that is ticked. */
  isNeeded(line: Line): boolean;
  has(line: Line): boolean;
  set(lines: Line[], isTicked: boolean): void;
}

const SIDES: Record<Side, string> = { theirs: "their change", mine: "my change", conflict: "conflict" };

const LONGEST_ENTRY = 400;

/** The start of a long list, with a button to show more. */
export function Some<T>({
  of,
  step,
  noun,
  children,
}: {
  of: T[];
  step: number;
  noun: string;
  children(some: T[]): ReactNode;
}) {
  const [most, setMost] = useState(step);
  return (
    <>
      {children(of.slice(0, most))}
      {of.length > most && (
        <div className="buttons">
          <Button size="small" onClick={() => setMost(most + step)}>
            Show more of the other {counted(of.length - most, noun)}
          </Button>
        </div>
      )}
    </>
  );
}

const Value = ({ of, is }: { of: string; is: string }) => (
  <span>
    <span className="aside">{of}</span> {cutTo(LONGEST_ENTRY, is)}
  </span>
);

function Change({ line, ticks, share }: { line: Line; ticks: Ticks; share?: string }) {
  const { spot, mine, theirs, was, side, bar } = line;
  const [first, second] = ticks.ends;
  const label = labelOf(line);
  return (
    <li className={side}>
      <Checkbox
        aria-label={`Take ${label}`}
        disabled={ticks.isHeld || !ticks.canTake(line) || ticks.isNeeded(line)}
        checked={ticks.has(line)}
        onChange={(_, { checked }) => ticks.set([line], !!checked)}
      />
      <div>
        {side && <span className="side">{SIDES[side]}</span>}
        {spot ? <CellLink spot={spot}>{label}</CellLink> : label}
        <div className="values">
          {side === "conflict" && was !== undefined && <Value of="Was" is={was} />}
          <Value of={first} is={mine} />
          <Value of={second} is={theirs} />
          {share && <span className="share">{share}</span>}
        </div>
        {ticks.isNeeded(line) && <small>A ticked change needs this row.</small>}
        {bar && <small>{bar}</small>}
        {!bar && isAlteredFormula(line) && (
          <small>This is not the template's formula. It is taken only if you tick it.</small>
        )}
        {!bar && isRemoval(line) && <small>Taking it deletes yours. It is taken only if you tick it.</small>}
        {line.log && !line.log.mine && <small>Taking it adds their log beside yours.</small>}
      </div>
    </li>
  );
}

export function Lines({ of, ticks, shares }: { of: Line[]; ticks: Ticks; shares?: Map<Line, string> }) {
  return (
    <Some of={of} step={100} noun="change">
      {(lines) => (
        <ul className="changes">
          {lines.map((line, index) => (
            <Change key={index} line={line} ticks={ticks} share={shares?.get(line)} />
          ))}
        </ul>
      )}
    </Some>
  );
}
