import { useState } from "react";
import {
  bestFacing,
  whyNotOrder,
  type Scenario,
  type ScenarioOrder,
  type Starship,
} from "../../../rules/ascension/scenario";
import {
  added,
  along,
  comingPath,
  headingOf,
  lengthOf,
  LIMITS,
  PLANET_RADIUS,
  REAL_UNITS,
} from "../../../rules/ascension/space";
import { number } from "../../../rules/kinds";
import { figure } from "../../../rules/words";
import { answer } from "../../../workbook/calculators/calculator";
import { Choice, useForm } from "../../parts/Form";
import { Message } from "../../parts/Message";
import { Answers } from "../../parts/Reckoner";
import { Prompt } from "../Prompt";
import type { AnyPlay } from "../usePlay";
import { Plot } from "./Plot";

const THRUST_FIELDS = {
  heading: { label: "Heading, degrees", kind: number({ min: 0, max: 360 }) },
  inches: {
    label: `Thrust (${LIMITS.thrust}, or ${LIMITS.overthrust} over)`,
    kind: number({ min: 0, max: LIMITS.overthrust }),
    blank: 0,
  },
} as const;

function standing(ship: Starship, ships: Starship[]): string {
  const speed = lengthOf(ship.velocity);
  const states = [
    ship.lost && "lost",
    ship.docked && "docked",
    ship.moved && "has moved",
    ship.overthrust && "Overthrust",
    ship.mark && `marks ${ships[ship.mark.enemy]!.name}`,
    ship.cannotFire && "may not fire",
  ];
  const course = `${figure(ship.at.x, 1)} east, ${figure(ship.at.y, 1)} north, ${figure(lengthOf(ship.at) - PLANET_RADIUS, 1)} above the surface; ${figure(speed)} a turn (${figure(speed * REAL_UNITS.speed, 1)} km/s) on ${figure(headingOf(ship.velocity), 0)}°, facing ${figure(ship.facing, 0)}°`;
  return [ship.side, course, ...states].filter(Boolean).join(" · ");
}

export function Orders({ scenario, play }: { scenario: Scenario; play: AnyPlay }) {
  const { ships, turn, phase } = scenario;
  const [index, setIndex] = useState(0);
  const [marked, setMarked] = useState<string>();
  const ship = ships[index]!;
  const { value: thrust, set, view } = useForm(THRUST_FIELDS, { heading: ship.facing });
  const choose = (chosen: number) => (setIndex(chosen), set({ heading: Math.round(ships[chosen]!.facing) }));

  const enemies = ships.filter(({ side, lost }) => side !== ship.side && !lost);
  const enemy = enemies.find(({ name }) => name === marked) ?? enemies[0];
  const marks = enemy
    ? [true, false].map(
        (offensive) => ({ order: "mark", ship: index, enemy: ships.indexOf(enemy), offensive }) as const,
      )
    : [];
  const canMove = !whyNotOrder(scenario, { order: "thrust", ship: index, heading: 0, inches: 0 });
  const proposed = canMove && thrust?.inches ? added(ship.velocity, along(thrust.heading, thrust.inches)) : undefined;
  const offer = (label: string, order: ScenarioOrder, primary = false) =>
    !whyNotOrder(scenario, order) &&
    play.button(label, () => play.answer({ order }), { appearance: primary ? "primary" : "secondary" });
  const facings = marks
    .filter((mark) => !whyNotOrder(scenario, mark))
    .map(({ offensive }) => {
      const { quarter, bearing, turn: degrees } = bestFacing(ship, enemy!.at, offensive);
      return answer(`As they lie, to ${offensive ? "attack" : "defend"} turn`, degrees, "degrees", "MARKTURN", [
        ["Facing", ship.facing],
        ["Enemy's bearing", bearing],
        ["Quarter", quarter],
        ["Defensive", !offensive],
      ]);
    });

  return (
    <>
      <Plot scenario={scenario} chosen={index} proposed={proposed} onChoose={choose} />
      <h2>
        Turn {turn}: {phase} Phase
      </h2>
      <div className="buttons">{offer(phase === "Movement" ? "Drift" : "Next turn", { order: "next" }, true)}</div>
      <small>
        {phase === "Movement"
          ? "Gravity has pulled. A ship with no order coasts."
          : "Fire by the base game's rules, which this helper does not have."}
      </small>
      <Prompt play={play} />
      <Choice
        label="Ship"
        value={ship.name}
        options={ships.map(({ name }) => name)}
        onChange={(name) => choose(ships.findIndex((each) => each.name === name))}
      />
      <p className="aside">{standing(ship, ships)}</p>
      {canMove && (
        <>
          {view}
          {!ship.docked && comingPath(ship.at, proposed ?? ship.velocity, 1).impact && (
            <Message intent="warning">On this course she strikes the planet this turn.</Message>
          )}
          <div className="buttons">
            {thrust &&
              offer(thrust.inches > LIMITS.thrust ? "Overthrust" : "Thrust", {
                order: "thrust",
                ship: index,
                ...thrust,
              })}
          </div>
          {enemy && (
            <Choice
              label="Or coast, and mark"
              value={enemy.name}
              options={enemies.map(({ name }) => name)}
              onChange={setMarked}
            />
          )}
          <div className="buttons">
            {marks.map((mark) => (
              <span key={`${mark.offensive}`}>{offer(mark.offensive ? "Offensive mark" : "Defensive mark", mark)}</span>
            ))}
          </div>
          <small>{[...new Set(marks.map((mark) => whyNotOrder(scenario, mark)))].join(" ")}</small>
          <Answers of={facings} />
        </>
      )}
      {phase === "Combat" && (
        <div className="buttons">{offer("She is out of the battle", { order: "destroy", ship: index })}</div>
      )}
    </>
  );
}
