import { useState } from "react";
import { useAppliedEnding } from "../../../features/campaign/pages/ApplyEnding";
import { number } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { answer } from "../../../lib/rules/calculation";
import { formatNumber } from "../../../lib/text/words";
import { Answers } from "../../../ui/CalculatorForm";
import { Choice, useForm } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import { Dock } from "../../../ui/play/Dock";
import { Prompt } from "../../../ui/play/Prompt";
import type { AnyPlay } from "../../../ui/play/usePlay";
import {
  bestFacing,
  describeEnd,
  whyNotOrder,
  type Scenario,
  type ScenarioOrder,
  type Starship,
} from "../rules/scenario";
import { added, along, comingPath, headingOf, lengthOf, realUnits } from "../rules/space";
import { STARSHIP_GAME } from "../sheets";
import { Plot } from "./Plot";

const thrustFields = ({ thrustLimit, overthrustLimit }: Scenario) => ({
  heading: { label: "Heading, degrees", kind: number({ min: 0, max: 360 }) },
  inches: {
    label: `Thrust, inches (up to ${thrustLimit}; Overthrust to ${overthrustLimit})`,
    kind: number({ min: 0, max: overthrustLimit }),
    blank: 0,
  },
});

function describeStatus(ship: Starship, scenario: Scenario): string {
  if (ship.lost) return `${ship.name}, for ${ship.side} · lost`;
  const speed = lengthOf(ship.velocity);
  const states = [
    ship.docked && "docked",
    ship.moved && "has moved",
    ship.overthrust && "Overthrust",
    ship.mark && `marks ${scenario.ships[ship.mark.enemy]!.name}`,
    ship.cannotFire && "may not fire",
  ];
  const course = `${formatNumber(ship.at.x, 1)} east, ${formatNumber(ship.at.y, 1)} north, ${formatNumber(lengthOf(ship.at) - scenario.planetRadius, 1)} above the surface; ${formatNumber(speed)} a turn (${formatNumber(speed * realUnits(scenario).speed, 1)} km/s) on ${formatNumber(headingOf(ship.velocity), 0)}°, facing ${formatNumber(ship.facing, 0)}°`;
  return [`${ship.name}, for ${ship.side}`, course, ...states].filter(Boolean).join(" · ");
}

/** A ship that was lost afterwards would never reach the journal. */
const APPLIED = "The journal has this battle, so it takes no more orders.";

interface Props {
  scenario: Scenario;
  play: AnyPlay;
}

export function Orders({ scenario, play }: Props) {
  const { ships, turn, phase } = scenario;
  const [index, setIndex] = useState(0);
  const [marked, setMarked] = useState<number>();
  const ship = ships[index] ?? ships[0]!;
  // The form resets to the ship's current facing at each step.
  const form = useForm(thrustFields(scenario), { heading: Math.round(ship.facing) }, {}, [play.log?.check, index]);
  const { value: thrust } = form;

  const enemies = upTo(ships.length).filter((other) => ships[other]?.side !== ship.side && !ships[other]?.lost);
  const enemy = enemies.find((other) => other === marked) ?? enemies[0];
  const marks = (enemy === undefined ? [] : [true, false]).map(
    (offensive) => ({ order: "mark", ship: index, enemy: enemy!, offensive }) as const,
  );
  const thrusting = { order: "thrust", ship: index, heading: 0, inches: 0, ...thrust } as const;
  const canMove = !whyNotOrder(scenario, { ...thrusting, inches: 0 });
  const proposed = canMove && thrust?.inches ? added(ship.velocity, along(thrust.heading, thrust.inches)) : undefined;
  const end = describeEnd(scenario);
  const isApplied = useAppliedEnding(play.log!, STARSHIP_GAME);
  const offer = (label: string, order: ScenarioOrder, withheld = whyNotOrder(scenario, order)) =>
    play.offer(label, { order }, isApplied ? APPLIED : withheld, {
      appearance: order.order === "next" && !end ? "primary" : "secondary",
    });

  const nameOf = (each?: number) => ships[each ?? -1]?.name ?? "";
  const facings = marks
    .filter((mark) => !whyNotOrder(scenario, mark))
    .map(({ enemy, offensive }) => {
      const { quarter, bearing, turn: degrees } = bestFacing(ship, ships[enemy]!.at, offensive);
      return answer(`Turn needed to ${offensive ? "attack" : "defend"} from here`, degrees, "degrees", "MARKTURN", [
        ["Facing", ship.facing],
        ["Enemy's bearing", bearing],
        ["Quarter", quarter],
        ["Defensive", !offensive],
      ]);
    });

  // Text that changes between steps comes after the buttons.
  return (
    <>
      <Plot scenario={scenario} chosen={index} proposed={proposed} onChoose={setIndex} />
      <div className="form">
        <Choice<number> label="Ship" value={index} options={upTo(ships.length)} labelOf={nameOf} onChange={setIndex} />
        <Choice label="Or coast, and mark" value={enemy} options={enemies} labelOf={nameOf} onChange={setMarked} />
      </div>
      {form.view}
      <Dock log={play.log!.name}>
        <h2>
          Turn {turn}: {phase} Phase
        </h2>
        <div className="buttons">
          {offer(
            thrusting.inches > scenario.thrustLimit ? "Overthrust" : "Thrust",
            thrusting,
            thrust ? whyNotOrder(scenario, thrusting) : "Give a heading and a thrust.",
          )}
          {marks.map((mark) => (
            <span key={`${mark.offensive}`}>{offer(mark.offensive ? "Offensive mark" : "Defensive mark", mark)}</span>
          ))}
        </div>
        <div className="buttons">
          {offer(phase === "Movement" ? "Drift" : "Next turn", { order: "next" })}
          {offer(
            "Remove from battle",
            { order: "destroy", ship: index },
            phase === "Combat"
              ? whyNotOrder(scenario, { order: "destroy", ship: index })
              : "Ships fire in the Combat Phase.",
          )}
        </div>
        {end && (
          <Message intent="success">
            {end} {isApplied && APPLIED}
          </Message>
        )}
        {canMove && !ship.docked && comingPath(ship.at, proposed ?? ship.velocity, 1, scenario).impact && (
          <Message intent="warning">On this course the ship hits the planet this turn.</Message>
        )}
        <Prompt play={play} />
      </Dock>
      <p className="aside">{describeStatus(ship, scenario)}</p>
      <small>
        {phase === "Movement"
          ? `Gravity has been applied. A ship with no order coasts. ${[...new Set(marks.map((mark) => whyNotOrder(scenario, mark)))].join(" ")}`
          : "Fire by the base game's rules, which this helper does not have."}
      </small>
      <Answers of={facings} />
    </>
  );
}
