import { counted } from "../../../lib/text/words";
import { Message } from "../../../ui/Message";
import { FigureTable } from "../../../ui/Numbers";
import { Fold } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import type { Rules } from "../../catalogue/constants";
import { isDead, isFit, type Hand } from "../rules/crew";
import { handsOf, type InPlay } from "../rules/rows";
import { standing, whereabouts } from "../rules/standing";
import { fallenDue, secretOf } from "../rules/time";
import { CREW } from "../sheets/campaignSheet";

function health(hand: Hand, { voyage }: Rules): string {
  if (isDead(hand, voyage)) return "Dead";
  return hand.wounds === 0 ? "Well" : `${counted(hand.wounds, "wound")}${isFit(hand, voyage) ? "" : ", laid up"}`;
}

/** A ship as the journal leaves her. */
export function Standing({ ship, crew, rules }: { ship: InPlay; crew: Hand[]; rules: Rules }) {
  const due = fallenDue(ship, rules);
  return (
    <>
      <h2>
        {ship.condition.name}: {whereabouts(ship.condition)}
      </h2>
      {due.length > 0 && <Message intent="warning">{due.join(" ")}</Message>}
      <FigureTable rows={[...standing(ship.condition), ...crew.map((hand) => [hand.name, health(hand, rules)])]} />
      <small>
        She pays {counted(handsOf(ship, rules), "hand")}. That number, and her people with their skills, are on{" "}
        <TableLink name={CREW.name}>the Campaign sheet</TableLink>.
      </small>
      {ship.condition.hasSecret && <Fold title="For the referee alone">{secretOf(ship, rules).words}</Fold>}
    </>
  );
}
