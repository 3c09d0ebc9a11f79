/** The ships of a campaign: each ship's condition, and the actions that change it. */
import { useMemo, useState } from "react";
import { attempt } from "../../../lib/attempt";
import { keysOf } from "../../../lib/records";
import { quoted } from "../../../lib/text/words";
import { Choice } from "../../../ui/Form";
import { Message, Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { readTravelRules } from "../../travel/sheets/places";
import { STOCKS, type ShipRow } from "../rules/condition";
import { aboard } from "../rules/crew";
import { isNamed } from "../rules/journal";
import { campaignShip, readCampaign, type Campaign } from "../sheets/campaign";
import type { AsTimePasses } from "../sheets/journalRows";
import { AddToCampaign } from "./AddToCampaign";
import { RowLink } from "./Apply";
import { BeginWithNoShip, FlyTheNextLeg, LetTimePass } from "./Passing";
import { Port } from "./Port";
import { Rename } from "./Rename";
import { ShipStatus } from "./ShipStatus";

/** A typed row with numbers for a name that nothing else knows, which is most likely misspelt. */
function strayIn({ journal, ships, crew }: Campaign) {
  const known = [...ships, ...crew, ...journal.flatMap(({ who, game }) => (game ? { name: who } : []))];
  const hasNumbers = (row: ShipRow) => !!row.money || !!row.rounds || keysOf(STOCKS).some((key) => row[key]);
  return journal.find((row) => hasNumbers(row) && !known.some(({ name }) => name && isNamed(name, row.who)));
}

/** `others` are the games whose people also age as time passes. */
export function CampaignShips({ others }: { others: AsTimePasses[] }) {
  const { book } = useWorkbook();
  const [read, ruled] = [useRead(readCampaign), useRead(readTravelRules)];
  const [campaign, rules] = [read.value, ruled.value];
  const [chosen, setChosen] = useState<string>();
  const names = [...(campaign?.ships.map(({ name }) => name) ?? []), ""];
  const name = names.find((each) => chosen !== undefined && isNamed(each, chosen)) ?? names[0]!;
  const { value: ship, error } = useMemo(
    () => attempt(() => (campaign && name ? campaignShip(book, campaign, name) : undefined)),
    [book, campaign, name],
  );
  if (!campaign || !rules) return <Problem error={(read.error ?? ruled.error)!} />;
  const [stray, isAny] = [strayIn(campaign), names.length > 1];
  return (
    <>
      {stray && (
        <Message intent="warning">
          The numbers in <RowLink row={stray.row} /> of the journal count for nobody in the campaign: its name is{" "}
          {quoted(stray.who)}. Fix the name or, if it is someone from another game, fill in its Game.
        </Message>
      )}
      {isAny && (
        <Choice
          label="Ship in the campaign"
          value={name}
          options={names}
          labelOf={(each) => each || "No ship: only the people"}
          onChange={setChosen}
        />
      )}
      {error && <Problem error={error} />}
      {ship && <ShipStatus ship={ship} crew={aboard(campaign.crew, name)} rules={rules} />}
      <Section title={isAny ? "Add another ship" : "Add a ship"} open={campaign.journal.length === 0}>
        <AddToCampaign campaign={campaign} rules={rules} onEntered={setChosen} />
      </Section>
      {campaign.journal.length === 0 && (
        <Section title="Or begin with no ship">
          <BeginWithNoShip />
        </Section>
      )}
      {!error && campaign.journal.length > 0 && (
        <Section title="Time" open>
          <LetTimePass key={name} condition={ship?.condition} others={others} />
        </Section>
      )}
      {ship && (
        <div key={name}>
          <Section title="The itinerary" open>
            <FlyTheNextLeg condition={ship.condition} others={others} />
          </Section>
          <Section title="In port">
            <Port ship={ship} rules={rules} />
          </Section>
        </div>
      )}
      {name && (
        <Section title="Rename ship" open={!!error}>
          <Rename name={name} onRenamed={setChosen} />
        </Section>
      )}
    </>
  );
}
