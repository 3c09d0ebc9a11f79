/** A ship's card, as HTML that needs nothing else. */
import { upTo } from "../../../lib/maths/numbers";
import { Markup, tag, type Content } from "../../../lib/text/markup";
import { capitalised, formatNumber, pounds, signed } from "../../../lib/text/words";
import type { PublicCondition } from "../../campaign/rules/condition";
import { whereabouts } from "../../campaign/rules/conditionInWords";
import { WORLDBOOK } from "../../catalogue/source";
import { plateOf } from "../../ship/drawing/plate";
import type { Design } from "../../ship/rules/design";
import { rulesHeading, shipName } from "../../ship/rules/record";
import { cardOf, carriedBy, hullWords, identityOf, platingOf, type Store } from "./cardContents";
import { CARD_STYLE } from "./cardStyle";

type Card = ReturnType<typeof cardOf>;

const section = (kind: string, title: string, ...contents: Content[]) =>
  tag("section", { class: kind }, tag("h2", {}, title), contents);

const pairs = (all: [string, string][]) =>
  tag(
    "dl",
    {},
    all.map(([label, shown]) => tag("div", {}, tag("dt", {}, label), tag("dd", {}, shown))),
  );

function gunTable(guns: Card["guns"]): Markup {
  const headings = ["Weapon", "Range", "Rate of fire", "Burst", "Effect", "Wounds", "In vacuum"];
  const rows = guns.map(({ count, name, range, rate, burst, effect, wounds, vacuum, remark }) => {
    const figures = [range, rate, burst, effect, wounds];
    const hasFigures = figures.some(Boolean);
    const line = tag(
      "tr",
      {},
      tag("th", { scope: "row" }, `${formatNumber(count)} × ${name}`),
      hasFigures
        ? figures.map((each, index) => tag("td", { title: headings[index + 1] }, each))
        : tag("td", { colspan: 5 }, remark),
      tag("td", { title: headings.at(-1) }, vacuum),
    );
    const under = tag("tr", {}, tag("td", { colspan: headings.length }, tag("small", {}, remark)));
    return tag("tbody", {}, line, hasFigures && remark && under);
  });
  return tag(
    "table",
    {},
    tag(
      "thead",
      {},
      tag(
        "tr",
        {},
        headings.map((each) => tag("th", { scope: "col" }, each)),
      ),
    ),
    rows,
  );
}

function storeLine({ label, amount, boxes, each, isHouseDefault }: Store): Markup {
  const fives = upTo(Math.ceil(boxes / 5)).map((five) =>
    tag(
      "span",
      {},
      upTo(Math.min(5, boxes - five * 5)).map(() => tag("i")),
    ),
  );
  return tag(
    "div",
    {},
    tag(
      "dt",
      {},
      `${label}: ${formatNumber(amount)}${isHouseDefault ? "*" : ""}`,
      each > 1 && tag("small", {}, ` (${formatNumber(each)} to a box)`),
    ),
    tag("dd", {}, tag("div", { role: "img", "aria-label": `${boxes} boxes` }, fives)),
  );
}

export function cardMarkup(design: Design, condition?: PublicCondition): Markup {
  const { ship, statistics, difficulties, aWeek, guns, stores, standing, houseRules } = cardOf(design, condition);
  return tag(
    "article",
    { class: "ship-card" },
    tag(
      "header",
      {},
      tag("div", {}, tag("h1", {}, shipName(design)), tag("p", {}, identityOf(design).join(" · "))),
      tag("strong", {}, pounds(ship.totalCost)),
    ),
    tag("div", { class: "wide" }, plateOf(design)),
    tag("div", { class: "narrow" }, plateOf(design, { width: "narrow" })),
    tag(
      "p",
      { class: "aboard" },
      tag("b", {}, `${capitalised(hullWords(design))} hull, in ${platingOf(design)}. `),
      `${carriedBy(design).join(", ")}.`,
    ),
    condition && standing && section("statistics", `Current condition: ${whereabouts(condition)}`, pairs(standing)),
    section("statistics", "Game statistics", pairs(statistics)),
    section(
      "difficulties",
      "Difficulties",
      pairs(difficulties),
      tag("small", {}, `Navigation is ${signed(aWeek)} for each week in flight.`),
    ),
    guns.length > 0 && section("guns", "Guns", gunTable(guns)),
    section(
      "stores",
      "To tick off",
      tag("dl", {}, stores.map(storeLine)),
      stores.some((each) => each.isHouseDefault) && tag("small", {}, "* A house default: the book gives no number."),
    ),
    houseRules.length > 0 && section("rules", rulesHeading(design), tag("p", {}, houseRules.join(" "))),
    design.notes?.trim() && section("notes", "Notes", tag("p", {}, design.notes.trim())),
    tag("footer", {}, `For ${WORLDBOOK.title}, by ${WORLDBOOK.author}. Made with Astrowright, an unofficial work.`),
  );
}

export function cardPage(design: Design, condition?: PublicCondition): string {
  const meta = [
    tag("meta", { charset: "utf-8" }),
    tag("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
  ];
  const head = tag("head", {}, meta, tag("title", {}, shipName(design)), tag("style", {}, new Markup(CARD_STYLE)));
  return `<!doctype html>\n${tag("html", { lang: "en-GB" }, head, tag("body", {}, tag("main", {}, cardMarkup(design, condition)))).text}\n`;
}
