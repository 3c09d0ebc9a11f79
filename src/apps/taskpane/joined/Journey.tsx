import { PlayedVerdict } from "../../../features/campaign/pages/PlayedVerdict";
import { JourneyPage } from "../../../features/travel/pages/JourneyPage";

export default function Journey() {
  return <JourneyPage Verdict={PlayedVerdict} />;
}
