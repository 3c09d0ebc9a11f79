/** What a duel needs on paper: a record sheet for each flyer, and a sheet of hexes. */
import { upTo } from "../../lib/maths/numbers";
import { boxes, header, page, pairs, ruled, section } from "../../lib/text/blocks";
import { tag, type Content, type Markup } from "../../lib/text/markup";
import { capitalised, formatNumber } from "../../lib/text/words";
import { agilityOf, gunName, movementPoints, STEPS, type Flyer } from "./rules/battle";
import type { Rules } from "./rules/constants";
import { USELESS } from "./rules/forces";
import { centreOf, HEXSIDES, stepIn } from "./rules/hex";
import { ITEMS } from "./rules/lasting";

const MOST_BOXES = 150;

const TURNS = 14;

/** A track too long to draw has a line to write on instead. */
const track = (label: string, all: number, left: number): [string, Content] => [
  `${label}: ${formatNumber(left)} of ${formatNumber(all)}`,
  all <= MOST_BOXES && boxes(all, all - left),
];

export function recordSheet(flyer: Flyer, { closeHit, longHit }: Rules): Markup {
  const { name, side, guns } = flyer;
  const counted = (key: "officersHit" | "propellorDamage" | "airscrewDamage"): [string, Markup] => [
    ITEMS[key],
    boxes(Math.min(MOST_BOXES, Math.max(10, flyer[key])), flyer[key]),
  ];
  const lost = ["propellorDestroyed", "boilerDestroyed", "jetsOut", "greenhouseLost"] as const;
  return page(
    header(name, "Ether flyer, for Space: 1889", `${side} side`),
    section(
      "statistics whole",
      "As the duel begins",
      pairs([
        ["Agility", formatNumber(agilityOf(flyer))],
        ["Movement Points", movementPoints(flyer)],
        ["Ether Speed", formatNumber(flyer.etherSpeed)],
        ["Pilot skill", flyer.pilotSkill],
        ["Engine Reliability", flyer.reliability],
        ["Hull Size", flyer.hullSize],
        ["Armour", flyer.armour],
        ["Batteries", flyer.batteries ? "yes" : "no"],
      ]),
    ),
    section(
      "stores",
      "Damage",
      pairs([
        track("Hull boxes", flyer.hullBoxes, flyer.hullLeft),
        track("Crew", flyer.crew, flyer.crewLeft),
        ...(["officersHit", "propellorDamage", "airscrewDamage"] as const).map(counted),
      ]),
    ),
    tag("div", { class: "damage" }, pairs(lost.map((key) => [ITEMS[key], boxes(1, Number(flyer[key]))]))),
    guns.length > 0 &&
      section(
        "",
        "Guns",
        ruled(
          ["Gun", "Arc", "Close", "Long", "Penetration", "Damage Value", "Wrecked"],
          guns.map((gun) => {
            const useless = USELESS[gun.kind];
            const called = [gunName(flyer, gun), useless && tag("small", {}, ` ${capitalised(useless)}.`)];
            return [called, gun.arc, gun.close, gun.long, gun.penetration, gun.damage, boxes(1, Number(gun.wrecked))];
          }),
        ),
        tag(
          "small",
          {},
          `Ranges are in hexes. One die hits on ${closeHit} or more at close range, and ${longHit} or more at long. Those rolls are not from the source.`,
        ),
      ),
    section(
      "",
      "Turn by turn",
      tag("small", {}, `Each turn: ${STEPS.map((step, index) => `${index + 1}. ${step}`).join(" · ")}`),
      ruled(
        ["Turn", "Agility", "Points spent", "Facing", "Velocity: hexes and directions", "Hits taken"],
        upTo(TURNS).map((turn) => [turn + 1]),
        "form",
      ),
    ),
  );
}

/** Hexes across and down. Each is half an inch from side to side, so that a counter fits. */
const [COLUMNS, ROWS] = [16, 17];

const corner = (x: number, y: number, index: number) =>
  [x + Math.cos((index * Math.PI) / 3) / Math.sqrt(3), y + Math.sin((index * Math.PI) / 3) / Math.sqrt(3)]
    .map((each) => each.toFixed(3))
    .join(" ");

const outlineAt = (x: number, y: number) =>
  `M${upTo(HEXSIDES)
    .map((index) => corner(x, y, index))
    .join("L")}Z`;

const label = (x: number, y: number, size: number, words: string | number) =>
  tag("text", { x: x.toFixed(3), y: y.toFixed(3), "font-size": size }, words);

export function hexSheet({ openingRange }: Rules): Markup {
  const hexes = upTo(COLUMNS).flatMap((q) =>
    upTo(ROWS).map((row) => ({ ...centreOf({ q, r: row - Math.floor(q / 2) }), number: (q + 1) * 100 + row + 1 })),
  );
  const drawing = (kind: string, description: string, viewBox: string, outlines: string, words: Markup[]) =>
    tag(
      "svg",
      { class: kind, viewBox, role: "img", "aria-label": description, "text-anchor": "middle", fill: "currentColor" },
      tag("path", { d: outlines, fill: "none", stroke: "currentColor", "stroke-width": 0.015 }),
      words,
    );
  const directions = upTo(HEXSIDES).map((index) => {
    const { x, y } = centreOf(stepIn(index + 1));
    return label(x * 0.8, y * 0.8 + 0.14, 0.4, index + 1);
  });
  return page(
    tag(
      "header",
      {},
      tag(
        "div",
        {},
        tag("h1", {}, "Ether duel"),
        tag(
          "p",
          {},
          `The flyers start ${openingRange} hexes apart, the more Agile in front. Directions are numbered as shown.`,
        ),
      ),
      drawing("rose", "Directions 1 to 6, clockwise from the top", "-1 -1 2 2", outlineAt(0, 0), directions),
    ),
    drawing(
      "hexes",
      `${COLUMNS} by ${ROWS} numbered hexes`,
      `-0.6 -0.52 ${((COLUMNS - 1) * Math.sqrt(3)) / 2 + 1.2} ${ROWS + 0.54}`,
      hexes.map(({ x, y }) => outlineAt(x, y)).join(""),
      hexes.map(({ x, y, number }) => label(x, y - 0.28, 0.2, String(number).padStart(4, "0"))),
    ),
  );
}
