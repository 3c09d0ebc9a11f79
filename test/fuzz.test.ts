/** Our parsers must answer or refuse any input. Any other error is a bug. */
import fc from "fast-check";
import { Explainer } from "../src/features/audit/explain";
import { readBrief } from "../src/features/optimiser/rules/brief/brief";
import { DESIGN_FIELDS, EXTRA_FIELDS } from "../src/features/ship/rules/design";
import { designFromJson, designToData, designToJson } from "../src/features/ship/rules/designFile";
import { designRecord } from "../src/features/ship/rules/record";
import { ASTRONEF } from "../src/features/ship/rules/samples";
import { ALL_CONSTANTS, CALLS } from "../src/features/template/allGames";
import { sameFormula } from "../src/features/template/compareFormulas";
import { DUEL } from "../src/games/ether/rules/duel";
import { armFlyers, EXAMPLE_FLYERS, EXAMPLE_GUNS } from "../src/games/ether/rules/forces";
import { SITUATION_FIELDS } from "../src/games/skirmish/rules/attack";
import { FIGHT } from "../src/games/skirmish/rules/fight";
import { attempt } from "../src/lib/attempt";
import { Session } from "../src/lib/dice/session";
import { fill, InputError } from "../src/lib/fields/kinds";
import { BUILTINS } from "../src/workbook/formula/builtins";
import { Calculator, ifKnown } from "../src/workbook/formula/calculator";
import { treeOf } from "../src/workbook/formula/syntax";
import { toPlainFormula } from "../src/workbook/functions/plainFormulas";
import { readLog, startLog } from "../src/workbook/logs/log";
import { copyOf } from "./support/edits";
import { fightSetup } from "./support/fight";
import { feed, legal } from "./support/play";
import { withChange } from "./support/writer";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const any = (values) => fc.constantFrom(...values);
const randomText = (pieces, between = "") => fc.array(pieces, { maxLength: 12 }).map((some) => some.join(between));

/** `read` returns undefined for a refusal. Both answers and refusals must occur, or the inputs are too narrow. */
function fuzz(inputs, read, numRuns = RUNS) {
  const answered = new Set();
  fc.assert(
    fc.property(inputs, (input) => void answered.add(read(input) !== undefined)),
    { numRuns },
  );
  expect(answered).toEqual(new Set([true, false]));
}

function tryRead(read) {
  const { value, error } = attempt(read);
  if (error) expect(error).toBeInstanceOf(InputError);
  return value;
}

describe("formulas", () => {
  const FUNCTIONS = [...Object.keys(BUILTINS), "LET", "LAMBDA", "constructor", "ASTRO.NONE"];
  const OURS = [...CALLS.keys()].map((id) => `ASTRO.${id}`);
  const OPERATORS = [..."+-*/^&=<>:, ", "<>", "<="];
  const LEAVES =
    String.raw`0 1 4 -1 0.5 1e308 1e999 "" "x" "?*" "Mars" TRUE #N/A A1 A2 A3 A4 B1 A1:A4 A1:B2 A:A B2:A1 Hen Gone
    Mine!A1 Other!A1 [1]Mine!A1 Table[x] [@x] T[@x] T[x] T[#All] {1,2;3,4} {1,2;3} {} {-1,"a"} {#N/A} A1# x`.split(
      /\s+/,
    );
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      any(LEAVES),
      fc.tuple(tie("formula"), any(OPERATORS), tie("formula")).map((parts) => `(${parts.join("")})`),
      fc.tuple(any(["-", "+", "@", ""]), tie("formula"), any(["%", "", "(1)"])).map((parts) => parts.join("")),
      tie("call"),
      tie("call"),
    ),
    call: fc
      .tuple(
        fc.oneof(any(FUNCTIONS), any(OURS)),
        fc.array(fc.oneof(any([...LEAVES, ""]), tie("formula")), { maxLength: 4 }),
      )
      .map(([name, given]) => `${name}(${given.join(",")})`),
  }));
  const fragments = randomText(
    fc.oneof(any([...LEAVES, ...OPERATORS, ...`(){}[]"'!;%#@$`, "SUM(", "LET("]), fc.string()),
  );

  test.each([
    ["that are well formed", formula],
    ["that are scraps", fragments],
  ])("%s are calculated, explained and converted, or are unknown", (_, formulas) =>
    fuzz(formulas, (formula) => {
      const cells = { A1: { value: 2 }, A2: { value: "x" }, A3: { value: { error: "#REF!" } }, B1: { formula } };
      const book = {
        sheets: [{ name: "Mine", cells }],
        names: [
          { name: "Hen", refersTo: "Mine!$A$1" },
          { name: "T", refersTo: "Mine!$A$2:$A$4", table: {} },
        ],
      };
      new Explainer(book).explain({ sheet: "Mine", address: "B1" });
      sameFormula("1", formula, "Mine");
      ifKnown(() => toPlainFormula(CALLS, formula));
      return ifKnown(() => new Calculator(book, CALLS).evaluate(treeOf(formula), "Mine"));
    }),
  );
});

describe("a design file", () => {
  const unusual = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    any([0, 1, -1, 1e308, 5e-324, "", "7", "yes", { toString: 1 }]),
  );
  const having = (keys, values) => fc.dictionary(any([...keys, "__proto__", "constructor"]), values, { maxKeys: 2 });
  const changes = fc.oneof(
    having([...Object.keys(DESIGN_FIELDS), "format", "extras", "houseRules", "design"], unusual),
    having([...ALL_CONSTANTS.keys()], unusual).map((houseRules) => ({ houseRules })),
    having(Object.keys(EXTRA_FIELDS), unusual).map((extra) => ({ extras: [{ count: 1, ...extra }] })),
  );
  const whole = designToJson(ASTRONEF);
  const files = fc.oneof(
    changes.map((changed) => JSON.stringify({ ...designToData(ASTRONEF), ...changed })),
    fc
      .tuple(fc.nat(whole.length), fc.nat(9), fc.string())
      .map(([at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut)),
    fc.json(),
  );

  test("gives a ship or an error message", () =>
    fuzz(files, (text) => tryRead(() => designRecord(designFromJson(text, ALL_CONSTANTS), ALL_CONSTANTS))));
});

test("a brief gives values for its form, and quotes only what was typed", () => {
  const phrases = `to Mars|from Venus|to the Moon|to constructor|and back|in 1900|by 0000|first-class|passengers|tons|of cargo|staying|weeks|6 people|20 tons|12|1,000|0.5|-3|${"9".repeat(400)}|,|$&`;
  fuzz(
    randomText(
      fc.oneof(
        { arbitrary: any(phrases.split("|")), weight: 9 },
        { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
      ),
      " ",
    ),
    (text) => {
      const { unread, ...brief } = readBrief(text);
      for (const value of Object.values(brief)) if (typeof value === "number") expect(value).toBeLessThan(Infinity);
      for (const words of unread) expect(text.replace(/\s+/g, " ")).toContain(words);
      return unread.length === 0 ? brief : undefined;
    },
  );
});

describe("a log", () => {
  const duel = new Session(DUEL, { flyers: armFlyers(EXAMPLE_FLYERS, EXAMPLE_GUNS), houseRules: {} }, 7);
  while (duel.entries.length < 12)
    duel.answer(duel.ask.type === "roll" ? { dice: "generator" } : { move: legal(duel)[0] });
  const situation = fill(SITUATION_FIELDS, (key) => ({ yards: 15 })[key]);
  const fight = feed(new Session(FIGHT, fightSetup(), 0), { attacker: 0, target: 1, weapon: 0, situation });
  fight.answer({ dice: "generator" });

  function logged(game, entries) {
    const book = { sheets: [], names: [] };
    const change = startLog(book, game, { entries });
    withChange(book, change);
    return { book, read: (edited = book) => tryRead(() => readLog(edited, game, change.name)) };
  }

  describe.each([
    ["duel", DUEL, duel.entries],
    ["fight", FIGHT, fight.entries],
  ])("of a %s", (_, game, entries) => {
    test("is replayed or refused, whatever is typed over its cells", () => {
      const { book, read } = logged(game, entries);
      const value = fc.oneof(fc.string(), fc.double(), any([undefined, true, { error: "#REF!" }]));
      const edits = fc.dictionary(any(Object.keys(book.sheets[0].cells)), fc.record({ value }), { maxKeys: 3 });
      fuzz(
        edits,
        (cells) => {
          const edited = copyOf(book);
          Object.assign(edited.sheets[0].cells, cells);
          return read(edited);
        },
        RUNS / 5,
      );
    });

    test("is replayed or refused, if a step was logged in other words", () => {
      const key = any(["who", "what", "dice", "modifiers", "outcome", "source", "move"]);
      fuzz(
        fc.tuple(fc.nat(entries.length - 1), key, fc.nat(30), fc.string()),
        ([step, key, kept, words]) =>
          logged(
            game,
            entries.with(step, { ...entries[step], [key]: entries[step][key].slice(0, kept) + words }),
          ).read(),
        RUNS / 5,
      );
    });
  });
});
