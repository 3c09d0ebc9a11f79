/** Letting time pass, and flying the next leg. Each says what it will do before it is pressed. */
import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactNode } from "react";
import { attempt } from "../../../lib/attempt";
import { isoDate, shownDate } from "../../../lib/dates/dates";
import { number, tick } from "../../../lib/fields/kinds";
import { upTo } from "../../../lib/maths/numbers";
import { Action, useAction, type Work } from "../../../ui/Action";
import { Choice, useForm } from "../../../ui/Form";
import { Message, Problem } from "../../../ui/Message";
import { TableLink } from "../../../ui/TableLink";
import { useRead, useWorkbook } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { readTour } from "../../travel/sheets/tour";
import type { Condition } from "../rules/condition";
import { isTourOver, nextLeg, type Passage } from "../rules/time";
import { addRows } from "../sheets/journalEdits";
import { Marking, type AsTimePasses } from "../sheets/journalRows";
import { JOURNAL } from "../sheets/journalTable";
import { legFlown, readRulesForPlay, timePassing } from "../sheets/passing";
import { useToday } from "./Apply";

const listed = (lines: string[]) =>
  lines.length > 0 && (
    <ul>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );

interface Props {
  label: string;
  /** Completes "Undo ...". */
  title: string;
  /** Missing while the form is invalid. */
  passage?(book: Book): Passage & Marking;
  children: ReactNode;
}

export function Press({ label, title, passage, children }: Props) {
  const { book } = useWorkbook();
  const { button, outcome } = useAction();
  const { value: preview, error } = useMemo(() => attempt(() => passage?.(book)), [book, passage]);
  const carryOut: Work = async ({ write, ask }) => {
    if (!passage || !preview) return;
    const { objections: points } = preview;
    if (points.length > 0)
      await ask({ message: "By the rules, the ship cannot do this.", points, yes: "Continue anyway" });
    let done = preview;
    await addRows(
      write,
      title,
      (now) => [[JOURNAL, (done = passage(now)).rows]],
      () => done.edits ?? [],
    );
    return (
      <>
        {done.rows
          .flatMap(({ who, event }, index) => (index === 0 || (who && who === done.rows[0]!.who) ? event : []))
          .join(" ")}{" "}
        It is now {shownDate(done.until)}.{done.notices.length === 0 && " Nothing new needs attention."}
        {listed(done.notices)}
      </>
    );
  };
  return (
    <>
      {children}
      <div className="buttons">{button(label, carryOut, { appearance: "primary", disabledFocusable: !preview })}</div>
      {outcome}
      {error && <Problem error={error} />}
      {preview && (
        <small>
          This will move the date to {shownDate(preview.until)}. {preview.objections.join(" ")}
        </small>
      )}
    </>
  );
}

/** Time needs a date to be counted from. */
export function BeginWithNoShip() {
  const { today, view } = useToday();
  const begin: Work = async ({ write }) => {
    const rows = today === undefined ? [] : [{ date: isoDate(today), kind: "Start", event: "The campaign begins." }];
    await addRows(write, "beginning the campaign", () => [[JOURNAL, rows]]);
  };
  return (
    <>
      {view}
      <Action work={begin} disabled={today === undefined}>
        Begin the campaign
      </Action>
    </>
  );
}

const WAITING = {
  days: { label: "Days", kind: number({ above: 0, max: 36_500 }) },
  isAloft: tick("In flight"),
} as const;

export function LetTimePass({ condition, others }: { condition?: Condition; others: AsTimePasses[] }) {
  const { value, entry } = useForm(WAITING, { days: 7 }, { isAloft: (condition?.weeksInFlight ?? 0) > 0 });
  const ship = condition?.name;
  return (
    <Press
      label="Let time pass"
      title="letting time pass"
      passage={value && ((book) => timePassing(book, { ...value, ship }, others))}
    >
      <div className="form">
        {entry("days")}
        {ship && entry("isAloft")}
      </div>
    </Press>
  );
}

const readLegs = (book: Book) => readTour(book, readRulesForPlay(book));
const STAYING = { makesStay: tick("Include the stay") };

export function FlyTheNextLeg({ condition, others }: { condition: Condition; others: AsTimePasses[] }) {
  const { value: tour, error } = useRead(readLegs);
  const { value, view } = useForm(STAYING, { makesStay: true });
  const [chosen, setChosen] = useState<{ leg: number; when: number }>();
  if (error) return <Problem error={error} />;
  const { legs } = tour;
  const itinerary = <TableLink name="Legs">the Itinerary sheet</TableLink>;
  if (legs.length === 0) return <Message>No leg on {itinerary} has a destination.</Message>;
  if (isTourOver(tour, condition) && chosen?.when !== condition.day)
    return (
      <Message intent="success">
        The tour is over: {condition.name} has flown the last leg. Plan another on {itinerary}.
        <div className="buttons">
          <Button size="small" onClick={() => setChosen({ leg: nextLeg(tour, condition), when: condition.day })}>
            Fly one of its legs again
          </Button>
        </div>
      </Message>
    );

  // A choice is for one flight.
  const leg = chosen?.when === condition.day && legs[chosen.leg] ? chosen.leg : nextLeg(tour, condition);
  return (
    <Press
      label="Fly the next leg"
      title={`flying to ${legs[leg]?.to}`}
      passage={(book) => legFlown(book, condition.name, leg, !!value?.makesStay, others)}
    >
      <Choice<number>
        label="Leg"
        value={leg}
        options={upTo(legs.length)}
        labelOf={(index) => `${index + 1}. To ${legs[index]?.to}`}
        onChange={(index) => setChosen({ leg: index, when: condition.day })}
      />
      {view}
      <small>The legs are those of {itinerary}. The ship leaves from its current place, on its current date.</small>
    </Press>
  );
}
