import fc from "fast-check";
import { addToFleet, loadFromFleet, readFleet, replaceShip, saveToFleet } from "../../src/features/fleet/sheets/fleet";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { refit } from "../../src/features/ship/sheets/applyDesign";
import { readDesign } from "../../src/features/ship/sheets/readDesign";
import { CALLS } from "../../src/features/template/allGames";
import { buildShip } from "../../src/features/template/build";
import { enterJourney } from "../../src/features/travel/sheets/journey";
import { DUEL } from "../../src/games/ether/rules/duel";
import { readDuelSetup } from "../../src/games/ether/sheets/duel";
import { enterInLedger } from "../../src/games/prism/sheets/ledger";
import { INVENTIONS } from "../../src/games/prism/sheets/ledgerLists";
import { Session } from "../../src/lib/dice/session";
import { InputError } from "../../src/lib/fields/kinds";
import { cellsWritten, describeSpot, spotNamed } from "../../src/workbook/edits/change";
import { insertFormula } from "../../src/workbook/edits/insert";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { extendLog, logNames, readLog, shortenLog, startLog } from "../../src/workbook/logs/log";
import { cellAt, isEmpty, sheetNamed } from "../../src/workbook/model/book";
import { Names } from "../../src/workbook/model/names";
import { copyOf } from "../support/edits";
import { lightBook } from "../support/light";
import { inMemory, NO, openWriter, unlike, withChange } from "../support/writer";

const SHIPS = ["Ship", "Astronef"];
const ORION = SAMPLES[4].design;

const TWO_SHIPS = lightBook({
  games: ["prism", "ether"],
  entries: { HullPrice: 600 },
  live: ["Fleet", "Inventions", "Travel"],
});
withChange(TWO_SHIPS, buildShip(TWO_SHIPS, ASTRONEF, "add-in"));
// Each step scans every cell, and most hold only formatting.
for (const sheet of TWO_SHIPS.sheets)
  sheet.cells = Object.fromEntries(Object.entries(sheet.cells).filter(([, cell]) => !isEmpty(cell)));
TWO_SHIPS.sheets.push({ name: "Mine", cells: { A2: { value: "mine" }, B2: { formula: "1+1", value: 2 } } });

async function twoShips() {
  const book = copyOf(TWO_SHIPS);
  const type = (where, cell, from) => {
    const spot = spotNamed(new Names(book), where, from);
    sheetNamed(book, spot.sheet).cells[spot.address] = typeof cell === "object" ? cell : { value: cell };
    return spot;
  };
  return { book, type, ...(await openWriter(inMemory(book))) };
}

const withEngines = (sheet, enginePairs) => (book) => refit(book, sheet, { ...readDesign(book, sheet), enginePairs });

test("Undo names each change, and goes back more than twenty", async () => {
  const { book, write, next, undo } = await twoShips();
  for (let pairs = 2; pairs <= 26; pairs++) await write(withEngines("Ship", pairs));
  expect(next("Ship").title).toBe("changing Astronef on the sheet Ship");
  for (let pairs = 25; pairs >= 1; pairs--) {
    await undo("Ship");
    expect(readDesign(book, "Ship").enginePairs).toBe(pairs);
  }
  expect(next("Ship")).toBeUndefined();
});

test("a ship's change is not offered, or undone, while another is in view", async () => {
  const { book, write, next, undo } = await twoShips();
  await write(withEngines("Astronef", 3));
  await write(withEngines("Ship", 2));
  await undo("Astronef");
  expect(SHIPS.map((sheet) => readDesign(book, sheet).enginePairs)).toEqual([2, 1]);
  expect(next("Astronef")).toBeUndefined();
});

test("Undo is refused over a later edit, keeps an edit to another cell, and can skip the change", async () => {
  const { book, writer, type, write, next, undo } = await twoShips();
  await write((shown) => refit(shown, "Ship", { ...ASTRONEF, bombs: 2 }));
  await write(withEngines("Ship", 2));
  type("EnginePairs", 5);
  type("Lifeboats", -1);
  await expect(undo("Ship")).rejects.toThrow(/^Developing engine pairs, in cell Ship!B\d+, has changed since then/);
  writer.forget(next("Ship"));
  await undo("Ship");
  type("Lifeboats", 1);
  expect(readDesign(book, "Ship")).toMatchObject({ bombs: 0, enginePairs: 5, lifeboats: 1 });
});

test.each([
  ["EnginePairs", "Developing engine pairs"],
  ["Lifeboats", "Lifeboats"],
  ["CrystalPrice", "Crystal price"],
  ["Extra2Count", "Extra 2 count"],
])("a refit is refused if %s changed after the pane read it", async (name, label) => {
  const { book, type, write } = await twoShips();
  type(name, 3);
  const before = copyOf(book);
  await expect(write(withEngines("Ship", 2))).rejects.toThrow(new RegExp(`^${label}, .* since the pane read it`));
  expect(unlike(before, book)).toEqual([]);
});

test("a confirmed change is refused if its cells changed while the user was being asked", async () => {
  const { book, type, write } = await twoShips();
  const meanwhile = async () => void type("Mine!A2", "theirs");
  await expect(
    write((shown) => insertFormula(shown, { sheet: "Mine", address: "A2" }, "1", CALLS), meanwhile),
  ).rejects.toThrow("Mine!A2 has changed");
  expect(cellAt(book, { sheet: "Mine", address: "A2" }).value).toBe("theirs");
});

test("loading another ship saves the unsaved one in the Fleet, and does not change the house rules", async () => {
  const { book, writer, type, write, undo } = await twoShips();
  type("Owner", "Zaidie");
  await writer.read();
  const before = copyOf(book);
  await write((shown) => replaceShip(shown, "Ship", { ...ORION, houseRules: { CorePrice: 2 } }));
  expect(readDesign(book, "Ship")).toEqual({ ...ORION, houseRules: { HullPrice: 600 } });
  expect(readFleet(book).ships.at(-1).design).toMatchObject({ name: "Astronef (2)", owner: "Zaidie" });
  await undo("Ship");
  expect(unlike(before, book)).toEqual([]);
});

test("an input's formula is named before it is replaced or copied, and comes back with Undo", async () => {
  const { book, writer, type, write, undo } = await twoShips();
  const spot = type("Lifeboats", { formula: "Bombs*2", value: 0 });
  await writer.read();
  const load = (shown) => loadFromFleet(shown, "Ship", readFleet(shown).ships[1]);
  await expect(write(load, NO)).rejects.toThrow(`replaces 1 formula with a value: ${describeSpot(spot)} (=Bombs*2)`);
  expect(saveToFleet(book, "Ship").report).toContain(
    `${describeSpot(spot)} holds a formula, and only its value was copied`,
  );
  await write(load);
  expect(cellAt(book, spot).formula).toBeUndefined();
  await undo("Ship");
  expect(cellAt(book, spot).formula).toBe("Bombs*2");
});

test("a built sheet is deleted only when asked, and never if it has edits or other cells depend on it", async () => {
  const { book, type, write, undo } = await twoShips();
  const before = copyOf(book);
  await write((shown) => buildShip(shown, ORION, "add-in"));
  await expect(undo("Orion", NO)).rejects.toThrow("Asked: This deletes the sheet Orion");
  type("Orion!S9", "a note");
  await expect(undo("Orion")).rejects.toThrow("Orion!S9 has changed");
  type("Orion!S9", {});
  type("Mine!C1", { formula: "Orion!TotalCost*2" });
  await expect(undo("Orion")).rejects.toThrow("Mine!C1 has started to depend on it");
  type("Mine!C1", {});
  await undo("Orion");
  expect(unlike(before, book)).toEqual([]);
});

describe("random changes, edits and Undos on two ships", () => {
  const duel = (book) => logNames(book, DUEL)[0];
  const play = (book) => {
    const { ask } = readLog(book, DUEL, duel(book)).session;
    const move = ask.type === "decision" && ask.moves().find(({ withheld }) => !withheld).id;
    return extendLog(book, DUEL, duel(book), move ? { move } : { dice: "generator" });
  };
  const begin = (book, n) => startLog(book, DUEL, new Session(DUEL, readDuelSetup(book), n));
  const CHANGES = {
    refit: (book, ship, n) => refit(book, ship, { ...readDesign(book, ship), enginePairs: n + 1, bombs: n % 2 }),
    import: (book, ship, n) => replaceShip(book, ship, { ...SAMPLES[n].design, name: `Import ${n}` }),
    importRules: (book, ship, n) => replaceShip(book, ship, ORION, { CorePrice: 1000 + n }),
    load: (book, ship, n) => loadFromFleet(book, ship, readFleet(book).ships.at(-1 - n)),
    save: (book, ship) => saveToFleet(book, ship),
    list: (book, _, n) =>
      addToFleet(
        book,
        [1, 2, 3].map((bombs) => ({ ...ASTRONEF, name: `List ${n}`, bombs })),
      ),
    ledger: (book, _, n) =>
      enterInLedger(
        book,
        { name: "Lamp", research: n + 1, inventor: "Otto Stark" },
        n,
        n % 2 ? new ListInBook(book, INVENTIONS).rows[0] : undefined,
      ),
    journey: (book, _, n) => enterJourney(book, { from: "Venus", to: "Mars", acceleration: n + 1, degrees: n }),
    insert: (book, _, n) => insertFormula(book, { sheet: "Mine", address: `A${n + 1}` }, `${n}+1`, CALLS),
    duel: (book, _, n) => (duel(book) ? play(book) : begin(book, n)),
    takeBack: (book, _, n) => (duel(book) ? shortenLog(book, duel(book), 1) : begin(book, n)),
  };
  const EDITED = ["EnginePairs", "Bombs", "Owner", "CorePrice", "TravelAcceleration", "InventorSkill", "Mine!A2"];

  const step = (...kinds) =>
    fc.record({
      kind: fc.oneof(...kinds),
      ship: fc.constantFrom(...SHIPS),
      n: fc.integer({ min: 0, max: 6 }),
      isSeen: fc.boolean(),
    });
  const CHANGE = { weight: 4, arbitrary: fc.constantFrom(...Object.keys(CHANGES)) };
  const UNDO = { weight: 2, arbitrary: fc.constant("undo") };
  const EDIT = { weight: 2, arbitrary: fc.constant("edit") };
  const steps = (...kinds) => fc.array(step(...kinds), { minLength: 14, maxLength: 14 });
  const isRefused = (work) =>
    work.then(
      () => false,
      (error) => error instanceof InputError || Promise.reject(error),
    );

  test("undoing every change restores the workbook", async () => {
    for (const run of fc.sample(steps(CHANGE, UNDO), { numRuns: 12, seed: 1889 })) {
      const { book, writer, write, next } = await twoShips();
      const before = copyOf(book);
      for (const { kind, ship, n } of run) {
        if (kind !== "undo") await write((shown) => CHANGES[kind](shown, ship, n));
        // Out of order, an Undo may be refused. It must then wait its turn, and no more.
        else if (next(ship)) await isRefused(writer.undo(next(ship), async () => undefined));
      }
      expect(unlike(before, book)).not.toEqual([]);
      for (const undo of writer.state.undos.toReversed()) await writer.undo(undo, async () => undefined);
      expect(unlike(before, book)).toEqual([]);
    }
  });

  test("no edit is lost: after every possible Undo, each edited cell is as the user last typed it", async () => {
    const tally = { edits: 0, refusals: 0, replaced: 0 };
    for (const run of fc.sample(steps(CHANGE, UNDO, EDIT), { numRuns: 25, seed: 1900 })) {
      const { book, writer, type, write, next, undo } = await twoShips();
      // Each user edit that must be kept, and the changes that replaced it with the user's knowledge.
      const edits = new Map();
      const expectKept = () => {
        for (const { spot, value, under } of edits.values())
          if (!under.some((each) => writer.state.undos.includes(each) || standing.includes(each)))
            expect([spot, cellAt(book, spot).value]).toEqual([spot, value]);
      };
      const standing = [];

      for (const [index, { kind, ship, n, isSeen }] of run.entries()) {
        const before = copyOf(book);
        let refused = false;
        if (kind === "edit") {
          const spot = type(EDITED[n], 50 + index, ship);
          edits.set(describeSpot(spot), { spot, value: 50 + index, under: [] });
          if (isSeen) await writer.read();
          tally.edits++;
        } else if (kind === "undo") {
          refused = next(ship) && (await isRefused(undo(ship)));
        } else {
          const shown = writer.state.book;
          const change = CHANGES[kind](shown, ship, n);
          refused = await isRefused(write(() => change));
          for (const spot of refused ? [] : cellsWritten(change)) {
            const edit = edits.get(describeSpot(spot));
            if (!edit || cellAt(before, spot).value !== edit.value) continue;
            expect(cellAt(shown, spot).value).toBe(edit.value);
            edit.under.push(writer.state.undos.at(-1));
            tally.replaced++;
          }
        }
        if (refused) expect(unlike(before, book)).toEqual([]);
        tally.refusals += Number(!!refused);
        expectKept();
      }
      for (const each of writer.state.undos.toReversed()) {
        if (await isRefused(writer.undo(each, async () => undefined))) {
          standing.push(each);
          writer.forget(each);
        }
        expectKept();
      }
    }
    for (const count of Object.values(tally)) expect(count).toBeGreaterThan(3);
  });
});
