import { rulesWith, USUAL_RULES } from "../../../src/features/catalogue/constants";
import { readBrief } from "../../../src/features/optimiser/rules/brief/brief";
import { shipFor } from "../../../src/features/optimiser/rules/brief/proposal";
import { readSentence } from "../../../src/features/optimiser/rules/brief/sentence";
import { shipResult } from "../../../src/features/ship/rules/result";
import { finish } from "../../../src/lib/longWork";
import SET_A from "../../data/briefs-a.json";
import SET_B from "../../data/briefs-b.json";

const proposal = (text) => finish(shipFor(readBrief(text), USUAL_RULES));
const ship = (text) => proposal(text).design;
const price = (design) => shipResult(design).totalCost;
const faults = (design) => shipResult(design).warnings;

describe("a sentence", () => {
  test.each([
    ["a small yacht", { role: "yacht", firstClass: 2, to: "Mars", andBack: true }],
    ["six passengers", { role: "yacht", firstClass: 6, cargoTons: 0, maximGuns: 0 }],
    ["100 tons of ore", { role: "freighter", cargoTons: 100, dense: true, secondClass: 0 }],
    ["50 tons to Mars", { role: "freighter", dense: false, andBack: false }],
    ["A miner: 100 tons of iron ore from the asteroids", { role: "miner", from: "Ceres", to: "Earth" }],
    ["twenty-five passengers to Venus", { role: "liner", secondClass: 25, cargoTons: 0, to: "Venus" }],
    ["a hundred and twenty passengers and two thousand five hundred tons", { secondClass: 120, cargoTons: 2500 }],
    ["half a dozen guests and a cannon", { firstClass: 6, pneumaticCannon: 1 }],
    ["10 first class, 20 2nd-class and 5 passengers", { firstClass: 10, secondClass: 25 }],
    ["a warship with 9 guns, 1908", { eightInchGuns: 3, gatlingGuns: 6, year: 1908 }],
    ['two 8" guns and 4 x Maxim guns', { role: "warship", eightInchGuns: 2, maximGuns: 4, gatlingGuns: 0 }],
    ["twenty eight-inch guns", { eightInchGuns: 20 }],
    ["an unarmed yacht for six, under £200,000", { firstClass: 6, maximGuns: 0, pneumaticCannon: 0, budget: 200_000 }],
    ["an armed freighter with a budget of £1.5m", { maximGuns: 1, pneumaticCannon: 1, budget: 1_500_000 }],
    ["a yacht, budget 120 000", { budget: 120_000 }],
    ["a liner for half a million pounds", { budget: 500_000, secondClass: 60 }],
    ["a yacht without guns, budget 90k", { maximGuns: 0, budget: 90_000 }],
    ["a liner on the Earth-Ganymede run", { from: "Earth", to: "Ganymede" }],
    ["an explorer between Mars and Saturn, staying a year", { from: "Mars", to: "Saturn", stayWeeks: 52 }],
    ["I want a yacht called Morning Star to go from the Moon to Venus", { name: "Morning Star", from: "Moon" }],
    ["1910 tons to Mars one way", { cargoTons: 1910, year: undefined, andBack: false }],
    ["Carry 6 people to Mars, round trip, staying for 4 weeks, by 1905", { stayWeeks: 4, andBack: true, year: 1905 }],
  ])("%s", (text, brief) => expect(readBrief(text)).toMatchObject({ ...brief, unread: [] }));

  test.each([
    ["5 passengers to Vulcan", ["to Vulcan"]],
    ["a fast yacht with a ballroom and 3 pianos, to Mars", ["a fast yacht", "with a ballroom", "and 3 pianos"]],
    ["-5 tons to Mars", ["-5 tons"]],
    ["to Mars and then to Venus", ["and then to Venus"]],
    ["10 passengers and 20 passengers", ["and 20 passengers"]],
    ["a yacht for $50,000", ["for $50,000"]],
    ["over £5,000", ["over £5,000"]],
  ])("%s is only partly understood", (text, unread) => expect(readBrief(text).unread).toEqual(unread));

  test.each([
    ["A 100-ton yacht", { unread: ["A 100-ton yacht"] }],
    ["a yacht of 100 tons to Mars", { to: "Mars", unread: ["a yacht of 100 tons"] }],
    [
      "A Venus mail packet for 12 passengers, as cheap as possible",
      { role: "liner", to: "Venus", passengers: 12, unread: [] },
    ],
    ["a liner for a hundred and twenty passengers", { role: "liner", passengers: 120, unread: [] }],
    ["a yacht, not armed", { role: "yacht", guns: 0, unread: [] }],
    ["to Mars, no return", { to: "Mars", andBack: false, unread: [] }],
    ["a liner, at least £500,000", { role: "liner", unread: ["at least £500,000"] }],
    ["a warship with six 1000 pound bombs", { role: "warship", unread: ["with six 1000 pound bombs"] }],
    ["an unarmed yacht, no cargo", { role: "yacht", guns: 0, cargoTons: 0, unread: [] }],
  ])("%s is read with nothing added", (text, parsed) => expect(readSentence(text)).toEqual(parsed));

  // Two models that had not seen the parser each wrote and labelled 100 sentences.
  test.each([
    ["a", SET_A],
    ["b", SET_B],
  ])("of set %s is never misread, and most of what it states is understood", (_, set) => {
    let [stated, understood] = [0, 0];
    for (const { text, says } of set) {
      const { unread: _, ...parsed } = readSentence(text);
      // A ship with guns is armed, and the game's only cannon is the pneumatic one.
      const hasGuns = ["guns", "maximGuns", "gatlingGuns", "eightInchGuns"].some((key) => says[key] > 0);
      const truths = {
        ...(hasGuns && { isArmed: true }),
        ...(/cannons/.test(text) && { pneumaticCannon: says.guns }),
        ...says,
      };
      expect({ text, ...truths }).toMatchObject({ text, ...parsed });
      stated += Object.keys(says).length;
      understood += Object.keys(says).filter((key) => key in parsed).length;
    }
    expect([set.length, understood / stated > 0.6]).toEqual([100, true]);
  });

  test("is overridden by a role that the user chose, and keeps its numbers", () =>
    expect(readBrief("a yacht for 12 passengers", "liner")).toMatchObject({ role: "liner", secondClass: 12 }));
});

test("the manual's first brief gives a complete ship, with the power to leave Jupiter", () => {
  const design = ship("20 first-class passengers and 50 tons to Jupiter and back, in 1910");
  // 576.6 million miles at 0.5 g is 10.07 days. Twice that, and a quarter more, is 3.6 weeks.
  expect(design).toMatchObject({ type: "Liner", firstClass: 20, cargoTons: 50, year: 1910, maxAcceleration: 3 });
  expect(design).toMatchObject({ supplyWeeks: 4, enduranceWeeks: 4, fourthClass: 2, lifeboats: 2 });
  expect(design.thirdClass).toBe(2 + design.enginePairs);
  expect(faults(design)).toEqual([]);
});

// The typical features of each of the book's ships, from section 3.6.
const FEATURES = {
  yacht: { hull: "cigar", firstClass: 4, rams: 1, engineMake: "Redgrave Standard", enduranceWeeks: 52 },
  liner: { hull: "cylinder", strongRooms: 1, maxAcceleration: 3, telescopes: 2, maximGuns: 0 },
  freighter: { hull: "cylinder", cargoTons: 300, cargoYardsPerTon: 1, engineMake: "Tesla-Westinghouse" },
  miner: { armoured: true, cargoTons: 150, supplyWeeks: 26, maximGuns: 1, pneumaticCannon: 1, maxAcceleration: 2.5 },
  warship: { hull: "brick", controlRoom: "military", eightInchGuns: 2, gatlingGuns: 4, bombs: 6, lifeboats: 0 },
  explorer: { firstClass: 2, navigationEngine: 5, engineMake: "Redgrave Superlative", enduranceWeeks: 100 },
};

describe.each(Object.entries(FEATURES))("a %s", (role, features) => {
  test("has the typical features of the book's ship", () => expect(ship(`a ${role} in 1919`)).toMatchObject(features));

  test.each(["in 1900", "in 1903 to Ganymede", "in 1904, small", "in 1907 with 3 8-inch guns", "large, to Pluto"])(
    "%s raises no warning",
    (rest) => expect(faults(ship(`a ${role} ${rest}`))).toEqual([]),
  );
});

test.each([
  ["to the Moon", "Tesla-Westinghouse", 1.5],
  ["from the Moon to Earth", "Tesla-Westinghouse", 1.5],
  ["from the Moon to Mars", "Rolls Royce", 1.5],
  ["from Ganymede to Venus", "Rolls Royce", 3],
])("a liner %s has the cheapest suitable make, and enough power", (route, engineMake, maxAcceleration) =>
  expect(ship(`20 passengers ${route} in 1910`)).toMatchObject({ engineMake, maxAcceleration }),
);

test("a small ship is given no ballast", () => {
  const design = ship("a liner for 1 passenger to the Moon, with no cargo");
  expect(design).toMatchObject({ atmosphericPairs: 1, cargoTons: 0 });
  expect(shipResult(design).mass).toBeLessThan(50);
});

test("a warship from before the 8-inch gun has cannon, and says so", () => {
  const { design, reasons } = proposal("a warship in 1902");
  expect(design).toMatchObject({ eightInchGuns: 0, pneumaticCannon: 2, bombs: 0, controlRoom: "civilian" });
  expect(reasons.join(" ")).toContain("No 8-inch gun was made before 1905");
});

test("a budget reduces the ship's margins but never its load, and the lowest price quoted can be met", () => {
  const whole = ship("a yacht to Jupiter");
  expect(ship(`a yacht to Jupiter for £${Math.ceil(price(whole))}`)).toEqual(whole);
  let least = "";
  try {
    ship("a yacht to Jupiter for £1,000");
  } catch ({ message }) {
    least = /costs £([\d,]+), against a budget of £1,000/.exec(message)[1];
  }
  const { design, reasons } = proposal(`a yacht to Jupiter for £${least}`);
  expect(price(design)).toBeLessThan(price(whole));
  expect(price(design)).toBeLessThanOrEqual(Number(least.replaceAll(",", "")));
  expect(design).toMatchObject({ firstClass: 4, maximGuns: 2, maxAcceleration: 3, rams: 0, supplyWeeks: 2 });
  expect(faults(design)).toEqual([]);
  expect(reasons.at(-1)).toMatch(/without stores and charge beyond the journey, acceleration beyond 3 g, a ram/);
});

test("the ship is designed under the house rules, and includes them", () => {
  const houseRules = { LifeboatSeats: 5 };
  const { design } = finish(shipFor(readBrief("a yacht for 8"), rulesWith(houseRules), { houseRules }));
  expect(design).toMatchObject({ houseRules, lifeboats: Math.ceil((8 + design.enginePairs) / 5) });
});

test.each([
  ["5 tons to Mars in 1850", "before 1900"],
  ["from Ganymede to Ganymede", "would start at Ganymede"],
])("%s is refused", (text, why) => expect(() => ship(text)).toThrow(why));
