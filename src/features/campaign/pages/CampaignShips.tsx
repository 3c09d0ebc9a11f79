/** The ships of a campaign: each ship's condition, and the actions that change it. */
import { useMemo, useState } from "react";
import { attempt } from "../../../lib/attempt";
import { Choice } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { Section } from "../../../ui/Section";
import { useRead, useWorkbook } from "../../../ui/workbook";
import { aboard } from "../rules/crew";
import { rulesFor } from "../rules/recorded";
import { called } from "../rules/roster";
import { campaignShip, conditionIn, homesOf, readCampaign } from "../sheets/campaign";
import type { AsTimePasses } from "../sheets/journalRows";
import { readRulesForPlay } from "../sheets/passing";
import { AddToCampaign } from "./AddToCampaign";
import { BeginWithNoShip, FlyTheNextLeg, LetTimePass } from "./Passing";
import { Port } from "./Port";
import { PickDesign, ShipDesign } from "./ShipDesign";
import { ShipStatus } from "./ShipStatus";

/** `others` are the games whose people also age as time passes. */
export function CampaignShips({ others }: { others: AsTimePasses[] }) {
  const { book } = useWorkbook();
  const [read, ruled] = [useRead(readCampaign), useRoster(readRulesForPlay)];
  const [campaign, rules] = [read.value, ruled.value];
  const [chosen, setChosen] = useState<string>();
  const names = [...(campaign?.ships.map(({ name }) => name) ?? []), ""];
  const entry = chosen === "" ? undefined : (called(campaign?.ships ?? [], chosen) ?? campaign?.ships[0]);
  const name = entry?.name ?? "";
  const { value: ship, error } = useMemo(
    () => attempt(() => (campaign && name ? campaignShip(book, campaign, name) : undefined)),
    [book, campaign, name],
  );
  if (!campaign || !rules) return <Problem error={(read.error ?? ruled.error)!} />;
  const isAny = names.length > 1;
  return (
    <>
      {ruled.leftOut}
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
      {ship && <ShipStatus ship={ship} crew={aboard(campaign.crew, entry!)} rules={rulesFor(ship.design, rules)} />}
      {entry && conditionIn(campaign, name) && <ShipDesign key={name} campaign={campaign} entry={entry} ship={ship} />}
      {!error && campaign.journal.length > 0 && (
        <Section title="Time" open>
          <LetTimePass key={name} condition={ship?.condition} others={others} />
        </Section>
      )}
      {ship && (
        <div key={`${name} in play`}>
          <Section title="The itinerary" open>
            <FlyTheNextLeg condition={ship.condition} others={others} />
          </Section>
          <Section title="In port">
            <Port ship={ship} rules={rulesFor(ship.design, rules)} />
          </Section>
        </div>
      )}
      {entry && conditionIn(campaign, name) && (
        <Section key={`${name}'s design`} title="Pick its design" open={!ship || homesOf(book, entry).length > 1}>
          <PickDesign entry={entry} />
        </Section>
      )}
      <Section
        title={isAny ? "Add another ship" : "Add a ship"}
        open={campaign.journal.length === 0 || (!!entry && !conditionIn(campaign, name))}
      >
        <AddToCampaign campaign={campaign} rules={rules} onEntered={setChosen} />
      </Section>
      {campaign.journal.length === 0 && (
        <Section title="Or begin with no ship">
          <BeginWithNoShip />
        </Section>
      )}
    </>
  );
}
