import { counted } from "../../../lib/text/words";
import { Message } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import type { Rules } from "../../catalogue/constants";
import { weaponsOf } from "../../ship/rules/armament";
import { publicCondition, whereabouts } from "../rules/conditionInWords";
import { isDead, isFit, type CrewMember } from "../rules/crew";
import { crewCount, type CampaignShip } from "../rules/rows";
import { crystalSecret, maintenanceDue } from "../rules/time";
import { PEOPLE } from "../sheets/campaignSheet";

function health(member: CrewMember, { voyage }: Rules): string {
  if (isDead(member, voyage)) return "Dead";
  return member.wounds === 0
    ? "Well"
    : `${counted(member.wounds, "wound")}${isFit(member, voyage) ? "" : ", unfit to work"}`;
}

/** A ship's current condition, from the journal. */
export function ShipStatus({ ship, crew, rules }: { ship: CampaignShip; crew: CrewMember[]; rules: Rules }) {
  const due = maintenanceDue(ship, rules);
  return (
    <>
      <h2>
        {ship.condition.name}: {whereabouts(ship.condition)}
      </h2>
      {due.length > 0 && <Message intent="warning">{due.join(" ")}</Message>}
      <NumberTable
        rows={[
          ...publicCondition(ship.condition, weaponsOf(ship.design, rules)),
          ...crew.map((member) => [member.name, health(member, rules)]),
        ]}
      />
      <small>
        The ship pays {counted(crewCount(ship, rules), "crew member")}
        {ship.dead ? ", now that the dead are left out" : ""}. The crew and their skills are on{" "}
        <TableLink name={PEOPLE.name}>the Campaign sheet</TableLink>.
      </small>
      {ship.condition.hasSecret && <Fold title="For the referee only">{crystalSecret(ship, rules).words}</Fold>}
    </>
  );
}
