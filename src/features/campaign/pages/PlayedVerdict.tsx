import { useMemo } from "react";
import { Message, Problem } from "../../../ui/Message";
import { useRead } from "../../../ui/workbook";
import { Verdict, type VerdictProps } from "../../travel/pages/Verdict";
import { whereabouts } from "../rules/conditionInWords";
import { asItStands } from "../rules/craft";
import { rulesFor } from "../rules/recorded";
import { NO_CAMPAIGN, readCampaign } from "../sheets/campaign";
import { usePlayedShip } from "./usePlayedShip";

/** Whether a ship can make a journey. One in the campaign is judged as it stands. */
export function PlayedVerdict(props: VerdictProps) {
  const { value: campaign = NO_CAMPAIGN, error } = useRead(readCampaign);
  const { ship, sheet, view, condition } = usePlayedShip("Ship", campaign);
  const design = useMemo(
    () => ship.value && (condition ? asItStands(ship.value, condition) : ship.value),
    [ship, condition],
  );
  return (
    <>
      {view}
      {error && (
        <>
          <Problem error={error} />
          <Message intent="warning">Until the campaign can be read, every ship is judged as new.</Message>
        </>
      )}
      {ship.error && <Problem error={ship.error} />}
      {condition && <p className="aside">As it stands in the campaign: {whereabouts(condition)}.</p>}
      {design && (
        <Verdict
          {...props}
          design={design}
          rules={rulesFor(design, props.rules)}
          sheet={condition ? undefined : sheet}
        />
      )}
    </>
  );
}
