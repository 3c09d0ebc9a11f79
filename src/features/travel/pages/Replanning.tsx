/** Looking for a quicker tour, and for a ship to last it. */
import { shownDate } from "../../../lib/dates/dates";
import { whole } from "../../../lib/fields/kinds";
import type { LongWork } from "../../../lib/longWork";
import { sum } from "../../../lib/maths/numbers";
import { listOf, pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useLongWork } from "../../../ui/LongWork";
import { Fresh } from "../../../ui/Result";
import type { Rules } from "../../catalogue/constants";
import { Proposed } from "../../optimiser/pages/Proposed";
import { fitFor } from "../../optimiser/rules/fitFor";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { refit } from "../../ship/sheets/applyDesign";
import { fly, verdictOn, type Tour } from "../rules/itinerary";
import { bestOrder, bestStart, LONGEST_WINDOW, type Plan } from "../rules/planning";
import { replan } from "../sheets/tour";
import { duration } from "./trip";

interface Props {
  design: Design;
  tour: Tour;
  rules: Rules;
}

const WINDOW = { days: { label: "Days that she may wait", kind: whole(0, LONGEST_WINDOW) } };

export function Quicker({ design, tour, rules }: Props) {
  const { value: window, view } = useForm(WINDOW, { days: 365 });
  const found = useLongWork<Plan & { was: Tour }>([tour, rules]);
  const { button, outcome } = useAction();
  const days = sum(fly(design, tour, rules).map((leg) => leg.days + leg.stay));
  const look = (search: LongWork<Plan>) =>
    found.start(function* () {
      return { ...(yield* search), was: tour };
    });
  const take =
    (was: Tour, is: Tour): Work =>
    async ({ write }) => {
      await write((book) => replan(book, was, is));
      found.clear();
      return "The Itinerary sheet has the new plan.";
    };
  const plan = found.result;
  return (
    <>
      {view}
      <div className="buttons">
        {button("Best day to start", () => window && look(bestStart(tour, window.days, rules)), { disabled: !window })}
        {button("Best order of stops", () => look(bestOrder(tour, rules)))}
      </div>
      {found.view}
      {plan && (
        <Fresh of={found} otherwise="The voyage or the rules have changed. Look again.">
          {days - plan.days < 1e-6 ? (
            <p>None is quicker than the plan on the sheet.</p>
          ) : (
            <>
              <p>
                Leaving on {shownDate(plan.tour.start)} for{" "}
                {listOf(
                  plan.tour.legs.map(({ to }) => to),
                  "and",
                )}{" "}
                takes {duration(plan.days)}, which saves {duration(days - plan.days)}.{" "}
                {verdictOn(fly(design, plan.tour, rules))}
              </p>
              <div className="buttons">
                {button("Take this plan", take(plan.was, plan.tour), { appearance: "primary" })}
              </div>
            </>
          )}
        </Fresh>
      )}
      {outcome}
    </>
  );
}

/** `sheet` is her own, if she has one. */
export function Fitting({ design, tour, rules, sheet }: Props & { sheet?: string }) {
  const fitted = useLongWork<Design>([design, tour, rules, sheet]);
  const { button, outcome } = useAction(sheet);
  const apply =
    (hers: string, ship: Design): Work =>
    async ({ write }) => {
      await write((book) => refit(book, hers, ship));
      fitted.clear();
      return `${shipName(ship)} is refitted, and costs ${pounds(shipResult(ship).totalCost)}.`;
    };
  const { result } = fitted;
  return (
    <>
      <p className="aside">
        Her hull and payload stay. She gets the supplies, charge and acceleration that this voyage takes, with none to
        spare, and the cheapest engines that handle as well as hers. Any warning is about her in general, and does not
        stop this voyage.
      </p>
      <div className="buttons">
        {button("Fit her for this voyage", () => fitted.start(() => fitFor(design, tour, rules)))}
      </div>
      {fitted.view}
      {result && (
        <Fresh of={fitted} otherwise="The ship or the voyage has changed. Fit her again.">
          <Proposed
            ship={{ design, rules }}
            design={result}
            apply={(look) =>
              sheet ? (
                button("Apply", apply(sheet, result), look)
              ) : (
                <small>To apply this, give her a sheet: Design &gt; New ship.</small>
              )
            }
          />
        </Fresh>
      )}
      {outcome}
    </>
  );
}
