/** Picking a ship for play. One that is in the campaign is taken as it stands, whichever way it is picked. */
import { useMemo } from "react";
import { attempt } from "../../../lib/attempt";
import { useWorkbook } from "../../../ui/workbook";
import { usePickedShip } from "../../fleet/pages/ShipPicker";
import { IN_VIEW, type Listed, type Picked } from "../../fleet/pages/ships";
import { whereabouts } from "../rules/conditionInWords";
import { called } from "../rules/roster";
import { campaignShip, conditionIn, shipAt, type Campaign } from "../sheets/campaign";
import { nameInCampaign, type Joining } from "../sheets/campaignEdits";
import type { Entered } from "../sheets/journalRows";

export const pickOf = ({ id, name }: Entered): Picked => ({ home: "campaign", id: String(id ?? name), name });

export function usePlayedShip(label: string, campaign: Campaign, first = IN_VIEW, other?: Picked) {
  const { book } = useWorkbook();
  const inPlay = useMemo(
    () =>
      campaign.ships.flatMap((ship): Listed[] => {
        const condition = conditionIn(campaign, ship.name);
        const read = () => campaignShip(book, campaign, ship.name).design;
        return condition ? [{ ...pickOf(ship), where: "In the campaign", detail: whereabouts(condition), read }] : [];
      }),
    [book, campaign],
  );
  const picked = usePickedShip(label, { first, other, inPlay });
  const { ship: designed, listed } = picked;
  const played = useMemo(() => {
    const home = { sheet: listed?.sheet, row: listed?.row };
    const name = designed.value && nameInCampaign(book, campaign, { design: designed.value, ...home });
    const entry =
      listed?.home === "campaign"
        ? called(campaign.ships, listed.name)
        : (shipAt(book, campaign.ships, home) ?? called(campaign.ships, name));
    const condition = entry && conditionIn(campaign, entry.name);
    if (condition) return { ship: attempt(() => campaignShip(book, campaign, entry.name).design), condition, entry };
    const design = designed.value && { ...designed.value, name };
    const joining: Joining | undefined = design && { design, ...home };
    return { ship: design ? { value: design } : designed, joining };
  }, [book, campaign, designed, listed]);
  return { ...picked, ...played };
}
