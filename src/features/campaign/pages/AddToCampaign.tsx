import { DATE, dayOf, isoDate } from "../../../lib/dates/dates";
import { InputError } from "../../../lib/fields/kinds";
import { AMOUNT } from "../../../lib/rules/constants";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { Problem } from "../../../ui/Message";
import { useRead, useWorkbook } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import type { Rules } from "../../catalogue/constants";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { shipName } from "../../ship/rules/record";
import { placesUnder } from "../../travel/rules/places";
import { readTour } from "../../travel/sheets/tour";
import { isNamed, lastDay } from "../rules/journal";
import { conditionIn, readCampaign, type Campaign } from "../sheets/campaign";
import { entering, nameInCampaign } from "../sheets/campaignEdits";
import { addRows } from "../sheets/journalEdits";
import { readRulesForPlay } from "../sheets/passing";

const readStart = (book: Book) => readTour(book, readRulesForPlay(book));

interface Props {
  campaign: Campaign;
  rules: Rules;
  onEntered(name: string): void;
}

/** The form's defaults come from the itinerary. */
export function AddToCampaign({ campaign, rules, onEntered }: Props) {
  const { ship, listed, view: picker } = usePickedShip("Ship");
  const { book } = useWorkbook();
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
  const enter: Work = async ({ write, ask }) => {
    if (!value || !ship.value) return;
    const picked = { design: ship.value, sheet: listed?.sheet, row: listed?.row };
    const name = nameInCampaign(book, campaign, picked);
    if (conditionIn(campaign, name))
      throw new InputError(`${name} is already in the campaign. For a second ship of that design, first copy it.`);
    if (!isNamed(name, shipName(ship.value)))
      await ask({
        message: `The campaign has, or has had, another ${shipName(ship.value)}. Add this one as ${name}?`,
        yes: "Add it",
      });
    const start = { day: dayOf(value.date) ?? 0, place: value.place, purse: value.purse };
    const decide = (now: Book) =>
      entering(now, readCampaign(now).ships, { ...picked, design: { ...picked.design, name } }, start);
    await addRows(
      write,
      `adding ${name} to the campaign`,
      (now) => decide(now).additions,
      (now) => decide(now).edits,
    );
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
