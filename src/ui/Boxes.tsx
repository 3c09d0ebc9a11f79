import { upTo } from "../lib/maths/numbers";

const MOST_BOXES = 24;

/** A damage track. A long one shows its share in as many boxes as fit. */
export function Boxes({ label, left, of }: { label: string; left: number; of: number }) {
  const boxes = Math.min(of, MOST_BOXES);
  return (
    <div className="boxes">
      <span>
        {label} {left}/{of}
      </span>
      {upTo(boxes).map((box) => (
        <i key={box} className={box < (left / of) * boxes ? "whole" : undefined} />
      ))}
    </div>
  );
}
