import { readFileSync } from "node:fs";
import { VOYAGE } from "../../src/features/encounters/rules/game";
import { GAME_TABLES as ASCENSION_TABLES } from "../../src/games/ascension/rules/constants";
import { ASCENSION } from "../../src/games/ascension/rules/scenario";
import { GAME_TABLES as ETHER_TABLES } from "../../src/games/ether/rules/constants";
import { describeEnd, DUEL } from "../../src/games/ether/rules/duel";
import { GAME_TABLES as FIGHT_TABLES } from "../../src/games/skirmish/rules/constants";
import { FIGHT } from "../../src/games/skirmish/rules/fight";
import { seededDice } from "../../src/lib/dice/generator";
import { replay } from "../../src/lib/dice/replay";
import { Session } from "../../src/lib/dice/session";
import { readLog } from "../../src/workbook/logs/log";
import { addressOf } from "../../src/workbook/model/address";

const GAMES = { Duel: DUEL, Voyage: VOYAGE, Fight: FIGHT, Ascension: ASCENSION };
const { saved } = JSON.parse(readFileSync("test/fixtures/format-1/games.json", "utf8"));

function resumed({ game, rows }) {
  const cells = Object.fromEntries(rows.flatMap((row, r) => row.map((value, c) => [addressOf(r, c), { value }])));
  return readLog(
    { sheets: [{ name: "Log", cells }], names: [{ name: "SavedLog1", refersTo: "Log!$A$1" }] },
    GAMES[game],
    "SavedLog1",
  ).session;
}

test.each(saved)("a saved $game replays as it was played: $about", (played) => {
  const session = resumed(played);
  const { end, ...state } = played.state;
  expect(session.entries.map(({ outcome }) => outcome)).toEqual(played.rows.slice(1).map((row) => row[6]));
  expect(JSON.parse(JSON.stringify(session.state))).toMatchObject(state);
  expect(session.state.end?.winner).toBe(end?.winner);
  expect([session.ask?.who, session.ask?.what]).toEqual([played.ask?.who, played.ask?.what]);
  expect(session.dice(10)).toEqual(played.nextDice);
});

test("a duel's result says what happened to the loser's last flyer, and names it", () => {
  const ending = (words) => describeEnd(resumed(saved.find(({ about }) => about.includes(words))).state.end);
  expect(ending("won by boarding after a consort broke off")).toMatch(/^Red wins: Bulwark is taken by boarders\.$/);
  expect(ending("2 flyers, no house rules; ended by: hull")).toBe("Blue wins: Kestrel has its hull shot away.");
});

/** A saved game played again from the start by this release, which logs it in today's format. */
function replayedFromStart({ game, rows }) {
  const { seed, setup } = JSON.parse(rows[1][8]);
  const session = new Session(GAMES[game], setup, seed);
  for (const [, , , , dice, , , source, move] of rows.slice(2)) {
    const { type } = session.ask;
    if (type === "roll") session.answer({ dice: source === "generator" ? source : dice.split(" ").map(Number) });
    else session.answer(type === "order" ? { order: JSON.parse(move) } : { move });
  }
  return session.entries;
}

const bothFormats = (played) => [resumed(played).entries, replayedFromStart(played)];
const stateOf = ({ state }) => JSON.parse(JSON.stringify(state));
const [duel] = saved;

test("the generator gives the dice that it gave in the first release", () => {
  const rolled = duel.rows.filter((row) => row[7] === "generator").flatMap((row) => row[4].split(" ").map(Number));
  expect(rolled.length).toBeGreaterThan(10);
  expect(seededDice(JSON.parse(duel.rows[1][8]).seed)(rolled.length + 10)).toEqual([...rolled, ...duel.nextDice]);
});

test("a log holds every constant that it was played with, and names each question and move", () => {
  const [first, ...rest] = replayedFromStart(duel);
  expect(JSON.parse(first.move)).toMatchObject({
    format: 2,
    setup: { houseRules: { CloseHit: 3, SpinEndsWithTurn: 1 } },
  });
  expect(rest.filter(({ move }) => !/^[a-z ]+:/.test(move))).toEqual([]);
  expect(rest.map(({ move }) => move)).toEqual(
    expect.arrayContaining(["initiative roll:", "move: thrust", expect.stringMatching(/^fire: \w+'s .* at \w+$/)]),
  );
});

test("with every default changed, saved games of both formats replay the same", () => {
  const logs = saved.flatMap((played) => bothFormats(played).map((entries) => [GAMES[played.game], entries]));
  const before = logs.map(([game, entries]) => stateOf(replay(game, entries)));
  const groups = [ETHER_TABLES, FIGHT_TABLES, ASCENSION_TABLES].flatMap(({ switches, houseDefaults, helperTables }) => [
    { constants: { ...switches, ...houseDefaults } },
    ...helperTables,
  ]);
  const defaults = [
    ...groups.flatMap(({ constants = {} }) => Object.values(constants)),
    ...Object.values(GAMES).flatMap(({ constants: gameConstants }) => [...gameConstants.values()]),
  ];
  const spies = [
    ...defaults.map((constant) =>
      jest.replaceProperty(constant, "value", constant.kind.max === 1 ? 1 - constant.value : constant.value + 1),
    ),
    ...groups
      .flatMap(({ rows = {} }) => Object.values(rows))
      .map((row) =>
        jest.replaceProperty(
          row,
          "values",
          row.values.map((value) => value + 1),
        ),
      ),
  ];
  try {
    expect(new Session(DUEL, JSON.parse(duel.rows[1][8]).setup, 1).state.rules.closeHit).toBe(4);
    const withoutPorts = ({ rules, ...state }) => ({ ...state, rules: rules && { ...rules, etherPorts: null } });
    expect(logs.map(([game, entries]) => withoutPorts(stateOf(replay(game, entries))))).toEqual(
      before.map(withoutPorts),
    );
  } finally {
    for (const spy of spies) spy.restore();
  }
});

describe.each([0, 1])("rules that changed after a log was saved (%#)", (format) => {
  const entries = bothFormats(duel)[format];
  const stopsAt = (game) => {
    try {
      replay(game, entries);
    } catch ({ step, message }) {
      return [entries[step].what, message];
    }
  };
  /** The duel, with each of its questions altered. */
  const altered = (change) => ({
    ...DUEL,
    *play(battle, say) {
      const procedure = DUEL.play(battle, say);
      for (let next = procedure.next(); !next.done;) next = procedure.next(yield change(next.value));
    },
  });

  test("are noticed when two questions change places", () => {
    const swapped = { "Red side": "Blue side", "Blue side": "Red side" };
    expect(stopsAt(altered((ask) => (ask.what === "Initiative" ? { ...ask, who: swapped[ask.who] } : ask)))).toEqual([
      "Initiative",
      'It has "Red side: Initiative" where the rules ask "Blue side: Initiative".',
    ]);
  });

  test("are noticed when a hit would be a miss", () =>
    expect(stopsAt(altered((ask) => (ask.topic === "to hit" ? { ...ask, meaning: () => "A miss" } : ask)))[1]).toMatch(
      /A hit.* where the rules give .*A miss/,
    ));

  test("are noticed when a number differs from the logged one", () =>
    expect(
      stopsAt({ ...DUEL, begin: (setup) => DUEL.begin({ ...setup, houseRules: { CloseHit: 2, LongHit: 4 } }) })[1],
    ).toMatch(/[35] or more .* where the rules give .*[24] or more/));
});

test("a current log replays even if its questions are reworded and its moves are reordered", () => {
  const entries = replayedFromStart(duel);
  const reworded = {
    ...DUEL,
    *play(battle, say) {
      const procedure = DUEL.play(battle, say);
      for (let next = procedure.next(); !next.done;) {
        const ask = next.value;
        const moves = ask.moves?.().toReversed();
        const renumbered = moves?.map((move, index) => ({ name: move.id, ...move, id: `${index}` }));
        const reply = yield { ...ask, what: `Now: ${ask.what}`, moves: () => renumbered };
        next = procedure.next(moves ? moves[reply].id : reply);
      }
    },
  };
  expect(stateOf(replay(reworded, entries))).toEqual(stateOf(replay(DUEL, entries)));
});
