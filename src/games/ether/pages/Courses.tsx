/** The hexes that the moving flyer can reach. Each has a wedge to press for each possible facing. */
import { useState } from "react";
import { counted, listOf } from "../../../lib/text/words";
import { SHAPES } from "../../../ui/play/shapes";
import type { Flyer } from "../rules/battle";
import type { Course } from "../rules/courses";
import { AT_REST, describeVelocity, isSame, plus, type Hex } from "../rules/hex";
import { cornersOf, type View } from "./mapView";

function describe({ thrust, facing, moves, shaken }: Course): string {
  const way = isSame(thrust, AT_REST) ? "Coast" : `Thrust ${describeVelocity(thrust)}`;
  const names = shaken.map(({ name }) => name);
  const wake = names.length > 0 ? ` Its wake may shake ${listOf(names, "and")}.` : "";
  return `${way}, facing ${facing}: ${counted(moves.length, "point")}.${wake}`;
}

interface Props {
  flyer: Flyer;
  courses: Course[];
  /** The hex that stands for no thrust. */
  from: Hex;
  view: View;
  onChoose(course: Course, clicks: number): void;
}

export function Courses({ flyer, courses, from, view: { scale, place }, onChoose }: Props) {
  const [pointedAt, setPointedAt] = useState<string>();
  const pointed = courses.find((course) => describe(course) === pointedAt);
  const turnedAt = ({ thrust, facing }: Course) => {
    const { x, y } = place(plus(from, thrust));
    return `translate(${x} ${y}) rotate(${(facing - 1) * 60})`;
  };
  const corners = cornersOf({ x: 0, y: 0 }, scale);
  const hexes = new Map(courses.map(({ thrust }) => [`${thrust.q} ${thrust.r}`, place(plus(from, thrust))]));
  return (
    <g className={flyer.side} onPointerLeave={() => setPointedAt(undefined)}>
      {[...hexes].map(([key, centre]) => (
        <polygon key={key} className="reach" points={cornersOf(centre, scale).join(" ")} />
      ))}
      {courses.map((course) => (
        <g
          key={describe(course)}
          className="heading"
          transform={turnedAt(course)}
          onPointerEnter={() => setPointedAt(describe(course))}
          onClick={({ detail }) => onChoose(course, detail)}
        >
          <title>{describe(course)}</title>
          <polygon points={`0,0 ${corners[0]} ${corners[1]}`} />
          <path d={`M-3.5 ${4 - scale * 0.42}l3.5 -4 3.5 4`} />
        </g>
      ))}
      {pointed && <path className="course ghost" transform={turnedAt(pointed)} d={SHAPES[flyer.side]} />}
    </g>
  );
}
