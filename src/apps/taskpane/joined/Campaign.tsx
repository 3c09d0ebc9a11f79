import { CampaignPage } from "../../../features/campaign/pages/CampaignPage";
import { Vessels } from "../../../features/campaign/pages/Vessels";
import { STARSHIP_GAME } from "../../../games/ascension/sheets";
import { FlyerJourney } from "../../../games/ether/pages/FlyerJourney";
import { FLYER_GAME } from "../../../games/ether/sheets/duel";
import { asTimePasses as payInventors } from "../../../games/prism/time";
import { asTimePasses as healFighters } from "../../../games/skirmish/time";
import { Section } from "../../../ui/Section";
import { useWorkbook } from "../../../ui/workbook";
import { hasList } from "../../../workbook/lists/listInBook";

const OTHER_GAMES = [healFighters, payInventors];

export default function Campaign() {
  const { book } = useWorkbook();
  return (
    <CampaignPage others={OTHER_GAMES}>
      {hasList(book, FLYER_GAME.list) && (
        <Section title="Ether flyers">
          <Vessels game={FLYER_GAME} more={(vessel) => <FlyerJourney vessel={vessel} others={OTHER_GAMES} />} />
        </Section>
      )}
      {hasList(book, STARSHIP_GAME.list) && (
        <Section title="Ships of Ascension">
          <Vessels game={STARSHIP_GAME} />
        </Section>
      )}
    </CampaignPage>
  );
}
