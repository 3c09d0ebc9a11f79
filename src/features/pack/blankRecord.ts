/** A design record to fill in by hand, in the order of the worldbook's section 3.5, with each part's figures. */
import { upTo } from "../../lib/maths/numbers";
import { keysOf } from "../../lib/records";
import { header, page, ruled, section } from "../../lib/text/blocks";
import { tag, type Markup } from "../../lib/text/markup";
import { formatNumber, pounds } from "../../lib/text/words";
import type { Rules } from "../catalogue/constants";
import { FITTINGS, partsOf } from "../catalogue/fittings";
import { WORLDBOOK } from "../catalogue/source";

const SPARE_LINES = 4;

const TOTALS = ["Cubic yards", "Tons", "Cost"];

const writeIn = (...labels: string[]) =>
  tag(
    "p",
    { class: "write-in" },
    labels.map((label) => tag("span", {}, label)),
  );

export function blankRecord({ parts }: Rules): Markup {
  const lines = keysOf(FITTINGS).flatMap((key) => {
    const items = partsOf(key).map((part) => parts[part.key]);
    const each = (
      measure: "volume" | "mass" | "cost",
      own: typeof items,
      show = (value: number) => formatNumber(value),
    ) => [...new Set(own.map((item) => show(item[measure])))].join(" / ");
    const line = (label: string, own: typeof items) => [
      label,
      each("volume", own),
      each("mass", own),
      each("cost", own, pounds),
    ];
    if (key !== "navigationEngine") return items.map((item) => line(item.name, [item]));
    const marks = items.map(({ cost }) => formatNumber(cost, 0)).join(" / ");
    return [
      [["Navigation engine, Mk I to V", tag("small", {}, ` £${marks}`)], each("volume", items), each("mass", items)],
    ];
  });
  return page(
    header("Design record", `For ${WORLDBOOK.title}, section 3.5`),
    writeIn("Name", "Type", "Year"),
    writeIn("Owner", "Flag", "Base"),
    ruled(
      ["Component", "Yd³ each", "Tons each", "Cost each", "Number", ...TOTALS],
      [...lines, ...upTo(SPARE_LINES).map(() => []), [tag("b", {}, "All components")]],
      "form record",
    ),
    section(
      "",
      "Hull and engines",
      writeIn("Hull", "Plating", "BODY", "Difficulty modifier"),
      writeIn("Engine make", "Power, g", "Endurance, weeks"),
      writeIn("Crystal width", "Crystal life, months", "Recharge cost"),
    ),
    ruled(
      ["Item", "Number", ...TOTALS],
      ["Hull", "Crystals", "Cores", "Engine machinery", tag("b", {}, "Grand totals")].map((label) => [label]),
      "form totals",
    ),
    writeIn("Notes"),
  );
}
