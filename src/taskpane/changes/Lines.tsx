import { Button, Checkbox } from "@fluentui/react-components";
import { useState, type ReactNode } from "react";
import { isAlteredFormula, type Line, type Side } from "../../audit/compare/line";
import { labelOf } from "../../audit/compare/report";
import { cutTo } from "../../audit/report";
import { counted } from "../../core/words";
import { CellLink } from "../../ui/Message";

export interface Ticks {
  canTake(line: Line): boolean;
  has(line: Line): boolean;
  set(lines: Line[], isTicked: boolean): void;
}

const SIDES: Record<Side, string> = { theirs: "their change", mine: "my change", conflict: "conflict" };

const LONGEST_ENTRY = 400;

/** The first of a long list, and more at a press. */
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

function Change({ line, ticks }: { line: Line; ticks: Ticks }) {
  const { spot, mine, theirs, side, bar } = line;
  const label = labelOf(line);
  return (
    <li className={side}>
      <Checkbox
        aria-label={`Take ${label}`}
        disabled={!ticks.canTake(line)}
        checked={ticks.has(line)}
        onChange={(_, { checked }) => ticks.set([line], !!checked)}
      />
      <div>
        {side && <span className="side">{SIDES[side]}</span>}
        {spot ? <CellLink spot={spot}>{label}</CellLink> : label}
        <div>
          {cutTo(LONGEST_ENTRY, mine)} <span aria-hidden>→</span>
          <span className="unseen">becomes</span> <strong>{cutTo(LONGEST_ENTRY, theirs)}</strong>
        </div>
        {bar && <small>{bar}</small>}
        {!bar && isAlteredFormula(line) && <small>This is not the template's. It is taken only if you tick it.</small>}
        {line.log && !line.log.mine && <small>Taking it adds their log beside yours.</small>}
      </div>
    </li>
  );
}

export function Lines({ of, ticks }: { of: Line[]; ticks: Ticks }) {
  return (
    <Some of={of} step={100} noun="change">
      {(lines) => (
        <ul className="changes">
          {lines.map((line, index) => (
            <Change key={index} line={line} ticks={ticks} />
          ))}
        </ul>
      )}
    </Some>
  );
}
