import { Press } from "../../../features/campaign/pages/Passing";
import { AsTimePasses } from "../../../features/campaign/sheets/journalRows";
import { Vessel } from "../../../features/campaign/sheets/vessels";
import { DATE, dayOf, isoDate } from "../../../lib/dates/dates";
import { useForm } from "../../../ui/Form";
import { ETHER_PORT } from "../rules/flyer";
import { flyerJourney } from "../sheets/journey";

const FIELDS = { to: { label: "Fly to", kind: ETHER_PORT }, date: { label: "Leaving on", kind: DATE } } as const;

/** For a flyer that has a place in the campaign. */
export function FlyerJourney({ vessel: { given, condition }, others }: { vessel: Vessel; others: AsTimePasses[] }) {
  const { day, place } = condition!;
  const { value, view } = useForm(FIELDS, {}, { date: isoDate(day) }, place);
  return (
    <Press
      label="Fly there"
      title={`${given.name}'s journey`}
      passage={value && ((book) => flyerJourney(book, given, value.to, others, dayOf(value.date)))}
    >
      {view}
    </Press>
  );
}
