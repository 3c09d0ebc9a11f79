import { ShipTools } from "../../../features/optimiser/pages/ShipTools";
import { ShipPage } from "../../../features/ship/pages/ShipPage";

export default function Ship() {
  return <ShipPage Tools={ShipTools} />;
}
