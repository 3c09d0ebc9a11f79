import { placeLabels, type Box, type Label } from "../../core/labels";

interface Props {
  /** The most wanted first. */
  of: (Label & { className?: string })[];
  avoiding: Box[];
  within: Box;
  /** Covered only for want of room. */
  sparing?: Box[];
}

/** Words on a map. A click goes through them, to the ship beneath. */
export function MapLabels({ of, avoiding, within, sparing }: Props) {
  return (
    <g pointerEvents="none">
      {placeLabels(of, avoiding, within, sparing).map(({ text, x, y, box, edge, isAway, className = "" }, index) => (
        <g key={index}>
          {isAway && <line className="cable" strokeWidth={0.5} x1={x} y1={y} x2={edge.x} y2={edge.y} />}
          <text className={`haloed ${className}`} x={box.x} y={box.y + 3.5} textAnchor="middle">
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
