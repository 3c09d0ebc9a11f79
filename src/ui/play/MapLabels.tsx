import { placeLabels, type Box, type Label } from "../../lib/maps/labels";

interface Props {
  /** The most important first. */
  of: (Label & { className?: string })[];
  avoiding: Box[];
  within: Box;
  /** Covered only if there is no other room. */
  sparing?: Box[];
}

/** Words on a map. A click goes through them, to the ship beneath. */
export function MapLabels({ of, avoiding, within, sparing }: Props) {
  const placed = placeLabels(of, avoiding, within, sparing);
  return (
    <g pointerEvents="none">
      {placed.map(
        ({ x, y, edge, isAway }, index) =>
          isAway && <line key={index} className="cable" strokeWidth={0.5} x1={x} y1={y} x2={edge.x} y2={edge.y} />,
      )}
      {placed.map(({ text, box, className = "" }, index) => (
        <text key={index} className={`haloed ${className}`} x={box.x} y={box.y + 3.5} textAnchor="middle">
          {text}
        </text>
      ))}
    </g>
  );
}
