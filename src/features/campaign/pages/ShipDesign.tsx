/** How a ship in play and its design differ, and what the referee can do about it. */
import { useMemo } from "react";
import { attempt } from "../../../lib/attempt";
import { ANY_NUMBER } from "../../../lib/fields/kinds";
import { pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { Message, Problem } from "../../../ui/Message";
import { useWorkbook } from "../../../ui/workbook";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { Differences } from "../../ship/pages/Differences";
import { Design } from "../../ship/rules/design";
import { differences } from "../../ship/rules/insight";
import { shipResult } from "../../ship/rules/result";
import { isNamed } from "../rules/journal";
import { withDetailsOf } from "../rules/recorded";
import { changesCrystals, isRepriced, needsRefit, refitCost, refitRows } from "../rules/refit";
import { answersTo } from "../rules/roster";
import { CampaignShip } from "../rules/rows";
import { campaignShip, designNow, readCampaign, type Campaign } from "../sheets/campaign";
import { linking, naming, namingDesign } from "../sheets/campaignEdits";
import { addRows } from "../sheets/journalEdits";
import type { Entered } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";

export function PickDesign({ entry }: { entry: Entered }) {
  const { listed, ship, view } = usePickedShip("Its design");
  const { button, outcome } = useAction();
  const isOwn = !!listed && listed.home !== "sample";
  const link: Work = async ({ write }) => {
    await write(
      (book) => ({ title: `choosing the design of ${entry.name}`, edits: linking(book, entry, listed!) }),
      {},
    );
    return `${entry.name} now follows this design.`;
  };
  return (
    <>
      {view}
      {ship.error && <Problem error={ship.error} />}
      <div className="buttons">{button("Use this design", link, { disabledFocusable: !isOwn })}</div>
      {outcome}
      <small>
        Pick one on a sheet or in the Fleet. It gets the ship's ID, which stays with it if you rename or move it.
      </small>
    </>
  );
}

const SUM = { cost: { label: "Cost of the refit, £", kind: ANY_NUMBER } } as const;

function Refit({ ship, wanted }: { ship: CampaignShip; wanted: Design }) {
  const { name, money, weeksInFlight, isWrecked, price } = ship.condition;
  const { value, view } = useForm(SUM, {}, { cost: refitCost(ship, wanted) });
  const { button, outcome } = useAction();
  const isChanged = needsRefit(ship, wanted);
  const record =
    (cost?: number): Work =>
    async ({ write, ask }) => {
      const points = [
        (weeksInFlight > 0 || isWrecked) && "The ship is not in port.",
        !!cost && cost > 0 && cost > money && `It costs ${pounds(cost)}, and the purse has ${pounds(money)}.`,
      ].filter((each) => each !== false);
      if (cost !== undefined && points.length > 0)
        await ask({ message: `Refit ${name}?`, points, yes: "Continue anyway" });
      await addRows(write, `${cost === undefined ? "correcting" : "refitting"} ${name}`, (book) => [
        [JOURNAL, refitRows(campaignShip(book, readCampaign(book), name), { ...wanted, name }, cost)],
      ]);
    };
  return (
    <>
      <Message intent="warning">
        {isChanged
          ? `${name}'s design has changed. The ship plays as it was until you refit or correct it.`
          : `${name} is recorded at ${pounds(price)}, and the rules now give ${pounds(shipResult(wanted).totalCost)}.`}
      </Message>
      {isChanged && (
        <>
          <Differences of={differences(withDetailsOf(ship.design, wanted), wanted)} />
          {view}
          <small>
            A refit costs the rise in price, and refunds part of a fall.
            {changesCrystals(ship, wanted) && " This one needs crystals of another size, so they will be new."}
          </small>
        </>
      )}
      <div className="buttons">
        {isChanged && button("Refit", record(value?.cost), { appearance: "primary", disabledFocusable: !value })}
        {button("Correct it, free", record())}
      </div>
      {outcome}
    </>
  );
}

interface Props {
  campaign: Campaign;
  entry: Entered;
  /** Missing if it cannot be played yet. */
  ship?: CampaignShip;
}

export function ShipDesign({ campaign: { ships, vessels, crew }, entry, ship }: Props) {
  const { book } = useWorkbook();
  const { value: wanted, error } = useMemo(() => attempt(() => designNow(book, entry)), [book, entry]);
  const { button, outcome } = useAction();
  const name = wanted?.name?.trim();
  const isRenamed =
    !!name &&
    !isNamed(name, entry.name) &&
    ![...ships, ...vessels, ...crew].some((each) => each !== entry && answersTo(each, name));
  const renameDesign: Work = async ({ write }) => void (await write((now) => namingDesign(now, entry), {}));
  const rename: Work = async ({ write }) => void (await write((now) => naming(now, entry, name!, true), {}));
  return (
    <>
      {ship && error && <Problem error={error} />}
      {ship && !error && !wanted && (
        <p className="aside">No design has this ship's ID. It plays as the journal last recorded it.</p>
      )}
      {isRenamed && (
        <Message>
          Its design, and so its card, has the name {name}.
          <div className="buttons">
            {button(`Call it ${name} in the campaign`, rename)}
            {button(`Call the design ${entry.name}`, renameDesign)}
          </div>
        </Message>
      )}
      {outcome}
      {ship && wanted && (needsRefit(ship, wanted) || isRepriced(ship.condition, wanted)) && (
        <Refit ship={ship} wanted={wanted} />
      )}
    </>
  );
}
