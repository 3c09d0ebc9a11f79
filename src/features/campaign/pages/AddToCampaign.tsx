import { DATE, dayOf, isoDate } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { AMOUNT } from "../../../lib/rules/constants";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { Problem } from "../../../ui/Message";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import type { Rules } from "../../catalogue/constants";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { shipName } from "../../ship/rules/record";
import { placesUnder } from "../../travel/rules/places";
import { readTravelRules } from "../../travel/sheets/places";
import { readTour } from "../../travel/sheets/tour";
import { lastDay } from "../rules/journal";
import { firstRow } from "../rules/rows";
import { designNamed, readCampaign, type Campaign } from "../sheets/campaign";
import { rowsToAddShip } from "../sheets/campaignEdits";
import { addRows } from "../sheets/journalRows";

const readStart = (book: Book) => readTour(book, readTravelRules(book));

interface Props {
  campaign: Campaign;
  rules: Rules;
  onEntered(name: string): void;
}

/** The form's defaults come from the itinerary. */
export function AddToCampaign({ campaign, rules, onEntered }: Props) {
  const { ship, view: picker } = usePickedShip("Ship");
  const { value: tour } = useRead(readStart);
  const day = lastDay(campaign.journal) ?? tour?.start;
  const { value, view } = useForm(
    {
      date: { label: "Date", kind: DATE },
      place: { label: "Starting at", kind: placesUnder(rules) },
      purse: { label: "Purse, £", kind: AMOUNT, blank: 0 },
    } as const,
    { date: day === undefined ? undefined : isoDate(day), place: tour?.from, purse: tour?.purse },
  );
  const { button, outcome } = useAction();
  const enter: Work = async ({ write }) => {
    if (!value || !ship.value) return;
    const name = shipName(ship.value);
    await addRows(write, `adding ${name} to the campaign`, (book) => {
      const first = firstRow(
        designNamed(book, name) ?? ship.value,
        dayOf(value.date) ?? 0,
        value.place,
        value.purse,
        rules,
      );
      const additions = rowsToAddShip(readCampaign(book), first);
      if (additions.every(([, rows]) => rows.length === 0))
        throw new InputError(`${name} is already in the campaign. A second ship of that design needs its own name.`);
      return additions;
    });
    onEntered(name);
  };
  return (
    <>
      {picker}
      {ship.error && <Problem error={ship.error} />}
      {view}
      <div className="buttons">
        {button("Add to campaign", enter, { appearance: "primary", disabledFocusable: !value || !ship.value })}
      </div>
      {outcome}
    </>
  );
}
