import { useMemo, type ComponentType } from "react";
import { attempt } from "../../../lib/attempt";
import { shownDate } from "../../../lib/dates/dates";
import { InputError, tidy } from "../../../lib/fields/kinds";
import { entriesOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { formatNumber, pounds, quoted } from "../../../lib/text/words";
import { useAction } from "../../../ui/Action";
import { Message, Problem } from "../../../ui/Message";
import { Headlines, NumberTable } from "../../../ui/Numbers";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { ShipPicker } from "../../fleet/pages/ShipPicker";
import { useShips, type Listed, type Picked, type Ships } from "../../fleet/pages/ships";
import { chooseShip, chosenOn } from "../../fleet/sheets/chooseShip";
import { shipName } from "../../ship/rules/record";
import { shipNumbers } from "../../ship/rules/result";
import { ACCOUNT_LINES, voyageAccount } from "../rules/account";
import { firstFailure, fly, verdictOn, type Flown } from "../rules/itinerary";
import { readTravelRules } from "../sheets/places";
import { readTour } from "../sheets/tour";
import type { VoyageProps } from "./Replanning";
import { Quicker } from "./Replanning";
import { System } from "./System";
import { TimeLine } from "./TimeLine";
import { duration } from "./trip";

function readVoyage(book: Book) {
  const rules = readTravelRules(book);
  return { rules, tour: readTour(book, rules) };
}

interface Props {
  /** Offers a design that could complete the voyage. */
  Fit: ComponentType<VoyageProps>;
}

function Voyage({ legs, Fit, ...props }: Props & VoyageProps & { legs: Flown[] }) {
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
          ["Time, including stays", duration(account.days)],
          ["Profit", pounds(account.profit)],
        ]}
      />
      <System
        calls={calls}
        rules={rules}
        description="The voyage, with each planet at its position when the ship arrives"
      />
      <NumberTable
        head={["To", "Days", "Arrives", "Difficulty"]}
        rows={legs.map(({ to, days, arrives, difficulty, failure }, index) => [
          `${index + 1}. ${to}${failure ? " (fails)" : ""}`,
          formatNumber(days),
          shownDate(arrives, { dateStyle: "medium" }),
          difficulty,
        ])}
      />
      <Section title="What is left" open>
        <TimeLine legs={legs} />
      </Section>
      <Section title="The account">
        <NumberTable
          rows={[
            ...entriesOf(ACCOUNT_LINES).map(([key, label]) => [label, pounds(account[key])]),
            [
              "Break-even fare, first class",
              breakEvenFare === null ? "No passengers" : `£${formatNumber(breakEvenFare)} a day`,
            ],
            ["Years to pay back", yearsToPay === null ? "Never" : inUnit(yearsToPay, "", 1)],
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
      <Section title="A ship for this voyage">
        <Fit {...props} />
      </Section>
    </>
  );
}

const readChosen = (book: Book) => chosenOn(book, "Itinerary");

/** The sheet's ship, as the picker lists it. A ship copied into the sheet is in no list. */
function listedAs(chosen: ReturnType<typeof readChosen>, ships: Ships): Listed {
  if ("name" in chosen) {
    const [ship, duplicate] = ships.at("fleet").filter(({ name }) => tidy(name) === tidy(chosen.name));
    if (ship && !duplicate) return ship;
    throw new InputError(`The Fleet has no ship called ${quoted(chosen.name)}, or has more than one. Pick another.`);
  }
  const { design, sheet } = chosen;
  const written = { home: "sample", id: "written", name: shipName(design), where: "", detail: "" } as const;
  return ships.at("sheet").find((ship) => ship.sheet === sheet) ?? { ...written, read: () => design };
}

export function ItineraryPage({ Fit }: Props) {
  const [voyage, chosen, ships] = [useRead(readVoyage), useRead(readChosen), useShips()];
  const { run, outcome } = useAction();
  const selected = useMemo(() => attempt(() => chosen.value && listedAs(chosen.value, ships)), [chosen.value, ships]);
  const [listed, read] = [selected.value, voyage.value];
  const flown = useMemo(
    () =>
      attempt(() => {
        const design = listed?.read();
        return design && read && { ...read, design, legs: fly(design, read.tour, read.rules) };
      }),
    [listed, read],
  );
  const error = voyage.error ?? chosen.error ?? selected.error ?? flown.error;
  const choose = (pick: Picked) =>
    run(async ({ write }) => {
      const ship = ships.listing(pick);
      if (!ship) return;
      await write((book) => chooseShip(book, "Itinerary", ship.read(), { sheet: ship.sheet }), {});
    });
  return (
    <>
      <ShipPicker label="Ship" ships={ships} value={listed} onChange={choose} />
      <small>
        This page shows <TableLink name="Legs">the Itinerary sheet</TableLink>, where the legs are typed. Picking a ship
        puts it on that sheet.
      </small>
      {outcome}
      {error && <Problem error={error} />}
      {flown.value?.legs.length === 0 && <Message>No leg has a destination yet.</Message>}
      {flown.value && flown.value.legs.length > 0 && <Voyage {...flown.value} sheet={listed?.sheet} Fit={Fit} />}
    </>
  );
}
