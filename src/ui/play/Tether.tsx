interface Props {
  place: { x: number; y: number };
  drawn: { x: number; y: number; isAway: boolean };
}

/** A line from a ship that is drawn to one side to its true position. */
export function Tether({ place, drawn }: Props) {
  if (!drawn.isAway) return null;
  return (
    <g className="tether">
      <line x1={place.x} y1={place.y} x2={drawn.x} y2={drawn.y} />
      <circle cx={place.x} cy={place.y} r={1.5} />
    </g>
  );
}
