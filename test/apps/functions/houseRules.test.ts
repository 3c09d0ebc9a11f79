/** Functions under a workbook's rules. The helpers' constants are checked against the pane in games/houseRules.test.ts. */
import { Explainer } from "../../../src/features/audit/explain";
import { CONSTANTS, rulesWith } from "../../../src/features/catalogue/constants";
import { designOf } from "../../../src/features/ship/rules/design";
import { shipResult } from "../../../src/features/ship/rules/result";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { CALLS } from "../../../src/features/template/allGames";
import { designEntries, filledTemplate, template, workbookFor } from "../../../src/features/template/template";
import { journey } from "../../../src/features/travel/rules/journey";
import { PLACE } from "../../../src/features/travel/rules/places";
import { liveJourney } from "../../../src/features/travel/sheets/liveJourney";
import * as ether from "../../../src/games/ether/rules/constants";
import { ETHER_PORT, etherSpeedNeeded, ramOdds, wakeOdds } from "../../../src/games/ether/rules/flyer";
import { answer } from "../../../src/lib/rules/calculation";
import { cellsWritten } from "../../../src/workbook/edits/change";
import { insertFormula } from "../../../src/workbook/edits/insert";
import { Calculator } from "../../../src/workbook/formula/calculator";
import { literal, treeOf } from "../../../src/workbook/formula/syntax";
import { agree, calculating, lazilyCalculated } from "../../support/books";
import { asTyped } from "../../support/calculators";
import {
  callText,
  CLUB_CALLS,
  clubBook,
  passed,
  withClubCalls,
  withRows,
  withRules,
} from "../../support/clubFunctions";
import { nudged } from "../../support/designs";
import { copyOf, overlaid, typed, withCells } from "../../support/edits";
import { call } from "../../support/functions";
import { EXAMPLES } from "./examples";

const refused = (pattern) => ({ error: "#VALUE!", message: expect.stringMatching(pattern) });
const under = (rules, id, ...given) => call(id, ...withRules(id, given, rules));
const BOOK = filledTemplate("add-in", designEntries(ASTRONEF));
const RULE_BOOKS = [...new Set([...CALLS.values()].flatMap(({ ruleBook }) => ruleBook ?? []))];

test("only these functions, which use no constant, take no rules", () =>
  expect(
    [...CALLS.values()]
      .flatMap(({ id, parameters }) => (parameters.some(({ name }) => name === "houseRules") ? [] : id))
      .join(" "),
  ).toBe(
    "LOADEDACCELERATION EFFECTLEFT ETHERAGILITY ETHERMINUTES ETHERDAYS HEXRANGE COLLISIONDAMAGE DODGEBONUS HITODDS MARKTURN DICEODDS",
  ));

describe.each(RULE_BOOKS)("$range", ({ range, constants }) => {
  const usual = passed(BOOK, range);
  const examples = EXAMPLES.filter(([id, given]) => {
    const { ruleBook, parameters } = CALLS.get(id);
    return ruleBook?.range === range && given.length < parameters.length && !call(id, ...given).error;
  });

  test("has every constant of its game, and as it comes gives the book's answers", () => {
    expect(usual).toEqual(expect.arrayContaining([...constants.values()].map(({ name, value }) => [name, value])));
    for (const [id, given] of examples) expect([id, under(usual, id, ...given)]).toEqual([id, call(id, ...given)]);
  });

  const written = (argument) =>
    Array.isArray(argument) ? `{${argument.flat().map((each) => each ?? 0)}}` : literal(argument);
  const plain = examples.filter(([id, given]) => CALLS.get(id).plainFormula && !given.flat(2).includes(null));
  const formulas = (rules) => plain.map(([id, given]) => treeOf(callText(id, given.map(written), rules)));
  const [byName, byOwn] = [formulas(range), formulas("Own!A1:B2")];

  test.each([...constants.values()])("with $name changed, functions and their plain formulas agree", (constant) => {
    // A lower value keeps most tables in order.
    const value = [nudged(constant), constant.value - 1, constant.value].find(
      (each) => !under([[constant.name, each]], ...examples[0].slice(0, 2).flat()).error,
    );
    const own = { name: "Own", cells: { A2: { value: constant.name }, B2: { value } } };
    const book = overlaid({ ...BOOK, sheets: [...BOOK.sheets, own] }, typed({ [constant.name]: value }));
    const calculator = new Calculator(book, CALLS, undefined, Infinity);
    const rules = passed(book, range, calculator);
    const differing = plain.flatMap(([id, given], at) => {
      const answers = [under(rules, id, ...given), under(asTyped({ [constant.name]: value }), id, ...given)];
      if (answers[0].error) return answers[1].error ? [] : [[id, answers]];
      answers.push(...[byName, byOwn].map((trees) => calculator.evaluate(trees[at], "Own")));
      return answers.every((each) => agree(each, answers[0])) ? [] : [[id, answers]];
    });
    expect(differing).toEqual([]);
  });
});

describe("a function follows each constant as the pane does", () => {
  const SHIPS = [
    ["cigar", "Redgrave Standard", 0],
    ["cylinder", "Rolls Royce", 60],
    ["brick", "Tesla-Westinghouse", 30],
    ["cigar", "Redgrave Superlative", 100],
    ["cylinder", "Rolls Royce", 250],
  ].map(([hull, engineMake, cargoTons]) =>
    designOf({
      ...ASTRONEF,
      hull,
      engineMake,
      cargoTons,
      armoured: cargoTons > 0,
      people: 25,
      eightInchGuns: 1,
      maximGuns: 2,
      gatlingGuns: 0,
      pneumaticCannon: 0,
    }),
  );

  test.each([...CONSTANTS.values()])("$name, for ships and journeys", (constant) => {
    const house = { [constant.name]: nudged(constant) };
    const [rules, range] = [rulesWith(house), asTyped(house)];
    const pairs = [];
    const check = (expected, id, ...given) => pairs.push([id, under(range, id, ...given), expected]);
    for (const design of SHIPS) {
      const { hull, engineMake, armoured, maxAcceleration: g, enduranceWeeks, atmosphericPairs, rams } = design;
      const ship = shipResult(design, rules);
      check(ship.hullWeight, "HULLWEIGHT", ship.componentMass, ship.volume, hull, armoured);
      check(ship.hullCost, "HULLCOST", ship.hullWeight, hull);
      check(ship.crystalWidth, "CRYSTALWIDTH", g, ship.mass);
      check(ship.crystalMass, "CRYSTALMASS", ship.crystalWidth);
      check(ship.crystalCost, "CRYSTALCOST", ship.crystalMass);
      check(ship.crystalLifeMonths, "CRYSTALLIFE", ship.crystalWidth, g);
      check(ship.crystalGrowthMonths, "CRYSTALGROWTH", ship.crystalMass);
      check(ship.coreMass, "COREMASS", enduranceWeeks, ship.crystalMass);
      check(ship.coreCost, "CORECOST", ship.coreMass);
      check(ship.rechargeCost, "RECHARGECOST", ship.coreCost);
      check(ship.machineryCost, "MACHINERYCOST", ship.crystalCost, ship.coreCost, engineMake);
      check(
        ship.monthlyCost,
        "MONTHLYCOST",
        ship.crystalCost,
        ship.crystalLifeMonths,
        ship.rechargeCost,
        enduranceWeeks,
      );
      check(ship.repairModifier, "ENGINEMODIFIER", engineMake, "repair");
      check(ship.navigationModifier, "ENGINEMODIFIER", engineMake);
      check(ship.airSpeed, "AIRSPEED", ship.mass, atmosphericPairs, hull);
      check(ship.airDifficulty, "AIRDIFFICULTY", ship.mass, atmosphericPairs, hull);
      check(ship.body, "SHIPBODY", ship.mass, hull, armoured, rams > 0);
      check(ship.battleStations, "BATTLESTATIONS", 1, 1, 2);
    }
    for (const { name, ...part } of Object.values(rules.parts))
      for (const measure of ["cost", "mass", "volume"]) check(part[measure], "COMPONENT", name, 1, measure);
    const { galley, galleyExtension } = rules.parts;
    check(
      galley.cost + Math.ceil((41 - rules.galleyServes) / rules.extensionServes) * galleyExtension.cost,
      "GALLEY",
      41,
    );
    check(Math.ceil(41 / rules.lifeboatSeats), "LIFEBOATSNEEDED", 41);
    check(100 * rules.exchangeShare, "EXCHANGECOST", 100);
    check(rules.voyage.fighting.bombPrice + 2 * rules.voyage.fighting.torpedoPrice, "ORDNANCECOST", 1, 2);
    for (const gun of ["maximGun", "pneumaticCannon", "eightInchGun"])
      check(rules.parts[gun].seals, "SEALSYEAR", rules.parts[gun].name);
    for (const { value: to } of PLACE.options) {
      const { days, distance, peakSpeed } = journey({ from: "Earth", to, acceleration: 1, degrees: 40 }, rules);
      check(days, "TRAVELDAYS", "Earth", to, 1, 40);
      check(distance, "TRAVELDISTANCE", "Earth", to, 40);
      check(days, "DISTANCEDAYS", distance, 1);
      check(peakSpeed, "PEAKSPEED", distance, 1);
    }
    const daysTo = (to, degrees) => journey({ from: "Earth", to, acceleration: 1, degrees }, rules).days;
    check(daysTo(400, 180), "TRAVELDAYSON", "Earth", 400, 1, "1909-09-24");
    const [[, ...planets], , , [, ...fromEarth]] = under(range, "TRAVELTABLE", 1);
    pairs.push(...planets.map((to, at) => ["TRAVELTABLE", fromEarth[at], daysTo(to, 0)]));
    expect(pairs.filter(([, given, expected]) => !agree(given, expected))).toEqual([]);
  });

  test.each([...ether.CONSTANTS.values()])("$name, for ether flyers", (constant) => {
    const house = { [constant.name]: /UpTo$/.test(constant.name) ? constant.value - 1 : nudged(constant) };
    const [rules, range] = [ether.rulesWith(house), Object.entries(house)];
    expect(under(range, "RAMODDS", 1)).toBe(ramOdds(1, rules));
    for (const hexes of [1, 2]) expect(under(range, "WAKEODDS", hexes)).toBe(wakeOdds(hexes, rules));
    for (const { value: to } of ETHER_PORT.options.filter(({ value }) => value !== "Earth")) {
      const needed = etherSpeedNeeded("Earth", to, rules);
      expect([needed, needed - 0.01].map((speed) => under(range, "ETHERREACH", speed, to))).toEqual([true, false]);
    }
  });

  test("switches and house defaults, unless an argument replaces them", () => {
    const save = [["SaveStrictlyUnder", "0"]];
    expect([under(save, "SAVEODDS", 3), under(save, "SAVEODDS", 3, true)]).toEqual([3 / 6, 2 / 6]);
    expect(under([["HalveResearch", "0"]], "EXPERIMENTSKILL", 10, -1)).toBe(9);
    const days = [["FighterHealingDays", 4]];
    expect([under(days, "RECOVERYDAYS", 3), under(days, "RECOVERYDAYS", 3, 5)]).toEqual([12, 15]);
  });
});

describe("a club's rows and places", () => {
  const CLUB = clubBook();
  const [RULES, DESIGN] = [passed(CLUB, "HouseRules"), passed(CLUB, "ShipDesign")];
  const ship = (rules, result, ...changes) =>
    call(
      "SHIP",
      result,
      DESIGN,
      rules,
      changes.map((each) => [each].flat().map((cell) => [cell])),
    );
  const near = (value) => expect.closeTo(value, 6);

  test.each(CLUB_CALLS)("%s%j", (id, given, expected) => expect(under(RULES, id, ...given)).toEqual(near(expected)));

  test("give the same with a decimal comma", () => {
    const commas = RULES.map(([key, value]) => [key, /\]$/.test(key) ? value.replace(/(\d)\.(\d)/g, "$1,$2") : value]);
    expect(commas).not.toEqual(RULES);
    for (const [id, given, expected] of CLUB_CALLS) expect(under(commas, id, ...given)).toEqual(near(expected));
  });

  test("give the same in plain formulas", () => {
    const { book, cases } = withClubCalls(CLUB);
    const value = calculating(book, "Calls");
    for (const { formula, address, answer } of cases)
      expect([formula, value(address)]).toEqual([formula, near(answer)]);
    for (const unknown of ['ASTRO.ORBITRADIUS("V*",HouseRules)', 'ASTRO.ENGINEMODIFIER("V*",,HouseRules)'])
      expect(value(unknown)).toEqual({ error: "#N/A" });
  });

  test("give the same after their Tables are sorted", () => {
    const sorted = RULES.map(([key, value]) => [key, /\]$/.test(key) ? value.split("¦").reverse().join("¦") : value]);
    for (const [id, given, expected] of CLUB_CALLS) expect(under(sorted, id, ...given)).toEqual(near(expected));
  });

  test("are priced by SHIP as on the Ship sheet", () => {
    const onSheet = (EngineMake, Hull) =>
      near(calculating(overlaid(CLUB, typed({ EngineMake, Hull, Extra9Name: "Suite", Extra9Count: 2 })))("TotalCost"));
    const [makes, hulls] = [
      ["vickers", "R*"],
      ["Aluminium", "=Slab"],
    ];
    expect(
      ship(RULES, "totalCost", "engineMake", makes, "hull", hulls, "extra9Name", "suite", "extra9Count", 2),
    ).toEqual(makes.map((make) => hulls.map((hull) => onSheet(make, hull))));
  });

  test("take a blank from a constant that SHIP varies", () => {
    const [[low], [high]] = ship(RULES, "machineryCost", "engineMake", "Vickers", "RollsRoyceShare", [0, 0.5]);
    const [[crystal], [core]] = ["crystalCost", "coreCost"].flatMap((key) => ship(RULES, key));
    expect([low, high]).toEqual([1800, near(1800 + (crystal + core) / 2)]);
  });

  test("add their planet to TRAVELTABLE", () =>
    expect(under(RULES, "TRAVELTABLE", 1)[0].slice(-2)).toEqual(["Pluto", "Vulcan"]));

  test("are unknown without the rules", () => {
    expect(ship(null, "totalCost", "engineMake", "Vickers")).toEqual(
      refused(/or Tesla-Westinghouse, but is "Vickers"/),
    );
    expect(ship(null, "totalCost", "extra9Name", "Suite")).toEqual(refused(/"Suite", which is not in the catalogue/));
  });

  test("an extra with no figures in a range of an earlier release still costs nothing", () => {
    const design = [
      ["enginePairs", 1],
      ["maxAcceleration", 2],
      ["enduranceWeeks", 10],
    ];
    expect(call("SHIP", "totalCost", [...design, ["extra1Name", "Piano"], ["extra1Count", 1]])).toEqual(
      call("SHIP", "totalCost", design),
    );
  });

  test.each([
    [{ Name: "Napier", Base: 5 }, "Napier", /"Napier", in the table Makes, cannot be used/],
    [{ Name: "Napier", Base: "1,500", Share: 1 }, "Napier", /"Napier", in the table Makes, cannot be used/],
    [{ Name: "Napier", Like: "Bentley" }, "Napier", /cannot be used. .*Like/],
    [{ Name: "r*", Base: 5, Share: 1 }, "R*", /cannot be used. .*Name/],
  ])("a bad row, %j, stops only the calls that name it", (row, name, message) => {
    const rules = passed(withRows(CLUB, { Makes: [row] }), "HouseRules");
    expect([under(rules, "ENGINEMODIFIER", name), ship(rules, "mass", "engineMake", name)]).toEqual([
      refused(message),
      refused(message),
    ]);
    expect([under(rules, "ENGINEMODIFIER", "Vickers"), ship(rules, "mass")]).toEqual([1, ship(RULES, "mass")]);
  });

  test.each([
    [{ over: "R*", Base: { formula: "1/0" } }, /^Makes\[Base\] is missing, holds an error/],
    [{ over: "R*", Name: "A¦B" }, /table Makes holds ¦/],
    [{ over: "Rolls Royce", Name: "Royce" }, /^RollsRoyceBase in houseRules must be .* but is blank/],
  ])("a fault in one Table, %j, stops only the calls that use it", (row, message) => {
    const rules = passed(withRows(CLUB, { Makes: [row] }), "HouseRules");
    expect([under(rules, "ENGINEMODIFIER", "Redgrave Standard"), ship(rules, "mass")]).toEqual([
      refused(message),
      refused(message),
    ]);
    expect([
      under(rules, "HULLCOST", 1, "Aluminium"),
      under(rules, "NAVDIFFICULTY", 1),
      under(rules, "ORBITRADIUS", "Vulcan"),
    ]).toEqual([1400, 7, 13]);
  });

  test("a planet that is renamed, or has no orbit, takes its moons with it and leaves the rest", () => {
    const places = [
      { over: "Pluto", Name: "Yuggoth" },
      { over: "Vulcan", Orbit: undefined },
    ];
    const rules = passed(withRows(CLUB, { Places: places }), "HouseRules");
    expect(["Yuggoth", "Pluto", "Vulcan", "Forge"].map((place) => under(rules, "ORBITRADIUS", place))).toEqual([
      3673.5,
      refused(/^place must be Mercury/),
      refused(/"Vulcan", in the table Places, cannot be used/),
      refused(/Correct its planet, Vulcan/),
    ]);
  });

  test("500 rows in each Table reach a function", () => {
    const rows = (figures) =>
      Array.from({ length: 500 }, (_, at) => ({ name: `The club's own, number ${at}`, ...figures(at + 1 / 3) }));
    const catalogue = {
      makes: rows((base) => ({ base, share: 0 })),
      hulls: rows((price) => ({ like: "cigar", price })),
      parts: rows((cost) => ({ volume: 1, mass: 1, cost })),
    };
    const rules = passed(workbookFor({ ...ASTRONEF, catalogue }, "add-in", []), "HouseRules");
    const last = catalogue.makes.at(-1).name;
    expect([
      under(rules, "MACHINERYCOST", 1, 1, last),
      under(rules, "HULLCOST", 1, last),
      under(rules, "COMPONENT", last, 1),
    ]).toEqual(Array(3).fill(near(499 + 1 / 3)));
  });

  test("Explain names the rule that a call uses", () => {
    const book = lazilyCalculated(withCells(CLUB, { "Ship!Z1": { formula: "ASTRO.CRYSTALCOST(21.93,HouseRules)" } }));
    const { calls, terms } = new Explainer(book, template([])).explain({ sheet: "Ship", address: "Z1" });
    expect(calls[0].plainFormula).toMatchObject({ formula: "21.93*CrystalPrice", value: near(26_316) });
    expect(terms).toMatchObject([{ label: "Crystal price", value: 1200 }]);
  });
});

test("another game's range is refused, and the error names the right one", () =>
  expect(under(passed(BOOK, "HouseRules"), "PRISMSKILL", 4)).toEqual(refused(/not among PrismHouseRules/)));

describe("Insert", () => {
  const inserted = (book, what) => {
    const withSheet = { ...book, sheets: [...book.sheets, { name: "Mine", cells: {} }] };
    const written = cellsWritten(insertFormula(withSheet, { sheet: "Mine", address: "A1" }, what, CALLS));
    return withCells(
      copyOf(withSheet),
      Object.fromEntries(written.map(({ address, cell }) => [`Mine!${address}`, cell])),
    );
  };
  const formulaIn = (book, address) => book.sheets.at(-1).cells[address].formula;

  test.each(["add-in", "plain"])("in the %s edition follows later changes to the rules", (edition) => {
    const book = inserted(
      clubBook(edition),
      liveJourney({ from: "Earth", to: "Vulcan", acceleration: 0.5, degrees: 0 }),
    );
    expect(formulaIn(book, "B5")).toMatch(
      edition === "plain" ? /^(?!.*ASTRO)/ : /^ASTRO.TRAVELDAYS\(B1,B2,B3,B4,,HouseRules\)$/,
    );
    const later = withRows(overlaid(book, typed({ Gravity: 128.8 })), { Places: [{ over: "Vulcan", Orbit: 139.5 }] });
    expect(calculating(later, "Mine")("B5")).toBeCloseTo(1.43, 2);
  });

  test("leaves out a skipped argument, and refers to a constant only where the workbook has its game", () => {
    const what = answer("Difficulty", 7, "", "SHOTDIFFICULTY", [
      ["Yards", 20],
      ["Range", 30],
      ["Cover", [{ constant: "HeavyCover", value: 3 }]],
    ]);
    const cells = (book) => ["B3", "B4"].map((address) => formulaIn(inserted(book, what), address));
    expect(cells(BOOK)).toEqual(["HeavyCover", "ASTRO.SHOTDIFFICULTY(B1,B2,B3,CombatHouseRules)"]);
    expect(cells(clubBook())).toEqual([undefined, "ASTRO.SHOTDIFFICULTY(B1,B2,B3)"]);
    const contest = answer("Odds", 1, "", "CONTESTODDS", [
      ["Attack", 5],
      ["Defence", 5],
      ["Divisor", null],
      ["Modifier", 1],
    ]);
    expect(formulaIn(inserted(BOOK, contest), "B4")).toBe("ASTRO.CONTESTODDS(B1,B2,,B3,HouseRules)");
  });
});
