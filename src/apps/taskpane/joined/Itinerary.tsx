import { FitForVoyage } from "../../../features/optimiser/pages/FitForVoyage";
import { ItineraryPage } from "../../../features/travel/pages/ItineraryPage";

export default function Itinerary() {
  return <ItineraryPage Fit={FitForVoyage} />;
}
