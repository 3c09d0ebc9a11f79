import { Helpers } from "../../../ui/Helpers";
import { BackgroundView } from "./Background";
import { Conversions } from "./Conversions";
import { Inventing } from "./Inventing";

const HELPERS = {
  "Inventions and patents": Inventing,
  "A character's background": BackgroundView,
  "From Space: 1889 to Prism": Conversions,
};

export default function InventionsTab() {
  return <Helpers label="Prism" of={HELPERS} />;
}
