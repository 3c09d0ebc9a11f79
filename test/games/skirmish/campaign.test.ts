import { audit } from "../../../src/features/audit/audit";
import { readCampaign } from "../../../src/features/campaign/sheets/campaign";
import { PEOPLE } from "../../../src/features/campaign/sheets/campaignSheet";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { PERSONAL_COMBAT } from "../../../src/games/skirmish/ruleSet";
import { SITUATION_FIELDS } from "../../../src/games/skirmish/rules/attack";
import { FIGHT } from "../../../src/games/skirmish/rules/fight";
import { COMBATANTS, FIGHTERS, readFightSetup } from "../../../src/games/skirmish/sheets";
import { asTimePasses } from "../../../src/games/skirmish/time";
import { hasStaleRows, sourceOfWounds, unappliedWounds, woundsToApply } from "../../../src/games/skirmish/wounds";
import { dayOf } from "../../../src/lib/dates/dates";
import { replay } from "../../../src/lib/dice/replay";
import { Session } from "../../../src/lib/dice/session";
import { fill } from "../../../src/lib/fields/kinds";
import { mapValues } from "../../../src/lib/records";
import { startLog } from "../../../src/workbook/logs/log";
import { STOPPED, valuesOf } from "../../support/books";
import { copyOf, withCells } from "../../support/edits";
import { fightSetup } from "../../support/fight";
import { savedWorkbook } from "../../support/fixtures";
import { inList } from "../../support/fleet";
import { calculated, withAdditions, withJournal } from "../../support/journal";
import { feed } from "../../support/play";
import { withChange } from "../../support/writer";

const BOOK = workbookFor(ASTRONEF, "plain", [PERSONAL_COMBAT]);
const [combatant, fighter] = [COMBATANTS, FIGHTERS].map((list) => (row, key) => inList(BOOK, list, row, key));
const game = "Space: 1889";
const situation = fill(SITUATION_FIELDS, (key) => ({ yards: 15 })[key]);
const shotAt = (target) => ({ attacker: 0, target, weapon: 0, situation });
/** McCoy's 8 against 8 does one wound, and his 18 does three. A 6 saves none. */
const graze = (target) => [shotAt(target), [1, 1, 1, 1, 2, 2], 6];
const knockDown = (target) => [shotAt(target), [3, 3, 3, 3, 3, 3], [6, 6, 6]];
const NEXT = { nextTurn: true };
const last = ({ entries }) => entries.at(-1).outcome;

function fight(sides = [], wounds = [0, 0, 0, 0]) {
  const setup = fightSetup();
  const combatants = setup.combatants.map((each, index) => ({ ...each, side: sides[index] }));
  return new Session(FIGHT, { ...setup, combatants, wounds }, 0);
}

describe("wounds in the journal", () => {
  const book = withJournal(
    [
      { date: "1889-03-04", who: "martian ", wounds: 13, game },
      { date: "1889-03-04", who: "McCoy", wounds: 2, game },
      { date: "1889-03-04", who: "Verne", wounds: 1 },
      { date: "1889-03-04", who: "Verne", wounds: 2, game: "Forgotten Futures" },
      { date: "1889-03-04", who: "Lizard-man", wounds: -1, game },
      { date: "1889-03-04", who: "A stranger", wounds: 1, game },
    ],
    withAdditions(BOOK, [[PEOPLE, [{ name: "A stranger" }]]]),
  );

  test("show on the sheet, and carry into the next fight, whose log keeps them", () => {
    expect([[0, 1, 2, 3, 4].map((row) => combatant(row, "wounds")).map(valuesOf(book)), audit(book)]).toEqual([
      [2, 13, 0, 0, ""],
      [],
    ]);
    const { entries } = new Session(FIGHT, readFightSetup(book), 1);
    expect(entries[0].outcome).toContain("McCoy begins with 2 wounds. Martian begins with 13 wounds, and is down.");
    expect(replay(FIGHT, entries).state.people.map(({ wounds }) => wounds)).toEqual([2, 13, 0, 0]);
  });

  test("are not guessed while a row cannot be read", () => {
    const invalid = calculated(withCells(book, { "Journal!A6": { value: "soon" } }));
    expect(valuesOf(invalid)(combatant(1, "wounds"))).toEqual(STOPPED);
    expect(() => readFightSetup(invalid)).toThrow("Journal!A6");
  });

  const healed = (open, date) =>
    asTimePasses(open, dayOf(date)).rows.map((row) => [row.who.toLowerCase(), row.date, row.wounds, row.game]);

  test("heal at one a week, or by the house rule, and never twice", () => {
    expect(healed(book, "1889-03-10")).toEqual([]);
    expect(healed(book, "1889-03-26")).toEqual([
      ["martian", "1889-03-25", -3, game],
      ["mccoy", "1889-03-18", -2, game],
      ["a stranger", "1889-03-11", -1, game],
    ]);
    expect(healed(withJournal(asTimePasses(book, dayOf("1889-03-26")).rows, book), "1889-03-26")).toEqual([]);
    const quick = withCells(book, { FighterHealingDays: { value: 2 } });
    expect(healed(quick, "1889-03-10")[0]).toEqual(["martian", "1889-03-10", -3, game]);
  });

  test("leave the Martian down until 11 of his 13 have healed, in 77 days", () => {
    const notices = (date) => asTimePasses(book, dayOf(date)).notices;
    expect(notices("1889-05-19")).not.toContain("Martian can fight again.");
    expect(notices("1889-05-20")).toContain("Martian can fight again.");
  });

  test("are unchanged in a workbook without the game, and a format 1 workbook has none", async () => {
    const without = withJournal([{ date: "1889-03-04", who: "McCoy", wounds: 2, game }]);
    const old = await savedWorkbook("plain");
    for (const open of [without, old, { sheets: [], names: [] }])
      expect(asTimePasses(open, dayOf("1890-01-01"))).toEqual({ rows: [], notices: [] });
    expect(readFightSetup(old).wounds).toEqual([0, 0, 0, 0]);
  });
});

describe("a combatant", () => {
  const hurt = withJournal([{ date: "1889-03-04", who: "Martian", wounds: 2, game }], BOOK);
  const typed = (cells) =>
    calculated(
      withCells(
        hurt,
        mapValues(cells, (value) => ({ value })),
      ),
    );

  test("has the Roster's attributes, and keeps their wounds when renamed there", () => {
    const book = typed({ [fighter(1, "name")]: "=Ka*", [fighter(1, "woundLimit")]: 9 });
    const { combatants, wounds } = readFightSetup(book);
    expect([combatants[1], wounds[1]]).toEqual([{ ...fightSetup().combatants[1], name: "=Ka*", woundLimit: 9 }, 2]);
    expect(["wounds", "limit", "problem"].map((key) => valuesOf(book)(combatant(1, key)))).toEqual([2, 9, ""]);
    expect(asTimePasses(book, dayOf("1889-03-11")).rows).toMatchObject([{ who: "=Ka*", kind: "Healing", wounds: -1 }]);
  });

  test.each([
    [combatant(1, "name"), "Martin", "Name", 'is "Martin", but nobody on the Campaign sheet has that name'],
    [fighter(2, "names"), "Martian", "Name", "more than one person"],
    [fighter(1, "agility"), undefined, "Roster", "but is blank"],
  ])("is flagged if %s is %j", (cell, value, flag, why) => {
    const book = calculated(withCells(BOOK, { [cell]: { value } }));
    expect([0, 1].map((row) => valuesOf(book)(combatant(row, "problem")))).toEqual(["", flag]);
    expect(() => readFightSetup(book)).toThrow(why);
  });

  test("has a Gunnery that is not the one of Forgotten Futures", () => {
    const book = typed({ [inList(BOOK, PEOPLE, 0, "gunnery")]: 7, [fighter(0, "gunnery")]: 2 });
    expect([readCampaign(book).crew[0].gunnery, readFightSetup(book).combatants[0].gunnery]).toEqual([7, 2]);
  });
});

describe("a fight", () => {
  test("says when a side is down, and ends when one is left", () => {
    const session = feed(fight(["Crew", "Mars", " mars", "Venus"], [0, 0, 0, 1]), ...knockDown(1));
    expect(last(session)).toBe("Martian takes 3 wounds, and is down.");
    expect(last(feed(session, ...knockDown(2)))).toBe('Verne takes 3 wounds, and is down. The side "Mars" is down.');
    expect(last(feed(session, ...graze(2)))).toBe("Verne takes 1 wound, and is down.");
    // Armour 2 makes the lizard-man's save 4, which a 6 fails too.
    expect(last(feed(session, ...knockDown(3)))).toMatch(/"Venus" is down. Only the side "Crew" is left standing.$/);
    expect([session.ask, replay(FIGHT, session.entries.slice(0, -1)).ask.what]).toEqual([undefined, "Saves"]);
  });

  test.each([[[]], [Array(4).fill("Crew")]])("with the sides %j goes on until one is left standing", (sides) => {
    const session = feed(fight(sides, [0, 0, 0, 4]), ...knockDown(1));
    expect(last(session)).not.toContain("standing");
    expect([last(feed(session, ...knockDown(2))), session.ask]).toEqual([
      "Verne takes 3 wounds, and is down. Only McCoy is left standing.",
      undefined,
    ]);
  });

  test("that no one can fight says so at once", () =>
    expect(last(fight([], [4, 3, 3, 4]))).toMatch(/No one is left standing.$/));

  test("from the first release can continue after only one side is left", () => {
    const session = feed(new Session(FIGHT, fightSetup(), 0), ...[1, 2, 3].flatMap(knockDown), ...graze(3));
    expect([last(session), session.ask.what]).toEqual([expect.stringContaining("Only McCoy"), "An order"]);
  });

  test("gives each order a title, and has no empty row", () => {
    const { entries } = feed(fight(), ...graze(1), NEXT);
    expect(entries.map(({ what }) => what)).toEqual([
      "Fight begins",
      "Attack by McCoy on Martian",
      "Attack",
      "Saves",
      "Next turn",
    ]);
    expect(entries.filter(({ outcome }) => !outcome)).toEqual([]);
  });
});

describe("Apply", () => {
  const logOf = (...answers) => ({
    name: "FightLog1",
    sheet: "Fight 1",
    session: feed(fight([], [0, 1, 0, 0]), ...answers),
  });
  const applying = (journal, log) => [
    ...journal,
    ...unappliedWounds(journal, log).map((row) => ({ ...row, source: sourceOfWounds(log) })),
  ];
  const offered = (journal, log) => unappliedWounds(journal, log).map(({ who, wounds }) => `${who} ${wounds}`);
  const FIRST = [...graze(1), ...graze(2), ...graze(2)];
  const journal = applying([], logOf(...FIRST, NEXT));

  test("offers only this fight's wounds, and then only the new ones", () => {
    expect(journal).toMatchObject([
      { who: "Martian", wounds: 1, game, event: "Martian takes 1 wound in Fight 1." },
      { who: "Verne", wounds: 2 },
    ]);
    expect(offered(journal, logOf(...FIRST, NEXT))).toEqual([]);
    const later = logOf(...FIRST, NEXT, ...knockDown(1));
    expect([offered(journal, later), offered(applying(journal, later), later)]).toEqual([["Martian 3"], []]);
    // The referee's correction is kept, and so is a log that came from another workbook.
    expect(offered([{ ...journal[1], wounds: 1 }], { ...later, name: "FightLog4" })).toEqual(["Martian 3"]);
  });

  test("offers nothing for a miss or a saved wound", () =>
    expect(sourceOfWounds(logOf(shotAt(1), [1, 1, 1, 1, 1, 1], shotAt(1), [1, 1, 1, 1, 2, 2], 1))).toBeUndefined());

  test("notices when a wound is undone, but ignores an undone step that hurt no one", () =>
    expect([FIRST, FIRST.slice(0, -1)].map((answers) => hasStaleRows(journal, logOf(...answers)))).toEqual([
      false,
      true,
    ]));

  test("distinguishes two fights with the same seed", () => {
    const on = (date) => feed(new Session(FIGHT, readFightSetup(withJournal([{ date }], BOOK)), 7), ...graze(1));
    const [first, second] = ["1889-03-04", "1889-04-04"].map((date) => ({ ...logOf(), session: on(date) }));
    expect(offered(applying([], first), { ...second, name: "FightLog2" })).toEqual(["Martian 1"]);
  });

  test("is refused if the log has changed since it was shown", () => {
    const [shown, now] = [logOf(...graze(1)), logOf(...FIRST)];
    const book = withChange(copyOf(BOOK), startLog(BOOK, FIGHT, now.session));
    expect(() => woundsToApply(book, "FightLog1", sourceOfWounds(shown))).toThrow("changed meanwhile");
    expect(woundsToApply(book, "FightLog1", sourceOfWounds(now))).toHaveLength(2);
  });
});
