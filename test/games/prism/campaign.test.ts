import { audit } from "../../../src/features/audit/audit";
import { adding } from "../../../src/features/campaign/sheets/journalEdits";
import { readJournal } from "../../../src/features/campaign/sheets/journalRows";
import { JOURNAL } from "../../../src/features/campaign/sheets/journalTable";
import { ASTRONEF } from "../../../src/features/ship/rules/samples";
import { workbookFor } from "../../../src/features/template/template";
import { USUAL_RULES } from "../../../src/games/prism/rules/constants";
import { martianWarnings } from "../../../src/games/prism/rules/conversion";
import { PRISM } from "../../../src/games/prism/ruleSet";
import { BACKGROUNDS } from "../../../src/games/prism/sheets/backgrounds";
import { applyExperiments } from "../../../src/games/prism/sheets/experiments";
import { enterInLedger, readLedger } from "../../../src/games/prism/sheets/ledger";
import { INVENTIONS } from "../../../src/games/prism/sheets/ledgerLists";
import { asTimePasses } from "../../../src/games/prism/time";
import { attempt } from "../../../src/lib/attempt";
import { dayOf } from "../../../src/lib/dates/dates";
import { mapValues } from "../../../src/lib/records";
import { joined } from "../../../src/workbook/edits/change";
import { ListInBook } from "../../../src/workbook/lists/listInBook";
import { STOPPED, valuesOf } from "../../support/books";
import { copyOf, overlaid, withCells } from "../../support/edits";
import { savedWorkbook } from "../../support/fixtures";
import { device, DYNAMO, FIRST_ROW, invention, inventor, ottosBook, person, withAda } from "../../support/inventors";
import { calculated, withAdditions, withJournal } from "../../support/journal";
import { withChange } from "../../support/writer";

const OTTO = ottosBook();
const BOTH = withAda(OTTO);
const started = (book, date = "1889-04-01") => withJournal([{ date, event: "The campaign begins." }], book);
const BOOK = started(BOTH);
const shown = (book, ...cells) => cells.map(valuesOf(book, "Inventions"));
const due = (book, date) => asTimePasses(book, dayOf(date));
const passing = (book, ...dates) =>
  dates.reduce((now, date) => {
    const { rows, edits } = due(now, date);
    return withChange(
      copyOf(now),
      joined([adding(now, [[JOURNAL, [...rows, { date, event: "Time passes." }]]]), { edits }]),
    );
  }, book);
const typing = (book, cells) =>
  withCells(
    book,
    mapValues(cells, (value) => ({ value })),
  );
const brief = (rows) => rows.flatMap(({ date, who, money }) => (money ? `${date} ${who} ${money}` : []));

test("each inventor has their own skill, dates and royalties", () => {
  expect(
    shown(
      BOTH,
      invention(1, "weeks"),
      invention(1, "ready"),
      invention(1, "firstPaid"),
      invention(1, "royalty"),
      device(1, "ready"),
      device(1, "firstPaid"),
      invention(0, "ready"),
    ),
  ).toEqual([10, "1889-05-13", "1889-06-01", 4, "1889-07-01", "1889-08-01", ""]);
  expect([shown(BOTH, "InventorRoyalties", inventor(0, "royalties"), "TotalRoyalties"), audit(BOTH)]).toEqual([
    [6, 6, 12],
    [],
  ]);
});

test("an Excel date counts as that day", () => {
  const book = calculated(withCells(BOTH, { [invention(1, "began")]: { value: 3555, date: true } }));
  expect([...shown(book, invention(1, "ready")), readLedger(book).works[1].ready]).toEqual([
    "1909-12-03",
    dayOf("1909-12-03"),
  ]);
});

test.each([
  [invention(1, "inventor"), "Adda", 'is "Adda", but nobody on the Campaign sheet'],
  [device(0, "inventor"), "A*", 'is "A*", but nobody on the Campaign sheet'],
  [invention(1, "began"), "3/4/1889", "must be a real date"],
  [invention(1, "id"), "x", "is the same as another row's", { [device(1, "id")]: { value: "X" } }],
])("%s typed as %j is named by the sheet and the pane, and stops the payments", (cell, value, why, more = {}) => {
  const book = calculated(withCells(BOOK, { [cell]: { value }, ...more }));
  expect(shown(book, "LedgerStatus", "TotalRoyalties", invention(0, "royalty"))).toEqual([
    expect.stringMatching(/^Problem: In the table \w+, correct (By|Began|ID)\.$/),
    STOPPED,
    6,
  ]);
  expect(() => due(book, "1889-09-01")).toThrow(`in cell ${cell}, ${why}`);
  expect(readLedger(book, () => {}).works[0].royalty).toBe(6);
});

test("an inventor with an invalid skill gets no results for their inventions", () => {
  const book = calculated(withCells(BOTH, { [person(1, "skill")]: { value: "lots" } }));
  expect(shown(book, "LedgerStatus", invention(0, "royalty"), invention(1, "royalty"))).toEqual([
    "Problem: In the table Inventions, correct By.",
    6,
    STOPPED,
  ]);
  expect(() => readLedger(book)).toThrow(person(1, "skill"));
});

test("the inventor at the top has the Roster's skill, unless it is typed over", () => {
  const state = (cells) => {
    const book = calculated(typing(BOTH, cells));
    return [
      ...shown(book, "InventorSkill", invention(0, "weeks")),
      attempt(() => readLedger(book).works[0].weeks).value,
    ];
  };
  expect(state({ [person(0, "skill")]: 5 })).toEqual([5, 9, 9]);
  expect(state({ InventorName: "ada" })).toEqual([4, 10, 10]);
  expect(state({ InventorName: "Ida", InventorSkill: 6 })).toEqual([6, 8, 8]);
  expect(state({ InventorName: "Ida" })).toEqual(["Not on the Roster", STOPPED, undefined]);
  expect(() => readLedger(typing(BOTH, { InventorName: "Ida" }))).toThrow("nobody on the Campaign sheet");
});

test("the pane adds a row for a new inventor, and changes only the named inventor's skill", () => {
  const book = copyOf(BOTH);
  const enter = (work, skill) => {
    const change = enterInLedger(book, work, skill);
    withChange(book, change);
    return change.question;
  };
  expect(enter({ ...DYNAMO, inventor: "=Tesla" }, 20)).toBeUndefined();
  expect(enter({ ...DYNAMO, inventor: "Ada" }, 5).message).toContain(`already in row ${FIRST_ROW + 2}`);
  expect(readLedger(book).inventors.map(({ name, skill }) => `${name} ${skill}`)).toEqual([
    "Otto Stark 12",
    "Ada 5",
    "=Tesla 20",
  ]);
});

describe("as time passes", () => {
  const PAID = [
    "1889-05-01 Otto Stark 6",
    "1889-06-01 Otto Stark 6",
    "1889-06-01 Ada 4",
    "1889-07-01 Otto Stark 6",
    "1889-07-01 Ada 4",
    "1889-08-01 Otto Stark 6",
    "1889-08-01 Ada 6",
  ];

  test("royalties are due on the first of each month, and the referee is told", () => {
    const { rows, notices } = due(BOOK, "1889-08-01");
    expect(brief(rows)).toEqual(PAID);
    expect(rows.at(-1)).toMatchObject({ event: "Royalties from Dynamo and Launch.", game: "Prism" });
    expect(notices).toEqual([
      "Ada's Dynamo is ready on 13 May 1889. Its first royalty is due on 1 June 1889.",
      "Ada's Launch is ready on 1 July 1889. Its first royalty is due on 1 August 1889.",
      "Otto Stark receives £24 in royalties, for 4 months.",
      "Ada receives £14 in royalties, for 3 months.",
    ]);
    expect(due(BOOK, "1889-04-30")).toEqual({ rows: [], notices: [] });
  });

  test("the patented example of an older workbook earns nothing", () => {
    const older = overlaid(workbookFor(ASTRONEF, "plain", [PRISM]), { [invention(0, "base")]: { value: 6 } });
    expect(due(started(older), "1890-01-01").rows).toEqual([]);
  });

  test("the examples of a new workbook earn nothing, whatever their inventor is called", () => {
    const fresh = started(overlaid(OTTO, { [invention(0, "theory")]: { value: 11 } }));
    for (const book of [fresh, overlaid(fresh, { [person(0, "name")]: { value: "Ida" } })])
      expect(due(book, "1889-08-01")).toEqual({ rows: [], notices: [] });
  });

  test("smaller steps pay the same, a second click pays nothing, and the sheet shows the total", () => {
    const after = passing(BOOK, "1889-04-30", "1889-05-01", "1889-05-01", "1889-06-15", "1889-08-01");
    expect([brief(readJournal(after)), due(after, "1889-08-01")]).toEqual([PAID, { rows: [], notices: [] }]);
    const spent = withJournal([{ date: "1889-08-01", who: "Ada", money: -100, event: "A hat" }], after);
    expect([shown(spent, "InventorReceived", inventor(0, "received")), audit(spent)]).toEqual([[24, 14], []]);
  });

  test("one inventor's back pay does not move the campaign's start for another", () => {
    // Ada's dynamo is ready on 10 February.
    const after = passing(started(withAda(OTTO, "1888-12-02")), "1889-04-02", "1889-04-03");
    expect(brief(readJournal(after))).toEqual(["1889-03-01 Ada 4", "1889-04-01 Ada 4"]);
  });

  test("a royalty that the referee typed counts as paid", () => {
    const book = withJournal([{ date: "1889-07-01", who: "otto stark", kind: "Royalties", money: 20 }], started(OTTO));
    expect([brief(due(book, "1889-08-31").rows), ...shown(book, "InventorReceived")]).toEqual([
      ["1889-08-01 Otto Stark 6"],
      20,
    ]);
  });

  describe("once paid up to August", () => {
    const paid = passing(BOOK, "1889-08-01");
    const SEPTEMBER = ["1889-09-01 Otto Stark 6", "1889-09-01 Ada 6"];
    const next = (book) => brief(due(book, "1889-09-01").rows);
    // It needs Experimentation 4, which Ada has, so it takes 10 weeks: from 1 March to 10 May.
    const withLamp = (book, began) =>
      withAdditions(book, [[INVENTIONS, [{ ...DYNAMO, name: "Lamp", base: 9, inventor: "Ada", began }]]]);

    test("a back-dated patent is paid from its own first royalty, and no other is paid again", () => {
      const book = withLamp(paid, "1889-03-01");
      expect(shown(calculated(book), invention(2, "firstPaid"))).toEqual(["1889-06-01"]);
      expect(next(book)).toEqual([
        "1889-06-01 Ada 10",
        "1889-07-01 Ada 10",
        "1889-08-01 Ada 10",
        "1889-09-01 Otto Stark 6",
        "1889-09-01 Ada 16",
      ]);
      expect(next(passing(book, "1889-09-01"))).toEqual([]);
    });

    test("an undated patent has no back pay", () =>
      expect(next(withLamp(paid))).toEqual(["1889-09-01 Otto Stark 6", "1889-09-01 Ada 16"]));

    test("an earlier date adds only the months before the first payment", () =>
      expect(next(typing(paid, { [device(1, "began")]: "1889-06-30" }))).toEqual(["1889-07-01 Ada 2", ...SEPTEMBER]));

    test("renaming an invention or its inventor pays nothing again, and the sheet keeps their totals", () => {
      const book = typing(paid, {
        [invention(1, "name")]: "Launch",
        [device(1, "name")]: "Boat",
        [person(0, "name")]: "Sir Otto",
        [person(1, "name")]: "Ada Voss",
      });
      expect(next(book)).toEqual(["1889-09-01 Sir Otto 6", "1889-09-01 Ada Voss 6"]);
      expect(shown(calculated(book), "InventorReceived", inventor(0, "received"), "TotalRoyalties")).toEqual([
        24, 14, 12,
      ]);
    });

    test("nor does giving a patent to someone else", () =>
      expect(next(typing(paid, { [invention(1, "inventor")]: "Otto Stark" }))).toEqual(
        // With Otto's skill it is ready on 18 March.
        ["1889-04-01 Otto Stark 4", "1889-05-01 Otto Stark 4", "1889-09-01 Otto Stark 10", "1889-09-01 Ada 2"],
      ));

    test("nor does sorting the ledger and the journal", () => {
      const reversed = (book, list) => {
        const table = new ListInBook(book, list);
        const edits = table.filledRows.map((row, index, rows) => table.edit(row, table.read(rows.at(-1 - index))));
        return withChange(copyOf(book), { edits });
      };
      expect(next([INVENTIONS, JOURNAL].reduce(reversed, paid))).toEqual(SEPTEMBER);
    });

    test("a typed row settles the patents that it names, or else all, and says so", () => {
      const typed = (event) =>
        withAdditions(withLamp(paid, "1889-03-01"), [
          [JOURNAL, [{ date: "1889-07-20", who: "Ada", kind: "Royalties", event, money: 1 }]],
        ]);
      const lamp = (event) => next(typed(event)).slice(0, -2);
      expect(lamp("Royalties from Dynamo and Launch.")).toHaveLength(3);
      for (const event of ["lamp", "Royalties from Dynamo and Old lamp.", undefined])
        expect(lamp(event)).toEqual(["1889-08-01 Ada 10"]);
      expect(due(typed(), "1889-09-01").notices.at(-1)).toContain("counts as paying Lamp up to 20 July 1889");
    });
  });

  test("Income is paid at £10 a point, separately from royalties, and waits while a row is invalid", () => {
    const characters = [
      { name: "Pauper", income: 0 },
      { name: "Odd", wealth: 7 },
    ];
    const book = withAdditions(typing(started(OTTO, "1899-12-31"), { [person(0, "income", BACKGROUNDS)]: 3 }), [
      [BACKGROUNDS, characters],
    ]);
    expect(due(book, "1900-01-01").notices.at(-1)).toContain(person(2, "wealth", BACKGROUNDS));
    const after = calculated(passing(book, "1900-01-31", "1900-02-28"));
    expect([brief(readJournal(after)), ...shown(after, "InventorReceived")]).toEqual([
      ["1900-01-01 Otto Stark 6", "1900-01-01 Otto Stark 30", "1900-02-01 Otto Stark 6", "1900-02-01 Otto Stark 30"],
      12,
    ]);
  });

  test("a character who joins late gets Income only after their starting money", () => {
    const start = { date: "1889-06-10", who: "Ida", money: 350, kind: "Starting money" };
    const book = withAdditions(withJournal([start], started(OTTO)), [[BACKGROUNDS, [{ name: "Ida", income: 1 }]]]);
    const hers = (open, date) => brief(due(open, date).rows.filter(({ kind }) => kind === "Income"));
    expect(hers(book, "1889-07-01")).toEqual(["1889-07-01 Ida 10"]);
    const renamed = typing(passing(book, "1889-07-01"), { [person(1, "name")]: "Lady Ida" });
    expect(hers(renamed, "1889-08-01")).toEqual(["1889-08-01 Lady Ida 10"]);
  });

  test("nothing is due without the game, or with no date to count from", async () => {
    for (const book of [
      started(workbookFor(ASTRONEF, "plain", [])),
      OTTO,
      await savedWorkbook("plain"),
      { sheets: [], names: [] },
    ])
      expect(due(book, "1890-01-01")).toEqual({ rows: [], notices: [] });
  });
});

describe("applying experiments", () => {
  const [engine, dynamo] = readLedger(BOOK).works;
  const applied = (book, ...given) => calculated(withChange(copyOf(book), applyExperiments(book, ...given)));

  test("dates the invention today and charges its inventor, once", () => {
    const book = applied(BOOK, FIRST_ROW, engine, 25);
    expect(shown(book, invention(0, "began"), invention(0, "ready"), invention(0, "firstPaid"))).toEqual([
      "1889-04-01",
      "1889-04-15",
      "1889-05-01",
    ]);
    expect(readJournal(book).at(-1)).toMatchObject({
      date: "1889-04-01",
      who: "Otto Stark",
      event: "Experiments on Electric engine take 2 weeks, from 1 April 1889 to 15 April 1889.",
      money: -25,
    });
    expect(() => applyExperiments(book, FIRST_ROW, engine)).toThrow("applied already");
    expect(shown(applied(book, FIRST_ROW + 1, dynamo), invention(1, "began"))).toEqual(["4 March 1889"]);
  });

  test("lengthens a full journal", () => {
    const full = withJournal(Array(JOURNAL.rows - 1).fill({ date: "1889-04-01" }), BOOK);
    expect(readJournal(applied(full, FIRST_ROW, engine, 25)).at(-1).money).toBe(-25);
  });

  test("is not done again after the invention and its inventor are renamed", () => {
    const renamed = typing(applied(BOOK, FIRST_ROW, engine, 25), {
      [person(0, "name")]: "Sir Otto",
      [invention(0, "name")]: "Motor",
    });
    expect(() => applyExperiments(renamed, FIRST_ROW, readLedger(renamed).works[0])).toThrow("applied already");
  });

  test("asks first if they have been typed", () => {
    const row = { date: "1889-04-01", who: "Ada", kind: "Experiments", event: "Work on the electric engine" };
    expect(applyExperiments(withJournal([row], BOOK), FIRST_ROW, engine).question.message).toContain(
      "Ada's experiments on Electric engine",
    );
  });

  test("is refused with no date, and after an edit in between", () => {
    expect(() => applyExperiments(BOTH, FIRST_ROW, engine)).toThrow("campaign's date");
    for (const edit of [{ InventorSkill: { value: 5 } }, { [invention(0, "name")]: { value: "Kettle" } }])
      expect(() => applyExperiments(withCells(BOOK, edit), FIRST_ROW, engine)).toThrow("changed meanwhile");
  });
});

test("a Martian is rarely over Strength +3 or Endurance 0", () => {
  expect(martianWarnings({ Strength: 5, Endurance: 3 }, USUAL_RULES)).toEqual([]);
  expect(martianWarnings({ Strength: 6, Endurance: 4 }, USUAL_RULES)).toEqual([
    "S is +5. A Hill or Canal Martian's is rarely over +3.",
    "E is +1. A Hill or Canal Martian's is rarely over 0.",
  ]);
});
