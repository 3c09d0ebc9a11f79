import { freshSeed } from "../../../rules/dice/generator";
import { forecast, LONGEST_DUEL, type Forecast as Result } from "../../../rules/ether/simulation";
import { percent } from "../../../rules/units";
import { figure } from "../../../rules/words";
import { readDuelSetup } from "../../../workbook/lists/duel";
import { Action } from "../../parts/Action";
import { Bars } from "../../parts/Bars";
import { useLongWork } from "../../parts/LongWork";
import { useWorkbook } from "../../workbook";

const DUELS = 10_000;

export function Forecast() {
  const { book } = useWorkbook();
  const { start, result, view } = useLongWork<Result & { sides: string }>();
  function* play() {
    const setup = readDuelSetup(book);
    return {
      sides: setup.flyers.map(({ name, side }) => `${name} (${side})`).join(", "),
      ...(yield* forecast(setup, DUELS, freshSeed())),
    };
  }
  const margin = (share: number) => result!.outcomes.find(({ value }) => value === share)!.margin;

  return (
    <>
      <Action work={() => start(play())}>Play {figure(DUELS)} duels</Action>
      {view}
      {result && (
        <div role="status">
          <p>{result.sides}</p>
          <Bars
            label="Outcomes"
            of={result.outcomes}
            show={(share) => `${percent(share)} ± ${figure(margin(share) * 100, 1)}`}
          />
          <p>
            A duel usually lasts {result.turns[1]} turns, and half of them last from {result.turns[0]} to{" "}
            {result.turns[2]}.
          </p>
          {result.causes.length > 0 && (
            <>
              <h3>What decides it</h3>
              <Bars label="Causes of defeat" of={result.causes} show={percent} />
            </>
          )}
          <p className="aside">
            Played by a simple pilot, with house defaults for gunnery and for all that the referee would rule on.
            Margins are at 95% confidence. Undecided means that both were lost, or that {LONGEST_DUEL} turns passed.
          </p>
        </div>
      )}
    </>
  );
}
