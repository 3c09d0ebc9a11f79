import { useMemo } from "react";
import { usePlayedShip } from "../../../features/campaign/pages/usePlayedShip";
import { NO_CAMPAIGN, readCampaign } from "../../../features/campaign/sheets/campaign";
import Plan from "../../../features/deckplan/pages/DeckPlan";
import { linkTo } from "../../../features/handouts/rules/link";
import { handoutOf } from "../../../features/handouts/sheets/handout";
import { canDownload } from "../../../hosts/excel/platform";
import { attempt } from "../../../lib/attempt";
import { BrowserButton } from "../../../ui/BrowserButton";
import { Problem } from "../../../ui/Message";
import { useRead, useWorkbook } from "../../../ui/workbook";

export default function DeckPlan() {
  const { book } = useWorkbook();
  const campaign = useRead(readCampaign).value ?? NO_CAMPAIGN;
  const { ship, listed, entry, view } = usePlayedShip("Ship", campaign);
  const { value: design, error } = ship;
  const { value: shown, error: fault } = useMemo(
    () => attempt(() => design && handoutOf(book, { ...listed, design, playedAs: entry?.name }, campaign)),
    [book, listed, design, entry, campaign],
  );
  const link = attempt(() => shown && linkTo(shown.design, location.href).replace("#", "?plan#"));
  return (
    <>
      {view}
      {error && <Problem error={error} />}
      {fault && <Problem error={fault} />}
      {link.error && !canDownload() && <Problem error={link.error} />}
      {design && (
        <Plan design={design} strikes={shown?.strikes}>
          {link.value ? <BrowserButton to={link.value}>Print in a browser</BrowserButton> : <></>}
        </Plan>
      )}
    </>
  );
}
