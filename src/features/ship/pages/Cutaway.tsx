import { cutaway } from "../drawing/cutaway";
import type { Design } from "../rules/design";
import { Drawing } from "./Drawing";

export default function Cutaway({ design }: { design: Design }) {
  return <Drawing design={design} section={cutaway} />;
}
