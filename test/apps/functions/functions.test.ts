import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { CALLS } from "../../../src/features/template/allGames";
import RELEASED from "../../data/released-functions.json";
import { call, DIST, INVOCATION, METADATA, REGISTERED } from "../../support/functions";
import { TRAVEL_TIMES } from "../../support/travel";
import { EXAMPLES, expectation } from "./examples";

const refused = (pattern) => ({ error: "#VALUE!", message: expect.stringMatching(pattern) });

describe("the build", () => {
  test("lists and registers every function of the catalogue, with its parameters", () => {
    const shape = ({ id, description, parameters }) => [
      id,
      [description, parameters.map(({ name, optional, description }) => [name, optional ?? false, description])],
    ];
    expect(Object.fromEntries(METADATA.map(shape))).toEqual(Object.fromEntries([...CALLS.values()].map(shape)));
    expect(Object.keys(REGISTERED).sort()).toEqual([...CALLS.keys()].sort());
  });

  test.each(RELEASED)("%s keeps its released parameters and result", (id, takes, gives) => {
    const { parameters, result } = METADATA.find((each) => each.id === id);
    const written = parameters.map(
      ({ name, optional, dimensionality }) =>
        `${name}${dimensionality === "matrix" ? "[][]" : ""}${optional ? "?" : ""}`,
    );
    const released = takes.split(" ");
    expect(written.slice(0, released.length)).toEqual(released);
    expect(written.slice(released.length).filter((added) => !added.endsWith("?"))).toEqual([]);
    expect(result.dimensionality ?? result.type).toBe(gives);
  });

  test("a default named in the help is the default that is used", () => {
    const named = [...CALLS.values()].flatMap(({ id, parameters }) =>
      parameters.flatMap(({ name, description, fallback }) => {
        const [, after, before] =
          /Default (\S+?)[.,;](?: |$)|("[^"]+"|\w+) \((?:\w+, )?the default\)/.exec(description) ?? [];
        return (after ?? before) ? { id, name, said: after ?? before, fallback } : [];
      }),
    );
    expect(named.length).toBeGreaterThan(40);
    expect(named.filter(({ said, fallback }) => said !== fallback)).toEqual([]);
  });

  test("leaves help, examples, plain formulas and the formula parser out of the bundle", () => {
    const bundle = readFileSync(join(DIST, "functions.js"), "utf8");
    const unread = [
      "Width of each amplifier",
      "Pairs of developing engines.",
      "250,80,40,3",
      "ROUNDUP(",
      "BinaryExpression",
    ];
    expect(unread.filter((text) => bundle.includes(text))).toEqual([]);
  });

  test.each(METADATA)(
    "$id has help for the formula bar, and is pure",
    ({ id, name, description, parameters, options }) => {
      expect(name).toBe(id);
      expect(id).toMatch(/^[A-Z]{4,}$/);
      for (const help of [description, ...parameters.map((each) => each.description)])
        expect(help).toMatch(/^.{8,200}\.$/);
      for (const { type, customEnumId } of parameters) expect(type).toBe(customEnumId ? "string" : "any");
      expect(options).toBeUndefined();
    },
  );

  test("word arguments have autocomplete, but a place must still accept an orbit", () => {
    const { enums } = JSON.parse(readFileSync(join(DIST, "functions.json"), "utf8"));
    const offered = (id, name) => {
      const { customEnumId } = METADATA.find((each) => each.id === id).parameters.find((each) => each.name === name);
      return enums.find((each) => each.id === customEnumId)?.values.map(({ stringValue }) => stringValue);
    };
    expect(offered("HULLWEIGHT", "hull")).toEqual(["cigar", "cylinder", "brick"]);
    expect(offered("MACHINERYCOST", "make")).toContain("Rolls Royce");
    expect(offered("SHIP", "result")).toContain("totalCost");
    expect([offered("TRAVELDAYS", "from"), offered("HULLWEIGHT", "armoured")]).toEqual([undefined, undefined]);
    expect(call("HULLWEIGHT", 100, 100, "0")).toBe(20);
    // Excel shows the name, and a user may type what they see.
    const choices = enums.flatMap(({ values }) => values);
    expect(choices.filter(({ name, stringValue }) => name !== stringValue)).toEqual([]);
    expect(choices.map(({ name }) => name)).toContain("Control room, civilian");
  });

  test("keeps the bundle within 40 KB gzipped", () => {
    expect(gzipSync(readFileSync(join(DIST, "functions.js"))).length).toBeLessThanOrEqual(40_000);
  });
});

describe("answers", () => {
  test.each(EXAMPLES)("%s%j is %j", (id, given, answer) => expect(call(id, ...given)).toEqual(expectation(answer)));

  test("every function that gives one value has an example above", () => {
    const single = METADATA.filter(({ result }) => result.dimensionality !== "matrix").map(({ id }) => id);
    expect([...new Set(EXAMPLES.map(([id]) => id))].sort()).toEqual(single.sort());
  });

  test("TRAVELTABLE spills the printed tables under their headings", () => {
    expect(METADATA.find(({ id }) => id === "TRAVELTABLE").result.dimensionality).toBe("matrix");
    for (const { table, from, to, row, column, days } of TRAVEL_TIMES) {
      const grid = call("TRAVELTABLE", 0.5, table);
      expect([grid[row + 1][0], grid[0][column + 1], grid[row + 1][column + 1]]).toEqual([
        from,
        to,
        expect.closeTo(days, 1),
      ]);
    }
    expect(call("TRAVELTABLE", 1).map((row) => row.length)).toEqual(Array(10).fill(10));
  });
});

describe("arguments", () => {
  test.each([null, undefined, "", "  "])("an optional one that is %p takes its default", (blank) => {
    expect(REGISTERED.CRYSTALWIDTH(5, 99.6, blank, blank, INVOCATION)).toBeCloseTo(3.32, 9);
  });

  describe.each([0, null])("a blank cell arriving as %p", (blank) => {
    test("gives the default for a word argument", () =>
      expect(call("HULLWEIGHT", 74, 245.4, blank, blank, blank)).toBeCloseTo(25.5596, 9));
    test("counts as 0 where 0 is allowed", () =>
      expect(call("ETHERAGILITY", 2.6, blank, blank, blank, blank)).toBe(2.6));
    test("is refused where a number is required", () =>
      expect(call("CRYSTALWIDTH", 5, blank)).toEqual(refused(/^shipMass must be a number above 0/)));
    test("is skipped in a range", () =>
      expect(
        call("COMBINATIONSKILL", [
          [5, blank],
          ["", 13],
        ]),
      ).toBe(4));
    test("is refused as a place", () =>
      expect(call("TRAVELDAYS", blank, "Mars", 1)).toEqual(refused(/^from must be Mercury/)));
  });

  test("the error for too little skill gives the shortfall", () =>
    expect(call("INVENTIONWEEKS", 10, -1, 1).message).toContain("3 points short of the 4"));

  test("a number typed as text is read as a number", () =>
    expect(call("CRYSTALWIDTH", " 5 ", "99.6")).toBeCloseTo(3.32, 9));

  test.each([
    ["CRYSTALWIDTH", [5, 99.6, 0], /^enginePairs must be a whole number, 1 or more, but is 0\.$/],
    ["CRYSTALWIDTH", [5, 99.6, 1.5], /^enginePairs/],
    ["CRYSTALWIDTH", [5, -1], /^shipMass/],
    ["CRYSTALWIDTH", ["fast", 99.6], /^maxAcceleration .* but is "fast"/],
    ["CRYSTALWIDTH", ["0x10", 99.6], /^maxAcceleration/],
    ["CRYSTALWIDTH", [true, 99.6], /^maxAcceleration .* but is true/],
    ["CRYSTALWIDTH", [5, { type: "Entity", text: "Astronef" }], /^shipMass .* an object/],
    ["CRYSTALWIDTH", [5, 99.6, {}], /^enginePairs .* an object/],
    ["CRYSTALWIDTH", [5, [[1], [2]]], /^shipMass .* a list/],
    ["COMBINATIONSKILL", [[[5, "good"]]], /^skills must be a range/],
    ["COMPONENT", ["Lifeboat", 2.5], /^count must be a whole number/],
    ["TRAVELDAYS", ["Earth", "Mars", 1, 3555], /^alignment .* degrees from -360 to 360, but is 3555/],
    ["TRAVELDISTANCE", ["Earth", "Mars", -360.5], /^alignment/],
    ["TRAVELTABLE", [1, 361], /^alignment/],
    ["MARKTURN", [45_000, 0, "fore"], /^facing/],
    ["MARKTURN", [0, -361, "fore"], /^bearing/],
    ["INVENTIONWEEKS", [10, -1, 12, 0], /^halve must be TRUE or FALSE, but is 0 or a blank cell/],
    ["PRISMATTACKS", [`Teeth (2,${"9".repeat(400)},0,1)`], /^attacks must be written like/],
    ["STARTINGMONEY", [7], /^wealthPoints must be a multiple of 5/],
    ["HULLWEIGHT", [74, 245.4, "sphere"], /^hull must be cigar, cylinder or brick/],
    ["HULLWEIGHT", [74, 245.4, "cigar", "maybe"], /^armoured/],
    ["TRAVELDAYS", ["Earth", "Vulcan", 1], /^to must be Mercury, .* but is "Vulcan"/],
    ["TRAVELDAYS", ["Earth", "constructor", 1], /^to must be/],
    ["TRAVELDAYS", ["Earth", "Mars", 1, "sideways"], /^alignment/],
  ])("%s%j is refused, and the error names the argument", (id, given, message) =>
    expect(call(id, ...given)).toEqual(refused(message)),
  );

  test("the invocation object is ignored when older metadata puts it in a parameter's place", () => {
    expect(REGISTERED.CRYSTALWIDTH(5, 99.6, null, INVOCATION)).toBeCloseTo(3.32, 9);
    expect(REGISTERED.HULLWEIGHT(74, 245.4, null, null, null, INVOCATION)).toBeCloseTo(25.5596, 9);
  });
});
