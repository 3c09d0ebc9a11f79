import { NewPart } from "../../../features/fleet/pages/NewPart";
import { Inventing } from "../../../games/prism/pages/Inventing";

export default function Inventions() {
  return <Inventing Finished={NewPart} />;
}
