/** Searching for a quicker tour, and for a ship that can complete it. */
import { shownDate } from "../../../lib/dates/dates";
import { whole } from "../../../lib/fields/kinds";
import type { LongWork } from "../../../lib/longWork";
import { sum } from "../../../lib/maths/numbers";
import { listOf } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useLongWork } from "../../../ui/LongWork";
import { Fresh } from "../../../ui/Result";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { fly, verdictOn, type Tour } from "../rules/itinerary";
import { bestOrder, bestStart, LONGEST_WINDOW, type Plan } from "../rules/planning";
import { replan } from "../sheets/tour";
import { duration } from "./trip";

export interface VoyageProps {
  design: Design;
  tour: Tour;
  rules: Rules;
  /** The ship's sheet, if it has one. */
  sheet?: string;
}

const WINDOW = { days: { label: "Longest wait, days", kind: whole(0, LONGEST_WINDOW) } };

export function Quicker({ design, tour, rules }: VoyageProps) {
  const { value: window, view } = useForm(WINDOW, { days: 365 });
  const found = useLongWork<Plan & { was: Tour }>([tour, rules]);
  const { button, outcome } = useAction();
  const days = sum(fly(design, tour, rules).map((leg) => leg.days + leg.stay));
  const run = (search: LongWork<Plan>) =>
    found.start(function* () {
      return { ...(yield* search), was: tour };
    });
  const take =
    (was: Tour, next: Tour): Work =>
    async ({ write }) => {
      await write((book) => replan(book, was, next));
      found.clear();
      return "The Itinerary sheet has the new plan.";
    };
  const plan = found.result;
  return (
    <>
      {view}
      <div className="buttons">
        {button("Best day to start", () => window && run(bestStart(tour, window.days, rules)), { disabled: !window })}
        {button("Best order of stops", () => run(bestOrder(tour, rules)))}
      </div>
      {found.view}
      {plan && (
        <Fresh of={found} otherwise="The voyage or the rules have changed. Search again.">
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
                {button("Use this plan", take(plan.was, plan.tour), { appearance: "primary" })}
              </div>
            </>
          )}
        </Fresh>
      )}
      {outcome}
    </>
  );
}
