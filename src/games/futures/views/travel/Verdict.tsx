import { listOf } from "../../../../core/words";
import { FigureTable } from "../../../../ui/Figures";
import { Message, Problem } from "../../../../ui/Message";
import type { Rules } from "../../rules/figures";
import type { Design } from "../../rules/ship/design";
import { shipName } from "../../rules/ship/record";
import { demandsOn, isBeyondRange } from "../../rules/travel/fitness";
import type { Route } from "../../rules/travel/journey";
import { usePickedShip } from "../ShipPicker";

interface Props {
  route: Route;
  rules: Rules;
}

function Judged({ design, route, rules }: Props & { design: Design }) {
  const demands = demandsOn(design, route, rules);
  const unmet = demands
    .filter(({ isMet }) => !isMet)
    .map(({ label }) => label.replace(/^./, (first) => first.toLowerCase()));
  return (
    <>
      <Message intent={unmet.length > 0 ? "warning" : "success"}>
        {shipName(design)}{" "}
        {unmet.length > 0 ? `falls short in ${listOf(unmet, "and")}.` : "can make it there and back."}
        {isBeyondRange(design, route) && ` Her ${design.engineMake} engines aim badly beyond the Moon run.`}
      </Message>
      <FigureTable
        head={["With no stay", "Needs", "She has", "Enough"]}
        rows={demands.map(({ label, needs, has, isMet }) => [label, needs, has, isMet ? "Yes" : <strong>No</strong>])}
      />
      {[route.from, route.to].includes("Jupiter") && <small>What leaving Jupiter needs is a house default.</small>}
    </>
  );
}

/** The ship picked, judged for the journey. */
export function Verdict(props: Props) {
  const { ship, view } = usePickedShip("Ship");
  return (
    <>
      {view}
      {ship.error ? <Problem error={ship.error} /> : <Judged design={ship.value} {...props} />}
    </>
  );
}
