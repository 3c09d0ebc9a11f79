/** A campaign with the word MARKED in every secret place. */
import { strFromU8, unzipSync } from "fflate";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { keepRevision } from "../../src/features/compare/revisions";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import { designOf } from "../../src/features/ship/rules/design";
import { ASTRONEF, sampleNamed } from "../../src/features/ship/rules/samples";
import { ROSTER } from "../../src/features/template/roster";
import { anotherShip, workbookFor } from "../../src/features/template/template";
import { FLYERS, GUNS } from "../../src/games/ether/sheets/duel";
import { INVENTIONS } from "../../src/games/prism/sheets/ledgerLists";
import { COMBATANTS } from "../../src/games/skirmish/sheets";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import { after, amending, duel } from "./copies";
import { calculated, withShip, withWritten } from "./journal";

export const [SEED, LUCK, BRIBE] = [918273645, 3.14159, 777123];

const catalogue = {
  hulls: [],
  makes: [],
  parts: [
    { name: "MARKED ray", volume: 1, mass: 1, cost: 9 },
    { name: "Piano", volume: 2, mass: 0.3, cost: 40 },
  ],
};

const OURS = designOf({
  ...ASTRONEF,
  catalogue,
  notes: "Last seen fleeing the MARKED Raider.",
  refereeNotes: "MARKED note on a sheet",
  extras: [{ name: "Piano", count: 1 }],
});

const NOVA = { ...sampleNamed("HMS Nova"), name: "Vigilant", catalogue };

const RAIDER = designOf({ ...NOVA, name: "MARKED Raider", secret: "yes", extras: [{ name: "MARKED ray", count: 1 }] });

const adding =
  (list, ...rows) =>
  (book) =>
    new ListInBook(book, list).add(rows);

const onSheet = (design, sheet) => () => ({ add: anotherShip(design, "plain", sheet) });

export function withSecrets() {
  let book = after(
    workbookFor(OURS, "plain"),
    onSheet(RAIDER, "MARKED tab"),
    onSheet(NOVA, "MARKED escort's tab"),
    (now) =>
      addToFleet(now, [
        // Its saved copy has no mark of its own.
        { ...RAIDER, secret: undefined, type: "MARKED type" },
        {
          ...NOVA,
          name: "MARKED Ghost",
          secret: "ys",
          extras: [{ name: "MARKED cargo", count: 1, volume: 1, mass: 1, cost: 1 }],
        },
        { ...NOVA, name: "Packet", refereeNotes: "MARKED note in the Fleet", secret: "no" },
      ]),
    (now) => keepRevision(now, OURS, "MARKED revision", "1909-09-24 13:30"),
    duel(SEED),
    adding(FLYERS, {
      name: "MARKED flyer",
      side: "Blue",
      etherSpeed: 2,
      pilotSkill: 2,
      hullSize: 2,
      hullBoxes: 4,
      crew: 3,
      secret: "yes",
    }),
    adding(GUNS, { flyer: "MARKED flyer", name: "MARKED gun", arc: "fore", close: 1, long: 2, damage: 1 }),
    adding(ROSTER, {
      name: "MARKED spy",
      names: "MARKED alias",
      ship: "Astronef",
      secret: "yes",
      pilot: 9,
      EtherPiloting: 3,
      Str: 1,
      Agl: 1,
      End: 1,
      Woundlimit: 3,
    }),
    adding(
      PEOPLE,
      { name: "Zaidie", ship: "Astronef", body: 3, pilot: 6 },
      { name: "Hostage", ship: "MARKED Raider", secret: "no" },
      { name: "MARKED gunner", ship: "MARKED Raider", gunnery: 5 },
    ),
    amending(FLYERS, 0, { pilot: "MARKED alias", pilotSkill: undefined }),
    adding(COMBATANTS, { name: "MARKED spy" }),
    adding(INVENTIONS, { name: "MARKED bomb", inventor: "MARKED spy", research: 3 }),
    () => ({
      add: {
        sheets: [{ name: "MARKED plot", cells: { A1: { value: "MARKED cell" } } }],
        names: [{ name: "MARKED_name", refersTo: "'MARKED plot'!$A$1" }],
      },
    }),
  );
  book = withShip(calculated(book), OURS);
  book = withShip(book, RAIDER, {}, { sheet: "MARKED tab" });
  book = withShip(calculated(book), NOVA, { purse: 50 }, { sheet: "MARKED escort's tab" });
  const date = "1909-09-02";
  return calculated(
    withWritten(calculated(book), [
      [CAMPAIGN_SHIPS, [{ name: "MARKED wreck", secret: "yes" }]],
      [
        JOURNAL,
        [
          { date, who: "Astronef", event: "MARKED bribe", money: -BRIBE, place: "MARKED base", secret: true },
          { date, who: "Astronef", kind: "Crystal roll", event: "MARKED roll", crystalLuck: LUCK },
          { date, who: "Astronef", event: "The marked raider holes the Astronef.", hullDamage: 2, money: -30 },
          { date, who: "MARKED Raider", event: "MARKED deed", supplies: -1 },
          { date, who: "MARKED alias", event: "MARKED sabotage", wounds: 1 },
          { date, who: "Zaidie", event: "Zaidie is knifed by MARKED spy.", wounds: 2 },
          { date, who: "Zaidie", event: "MARKED poison", wounds: 5, secret: true },
          { date, who: "MARKED wreck", place: "Venus" },
        ],
      ],
    ]),
  );
}

/** Every secret that a text gives away. */
export const leaksIn = (text) =>
  text.match(new RegExp(`MARKED.\\w+|marked raider|${SEED}|${LUCK}|${BRIBE}|777,123|776,?1[25]3`, "g")) ?? [];

export const textOfXlsx = (bytes) =>
  Object.entries(unzipSync(bytes))
    .map(([name, part]) => `${name} ${strFromU8(part)}`)
    .join();
