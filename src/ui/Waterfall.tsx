/** From one total to another by steps. Like the bars, it is also a table. A step opens into its parts. */
import { Link } from "@fluentui/react-components";
import { Fragment, useState } from "react";
import { greatestOf, leastOf } from "../lib/maths/numbers";
import { signed } from "../lib/text/words";

type Amount = { label: string; value: number };

interface Props {
  label: string;
  from: Amount;
  to: Amount;
  steps: (Amount & { parts: Amount[] })[];
  show(value: number): string;
}

/** The share of the track that the shorter total keeps, when small steps call for an axis that does not begin at 0. */
const STUB = 0.2;

export function Waterfall({ label, from, to, steps, show }: Props) {
  const [open, setOpen] = useState<string[]>([]);
  const levels = [from.value];
  for (const { value } of steps) levels.push(value + (levels.at(-1) ?? 0));
  const [least, most] = [leastOf(levels), greatestOf(levels)];
  const start = least < 0 ? least : Math.max(0, least - ((most - least) * STUB) / (1 - STUB));
  const percent = (length: number) => `${(100 * length) / (most - start || 1)}%`;
  const bar = (kind: string, a: number, b: number) => (
    <td aria-hidden>
      <div className={kind} style={{ marginLeft: percent(Math.min(a, b) - start), width: percent(Math.abs(b - a)) }} />
    </td>
  );
  const total = ({ label, value }: Amount) => (
    <tr className="total">
      <th scope="row">{label}</th>
      {bar(start > 0 ? "cut" : "", Math.max(0, start), value)}
      <td>{show(value)}</td>
    </tr>
  );

  return (
    <table className="bars waterfall" aria-label={label}>
      <tbody>
        {total(from)}
        {steps.map(({ label, value, parts }, index) => {
          const isOpen = open.includes(label);
          const level = levels[index] ?? 0;
          return (
            <Fragment key={index}>
              <tr
                className="step"
                onClick={() => setOpen(isOpen ? open.filter((each) => each !== label) : [...open, label])}
              >
                <th scope="row">
                  <Link aria-expanded={isOpen}>{label}</Link>
                </th>
                {bar(value < 0 ? "fall" : "rise", level, level + value)}
                <td>{signed(value, show)}</td>
              </tr>
              {(isOpen ? parts : []).map((part) => (
                <tr key={part.label} className="part">
                  <th scope="row" colSpan={2}>
                    {part.label}
                  </th>
                  <td>{signed(part.value, show)}</td>
                </tr>
              ))}
            </Fragment>
          );
        })}
        {total(to)}
      </tbody>
    </table>
  );
}
