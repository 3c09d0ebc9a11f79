/** The largest workbooks that a club is likely to have. The same seed gives the same one. */
import type { ShipRow } from "../../src/features/campaign/rules/condition";
import { CAMPAIGN_SHIPS, PEOPLE } from "../../src/features/campaign/sheets/campaignSheet";
import { JOURNAL } from "../../src/features/campaign/sheets/journalTable";
import { addToFleet } from "../../src/features/fleet/sheets/fleet";
import type { Design } from "../../src/features/ship/rules/design";
import { ASTRONEF, SAMPLES } from "../../src/features/ship/rules/samples";
import { withFutures } from "../../src/features/template/games";
import {
  designEntries,
  filledTemplate,
  laidOut,
  storeResults,
  templateOf,
  workbookFor,
} from "../../src/features/template/template";
import { isoDate } from "../../src/lib/dates/dates";
import { upTo } from "../../src/lib/maths/numbers";
import { WORKBOOK_FORMAT } from "../../src/lib/versions";
import { applied } from "../../src/workbook/edits/applied";
import { withRows } from "../../src/workbook/layout/lists";
import { ListInBook } from "../../src/workbook/lists/listInBook";
import type { Book } from "../../src/workbook/model/book";
import type { RuleSet } from "../../src/workbook/model/ruleSet";

/** Whole numbers from 0 to one less than `count`. */
const randomFrom = (seed: number) => (count: number) => (seed = (seed * 48_271) % 2_147_483_647) % count;

/** Enough to bring the usual Fleet to `count`. */
export function someShips(count: number, seed: number): Design[] {
  const below = randomFrom(seed);
  return upTo(count - SAMPLES.length).map((index) => ({
    ...SAMPLES[below(SAMPLES.length)]!.design,
    name: `Hull ${index}`,
    cargoTons: below(500),
    lifeboats: below(4),
    enginePairs: 1 + below(9),
    enduranceWeeks: 10 + below(90),
  }));
}

export function largeFleet(count = 1000, seed = 1): Book {
  const book = workbookFor(ASTRONEF, "add-in", []);
  return storeResults(applied(book, addToFleet(book, someShips(count, seed))));
}

/** Twelve ships and forty people. One row in twelve is a wound, the slowest kind to calculate. */
export function longCampaign(count = 15_000, seed = 1, games: readonly RuleSet[] = []): Book {
  const below = randomFrom(seed);
  const ships = upTo(12).map((index) => ({ name: `Ship ${index}`, hands: 2 }));
  const people = upTo(40).map((index) => ({ name: `Person ${index}`, ship: ships[index % 12]!.name }));
  const amount = () => below(100_000) / 100;
  const events: (() => Partial<ShipRow>)[] = [
    () => ({ kind: "Flight", place: ["Mars", "Venus", "Moon"][below(3)], days: 1, supplies: -1 / 7, charge: -1 / 7 }),
    () => ({ kind: "Port", money: -amount(), supplies: below(9), charge: below(9) }),
    () => ({ kind: "Result", hullDamage: below(3), maximGuns: -below(5), secret: below(9) === 0 || undefined }),
    () => ({ kind: "Wait", days: 1, money: -amount(), crystalAge: 0.03 }),
    () => ({ kind: "Income", money: amount() }),
    () => ({ kind: below(2) ? "Result" : "Healing", who: people[below(40)]!.name }),
  ];
  const rows = upTo(count).map((index) => {
    const row = events[below(events.length)]!();
    return {
      date: isoDate(-25_000 + (index >> 2)),
      order: 1 + (index % 4),
      session: 1 + (index >> 6),
      who: ships[below(12)]!.name,
      event: `Event ${index} of the campaign.`,
      ...(row.who && { wounds: row.kind === "Healing" ? -1 : 1 }),
      ...row,
    };
  });
  const lengths = { [CAMPAIGN_SHIPS.name]: ships.length, [PEOPLE.name]: people.length };
  const sheets = withRows(
    ({ name }) => lengths[name] ?? 0,
    () => laidOut(withFutures(games)),
  );
  let book = filledTemplate("add-in", designEntries(ASTRONEF), templateOf({ format: WORKBOOK_FORMAT, sheets }));
  book = applied(book, new ListInBook(book, CAMPAIGN_SHIPS).add(ships));
  book = applied(book, new ListInBook(book, PEOPLE).add(people));
  return storeResults(applied(book, new ListInBook(book, JOURNAL).add(rows)));
}
