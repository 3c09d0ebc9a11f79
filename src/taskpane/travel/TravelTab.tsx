import { Field, Slider } from "@fluentui/react-components";
import { useState } from "react";
import type { Rules } from "../../rules/book";
import { upTo } from "../../rules/numbers";
import { ACCELERATION } from "../../rules/ship/design";
import { CRUISING_ACCELERATION, DEGREES, isLunarRun, journey, LUNAR_RUN_NOTE, PLACE } from "../../rules/travel/journey";
import { withWorking } from "../../rules/working";
import { liveJourney } from "../../workbook/liveJourney";
import { Chart } from "../parts/Chart";
import { Headlines, Working } from "../parts/Figures";
import { useForm } from "../parts/Form";
import { Insert } from "../parts/Insert";
import { Message, Problem } from "../parts/Message";
import { Section } from "../parts/Section";
import { useRules } from "../workbook";
import { Orrery } from "./Orrery";
import { duration, type Trip } from "./trip";

const FIELDS = {
  from: { label: "From", kind: PLACE },
  to: { label: "To", kind: PLACE },
  acceleration: { label: "Acceleration, g", kind: ACCELERATION },
};

function Alignments({ trip, rules }: { trip: Trip; rules: Rules }) {
  const [degrees, setDegrees] = useState<number>(DEGREES.conjunction);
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
          <Field size="small" label={`At ${degrees}° apart: ${duration(chosen.days)}`}>
            <Slider
              size="small"
              min={DEGREES.conjunction}
              max={DEGREES.opposition}
              value={degrees}
              onChange={(_, { value }) => setDegrees(value)}
            />
          </Field>
        </>
      )}
      <Insert what={liveJourney({ ...trip, degrees }, rules)} />
      <Working steps={working} />
    </>
  );
}

export default function TravelTab() {
  const { value: rules, error } = useRules();
  const { value: trip, view } = useForm(FIELDS, { from: "Earth", to: "Mars", acceleration: CRUISING_ACCELERATION });
  return (
    <>
      <h2>Plan a journey</h2>
      {view}
      {error ? (
        <Problem error={error} />
      ) : (
        trip && (
          <>
            <Alignments trip={trip} rules={rules} />
            <Section title="The orrery">
              <Orrery trip={trip} rules={rules} />
            </Section>
          </>
        )
      )}
    </>
  );
}
