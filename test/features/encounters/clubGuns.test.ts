import { craftOf } from "../../../src/features/campaign/rules/craft";
import { rulesOf } from "../../../src/features/catalogue/constants";
import { VOYAGE } from "../../../src/features/encounters/rules/game";
import { shotsOf } from "../../../src/features/encounters/rules/shots";
import { replay } from "../../../src/lib/dice/replay";
import { GUNBOAT, PARTS, shipWith } from "../../support/clubGuns";
import { calculate, happened, opponent, played } from "../../support/voyage";

const PIRATE = opponent("Pirate", 500, 80);
const asking = (design, title, values, condition) => {
  const rules = rulesOf(design);
  return calculate(title, values, { ship: craftOf(design, rules, { condition }), other: PIRATE, rules });
};
const firing = (design, weapon, values) => asking(design, "Guns", { weapon, ...values });

test("a club's gun has its own Effect and wounds, and uses a round", () => {
  const { task } = firing(GUNBOAT, "Hotchkiss gun, explosive");
  // 20 less 15 is 5, against BODY 4, which needs 8: 6 is column B.
  const { entries, state } = played(task, [1, 1], [3, 3]);
  expect(state.results[0].events).toEqual([
    {
      who: "Astronef",
      event: "Astronef aims a shot from the Hotchkiss gun at Pirate, and hits.",
      ammunition: { weapon: "Hotchkiss gun", rounds: -1 },
    },
    expect.objectContaining({ event: expect.stringMatching(/reaches the inside\. Someone is injured/) }),
  ]);
  expect(entries.map(({ outcome }) => outcome).join()).toContain("reaches the inside with Effect 5.");
  expect(replay(VOYAGE, entries).state).toEqual(state);
});

test("a weapon has the special rules of the one that it is like", () => {
  expect(firing(GUNBOAT, "Hotchkiss gun, incendiary").task).toMatchObject({ effect: 15, burn: { aPip: 0.5 } });
  expect(firing(shipWith([["Nordenfelt", 1]]), "Nordenfelt").task).toMatchObject({ effect: 17, jam: { defence: 4 } });
  // Their skill of 6, and 6 for one bomb.
  expect(firing(GUNBOAT, "Small bomb").task).toMatchObject({ effect: 22, toHit: { defence: 12 } });
  const { task } = asking(GUNBOAT, "Dropping", { bombs: 3, victim: "nobody" });
  expect([task.effect, happened(task, [6, 6])[0].ammunition]).toEqual([22, { weapon: "Small bomb", rounds: -3 }]);
});

test("a weapon with no Rounds needs no ammunition", () =>
  expect(happened(firing(GUNBOAT, "Heat ray").task, [6, 6])).toEqual([
    { who: "Astronef", event: "Astronef aims a shot from the Heat ray at Pirate, and misses." },
  ]));

test("the book's Maxim takes an Effect and Wounds from its row", () => {
  const design = shipWith([["Maxim gun", 1]], {}, [{ name: "Maxim gun", effect: 16, wounds: "F F I" }]);
  const { task, remarks } = firing(design, "Maxim gun");
  expect(task).toMatchObject({ effect: 16, spends: ["maximGuns", 1], victim: { columns: { C: ["I"] } } });
  expect(remarks.filter(Boolean)).toEqual([]);
});

test("it is not fired with no rounds, without seals, or with Wounds that cannot be read", () => {
  const refusal = ({ task, refusal }) => task ?? refusal;
  const spent = { rounds: [{ weapon: "hotchkiss gun", rounds: -90 }] };
  const nasty = shipWith([["Heat ray", 1]], {}, [{ ...PARTS[1], wounds: "nasty" }]);
  expect(
    [
      asking(GUNBOAT, "Guns", { weapon: "Hotchkiss gun, explosive" }, spent),
      asking(GUNBOAT, "Dropping", { bombs: 5 }),
      firing(GUNBOAT, "Heat ray", { isVacuum: true }),
      firing(nasty, "Heat ray"),
    ].map(refusal),
  ).toEqual([
    "Astronef has no rounds for the Hotchkiss gun.",
    "Astronef has only 4 rounds for the Small bomb.",
    "It can never fire through a vacuum seal.",
    expect.stringMatching(/^In the Catalogue, Heat ray has "nasty" under Wounds, which must be .* such as F I C\/K\.$/),
  ]);
  expect(firing(nasty, "Heat ray", { wounds: "F I C" }).task.victim.columns.A).toEqual(["F"]);
});

test("a ship is offered the club's weapons that it has, and a stranger all of them", () => {
  const design = shipWith([["torpedo", 1]], {}, [...PARTS, { name: "torpedo", like: "1000 lb bomb" }]);
  const rules = rulesOf(design);
  const own = (ship) => [...shotsOf(ship, rules).keys()].slice(7, -2);
  expect([own(craftOf(design, rules)), own(PIRATE).length]).toEqual([["torpedo", "Torpedo (2)"], 7]);
});

test("a club's telescope, navigation engine, lifeboat and make count in a voyage", () => {
  const design = shipWith(
    [
      ["Refractor", 1],
      ["Orrery", 1],
      ["Pinnace", 3],
    ],
    { engineMake: "Vickers" },
  );
  // 6, 1 for a Rolls Royce, and -3. The ray's 75 at 5 miles is halved.
  expect(asking(design, "Navigation", { babbage: "made" }).values[0]).toBe(4);
  expect(asking(design, "The Ganymedan").values[0]).toBe(37.5);
  expect(asking(design, "Lifeboats", { people: 12 }).values[0]).toBe(20 / 4);
});
