/** The ship page's deck plan, which is fetched when it is first shown. */
import { exportsOf } from "../../../features/deckplan/drawing/exports";
import { narrowPlan } from "../../../features/deckplan/drawing/narrow";
import { planPages } from "../../../features/deckplan/drawing/plan";
import type { Design } from "../../../features/ship/rules/design";
import { pngOf } from "../../../hosts/png/canvas";
import { attempt } from "../../../lib/attempt";
import { tag, type Content } from "../../../lib/text/markup";

export const EXPORTS = exportsOf(pngOf);

/** Each button's `value` is its place in `EXPORTS`. */
export function planContents(design: Design): Content {
  const { value: pages, error } = attempt(() => planPages(design));
  if (error) return tag("p", { role: "alert" }, error.message);
  return [
    tag("h1", {}, "Deck plan"),
    tag(
      "p",
      { class: "saves" },
      EXPORTS.map(({ label }, value) => tag("button", { value }, label)),
    ),
    tag("div", { class: "wide" }, pages),
    tag("div", { class: "narrow" }, narrowPlan(design)),
  ];
}
