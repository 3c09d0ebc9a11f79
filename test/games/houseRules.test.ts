import { GAMES } from "../../src/features/template/games";
/** A house rule affects its helper's answers, steps and log, and the formula that Insert writes. */
import { craftOf } from "../../src/features/campaign/rules/craft";
import { purchases } from "../../src/features/campaign/rules/port";
import { crewHealing } from "../../src/features/campaign/sheets/campaignEdits";
import * as futures from "../../src/features/catalogue/constants";
import { anyContest } from "../../src/features/encounters/calculators/contest";
import { combatCalculations } from "../../src/features/encounters/calculators/shipCombat";
import { voyageCalculations } from "../../src/features/encounters/calculators/voyage";
import { VOYAGE } from "../../src/features/encounters/rules/game";
import { shotsOf } from "../../src/features/encounters/rules/shots";
import { woundCounts } from "../../src/features/encounters/rules/wounds";
import { ASTRONEF } from "../../src/features/ship/rules/samples";
import { calculateFleet, scaleUnder } from "../../src/games/ascension/calculations";
import * as ascension from "../../src/games/ascension/rules/constants";
import { CLASSES, STARSHIP_FIELDS } from "../../src/games/ascension/rules/forces";
import { ASCENSION, whyNotOrder } from "../../src/games/ascension/rules/scenario";
import { openingPosition } from "../../src/games/ether/rules/battle";
import * as ether from "../../src/games/ether/rules/constants";
import { criticalHit, normalHit } from "../../src/games/ether/rules/damage";
import { DUEL } from "../../src/games/ether/rules/duel";
import { EXAMPLE_FLYERS, EXAMPLE_GUNS, armFlyers } from "../../src/games/ether/rules/forces";
import { exchangeFire } from "../../src/games/ether/rules/gunnery";
import { move } from "../../src/games/ether/rules/movement";
import { forecast } from "../../src/games/ether/rules/simulation";
import { combinationUnder, inventionAnswers } from "../../src/games/prism/calculations/invention";
import { calculateBackground, conversionsUnder } from "../../src/games/prism/calculations/prism";
import { BACKGROUND_FIELDS, ORDER, SOCIAL_LEVEL } from "../../src/games/prism/rules/background";
import * as prism from "../../src/games/prism/rules/constants";
import { calculateAttack } from "../../src/games/skirmish/calculations";
import { situationFields } from "../../src/games/skirmish/rules/attack";
import * as skirmish from "../../src/games/skirmish/rules/constants";
import { FIGHT } from "../../src/games/skirmish/rules/fight";
import { replay } from "../../src/lib/dice/replay";
import { Session } from "../../src/lib/dice/session";
import { fill } from "../../src/lib/fields/kinds";
import { finish } from "../../src/lib/longWork";
import { answer } from "../../src/lib/rules/calculation";
import { rowsOf } from "../../src/lib/rules/constants";
import { withWorking } from "../../src/lib/rules/working";
import { expectLive } from "../support/calculators";
import { fightSetup } from "../support/fight";
import { call } from "../support/functions";
import { feed, run } from "../support/play";

const withSteps = (calculate) => (({ value, working }) => ({ ...value, working }))(withWorking(calculate));
const filled = (fields, given) => fill(fields, (key) => given[key]);
function calculated(calculations, title, given = {}) {
  const { fields, initial, calculate } = calculations.find((each) => each.title.startsWith(title));
  return withSteps((note) => calculate(filled(fields, { ...initial, ...given }), note));
}
const valueOf = ({ answers }, id) => answers.find((each) => each.id === id).value;
const ticks = (...keys) => Object.fromEntries(keys.map((key) => [key, true]));

const astronef = craftOf({ ...ASTRONEF, navigationEngine: 1 }, futures.USUAL_RULES);
const pirate = { name: "Pirate", mass: 500, body: 80, maxAcceleration: 3, rams: 0, platingStops: 5 };
function voyage(house, title, given, other = pirate, ship = astronef) {
  const rules = futures.rulesWith(house);
  return calculated(
    [
      anyContest(rules.voyage.contest),
      ...voyageCalculations(ship, rules, []),
      ...combatCalculations(ship, other, rules, []),
    ],
    title,
    given,
  );
}

/** What the Campaign page shows: a bill for ammunition, the effect of a wound, and its healing. */
function campaignShip(rules) {
  const journal = [{ who: "Zaidie", wounds: 1, day: 0 }];
  const condition = { bombs: 0, torpedoes: 0 };
  const working = [
    purchases({ design: { ...ASTRONEF, bombs: 3 }, condition }, { bombs: 1, torpedoes: 1 }, 0, rules),
    woundCounts(rules.voyage),
    crewHealing({ journal, ships: [], crew: [{ name: "Zaidie", wounds: 1 }] }, undefined, 10, rules),
  ];
  return { answers: [], working };
}

function attack(house, given, from = 0, at = 1) {
  const { people, rules } = FIGHT.begin(fightSetup(house));
  return withSteps((note) =>
    calculateAttack(people[from], people[at], filled(situationFields(rules), { yards: 15, ...given }), rules, note),
  );
}

const conversion = (house, title, given) => calculated(conversionsUnder(prism.rulesWith(house)), title, given);
const background = (house, given) =>
  withSteps((note) => calculateBackground(filled(BACKGROUND_FIELDS, given), [], 0, prism.rulesWith(house), note));
const scale = (house, given) => calculated([scaleUnder(ascension.rulesWith(house))], "Gravity", given);
const fleet = (house, counts) =>
  withSteps((note) => calculateFleet(counts, { Cruiser: 700 }, ascension.rulesWith(house), note));

const battle = (houseRules, ship) =>
  new Session(
    ASCENSION,
    { houseRules, ships: [filled(STARSHIP_FIELDS, { name: "Ship", side: "Moultrie", ...ship })] },
    0,
  );

/** For each game, enough questions to use every constant of its tables. */
const QUESTIONS = [
  [
    futures,
    (house) => [
      voyage(house, "Navigation", { hours: 12, weeks: 1, ...ticks("familiar", "lunar") }),
      voyage(house, "Navigation", { babbage: "made", ...ticks("familiar", "lunar") }),
      voyage(house, "Navigation", {
        babbage: "failed",
        ...ticks("failed", "jupiter", "rings", "damaged", "unserviced", "unaided"),
      }),
      ...[
        [1, 7],
        [1, 8],
        [1, 9],
        [18, 1],
        [44, 5],
      ].map(([attack, defence]) => voyage(house, "Any", { attack, defence })),
      voyage(house, "Pushing"),
      voyage(house, "Lifeboats", { people: 5 }),
      voyage(house, "Dropping", { bombs: 2, coursesDiffer: true, skill: 7 }),
      voyage(house, "The Ganymedan", {}, pirate, { ...astronef, makeKind: "Rolls Royce" }),
      voyage(house, "Servicing", { acceleration: 1.8 }),
      voyage(house, "Servicing", { hours: 1, ...ticks("overworked", "overloaded", "neglected") }),
      voyage(house, "A meteor", { first: "partition", second: "bulkhead", third: "machinery" }),
      ...["Lifeboats", "Speed", "Dropping", "Abused", "Replacing", "Upkeep", "Landing"].map((title) =>
        voyage(house, title),
      ),
      voyage(house, "Guns", { weapon: "8-inch gun, incendiary" }, { ...pirate, armoured: true }),
      campaignShip(futures.rulesWith(house)),
      ...[...shotsOf(pirate, futures.USUAL_RULES).keys()].map((weapon) => voyage(house, "Guns", { weapon })),
      ...["head-on", "side-on", "overtaking"].map((angle) => voyage(house, "Ramming", { angle, evading: true })),
      ...[3, 6, 10, 15, 20].map((miles) => voyage(house, "The Ganymedan", { miles })),
      ...[2, 4, 9, 11, 12].map((total) => voyage(house, "Crystal", { total })),
    ],
  ],
  [
    skirmish,
    (house) => [
      ...[10, 15, 30, 45, 60].map((yards) => attack(house, { yards, multiple: true })),
      ...["light", "medium", "heavy"].map((cover) => attack(house, { cover, ...ticks("airborne", "mounted") })),
      ...["walking", "running"].map((pace) => attack(house, { pace, targetPace: pace })),
      attack(house, { targetPace: "charging" }),
      ...["easy", "moderate", "difficult", "formidable", "impossible"].map((dodgeDifficulty) =>
        attack(house, { defence: "dodge", dodgeDifficulty }),
      ),
      ...["block", "shield alone"].map((defence) => attack(house, { yards: 1, defence }, 2, 1)),
      attack(house, { yards: 1 }, 1, 3),
      {
        answers: [
          answer("The fight", 2 * FIGHT.begin(fightSetup(house)).rules.secondsATurn, "", "FIGHTSECONDS", [
            ["Turns", 2],
          ]),
        ],
      },
    ],
  ],
  [
    prism,
    (house) => [
      ...SOCIAL_LEVEL.options.map(({ value }) => background(house, { socialLevel: value, income: 1, wealth: 10 })),
      {
        answers: inventionAnswers(
          { research: 10, success: -1, theory: 11, effort: 19, base: 6, adjustment: 0 },
          12,
          prism.rulesWith(house),
        ),
      },
      calculated([combinationUnder(prism.rulesWith(house))], "Combination", { second: 10, third: 20 }),
      ...ORDER.options.map(({ value }) => background(house, { order: value })),
      ...["A character", "A creature", "An invention"].map((title) => conversion(house, title)),
      ...["easy", "difficult", "formidable", "impossible"].map((word) => conversion(house, "A task", { word })),
    ],
  ],
  [
    ascension,
    (house) => [
      ...[0.5, 1.5, 3, 4.5].map((inches) => scale(house, { inches })),
      fleet(house, Object.fromEntries(CLASSES.map((name) => [name, 1]))),
      ...[2, 4].map((inches) => {
        const session = battle(house, { x: 3 });
        const order = { order: "thrust", ship: 0, heading: 0, inches };
        return { answers: [], working: whyNotOrder(session.state, order) ?? feed(session, order).state.ships };
      }),
      { answers: [], working: feed(battle(house, { docked: true }), { order: "next" }).state.ships },
      { answers: [], working: battle(house, { x: 2 }).state.ships },
    ],
  ],
];

const shown = (results) =>
  JSON.stringify(
    results.map(({ answers, working, odds, remarks, task }) => [
      answers.map(({ value }) => value),
      working,
      odds,
      remarks,
      task?.trials,
    ]),
  );

describe.each(QUESTIONS)("each constant of the helpers' tables (%#)", (game, ask) => {
  const usual = shown(ask({}));
  test.each(game.GAME_TABLES.helperTables.flatMap(rowsOf).flat())(
    "$name changes what the pane shows, and the formula that it inserts agrees",
    ({ name, value, kind }) => {
      const house = { [name]: [value - 0.25, value - 1].find((each) => kind.read(each) !== undefined) };
      const results = ask(house);
      expect(shown(results)).not.toBe(usual);
      for (const { answers } of results) expectLive(answers, house);
    },
  );
});

test("no two constants, in any games, have the same name", () => {
  const names = GAMES.flatMap(({ constants: { tables = [], helperTables = [], switches, houseDefaults } }) => [
    ...tables,
    ...helperTables,
    { constants: switches ?? {} },
    { constants: houseDefaults ?? {} },
  ])
    .flatMap(rowsOf)
    .flat()
    .map(({ name }) => name.toLowerCase());
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

describe("calculated by hand", () => {
  test("navigation at a basic 7, with 3 for Jupiter and 1 for each 6 hours, is limited to 11", () => {
    const house = { NavigatingBasic: 7, CourseJupiter: 3, NavigatingSpell: 6, NavigatingMost: 11 };
    const { answers, working } = voyage(house, "Navigation", { jupiter: true, damaged: true, hours: 12 });
    expect(answers[0].value).toBe(11);
    expect(working.slice(0, 5).map(({ label, value, source }) => [label, value, source])).toEqual([
      ["Basic Difficulty", 7, "House rule"],
      ["Periods of 6 hours unchecked", 2, "House rule"],
      ["Close to Jupiter", 3, "House rule"],
      ["Engines damaged", 2, "Worldbook 3.8.1"],
      ["Difficulty, limited to 2 to 11", 11, "Worldbook 3.8.1, with house rules"],
    ]);
  });

  test("a formula refers to a constant, and names the make, instead of holding their values", () => {
    const [make, , , others] = voyage({ CourseJupiter: 3 }, "Navigation", { jupiter: true }).answers[0].given;
    expect([make[1], others[1]]).toEqual(["Redgrave Standard", [{ constant: "CourseJupiter", value: 3 }]]);
  });

  test("where an even match needs 8, and column C a quarter of that, 5 against 5 has 26 ways in 36, and C has 1", () => {
    const { answers } = voyage({ ContestEven: 8, ContestBest: 4 }, "Any");
    expect(answers.map(({ value }) => value)).toEqual(
      [8, 26 / 36, 10 / 36, 25 / 36, 1 / 36].map((each) => expect.closeTo(each, 9)),
    );
  });

  test("modifiers never take a difficulty below 0", () => {
    const calculated = attack({ TargetCharging: -20 }, { targetPace: "charging" });
    expect(valueOf(calculated, "SHOTDIFFICULTY")).toBe(0);
    expectLive(calculated.answers, { TargetCharging: -20 });
  });

  test("a Social Level's rank does not depend on its price", () =>
    expect(background({ GentryPoints: -5 }, { order: "Companion" }).remarks).toEqual([
      expect.stringContaining("below the gentry"),
    ]));
});

const flyers = armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS);

describe("the duel", () => {
  const hitUnder = (houseRules, procedure, ...answers) =>
    run(
      openingPosition({ flyers, houseRules }),
      (state, say) =>
        procedure(state, { target: state.flyers[1], from: state.flyers[0].at, damage: 1, penetrates: true }, say),
      ...answers,
    );
  const lastOf = ({ entries }) => entries.at(-1).outcome;

  test.each([
    [{ HullHitUpTo: 3 }, normalHit, [3], /^Hull\./],
    [{ GunHitUpTo: 4 }, normalHit, [5], /^Critical\./],
    [{ OfficerRoll: 5 }, normalHit, [3, 5], /^Officers/],
    [{ MagazineCriticalUpTo: 3 }, criticalHit, [[2, 2]], /^Bridge hit\./],
    [{ EtherPropellorDestroyedCriticalUpTo: 12 }, criticalHit, [[6, 6]], /^Ether propellor destroyed\./],
    [{}, criticalHit, [[2, 2], "blast"], /^It blows out 4 hull boxes \(house default\)/],
    [{ MagazineBlast: 6 }, criticalHit, [[2, 2], "blast"], /^It blows out 6 hull boxes \(house rule\)/],
  ])("under %j (%#)", (house, procedure, answers, outcome) =>
    expect(lastOf(hitUnder(house, procedure, ...answers))).toMatch(outcome),
  );

  test.each([
    [{}, "3 or more at close range (house default)"],
    [{ CloseHit: 2 }, "2 or more at close range (house rule)"],
  ])("a shot under %j needs %s", (house, needs) => {
    const state = openingPosition({ flyers, houseRules: { ...house, OpeningRange: 1 } });
    expect(run(state, (each, say) => exchangeFire(each, "Blue", say), "0").ask.modifiers).toBe(needs);
  });

  test.each([
    [{ NearWakeRoll: 4 }, 1, ["thrust"], "4 or more at range 1"],
    [{ FarWakeRoll: 6 }, 2, ["thrust"], "6 or more at range 2"],
    [{ RamRoll: 2 }, 0, ["ram 1", "0"], "2 or less"],
  ])("a move under %j", (houseRules, astern, orders, needs) => {
    const state = openingPosition({ flyers, houseRules });
    state.flyers[0].at = { q: 0, r: -astern };
    expect(run(state, (each, say) => move(each, each.flyers[0], say), ...orders).ask.modifiers).toBe(needs);
  });

  test("jets are repaired on the roll that the house rule sets", () => {
    const state = openingPosition({ flyers, houseRules: { JetRepairRoll: 4 } });
    state.flyers[0].jetsOut = true;
    expect(lastOf(run(state, DUEL.play, 4))).toMatch(/^Repaired/);
  });

  test("where every hit strikes the hull, the forecast has no other cause of defeat", () => {
    const houseRules = { HullHitUpTo: 6, CabinHitUpTo: 6, GunHitUpTo: 6 };
    const { causes } = finish(forecast({ flyers, houseRules }, 100, 1));
    expect(new Set(causes.map(({ label }) => label.split(": ")[1]))).toEqual(new Set(["hull shot away"]));
  });
});

describe("a log", () => {
  test.each([DUEL, FIGHT, ASCENSION])("of format 1 is given every constant of $id", ({ constants, format1Constants }) =>
    expect(Object.keys(format1Constants).sort()).toEqual([...constants.keys()].sort()),
  );

  test("of a fight holds its tables: at 2 points a wound, McCoy's 18 against 8 does 6", () => {
    const shot = {
      attacker: 0,
      target: 1,
      weapon: 0,
      situation: filled(situationFields(skirmish.USUAL_RULES), { yards: 15 }),
    };
    const { entries } = feed(new Session(FIGHT, fightSetup({ PointsAWound: 2 }), 0), shot, [3, 3, 3, 3, 3, 3]);
    expect(JSON.parse(entries[0].move).setup.houseRules).toMatchObject({ PointsAWound: 2, HeavyCover: 3 });
    expect([entries.at(-1).outcome, replay(FIGHT, entries).ask.dice]).toEqual(["A hit, for 6 wounds.", 6]);
  });

  test("of a voyage holds the contest table, and one from before that replays on the printed table", () => {
    const { task } = voyage({ ContestEven: 9 }, "Any");
    const outcomeOf = (order) =>
      replay(VOYAGE, feed(new Session(VOYAGE, { houseRules: {} }, 0), order, [4, 4]).entries).entries.at(-1).outcome;
    expect([task, { ...task, table: undefined }].map(outcomeOf)).toEqual([
      expect.stringMatching(/^Column B/),
      expect.stringMatching(/^Column A/),
    ]);
  });

  test("of a voyage rolls every contest of a task on that table", () => {
    for (const [title, given] of [
      ["Guns", { weapon: "Elephant gun, explosive" }],
      ["Dropping"],
      ["Ramming"],
      ["A meteor", { victim: "someone" }],
      ["Landing"],
      ["Navigation"],
    ]) {
      const session = feed(
        new Session(VOYAGE, { houseRules: {} }, 0),
        voyage({ ContestLeast: 12, ContestMost: 12, ContestHopeless: 99 }, title, given).task,
      );
      while (session.ask.type === "roll") session.answer({ dice: Array(session.ask.dice).fill(6) });
      const targets = session.entries.flatMap(({ modifiers }) => /against \d+: (.*)/.exec(modifiers)?.[1] ?? []);
      expect([title, new Set(targets)]).toEqual([title, new Set(["12 or less"])]);
    }
  });

  test("of a voyage holds each task's tables", () => {
    const house = { HazardMeteorDice: 2, CrystalLuckThird: 2 };
    const [meteor, crystals] = ["A meteor", "Crystal"].map((title) => voyage(house, title).task);
    const { entries } = feed(
      new Session(VOYAGE, { houseRules: {} }, 0),
      meteor,
      [6, 6],
      { ...crystals, months: 12 },
      [3, 4],
      5,
    );
    expect(replay(VOYAGE, entries).entries.at(-1).outcome).toContain("last 22 months");
  });
});

describe("a table out of order", () => {
  test.each([
    [
      () => ether.rulesWith({ CabinHitUpTo: 1 }),
      '"Ether duel: hit location" out of order. "Cabin: up to" is 1, but must be at least "Hull: up to", which is 2.',
    ],
    [() => new Session(DUEL, { flyers, houseRules: { MagazineCriticalUpTo: 9 } }, 0), '"Bridge hit: up to" is 5'],
    [() => battle({ SecondGravityHeight: 0.2 }, { x: 9 }), '"Second band: up to" is 0.2'],
    [() => battle({ ThrustLimit: 5 }, { x: 9 }), '"Greatest Overthrust" is 4'],
    [() => battle({ PlanetRadius: 15 }, { x: 19 }), '"The station\'s orbit" is 14'],
    [() => voyage({ RayMilesSecond: 2 }, "The Ganymedan"), '"Magnetic ray, up to miles: second" is 2'],
    [() => voyage({ CrystalRollThird: 3 }, "Crystal"), '"Crystal life, 2D6 up to: third" is 3'],
    [() => voyage({ NavigatingLeast: 11 }, "Navigation"), '"Navigation: most" is 10'],
  ])("names the two constants (%#)", (work, message) => expect(work).toThrow(message));

  test("stops no other task", () =>
    expect(valueOf(voyage({ RayMilesSecond: 2 }, "Crystal", { total: 2 }), "CRYSTALLUCK")).toBe(1));
});

test.each([
  [[["RayMilesSecond", 2]], /out of order/],
  [
    [["RayMilesFrist", 2]],
    /^houseRules has "RayMilesFrist", which is not among HouseRules, .* nearest is "RayMilesFirst"/,
  ],
  [[["RayEffectFirst", -1]], /^RayEffectFirst in houseRules must be a whole number from 0/],
  [[["RayEffectFirst"]], /^RayEffectFirst in houseRules must be .* but is blank/],
  [[["RayEffectFirst", 1, "rayeffectfirst", 2]], /^houseRules has RayEffectFirst twice/],
  [[[3, 100]], /^houseRules must be HouseRules, or names and values in two columns or one row/],
  [[["RayEffectFirst"], [1]], /^houseRules must be HouseRules, or names and values in two columns or one row/],
])("a function refuses the house rules %j", (houseRules, message) =>
  expect(call("RAYEFFECT", 5, false, houseRules)).toEqual({
    error: "#VALUE!",
    message: expect.stringMatching(message),
  }),
);
