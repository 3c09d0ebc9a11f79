import { freshSeed } from "../../../lib/dice/generator";
import { percent } from "../../../lib/text/units";
import { formatNumber } from "../../../lib/text/words";
import { Action } from "../../../ui/Action";
import { Bars } from "../../../ui/Bars";
import { useRoster } from "../../../ui/LeftOut";
import { useLongWork } from "../../../ui/LongWork";
import { Fresh } from "../../../ui/Result";
import { forecast, LONGEST_DUEL, type Forecast } from "../rules/simulation";
import { readDuelSetup } from "../sheets/duel";

const DUELS = 10_000;

export function ForecastView() {
  const { value: setup, error, leftOut } = useRoster(readDuelSetup);
  const duels = useLongWork<Forecast & { sides: string }>(setup ?? error.message);
  const { start, result, view } = duels;
  function* play() {
    if (error) throw error;
    return {
      sides: setup.flyers.map(({ name, side }) => `${name} (${side})`).join(", "),
      ...(yield* forecast(setup, DUELS, freshSeed())),
    };
  }
  const margin = (share: number) => result!.outcomes.find(({ value }) => value === share)!.margin;

  return (
    <>
      {leftOut}
      <Action work={() => start(play)}>Play {formatNumber(DUELS)} duels</Action>
      {view}
      {result && (
        <Fresh of={duels} otherwise="The flyers, their guns or the rules have changed. Play them again.">
          <div role="status">
            <p>{result.sides}</p>
            <Bars
              label="Outcomes"
              of={result.outcomes}
              show={(share) => `${percent(share)} ± ${formatNumber(margin(share) * 100, 1)}`}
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
              Played by a simple pilot with the values on the Ether rules sheet, and house defaults for everything that
              the referee would rule on. Margins are at 95% confidence. Undecided means that both were lost, or that{" "}
              {LONGEST_DUEL} turns passed.
            </p>
          </div>
        </Fresh>
      )}
    </>
  );
}
