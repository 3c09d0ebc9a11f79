import { CampaignPage } from "../../../features/campaign/pages/CampaignPage";
import { asTimePasses as payInventors } from "../../../games/prism/time";
import { asTimePasses as healFighters } from "../../../games/skirmish/time";

const OTHER_GAMES = [healFighters, payInventors];

export default function Campaign() {
  return <CampaignPage others={OTHER_GAMES} />;
}
