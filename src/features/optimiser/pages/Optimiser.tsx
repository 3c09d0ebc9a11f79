import { useState } from "react";
import { YES_OR_NO } from "../../../lib/fields/kinds";
import { asPart, type LongWork } from "../../../lib/longWork";
import { listOf, pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useLongWork } from "../../../ui/LongWork";
import { Fresh } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { useWorkbook } from "../../../ui/workbook";
import type { ShipInView } from "../../ship/pages/useShip";
import { DESIGN_FIELDS, type Design } from "../../ship/rules/design";
import { differences } from "../../ship/rules/insight";
import { shipName } from "../../ship/rules/record";
import { shipResult } from "../../ship/rules/result";
import { refit } from "../../ship/sheets/applyDesign";
import { heldSpeedOf, holdingSpeed } from "../../ship/sheets/heldSpeed";
import { readDesign } from "../../ship/sheets/readDesign";
import { LIMIT_FIELDS, startingLimits, type Limits } from "../rules/limits";
import { optimise } from "../rules/optimise";
import { savings } from "../rules/savings";
import { AIM_FIELDS, BOUND_FIELDS, USUALLY_VARIED, VARIABLES, type Search } from "../rules/space";
import { TradeOff, type Found } from "./TradeOff";

const VARY_FIELDS = Object.fromEntries(
  VARIABLES.map((key) => [key, { label: DESIGN_FIELDS[key].label, kind: YES_OR_NO, blank: false }]),
);

function* searched({ design, rules }: ShipInView, search: Search): LongWork<Found> {
  const optimum = yield* asPart(optimise(design, search, rules), 0, 2);
  const saved = yield* asPart(savings(design, search, rules, optimum.best), 1, 2);
  return { ...optimum, savings: saved, years: search.years ?? 0 };
}

export default function Optimiser(ship: ShipInView) {
  const vary = useForm(VARY_FIELDS, Object.fromEntries(USUALLY_VARIED.map((key) => [key, true])));
  const aim = useForm(AIM_FIELDS, { years: 0 });
  const { book: open } = useWorkbook();
  // Applying an answer does not move the limits.
  const [applied, setApplied] = useState<{ design: Design; limits: Limits }>();
  const starting =
    applied && differences(applied.design, ship.design).length === 0
      ? applied.limits
      : startingLimits(ship.design, ship.rules, heldSpeedOf(open, ship.sheet));
  const limits = useForm(LIMIT_FIELDS, starting);
  const bounds = useForm(BOUND_FIELDS);
  const search = aim.value &&
    limits.value &&
    bounds.value && {
      ...aim.value,
      ...limits.value,
      ...bounds.value,
      vary: VARIABLES.filter((key) => vary.value?.[key]),
    };
  const answer = useLongWork<Found>([ship.design, search]);
  const { button, outcome } = useAction();

  const apply =
    (design: Design): Work =>
    async ({ write }) => {
      const { book } = await write((shown) => ({
        ...refit(shown, ship.sheet, design),
        ...holdingSpeed(shown, ship.sheet, starting.airSpeed),
      }));
      answer.clear();
      const now = readDesign(book, ship.sheet);
      setApplied({ design: now, limits: starting });
      const followed = differences(design, now).map(({ label }) => label);
      const aside = ` That is not the proposal's price, since your formula for ${listOf(followed, "and")} followed the change.`;
      return `${shipName(now)} now costs ${pounds(shipResult(now).totalCost)}.${followed.length > 0 ? aside : ""}`;
    };

  return (
    <>
      <p className="aside">
        The payload stays as it is. Tick what may vary. The search finds the lowest price plus running cost.
      </p>
      {vary.view}
      {aim.view}
      <Section title="Limits" open>
        <small>
          Limits default to the current ship's performance. Clear or untick one to remove it. For handling and
          navigation, lower is better.
        </small>
        {limits.view}
      </Section>
      <Section title="Search range">{bounds.view}</Section>
      <div className="buttons">
        {button("Find the best", () => search && answer.start(() => searched(ship, search)), {
          appearance: "primary",
          disabled: !search,
        })}
        {button("Reset the limits", limits.reset)}
      </div>
      {answer.view}
      {answer.result && (
        <Fresh of={answer} otherwise="The ship, the rules or the search have changed. Find the best again.">
          <TradeOff
            ship={ship}
            {...answer.result}
            apply={(design, buttonProps) => button("Apply", apply(design), buttonProps)}
          />
        </Fresh>
      )}
      {outcome}
    </>
  );
}
