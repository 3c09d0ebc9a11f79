import { Field, Link, Slider } from "@fluentui/react-components";
import { ANY_NUMBER } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { keysOf } from "../../../lib/records";
import { withWorking } from "../../../lib/rules/working";
import { formatNumber } from "../../../lib/text/words";
import { Chart } from "../../../ui/Chart";
import { useForm } from "../../../ui/Form";
import { Insert } from "../../../ui/Insert";
import { Message, Problem } from "../../../ui/Message";
import { Headlines, Working } from "../../../ui/Numbers";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Rules } from "../../catalogue/constants";
import { ACCELERATION } from "../../ship/rules/design";
import { CRUISING_ACCELERATION, DEGREES, isLunarRun, journey, LUNAR_RUN_NOTE } from "../rules/journey";
import { degreesApart } from "../rules/orrery";
import { PLACE, placesUnder } from "../rules/places";
import { readJourney } from "../sheets/journey";
import { liveJourney } from "../sheets/liveJourney";
import { readTravelRules } from "../sheets/places";
import { Orrery } from "./Orrery";
import { duration, type Trip } from "./trip";
import { Verdict } from "./Verdict";

const FIELDS = {
  from: { label: "From", kind: PLACE },
  to: { label: "To", kind: PLACE },
  acceleration: { label: "Acceleration, g", kind: ACCELERATION },
};

const ANGLE = { degrees: { label: "Degrees apart", kind: ANY_NUMBER, blank: DEGREES.conjunction } };

/** From 0 to 180: any other angle puts the planets as far apart as one of those. */
const folded = (degrees: number) => Math.abs(((Math.abs(degrees) + 180) % 360) - 180);

function Alignments({ trip, rules, onSheet }: { trip: Trip; rules: Rules; onSheet?: number }) {
  const angle = useForm(ANGLE, {}, { degrees: onSheet });
  const degrees = folded(angle.value?.degrees ?? DEGREES.conjunction);
  const daysAt = (apart: number) => journey({ ...trip, degrees: apart }, rules).days;
  const [nearest, farthest] = [daysAt(DEGREES.conjunction), daysAt(DEGREES.opposition)];
  const { value: chosen, working } = withWorking((note) => journey({ ...trip, degrees }, rules, note));

  return (
    <>
      <Headlines
        of={[
          ["Nearest (conjunction)", duration(nearest)],
          ["Farthest (opposition)", duration(farthest)],
        ]}
      />
      {isLunarRun(trip.from, trip.to) && <Message>{LUNAR_RUN_NOTE}</Message>}
      {[trip.from, trip.to].includes("Pluto") && <Message>Pluto's orbit is a house default, not the book's.</Message>}
      {farthest > nearest && (
        <>
          <Chart
            description={`The journey grows from ${duration(nearest)} at the nearest alignment to ${duration(farthest)} at the farthest.`}
            x={{ label: "Degrees apart, as seen from the Sun", ticks: [0, 45, 90, 135, 180] }}
            y={{ label: "Days" }}
            line={upTo(61).map((step) => [step * 3, daysAt(step * 3)])}
            marks={[{ at: [degrees, chosen.days], label: duration(chosen.days), strong: true }]}
          />
          <Field size="small" label={`At ${formatNumber(degrees)}° apart: ${duration(chosen.days)}`}>
            <Slider
              size="small"
              min={DEGREES.conjunction}
              max={DEGREES.opposition}
              value={degrees}
              onChange={(_, { value }) => angle.set({ degrees: value })}
            />
          </Field>
        </>
      )}
      <Insert what={liveJourney({ ...trip, degrees })} />
      <Working steps={working} />
      <Section title="Can the ship make it?" open>
        <Verdict route={{ ...trip, degrees }} rules={rules} hasSheet={onSheet !== undefined} />
      </Section>
    </>
  );
}

export default function JourneyPage() {
  const { value: rules, error } = useRead(readTravelRules);
  const journeyRead = useRead(readJourney);
  const onSheet = useLastGood(journeyRead);
  const kind = rules ? placesUnder(rules) : PLACE;
  const fields = { ...FIELDS, from: { ...FIELDS.from, kind }, to: { ...FIELDS.to, kind } };
  const form = useForm(fields, { from: "Earth", to: "Mars", acceleration: CRUISING_ACCELERATION }, onSheet);
  const { value: trip, entry } = form;
  const isOnSheet = !trip || !onSheet || keysOf(FIELDS).every((key) => trip[key] === onSheet[key]);
  return (
    <>
      <div className="form three">{keysOf(FIELDS).map(entry)}</div>
      {journeyRead.error ? (
        <Problem error={journeyRead.error} />
      ) : (
        onSheet && (
          <small>
            {isOnSheet ? (
              <>
                The journey comes from <TableLink name="TravelFrom">the Travel sheet</TableLink>.
              </>
            ) : (
              <>
                The Travel sheet has {onSheet.from} to {onSheet.to} at {onSheet.acceleration} g.{" "}
                <Link inline onClick={form.reset}>
                  Go back to that.
                </Link>
              </>
            )}
          </small>
        )
      )}
      {error ? (
        <Problem error={error} />
      ) : (
        trip && (
          <>
            <Alignments
              trip={trip}
              rules={rules}
              onSheet={
                onSheet?.day === undefined ? onSheet?.degrees : degreesApart(trip.from, trip.to, onSheet.day, rules)
              }
            />
            <Section title="The orrery">
              <Orrery trip={trip} rules={rules} onSheet={onSheet?.date} />
            </Section>
          </>
        )
      )}
    </>
  );
}
