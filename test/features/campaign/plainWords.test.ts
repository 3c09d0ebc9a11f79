import { readFileSync } from "node:fs";
import { forPlayers } from "../../../src/features/campaign/rules/plainWords";
import { describeStep } from "../../../src/features/campaign/rules/sessionLog";
import { readLogsToExport } from "../../../src/features/campaign/sheets/sessionLogs";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { readResultWords } from "../../../src/features/encounters/sheets/resultsSheet";
import { ASCENSION, whyNotOrder } from "../../../src/games/ascension/rules/scenario";
import { readScenarioSetup } from "../../../src/games/ascension/sheets";
import { DUEL } from "../../../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../../../src/games/ether/rules/forces";
import { FIGHT, whyNotAttack } from "../../../src/games/skirmish/rules/fight";
import { Session } from "../../../src/lib/dice/session";
import { upTo } from "../../../src/lib/maths/numbers";
import { fightSetup } from "../../support/fight";
import { fixturePath, savedWorkbook } from "../../support/fixtures";
import { lightBook } from "../../support/light";
import { feed, legal, picker } from "../../support/play";
import { astronef, calculate, nova } from "../../support/voyage";

const JARGON =
  /house (default|rule)|Column [ABC]|counts as|\bEffect\b|BODY|Difficulty|margin|split|lesser result|\d against|Sky Galleons|page \d|player character|die of|no dice|Adds \d|\(\d\)|[.:] [.:]/;

const exported = (entries) =>
  entries
    .slice(1)
    .map((step, index, steps) => describeStep(step, steps[index - 1], steps[index + 1]))
    .join(" ");

const jargonIn = (texts) => [
  ...new Set(texts.flatMap((text) => text.split(/(?<=\.) (?=\w)/)).filter((each) => JARGON.test(each))),
];

test("the logs that the releases saved are told without jargon", async () => {
  const { saved } = JSON.parse(readFileSync(fixturePath("games.json"), "utf8"));
  const logs = saved.map(({ rows }) =>
    rows.slice(1).map(([, turn, who, what, dice, , outcome, , move]) => ({ turn, who, what, dice, outcome, move })),
  );
  logs.push(JSON.parse(readFileSync(fixturePath("voyage-log.json"), "utf8")));
  for (const format of [1, 2])
    logs.push(
      ...readLogsToExport(await savedWorkbook("lived-in-plain", { format })).logs.map(({ entries }) => entries),
    );
  expect(jargonIn(logs.flat().map(({ outcome }) => outcome)).length).toBeGreaterThan(20);
  expect(jargonIn(logs.map(exported))).toEqual([]);
});

/** Plays legal moves at random. `order` makes up the next order. */
function playedAtRandom(game, setup, seed, order) {
  const [session, pick] = [new Session(game, setup, seed), picker(seed)];
  for (let step = 0; step < 300 && session.ask; step++) {
    const { type } = session.ask;
    if (type === "roll") session.answer({ dice: "generator" });
    else if (type === "order") session.answer({ order: order(pick, session.state) });
    else session.answer({ move: pick(legal(session).filter((id) => id !== "strike" && id !== "leave")) });
  }
  return session;
}

const HOUSE_WORDS = readResultWords({ sheets: [], names: [] });

function anyTask(pick) {
  const [skill, effect] = [pick([1, 4, 7, 12]), pick([1, 10, 26, 40])];
  const [title, values] = pick([
    ["Any", { attack: skill, defence: pick([3, 12]), split: pick([true, false]) }],
    ["Navigation", { skill, emergency: 3 }],
    ["Guns", { skill, effect, isOutside: pick([true, false]), body: pick([4, 17]) }],
    ["Guns", { skill, weapon: "Pneumatic cannon, incendiary" }],
    ["Dropping", { skill }],
    ["Ramming", { speed: pick([10, 5000]) }],
    ["The Ganymedan", { miles: pick([1, 10]), gentle: pick([true, false]) }],
    ["A meteor", { first: "partition", second: "machinery", victim: "someone" }],
    ["Overload", { lost: 1 }],
    ...["Speed", "Servicing", "Pushing", "Abused", "Replacing", "Upkeep", "The guns'", "Landing"].map((each) => [each]),
  ]);
  return calculate(title, values, {
    words: pick([HOUSE_WORDS, []]),
    other: pick([nova, { ...astronef, name: "Pirate" }]),
  }).task;
}

function anyBlow(pick, fight) {
  const [attacker, target] = [pick(upTo(4)), pick(upTo(4))];
  const blow = {
    attacker,
    target,
    situation: {
      yards: 1,
      cover: "none",
      pace: "still",
      targetPace: "still",
      defence: pick(["none", "dodge", "block"]),
      dodgeDifficulty: 8,
    },
  };
  return whyNotAttack(fight, blow) ? { nextTurn: true } : blow;
}

function anyOrder(pick, scenario) {
  const [ship, enemy] = upTo(2).map(() => pick(upTo(scenario.ships.length)));
  const order = {
    order: pick(["thrust", "thrust", "mark", "destroy"]),
    ship,
    enemy,
    offensive: true,
    heading: pick(upTo(360)),
    inches: pick(upTo(5)),
  };
  return whyNotOrder(scenario, order) ? { order: "next" } : order;
}

const duelSetup = () => ({
  flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS),
  houseRules: { OpeningRange: 1, BoardingNeedsBoth: 0, MagazineBlast: 3 },
});

test.each([
  [VOYAGE, () => ({ houseRules: {} }), anyTask],
  [DUEL, duelSetup, undefined],
  [FIGHT, fightSetup, anyBlow],
  [ASCENSION, () => readScenarioSetup(lightBook({ games: ["ascension"] })), anyOrder],
])("random play is told without jargon, in the log and in the journal (%#)", (game, setupOf, order) => {
  const setup = setupOf();
  const sessions = upTo(15).map((seed) => playedAtRandom(game, setup, seed, order));
  const events = sessions.flatMap(({ state: { results = [] } }) => results.flatMap(({ events }) => events));
  const texts = sessions.map(({ entries }) => exported(entries));
  expect(texts.join().length).toBeGreaterThan(10_000);
  expect(jargonIn([...texts, ...events.map(({ event }) => event)])).toEqual([]);
});

test("what happened is still told", () => {
  const { task } = calculate("Guns", { skill: 9 }, { other: { ...astronef, name: "Pirate" } });
  const { entries } = feed(new Session(VOYAGE, { houseRules: {} }, 0), task, [2, 2], [6, 6]);
  expect(exported(entries)).toContain(
    "It tears through the plating, and reaches the inside. The wound (Someone): the dice show 6 and 6. Someone is injured.",
  );
});

test("the referee's ruling is told with its question", () => {
  const ruling = { turn: 1, who: "Referee", dice: "", move: "bridge: helm" };
  const words = {
    what: "Kestrel's bridge is hit: see Sky Galleons of Mars",
    outcome: "The flyer loses its next move (house default).",
  };
  expect(exported([ruling, { ...ruling, ...words }])).toBe("Kestrel's bridge is hit. The flyer loses its next move.");
});

test.each([
  [
    "Column B: a compartment is holed, and loses its air (house default).",
    "A compartment is holed, and loses its air.",
  ],
  ["The lesser result.", "It could have been worse."],
  ["3 (house default). Kestrel loses 3 of its crew, and has 9.", "Kestrel loses 3 of its crew, and has 9."],
  ["The ray on Astronef: Column B.", "The ray on Astronef: It has some effect."],
  ["Fails. The margin is 4. Lost. It costs the ship 32 hours.", "Fails. Lost. It costs the ship 32 hours."],
  ["Nelson's Column A sails on, at $1 a head.", "Nelson's Column A sails on, at $1 a head."],
])("%s", (words, plain) => expect(forPlayers(words)).toBe(plain));

test("an attack that needs no roll to hit still says who attacks whom", () => {
  const { task } = calculate("Guns", { skill: 9, isSure: true }, { other: { ...astronef, name: "Pirate" } });
  const { entries } = feed(new Session(VOYAGE, { houseRules: {} }, 0), task, [6, 6]);
  expect(exported(entries)).toMatch(/^Astronef attacks Pirate with a cannon shell\. It cannot miss\./);
});
