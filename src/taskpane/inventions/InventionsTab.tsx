import { Helpers } from "../parts/Helpers";
import { Background } from "./Background";
import { Conversions } from "./Conversions";
import { Inventing } from "./Inventing";

const HELPERS = {
  "Inventions and patents": Inventing,
  "A character's background": Background,
  "From Space: 1889 to Prism": Conversions,
};

export default function InventionsTab() {
  return <Helpers label="Prism" of={HELPERS} />;
}
