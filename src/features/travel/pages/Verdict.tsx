import { attempt } from "../../../lib/attempt";
import { Day, shownDate } from "../../../lib/dates/dates";
import { atEdge } from "../../../lib/maths/numbers";
import { entriesOf } from "../../../lib/records";
import { listOf } from "../../../lib/text/words";
import { Action, type Work } from "../../../ui/Action";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import type { Rules } from "../../catalogue/constants";
import type { Design } from "../../ship/rules/design";
import { shipName } from "../../ship/rules/record";
import { demandsOn, isBeyondRange } from "../rules/fitness";
import type { Route } from "../rules/journey";
import { enterJourney, readJourney } from "../sheets/journey";
import { showOnTravelSheet } from "../sheets/travelShip";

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
        {unmet.length > 0 ? `cannot make it. Check: ${listOf(unmet, "and")}.` : "can make it there and back."}
        {isBeyondRange(design, route) && ` Its ${design.engineMake} engines are hard to navigate beyond the Moon.`}
      </Message>
      <NumberTable
        head={["Round trip", "Needs", "Ship has", "Enough"]}
        rows={demands.map(({ label, needs, has, isMet }) => [label, needs, has, isMet ? "Yes" : <strong>No</strong>])}
      />
      {demands.some(({ label }) => /^Leaving (?!Earth$)/.test(label)) && (
        <small>
          Except at Earth, the g needed to leave is a house default or your own value, in the table of places.
        </small>
      )}
    </>
  );
}

export interface VerdictProps extends Props {
  /** The date that gives the route's angle, if one does. */
  day?: Day;
  hasSheet: boolean;
}

/** Checks a ship against the journey. The Travel sheet can be linked to one that has a `sheet`. */
export function Verdict({ design, sheet, day, hasSheet, ...props }: VerdictProps & { design: Design; sheet?: string }) {
  const judge: Work = async ({ write }) => {
    await write((book) => {
      const onSheet = attempt(() => readJourney(book)).value;
      const { from, to, acceleration, degrees } = props.route;
      const isThere =
        onSheet &&
        atEdge(onSheet.degrees - degrees) === 0 &&
        entriesOf({ from, to, acceleration, day }).every(([key, value]) => onSheet[key] === value);
      const journey = { ...props.route, date: day === undefined ? undefined : shownDate(day) };
      return showOnTravelSheet(book, design, sheet, isThere ? [] : enterJourney(book, journey).edits);
    });
    return `The Travel sheet now checks ${shipName(design)} for this journey${sheet ? ", and is linked to the ship's sheet" : ", using a copy of its current values"}.`;
  };
  return (
    <>
      <Judged design={design} {...props} />
      {hasSheet && (
        <Action work={judge} basis={[design, props.route]}>
          Put ship on the Travel sheet
        </Action>
      )}
    </>
  );
}
