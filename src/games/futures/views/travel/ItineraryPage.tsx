import { useMemo } from "react";
import { attempt } from "../../../../core/attempt";
import { entriesOf } from "../../../../core/records";
import { inUnit } from "../../../../core/units";
import { figure, pounds } from "../../../../core/words";
import type { Book } from "../../../../spreadsheet/book";
import { Action, type Work } from "../../../../ui/Action";
import { FigureTable, Headlines } from "../../../../ui/Figures";
import { Message, Problem } from "../../../../ui/Message";
import { Section } from "../../../../ui/Section";
import { TableLink } from "../../../../ui/TableLink";
import { useRead } from "../../../../ui/workbook";
import type { Rules } from "../../rules/figures";
import type { Design } from "../../rules/ship/design";
import { shipName } from "../../rules/ship/record";
import { shipNumbers } from "../../rules/ship/result";
import { ACCOUNT_LINES, voyageAccount } from "../../rules/travel/account";
import { shownDate } from "../../rules/travel/dates";
import { firstFailure, fly, verdictOn, type Flown, type Tour } from "../../rules/travel/itinerary";
import { chooseShip } from "../../sheets/chooseShip";
import { readTravelRules } from "../../sheets/places";
import { readTour } from "../../sheets/tour";
import { usePickedShip } from "../ShipPicker";
import { Fitting, Quicker } from "./Replanning";
import { System } from "./System";
import { TimeLine } from "./TimeLine";
import { duration } from "./trip";

function readVoyage(book: Book) {
  const rules = readTravelRules(book);
  return { rules, tour: readTour(book, rules) };
}

interface Props {
  design: Design;
  tour: Tour;
  rules: Rules;
  legs: Flown[];
  sheet?: string;
}

function Voyage({ legs, ...props }: Props) {
  const { design, tour, rules } = props;
  const account = voyageAccount(legs, shipNumbers(design, rules).totalCost, rules);
  const { breakEvenFare, yearsToPay } = account;
  const calls = [
    { place: tour.from, day: tour.start, label: `From ${tour.from}` },
    ...legs.map(({ to, arrives }, index) => ({ place: to, day: arrives, label: `${index + 1}. ${to}` })),
  ];
  return (
    <>
      <Message intent={firstFailure(legs) ? "warning" : "success"}>{verdictOn(legs)}</Message>
      <Headlines
        of={[
          ["With the stays", duration(account.days)],
          ["Profit", pounds(account.profit)],
        ]}
      />
      <System calls={calls} rules={rules} description="The voyage, with each planet where it stands as she calls" />
      <FigureTable
        head={["To", "Days", "Arrives", "Difficulty"]}
        rows={legs.map(({ to, days, arrives, difficulty, failure }, index) => [
          `${index + 1}. ${to}${failure ? " (fails)" : ""}`,
          figure(days),
          shownDate(arrives, { dateStyle: "medium" }),
          difficulty,
        ])}
      />
      <Section title="What is left" open>
        <TimeLine legs={legs} />
      </Section>
      <Section title="The account">
        <FigureTable
          rows={[
            ...entriesOf(ACCOUNT_LINES).map(([key, label]) => [label, pounds(account[key])]),
            [
              "Break-even fare, first class",
              breakEvenFare === null ? "No passengers" : `£${figure(breakEvenFare)} a day`,
            ],
            ["Years to pay for her", yearsToPay === null ? "Never" : inUnit(yearsToPay, "", 1)],
          ]}
        />
        <small>
          Fares, freight, wages and dues are house defaults, on{" "}
          <TableLink name="FirstClassFare">the Rules sheet</TableLink>.
        </small>
      </Section>
      <Section title="A quicker voyage">
        <Quicker {...props} />
      </Section>
      <Section title="A ship to last it">
        <Fitting {...props} />
      </Section>
    </>
  );
}

export default function ItineraryPage() {
  const voyage = useRead(readVoyage);
  const { ship, listed, sheet, view } = usePickedShip("Ship");
  const [design, read] = [ship.value, voyage.value];
  const flown = useMemo(() => attempt(() => design && read && fly(design, read.tour, read.rules)), [design, read]);
  const [legs, error] = [flown.value, voyage.error ?? ship.error ?? flown.error];
  const choose =
    (hers: Design): Work =>
    async ({ write }) => {
      await write((book) => chooseShip(book, "Itinerary", hers, { sheet, isInFleet: listed?.home === "fleet" }), {});
      return `The Itinerary sheet now flies ${shipName(hers)}.`;
    };
  return (
    <>
      {view}
      <small>
        The legs are typed on <TableLink name="Leg1To">the Itinerary sheet</TableLink>, which keeps its own ship until
        you put another on it.
      </small>
      {design && read && (
        <Action work={choose(design)} basis={design}>
          Put her on the Itinerary sheet
        </Action>
      )}
      {error && <Problem error={error} />}
      {legs?.length === 0 && <Message>No leg has a destination yet.</Message>}
      {design && read && legs && legs.length > 0 && <Voyage {...read} design={design} legs={legs} sheet={sheet} />}
    </>
  );
}
