import fc from "fast-check";
import { SaxesParser } from "saxes";
import { CONSTANTS } from "../../../src/features/catalogue/constants";
import { narrowPlan } from "../../../src/features/deckplan/drawing/narrow";
import { planFile, planMarkup, planPages } from "../../../src/features/deckplan/drawing/plan";
import { tabletopOf } from "../../../src/features/deckplan/drawing/tabletop";
import { hitsOn } from "../../../src/features/deckplan/rules/hits";
import { planData } from "../../../src/features/deckplan/rules/plan";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { strikesIn } from "../../../src/features/encounters/rules/strikes";
import { plateOf } from "../../../src/features/ship/drawing/plate";
import { extraOf } from "../../../src/features/ship/rules/design";
import { ASTRONEF, sampleNamed, SAMPLES } from "../../../src/features/ship/rules/samples";
import { attempt } from "../../../src/lib/attempt";
import { seededDice } from "../../../src/lib/dice/generator";
import { Session } from "../../../src/lib/dice/session";
import { upTo } from "../../../src/lib/maths/numbers";
import { anyDesign, AWKWARD_NAMES } from "../../support/designs";
import { randomShips } from "../../support/shipyard";
import { calculate, played } from "../../support/voyage";

const PUBLISHED = SAMPLES.map(({ design }) => design);
const ORION = sampleNamed("Orion");
const VAST = { ...ORION, firstClass: 200, thirdClass: 400, lifeboats: 30 };

/** Throws unless it is valid XML. */
function parsed(svg) {
  const [parser, tags, words] = [new SaxesParser(), [], []];
  parser.on("opentag", ({ name, attributes }) => tags.push({ name, ...attributes }));
  parser.on("text", (text) => words.push(text));
  parser.write(svg).close();
  return { tags, words, box: tags[0].viewBox.split(" ").map(Number) };
}

test("every plan is valid, fits 188 mm by 250 mm, and has a title, a scale and a key", () => {
  for (const design of [...PUBLISHED, VAST, ...randomShips(4)]) {
    for (const { text } of [planMarkup(design), ...planPages(design)]) {
      const { box, words } = parsed(text);
      expect(text).not.toMatch(/NaN|undefined|Infinity/);
      expect(box[3] / box[2]).toBeLessThanOrEqual(250 / 188);
      expect(words).toEqual(
        expect.arrayContaining([design.name.toUpperCase(), "One square is one yard.", "KEY", "Door"]),
      );
    }
    expect(narrowPlan(design).text).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test("a published ship takes one page, and a vast one takes enough for every deck to be read", () => {
  expect(PUBLISHED.map((design) => planPages(design).length)).toEqual(PUBLISHED.map(() => 1));
  const pages = planPages(VAST).map(({ text }) => parsed(text));
  const shown = pages.flatMap(({ tags }) => tags.filter((each) => each["data-deck"]));
  for (const { deck, squares } of planData(VAST).rooms) {
    const along = -20 * (squares[0][0] + 0.5);
    const views = shown
      .filter((each) => Number(each["data-deck"]) === deck)
      .map(({ viewBox }) => viewBox.split(" ").map(Number));
    expect(views.some(([, top, , height]) => top < along && along < top + height)).toBe(true);
  }
  // A square is 20 units before it is scaled, and a unit is a quarter of a millimetre.
  for (const { tags } of pages)
    expect(5 * /scale\((\S+)/.exec(tags.find(({ transform }) => transform).transform)[1]).toBeGreaterThan(3.7);
});

test("every room but a corridor is named, in place or in the key", () => {
  for (const design of [...PUBLISHED, ...randomShips(4)]) {
    const words = parsed(planMarkup(design).text).words.join(" ").toLowerCase();
    const nouns = planData(design).rooms.map(({ name }) => name.toLowerCase().replace(" room", "").split(" ").at(-1));
    expect(nouns.filter((noun) => !words.includes(noun) && !/bay|lifeboat|mess/.test(noun))).toEqual([]);
  }
});

test("the page says how large a square prints", () => {
  for (const { text } of [...PUBLISHED, VAST].flatMap((design) => planPages(design))) {
    const { tags, words, box } = parsed(text);
    const scale = /scale\((\S+)/.exec(tags.find(({ transform }) => transform).transform)[1];
    expect(words).toContain(`On paper, about ${Math.round((20 * scale * 188) / box[2])} mm.`);
  }
});

test("the key gives long names in full, and lists once what takes no space", () => {
  const long = "Professor Cavor's patent apparatus for the distillation of drinking water";
  const stella = sampleNamed("Stella");
  const design = { ...stella, extras: [...stella.extras, extraOf({ name: long, volume: 2 })] };
  for (const svg of [planMarkup(design).text, narrowPlan(design).text, tabletopOf(design, 70).svg]) {
    const words = parsed(svg).words.join(" ");
    expect(words).toContain(long);
    expect(words).toContain(
      "Also aboard, but taking no space: Exercise compartment, Huxley algal system and Rennick-Tesla graviton plant.",
    );
    expect(words).not.toMatch(/…|No room/);
  }
});

test("a user's words stay words, and no note is drawn", () => {
  const extras = AWKWARD_NAMES.map((name) => extraOf({ name, volume: 3 }));
  const design = { ...ASTRONEF, name: "<b>&amp; $1", extras, notes: "Marker", refereeNotes: "Marker" };
  const { words, tags } = parsed(planFile(design));
  expect(words).toEqual(expect.arrayContaining(["<B>&AMP; $1", "<b>&amp;</b>", "星の船"]));
  expect([...new Set(tags.map(({ name }) => name))].sort()).toEqual(["g", "path", "rect", "svg", "text"]);
  expect(planFile(design)).not.toContain("Marker");
});

test.each([70, 100])("at %i pixels a square, every deck is on a grid that starts at the corner", (pixels) => {
  for (const design of [...PUBLISHED, ...randomShips(2)]) {
    const { svg, width } = tabletopOf(design, pixels);
    const { box, tags } = parsed(svg);
    const decks = tags.filter((each) => each["data-deck"]);
    const origin = /translate\((.*?)\) scale\(1 1\)/.exec(tags.find(({ transform }) => transform).transform)[1];
    const offsets = [
      ...box,
      ...origin.split(" "),
      ...decks.flatMap(({ x, y, viewBox }) => [x, y, ...viewBox.split(" ")]),
    ];
    expect(width / box[2]).toBe(pixels / 20);
    expect(offsets.filter((each) => each % 20 !== 0)).toEqual([]);
    expect(new Set(decks.map(({ x, viewBox }) => x - viewBox.split(" ")[0])).size).toBe(1);
  }
});

test("each published ship is laid out and drawn in under 100 ms", () => {
  for (const design of PUBLISHED) {
    const times = upTo(5).map(() => {
      const start = performance.now();
      planMarkup({ ...design });
      return performance.now() - start;
    });
    expect(Math.min(...times)).toBeLessThan(100);
  }
});

describe("a meteor", () => {
  const { task } = calculate("A meteor", {});

  test("is marked without using a die", () => {
    const session = new Session(VOYAGE, { houseRules: {} }, 7);
    for (const answer of upTo(2).flatMap(() => [{ order: task }, { dice: "generator" }])) session.answer(answer);
    const dice = seededDice(7);
    expect(session.entries.map((entry) => entry.dice).filter(Boolean)).toEqual([dice(6).join(" "), dice(6).join(" ")]);
    const { tags } = parsed(planMarkup(ASTRONEF, hitsOn(ASTRONEF, strikesIn(session))).text);
    expect(tags.filter((each) => each["data-part"] === "hit")).toHaveLength(2);
  });

  test("holes the hull only with more Effect than the plating's 15, and hits the engines if it stops them", () => {
    const strikeOf = (order, die) => strikesIn(played(order, Array(6).fill(die)))[0];
    expect([2, 3].map((die) => strikeOf(task, die).isHoled)).toEqual([false, true]);
    const strike = strikeOf(calculate("A meteor", { first: "machinery" }).task, 6);
    expect(hitsOn(ASTRONEF, [strike])[0].room.name).toBe("Developing engines");
  });

  test("may strike anywhere on the hull, and nowhere else", () => {
    const hits = hitsOn(
      ORION,
      upTo(600).map((turn) => ({ seed: [1, turn] })),
    );
    const taken = new Set(
      planData(ORION).rooms.flatMap(({ deck, squares }) => squares.map((square) => `${deck},${square}`)),
    );
    expect(hits.filter(({ room, square: [x, y], side }) => taken.has(`${room.deck},${x},${y + side}`))).toEqual([]);
    expect(
      new Set(hits.map(({ room, side, square }) => `${room.deck} ${side} ${Math.floor(square[0] / 17)}`)).size,
    ).toBe(18);
  });
});

test("house rules that shrink or swell parts, and crowds of small parts, still give a plan and a cutaway", () => {
  const volumes = [...CONSTANTS.values()].filter(({ name }) => /^(?!.*Hull).*Volume$/.test(name));
  const rules = fc.record(Object.fromEntries(volumes.map(({ name }) => [name, fc.constantFrom(0.01, 1, 9, 40)])), {
    requiredKeys: [],
  });
  const ships = fc.sample(fc.tuple(anyDesign, rules), { numRuns: Number(process.env.PLAN_SHIPS ?? 10), seed: 5 });
  const crowd = upTo(100).map((at) => extraOf({ name: `Part ${at}`, volume: 0.1 }));
  expect(volumes.length).toBeGreaterThan(20);
  for (const design of [
    ...ships.map(([each, houseRules]) => ({ ...each, houseRules })),
    { ...ASTRONEF, extras: crowd },
  ]) {
    const { value, error } = attempt(() => planMarkup(design).text);
    expect(value ?? error.message).toMatch(value ? /^<svg/ : /too large/);
    expect(`${value} ${plateOf(design).text}`.replace(/^undefined/, "")).not.toMatch(/NaN|undefined|Infinity/);
  }
});
