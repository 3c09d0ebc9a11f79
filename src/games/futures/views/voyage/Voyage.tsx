import { useState } from "react";
import { attempt } from "../../../../core/attempt";
import { freshSeed } from "../../../../core/dice/generator";
import { number, tick, whole } from "../../../../core/kinds";
import { upTo } from "../../../../core/numbers";
import { unnoted } from "../../../../core/working";
import { NoTemplateError } from "../../../../spreadsheet/ours";
import { useAction, type Look } from "../../../../ui/Action";
import { Choice, useForm } from "../../../../ui/Form";
import { useRoster } from "../../../../ui/LeftOut";
import { Message, Problem } from "../../../../ui/Message";
import { History } from "../../../../ui/play/History";
import { NewGame } from "../../../../ui/play/NewGame";
import { Prompt } from "../../../../ui/play/Prompt";
import { usePlay, type Play } from "../../../../ui/play/usePlay";
import { Reckoned } from "../../../../ui/Reckoner";
import { Fresh, useLastGood, useResult } from "../../../../ui/Result";
import { TableLink } from "../../../../ui/TableLink";
import { CONTEST, type VoyageCalculation } from "../../calculations/contest";
import { combatCalculations } from "../../calculations/shipCombat";
import { voyageCalculations } from "../../calculations/voyage";
import type { Rules } from "../../rules/figures";
import { platingStops } from "../../rules/ship/hull";
import { shipName } from "../../rules/ship/record";
import { shownMass } from "../../rules/ship/result";
import { ASTRONEF, SAMPLES } from "../../rules/ship/samples";
import { craftOf, type Opponent } from "../../rules/voyage/craft";
import { inSecret, VOYAGE, type Task } from "../../rules/voyage/game";
import { readResultWords, readVoyageSetup, RESULT_WORDS, type ResultWords } from "../../sheets/results";
import { useRules, useShip } from "../useShip";

const ON_THE_SHEET = "The one on the sheet";
const OTHER = "Something else";
const SHANGHAI_PRINCESS = SAMPLES.findIndex(({ design }) => design.name === "Shanghai Princess");

const OTHER_FIELDS = {
  mass: { label: "Its mass, tons", kind: number({ min: 1, max: 1e7 }) },
  body: { label: "Its BODY", kind: whole(1, 1000) },
  maxAcceleration: { label: "Its acceleration, g", kind: number({ min: 0, max: 1000 }), blank: 0 },
  armoured: tick("Armoured"),
  ram: tick("Has a ram"),
} as const;

function Tasking({ of, play }: { of: VoyageCalculation; play: Play }) {
  const { value, view } = useForm(of.fields, of.initial);
  const task = value && attempt(() => of.reckon(value, unnoted)).value?.task;
  const { button, outcome } = useAction(task);
  const secret = useResult<string>(task);
  const isBusy = play.log?.session.ask?.type === "roll";
  const roll = (order: Task, label: string, look: Look) =>
    play.log
      ? play.offer(label, { order }, isBusy ? "First finish the roll below." : undefined, look)
      : button(label, play.start(readVoyageSetup, undefined, { order }), look);
  return (
    <>
      {view}
      {value && (
        <Reckoned reckon={(note) => of.reckon(value, note)}>
          {() =>
            task && (
              <div className="buttons">
                {task.task === "crystals" &&
                  button("Roll in secret", () => secret.keep(inSecret(task, freshSeed())), { appearance: "primary" })}
                {task.task === "crystals"
                  ? roll(task, "Roll in the log", {})
                  : roll(task, "Take it to the dice", { appearance: "primary" })}
              </div>
            )
          }
        </Reckoned>
      )}
      {outcome}
      {secret.value && (
        <Fresh of={secret} otherwise="That was rolled for other crystals.">
          <Message intent="success">{secret.value} This is written nowhere, so note it down.</Message>
        </Fresh>
      )}
    </>
  );
}

/** A sample by her place among them, the ship on the sheet, or anything else. */
type Picked = number | typeof ON_THE_SHEET | typeof OTHER;

const labelOf = (pick: Picked) => (typeof pick === "number" ? shipName(SAMPLES[pick]!.design) : pick);
const summary = (craft: Opponent, rules: Rules) =>
  `${craft.name}: ${shownMass(craft.mass, rules)}, BODY ${craft.body}, ${craft.maxAcceleration} g${craft.armoured ? ", armoured" : ""}${craft.rams ? ", ram" : ""}.`;

function Helper({ rules, words }: { rules: Rules; words: ResultWords }) {
  const play = usePlay(VOYAGE);
  const inView = useShip();
  const onSheet = useLastGood(inView)?.design;
  const hasSheet = !(inView.error instanceof NoTemplateError);
  const picks: Picked[] = [...(hasSheet ? [ON_THE_SHEET as Picked] : []), ...upTo(SAMPLES.length)];
  const [chosenPicks, setPicks] = useState<[Picked, Picked]>([ON_THE_SHEET, SHANGHAI_PRINCESS]);
  const [ours = 0, theirs = 0] = chosenPicks.map((pick) => (pick === ON_THE_SHEET && !hasSheet ? 0 : pick));
  const [title, setTitle] = useState("Navigation");
  const typed = useForm(OTHER_FIELDS);

  const craft = (pick: Picked) =>
    craftOf((typeof pick === "number" ? SAMPLES[pick]?.design : onSheet) ?? ASTRONEF, rules);
  const ship = craft(ours);
  const custom = typed.value && {
    ...typed.value,
    name: "The other",
    rams: typed.value.ram ? (1 as const) : (0 as const),
    platingStops: platingStops(typed.value.armoured, rules),
  };
  const found: Opponent | undefined = theirs === OTHER ? custom : craft(theirs);
  // The log must say which of two namesakes was struck.
  const other = found?.name === ship.name ? { ...found, name: `The other ${found.name}` } : found;
  const fights = combatCalculations(ship, other ?? ship, rules, words);
  const calculations = [CONTEST as VoyageCalculation, ...voyageCalculations(ship, rules, words), ...fights];
  const chosen = calculations.find((each) => each.title === title)!;
  const needsOther = fights.slice(0, -1).includes(chosen);
  const fault = (ours === ON_THE_SHEET || (needsOther && theirs === ON_THE_SHEET)) && inView.error;

  return (
    <>
      <div className="form">
        <div className="wide">
          <Choice label="Task" value={title} options={calculations.map((each) => each.title)} onChange={setTitle} />
        </div>
        <Choice
          label="Our ship"
          value={ours}
          options={picks}
          labelOf={labelOf}
          onChange={(pick) => setPicks([pick, theirs])}
        />
        {needsOther && (
          <Choice<Picked>
            label="The other ship"
            value={theirs}
            options={[...picks, OTHER]}
            labelOf={labelOf}
            onChange={(pick) => setPicks([ours, pick])}
          />
        )}
      </div>
      {needsOther && theirs === OTHER && typed.view}
      {fault && <Problem error={fault} />}
      <div hidden={!!fault || (needsOther && !other)}>
        <p className="aside">
          {summary(ship, rules)} {needsOther && other && summary(other, rules)}
        </p>
        <Tasking key={title} of={chosen} play={play} />
      </div>
      {play.log && <Prompt play={play} />}
      {play.log && <History play={play} />}
      <NewGame play={play} noun="log" setupFrom={readVoyageSetup} folded>
        <p>
          Rolls go on a log sheet, which the first roll begins. Some of the book's lists of results are lost: give your
          own in <TableLink name={RESULT_WORDS.name}>the referee's table</TableLink>.
        </p>
      </NewGame>
    </>
  );
}

export default function Voyage() {
  const [rules, words] = [useRules(), useRoster(readResultWords)];
  const [lastRules, lastWords] = [useLastGood(rules), useLastGood(words)];
  const error = rules.error ?? words.error;
  return (
    <>
      {error && <Problem error={error} />}
      {words.leftOut}
      <div hidden={!!error}>{lastRules && lastWords && <Helper rules={lastRules} words={lastWords} />}</div>
    </>
  );
}
