/** The itinerary and the last session's log, on paper. */
import { Day, shownDate } from "../../lib/dates/dates";
import { InputError } from "../../lib/fields/kinds";
import { entriesOf, grouped } from "../../lib/records";
import { header, page, pairs, ruled, section } from "../../lib/text/blocks";
import { tag, type Markup } from "../../lib/text/markup";
import { formatNumber, pounds } from "../../lib/text/words";
import { Book } from "../../workbook/model/book";
import { sessionLog, sessionsIn } from "../campaign/rules/sessionLog";
import { readJournal } from "../campaign/sheets/journalRows";
import { readLogsToExport } from "../campaign/sheets/sessionLogs";
import { CONSTANTS } from "../catalogue/constants";
import { chosenOn } from "../fleet/sheets/chooseShip";
import { readSecrets } from "../fleet/sheets/secrets";
import { shipCalled } from "../handouts/sheets/handout";
import { shipName } from "../ship/rules/record";
import { shipNumbers } from "../ship/rules/result";
import { ACCOUNT_LINES, voyageAccount } from "../travel/rules/account";
import { fly, LEG_FIELDS, verdictOn } from "../travel/rules/itinerary";
import { readTravelRules } from "../travel/sheets/places";
import { readTour } from "../travel/sheets/tour";

export function itineraryPage(book: Book): { markup: Markup; isSecret: boolean } {
  const chosen = chosenOn(book, "Itinerary");
  const { design } = "design" in chosen ? chosen : shipCalled(book, chosen.name, CONSTANTS, []);
  const rules = readTravelRules(book);
  const tour = readTour(book, rules);
  const legs = fly(design, tour, rules);
  if (legs.length === 0) throw new InputError("No leg has a destination yet.");
  const account = voyageAccount(legs, shipNumbers(design, rules).totalCost, rules);
  const date = (day: Day) => shownDate(day, { dateStyle: "medium" });
  const rows = legs.map((leg, index) => [
    `${index + 1}. ${leg.from} to ${leg.to}${leg.failure ? " (fails)" : ""}`,
    date(leg.leaves),
    formatNumber(leg.acceleration, 3),
    formatNumber(leg.days),
    date(leg.arrives),
    leg.difficulty,
    ...[leg.supplyWeeksLeft, leg.chargeWeeksLeft, leg.crystalMonthsLeft, leg.stay].map((each) => formatNumber(each, 1)),
    (["resupply", "recharge", "newCrystals"] as const)
      .flatMap((key) => (leg[key] ? LEG_FIELDS[key].label : []))
      .join(", "),
  ]);
  const left = ["Supplies, weeks", "Charge, weeks", "Crystals, months"];
  const markup = page(
    header("Itinerary", `${shipName(design)}, leaving ${tour.from} on ${shownDate(tour.start)}`),
    ruled(["Leg", "Leaves", "g", "Days", "Arrives", "Difficulty", ...left, "Stay, days", "In port"], rows, "legs"),
    tag(
      "p",
      {},
      tag("b", {}, verdictOn(legs)),
      tag("small", {}, " Supplies, charge and crystals are what is left on arrival."),
    ),
    section(
      "statistics whole",
      "The account",
      pairs(entriesOf(ACCOUNT_LINES).map(([key, label]) => [label, pounds(account[key])])),
      tag("small", {}, "Fares, freight, wages and dues are house defaults."),
    ),
  );
  return { markup, isSecret: readSecrets(book).covers(shipName(design)) };
}

/** The latest session of which the players know anything. */
export function logPage(book: Book): Markup {
  const [journal, secrets, { logs }] = [readJournal(book), readSecrets(book), readLogsToExport(book)];
  for (const session of sessionsIn(journal).all.toReversed()) {
    const lines = sessionLog({ journal, logs, secrets, session, withRolls: true });
    if (lines.length === 0) continue;
    const days = [...grouped(lines, ({ day }) => day)].map(([day, own]) =>
      section(
        "log",
        shownDate(day),
        own.map(({ text }) => tag("p", {}, text)),
      ),
    );
    return page(header(`Session ${session}`, "What happened last time"), days);
  }
  throw new InputError("The journal has nothing to tell the players yet.");
}
