import { Button } from "@fluentui/react-components";
import { lazy, useMemo, useState } from "react";
import { entriesOf } from "../../../lib/records";
import { inUnit } from "../../../lib/text/units";
import { counted } from "../../../lib/text/words";
import { Choice } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Message, Problem } from "../../../ui/Message";
import { History } from "../../../ui/play/History";
import { NewGame } from "../../../ui/play/NewGame";
import { usePlay } from "../../../ui/play/usePlay";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Condition } from "../../campaign/rules/condition";
import { whereabouts } from "../../campaign/rules/conditionInWords";
import { presentAcceleration, type Opponent } from "../../campaign/rules/craft";
import { rulesFor } from "../../campaign/rules/recorded";
import { answersTo } from "../../campaign/rules/roster";
import { NO_CAMPAIGN, readCampaign, type Campaign } from "../../campaign/sheets/campaign";
import type { Rules } from "../../catalogue/constants";
import { IN_VIEW, pickSample } from "../../fleet/pages/ships";
import { useRules } from "../../ship/pages/useShip";
import { shownMass } from "../../ship/rules/result";
import { anyContest } from "../calculators/contest";
import { combatCalculations } from "../calculators/shipCombat";
import { FOR_THE_REFEREE, voyageCalculations } from "../calculators/voyage";
import { VOYAGE } from "../rules/game";
import { strikesIn } from "../rules/strikes";
import { readResultWords, readVoyageSetup, RESULT_WORDS, type ResultWords } from "../sheets/resultsSheet";
import { Results } from "./Results";
import { TaskForm } from "./TaskForm";
import { firstPick, useSide } from "./useSide";

const DeckPlan = lazy(() => import(/* webpackChunkName: "deck-plan" */ "../../deckplan/pages/DeckPlan"));
const Strikes = lazy(() => import(/* webpackChunkName: "deck-plan" */ "./Strikes"));

const SHANGHAI_PRINCESS = pickSample("Shanghai Princess");

function summary(craft: Opponent, rules: Rules): string {
  const { name, mass, body, armoured, rams, condition } = craft;
  const g = inUnit(presentAcceleration(craft), "g");
  const facts = [shownMass(mass, rules), `BODY ${body}`, g, armoured && "armoured", rams > 0 && "ram"];
  return `${name}: ${facts.filter(Boolean).join(", ")}${condition ? `; ${whereabouts(condition)}` : ""}.`;
}

function apart({ condition: ours }: Opponent, { condition: theirs }: Opponent): string {
  if (!ours || !theirs) return "";
  const [earlier, later] = [ours, theirs].sort((a, b) => a.day - b.day) as [Condition, Condition];
  const days = Math.floor(later.day) - Math.floor(earlier.day);
  const remarks = [
    days > 0 &&
      `${earlier.name} is ${counted(days, "day")} behind ${later.name}. A result that affects both first lets that time pass for ${earlier.name}.`,
    ours.place !== theirs.place && ours.weeksInFlight + theirs.weeksInFlight === 0 && "They are at different places.",
  ];
  return remarks.filter(Boolean).join(" ");
}

interface Props {
  /** Against another ship, or else problems during a voyage. Both write to one log. */
  isCombat: boolean;
}

function Helper({
  rules,
  words,
  campaign,
  isCombat,
}: Props & { rules: Rules; words: ResultWords; campaign: Campaign }) {
  const play = usePlay(VOYAGE);
  const first = useSide("First", campaign, rules, firstPick(campaign, 0, IN_VIEW), isCombat);
  const second = useSide("Second", campaign, rules, firstPick(campaign, 1, SHANGHAI_PRINCESS), true);
  const [isSwapped, setSwapped] = useState(false);
  const [title, setTitle] = useState<string>();
  // Once the referee turns to the next task, the last result leaves the dock to make room for the form.
  const [movedOnAt, setMovedOnAt] = useState<string>();
  const moveOn = () => setMovedOnAt(play.log?.check);
  const hasMovedOn = movedOnAt === play.log?.check;
  const [ours, theirs] = isSwapped ? [second, first] : [first, second];

  const ship = ours.opponent ?? ours.craft;
  const found = theirs.opponent ?? theirs.craft;
  // The log must say which of two ships with the same name was hit, and the journal knows only one of them.
  const hasSameName = found.name === ship.name;
  const other = hasSameName ? { ...found, name: `The other ${found.name}`, condition: undefined, crew: [] } : found;
  const joining = [ours, theirs]
    .slice(0, hasSameName ? 1 : 2)
    .flatMap(({ joining }, side) =>
      joining ? { ...joining, meets: isCombat ? [other, ship][side]!.name : undefined } : [],
    );
  const results = play.log && <Results log={play.log} joining={joining} />;
  const fights = combatCalculations(ship, other, rulesFor(ours.craft, rules), words);
  const calculations = [
    ...(isCombat ? fights : voyageCalculations(ours.craft, rulesFor(ours.craft, rules), words)),
    anyContest(rules.voyage.contest),
  ];
  const chosen = calculations.find((each) => each.title === title) ?? calculations[0]!;
  const needsOther = fights.slice(0, -1).includes(chosen);
  const fault = ours.error ?? (needsOther && theirs.error);
  const [
    log,
    {
      entry,
      craft: { name },
    },
  ] = [isCombat ? undefined : play.log, ours];
  const strikes = useMemo(
    () => (log ? strikesIn(log.session) : []).filter(({ who }) => answersTo(entry ?? { name }, who)),
    [log, entry, name],
  );
  const isHidden = !!fault || !ours.opponent || (needsOther && !theirs.opponent);

  return (
    <>
      <Choice
        label="Task"
        value={chosen.title}
        options={calculations.map((each) => each.title)}
        onChange={(next) => (moveOn(), setTitle(next))}
      />
      {ours.view("Our ship")}
      {needsOther && theirs.view("The other ship")}
      {needsOther && (
        <div className="buttons">
          <Button size="small" onClick={() => (moveOn(), setSwapped(!isSwapped))}>
            Swap sides
          </Button>
        </div>
      )}
      {fault && <Problem error={fault} />}
      <div hidden={isHidden}>
        <p className="aside">
          {summary(ship, rules)} {needsOther && summary(other, rules)}
        </p>
        {needsOther && apart(ship, other) && <Message intent="warning">{apart(ship, other)}</Message>}
      </div>
      {strikes.length > 0 && !isHidden && (
        <Section
          title="Where the meteor struck"
          open={!hasMovedOn && log?.session.state.results.at(-1)?.task === "meteor"}
        >
          <Strikes design={ours.design} strikes={strikes} />
        </Section>
      )}
      <TaskForm
        key={`${chosen.title} ${isSwapped}`}
        of={chosen}
        play={play}
        rules={rules.voyage}
        isHidden={isHidden}
        onEdit={moveOn}
        joining={joining}
      >
        {!hasMovedOn && results}
      </TaskForm>
      {hasMovedOn && results}

      {play.log && <History play={play} />}
      {!isHidden && !isCombat && (
        <Section title="Deck plan">
          <DeckPlan design={ours.design} strikes={strikes} />
        </Section>
      )}
      {!isCombat && (
        <Section title="Fire, ice and the compass">
          {entriesOf(FOR_THE_REFEREE).map(([topic, line]) => (
            <p key={topic}>
              <strong>{topic}.</strong> {line}
            </p>
          ))}
        </Section>
      )}
      <NewGame play={play} noun="log" setupFrom={readVoyageSetup} folded>
        <p>
          Rolls go on a log sheet, which the first roll creates. Some of the book's lists of results are lost: give your
          own in <TableLink name={RESULT_WORDS.name}>the referee's table</TableLink>.
        </p>
      </NewGame>
    </>
  );
}

function Voyage({ isCombat }: Props) {
  const [rules, words, campaign] = [useRules(), useRoster(readResultWords), useRead(readCampaign)];
  const [lastRules, lastWords] = [useLastGood(rules), useLastGood(words)];
  const error = rules.error ?? words.error;
  return (
    <>
      {error && <Problem error={error} />}
      {campaign.error && (
        <>
          <Problem error={campaign.error} />
          <p className="aside">Until that is fixed, ships are used as designed, and no skill is filled in.</p>
        </>
      )}
      {words.leftOut}
      <div hidden={!!error}>
        {lastRules && lastWords && (
          <Helper rules={lastRules} words={lastWords} campaign={campaign.value ?? NO_CAMPAIGN} isCombat={isCombat} />
        )}
      </div>
    </>
  );
}

export const UnderWay = () => <Voyage isCombat={false} />;

export const ShipCombat = () => <Voyage isCombat />;
