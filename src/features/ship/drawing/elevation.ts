/** A ship from the side, standing on the ground, with its visible equipment. */
import { greatestOf, sum, upTo } from "../../../lib/maths/numbers";
import type { Rules } from "../../catalogue/constants";
import type { Part } from "../../catalogue/fittings";
import { shapeOf } from "../rules/catalogued";
import { componentLines, countLike, total } from "../rules/components";
import type { Design } from "../rules/design";
import { compartmentsOf } from "./compartments";
import type { Gear } from "./gear";
import * as gear from "./gear";
import { dimensionsOf, outlineOf } from "./hullForm";
import { hullSide, type Side } from "./hullSide";
import { BOLD, box, d, FINE, MEDIUM, Pen } from "./pen";
import { extentOf, spanAt, type Point } from "./polygon";
import { roomOf } from "./rooms";

/** Every hull is drawn this long, and then scaled. Rams, rudders and guns overhang it by no more than that. */
export const [LENGTH, OVERHANG] = [800, 60];

/** A fitting is drawn at its full size on a ship this many feet long. */
const USUAL_FEET = 75;

/** More of a kind than this would be a smudge. */
const MOST = { propellers: 4, boats: 8, guns: 6, lights: 4, engines: 12, bombs: 6, extras: 4 };

const some = (count: number, most: number, each: Gear) => upTo(Math.min(count, most)).map(() => each);

const GUNS: Part[] = ["maximGun", "gatlingGun", "pneumaticCannon", "eightInchGun"];

/** From stern to bow. */
function deckGear({ design, lines }: Side): Gear[] {
  const count = (part: Part) => countLike(part, lines);
  const [firstClass, hasLongRadio] = [count("firstClass"), count("longRadio") > 0];
  const lights = some(count("searchlight"), MOST.lights, gear.SEARCHLIGHT);
  const mast = (isThere: boolean) => (isThere ? [gear.mast(hasLongRadio ? 78 : 62)] : []);
  // A gun that is like none of the book's is drawn as a cannon.
  const otherGuns = sum(lines.map((line) => (roomOf(line) === "guns" ? line.count : 0))) - sum(GUNS.map(count));
  return [
    ...some(design.flag ? 1 : 0, 1, gear.ENSIGN),
    ...some(count("atmosphericPair"), MOST.propellers, gear.PROPELLER),
    ...mast(hasLongRadio),
    ...some(count("lifeboat"), MOST.boats, gear.LIFEBOAT),
    ...some(Math.floor(Math.sqrt(count("cargo") / 60)), 2, gear.DERRICK),
    ...some(lines.filter((line) => roomOf(line) === "extra").length, MOST.extras, gear.HOUSING),
    ...lights.slice(2),
    ...some(count("maximGun"), MOST.guns, gear.MAXIM),
    ...some(count("telescope"), 2, gear.TELESCOPE),
    ...(firstClass > 0 ? [gear.glassDeck(Math.min(30, Math.round(5.5 * Math.sqrt(firstClass))))] : []),
    count("militaryControlRoom") > 0 ? gear.ARMOURED_TOWER : gear.CIVIL_TOWER,
    ...mast(hasLongRadio || count("shortRadio") > 0),
    ...some(count("gatlingGun"), MOST.guns, gear.GATLING),
    ...some(count("pneumaticCannon") + otherGuns, MOST.guns, gear.CANNON),
    ...lights.slice(0, 2),
  ];
}

interface Placed {
  each: Gear;
  foot: Point;
  scale: number;
}

/** Along the deck (0) or the keel (1). Things of a kind stand together, and all shrink if they must. */
function placeAlong({ outline, size }: Side, all: Gear[], [from, to]: [number, number], edge: 0 | 1): Placed[] {
  const width = sum(all.map((each) => each.width));
  const scale = Math.min(size, (to - from) / width);
  const kinds = all.filter(({ name }, index) => name !== all[index - 1]?.name).length;
  const gap = (to - from - width * scale) / kinds;
  let x = from - gap / 2;
  return all.map((each, index) => {
    const middle = x + (each.name === all[index - 1]?.name ? 0 : gap) + (each.width * scale) / 2;
    x = middle + (each.width * scale) / 2;
    return { each, scale, foot: [middle, spanAt(outline, 0, middle)[edge]] };
  });
}

function put(pen: Pen, { each, foot, scale }: Placed, down = 1): void {
  const own = new Pen(pen.nib / Math.sqrt(scale), each.name);
  each.draw(own);
  pen.place(own, foot, scale, [1, down]);
}

/** The aerial runs from masthead to masthead, and trails astern. */
function aerial(pen: Pen, deck: Placed[]): void {
  const heads = deck
    .filter(({ each }) => each.name === "mast")
    .map(({ each, foot: [x, y], scale }): Point => [x, y - (each.height - 8) * scale]);
  const [aft, fore = aft] = heads;
  if (!aft || !fore) return;
  const sag = ([x, y]: Point, [toX, toY]: Point, by: number) =>
    d`M${x} ${y}Q${(x + toX) / 2} ${(y + toY) / 2 + by} ${toX} ${toY}`;
  pen.line(heads.length > 1 ? [sag(aft, fore, 8), sag(aft, fore, 16)] : sag(fore, [LENGTH - 30, 0], 6), FINE);
  pen.dashes(sag(aft, [Math.max(10 - OVERHANG, aft[0] - 150), aft[1] - 4], 8), FINE, 6, 3);
}

function rudder(pen: Pen, { design, outline }: Side): void {
  const [hull, half] = [shapeOf(design), extentOf(outline, 1)[1]];
  const [front, back, reach] =
    hull === "cigar" ? [110, -14, half * 0.72] : [40, -38, half * (hull === "brick" ? 0.55 : 0.8)];
  const y = hull === "brick" ? half * 0.2 : 0;
  pen.shape(
    d`M${front} ${y}L${back + 26} ${y - reach}Q${back} ${y - reach} ${back} ${y - reach + 14}V${y + reach - 14}Q${back} ${y + reach} ${back + 26} ${y + reach}Z`,
  );
  pen.line(
    [
      d`M${back + 20} ${y - reach}V${y + reach}`,
      ...upTo(7).map((rib) => d`M${back} ${y + ((rib - 3) * reach) / 4.2}h20`),
    ],
    FINE,
  );
}

function rams(pen: Pen, { design, lines, outline }: Side): void {
  for (const [tip, way] of [
    [LENGTH, 1],
    [0, -1],
  ].slice(0, countLike("ram", lines)) as Point[]) {
    const root = tip - way * (shapeOf(design) === "cigar" ? 46 : 16);
    const [[top, bottom], [y]] = [spanAt(outline, 0, root), spanAt(outline, 0, tip)];
    const point = tip + way * (OVERHANG - 4);
    const flank = (edge: number) => d`Q${tip + way * 6} ${y + (edge - y) * 0.25} ${point} ${y}`;
    pen.within("ram", (inner) => {
      inner.shape(d`M${root} ${top}` + flank(top) + d`M${root} ${top}V${bottom}` + flank(bottom), BOLD * 0.8);
      inner.blot(d`M${root} ${y}V${bottom}` + flank(bottom) + "Z");
      inner.dashes(d`M${root + way * 4} ${top + 5}V${y}`, 1.6, 0, 4);
    });
  }
}

/** They are fixed, and aimed with the whole ship. */
function navalGuns(pen: Pen, { lines, outline, size }: Side): void {
  const [guns, half] = [Math.min(4, countLike("eightInchGun", lines)), extentOf(outline, 1)[1]];
  for (const gun of upTo(guns)) {
    const y = half * (gun * 0.3 - 0.68 + (guns > 2 ? 0 : 0.12));
    const [bore, breech] = [4.5 * Math.min(1, size), Math.min(spanAt(outline, 1, y)[1] - 46, LENGTH + OVERHANG - 130)];
    pen.within("naval-gun", (inner) => {
      inner.shape([box(breech, y - bore * 0.7, 128, bore * 1.4), box(breech + 124, y - bore, 4, bore * 2)]);
      inner.shape(box(breech, y - bore * 1.1, 70, bore * 2.2));
      inner.shape(
        d`M${breech - 26} ${y - bore * 2}H${breech + 4}a${bore * 2} ${bore * 2} 0 0 1 0 ${bore * 4}H${breech - 26}Z`,
        BOLD * 0.8,
      );
      inner.line(d`M${breech + 14} ${y + bore * 0.6}h56M${breech + 70} ${y + bore * 0.3}h54`, FINE);
    });
  }
}

function legs(pen: Pen, { outline }: Side, stations: number[], ground: number): void {
  for (const x of stations) {
    const keel = spanAt(outline, 0, x)[1] - 12;
    pen.line(d`M${x - 13} ${keel}L${x} ${ground - 3}L${x + 13} ${keel}M${x} ${keel}V${ground - 3}`, MEDIUM * 1.2);
    pen.blot(d`M${x - 14} ${ground}l3-4h22l3 4Z`);
  }
}

export interface Elevation {
  pen: Pen;
  /** How far the ship reaches above its axis, and where the ground is below it. */
  above: number;
  ground: number;
}

export const feetOf = (design: Design, rules: Rules) =>
  dimensionsOf(shapeOf(design), total(componentLines(design, rules)).volume);

export function elevationOf(design: Design, rules: Rules, nib: number): Elevation {
  const outline = outlineOf(shapeOf(design), LENGTH);
  const size = Math.min(1.3, Math.max(0.62, (USUAL_FEET / feetOf(design, rules).length) ** 0.45));
  const lines = componentLines(design, rules);
  const side = { design, lines, outline, size, compartments: compartmentsOf(design, rules, outline) };
  const half = extentOf(outline, 1)[1];
  const deck = placeAlong(
    side,
    deckGear(side),
    shapeOf(design) === "brick" ? [60, LENGTH * 0.78] : [50, LENGTH - 70],
    0,
  );
  // The other of each pair is under the hull, on a shorter arm.
  const screws = deck
    .filter(({ each }) => each === gear.PROPELLER)
    .map(({ each, foot: [x], scale }): Placed => ({ each, scale: scale * 0.72, foot: [x, spanAt(outline, 0, x)[1]] }));
  const aftLeg = greatestOf(
    screws.map(({ foot: [x] }) => x + 46),
    LENGTH * 0.24,
  );
  const foreLeg = LENGTH * 0.8;
  const hanging = [
    ...some(countLike("enginePair", lines), MOST.engines, gear.ENGINE),
    ...some(countLike("bomb", lines), MOST.bombs, gear.BOMB),
  ];
  const keel = [...screws, ...placeAlong(side, hanging, [aftLeg + 24, foreLeg - 24], 1)];
  const ground =
    greatestOf(
      keel.map(({ each, foot, scale }) => foot[1] + each.height * scale),
      half + 14,
    ) + 5;

  const pen = new Pen(nib);
  aerial(pen, deck);
  rudder(pen, side);
  legs(pen, side, [aftLeg, foreLeg], ground);
  for (const each of deck) put(pen, each);
  for (const each of keel) put(pen, each, -1);
  hullSide(pen, side);
  rams(pen, side);
  navalGuns(pen, side);
  return {
    pen,
    ground,
    above:
      greatestOf(
        deck.map(({ each, foot, scale }) => each.height * scale - foot[1]),
        half,
      ) + 4,
  };
}
