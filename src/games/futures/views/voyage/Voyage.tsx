import { useState } from "react";
import { attempt } from "../../../../core/attempt";
import { freshSeed } from "../../../../core/dice/generator";
import { number, tick, whole } from "../../../../core/kinds";
import { unnoted } from "../../../../core/working";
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
import { shownMass } from "../../rules/ship/result";
import { ASTRONEF } from "../../rules/ship/samples";
import { craftOf, type Opponent } from "../../rules/voyage/craft";
import { inSecret, VOYAGE, type Task } from "../../rules/voyage/game";
import { readResultWords, readVoyageSetup, RESULT_WORDS, type ResultWords } from "../../sheets/results";
import { usePickedShip } from "../ShipPicker";
import { pickSample } from "../ships";
import { useRules } from "../useShip";

const SHANGHAI_PRINCESS = pickSample("Shanghai Princess");
const OTHER = pickSample("Something else");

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

const summary = (craft: Opponent, rules: Rules) =>
  `${craft.name}: ${shownMass(craft.mass, rules)}, BODY ${craft.body}, ${craft.maxAcceleration} g${craft.armoured ? ", armoured" : ""}${craft.rams ? ", ram" : ""}.`;

interface Props {
  /** Against another ship, or else the troubles of a voyage. Both write to one log. */
  isCombat: boolean;
}

function Helper({ rules, words, isCombat }: Props & { rules: Rules; words: ResultWords }) {
  const play = usePlay(VOYAGE);
  const ours = usePickedShip("Our ship");
  const theirs = usePickedShip("The other ship", { first: SHANGHAI_PRINCESS, other: OTHER });
  const [title, setTitle] = useState<string>();
  const typed = useForm(OTHER_FIELDS);

  // A form keeps its entries while a ship cannot be read, and is hidden.
  const ship = craftOf(useLastGood(ours.ship) ?? ASTRONEF, rules);
  const theirCraft = craftOf(useLastGood(theirs.ship) ?? ASTRONEF, rules);
  const isCustom = theirs.pick === OTHER;
  const custom = typed.value && {
    ...typed.value,
    name: "The other",
    rams: typed.value.ram ? (1 as const) : (0 as const),
    platingStops: platingStops(typed.value.armoured, rules),
  };
  const found: Opponent | undefined = isCustom ? custom : theirCraft;
  // The log must say which of two namesakes was struck.
  const other = found?.name === ship.name ? { ...found, name: `The other ${found.name}` } : found;
  const fights = combatCalculations(ship, other ?? ship, rules, words);
  const calculations = [...(isCombat ? fights : voyageCalculations(ship, rules, words)), CONTEST as VoyageCalculation];
  const chosen = calculations.find((each) => each.title === title) ?? calculations[0]!;
  const needsOther = fights.slice(0, -1).includes(chosen);
  const fault = ours.ship.error ?? (needsOther && !isCustom && theirs.ship.error);

  return (
    <>
      <Choice label="Task" value={chosen.title} options={calculations.map((each) => each.title)} onChange={setTitle} />
      {ours.view}
      {needsOther && theirs.view}
      {needsOther && isCustom && typed.view}
      {fault && <Problem error={fault} />}
      <div hidden={!!fault || (needsOther && !other)}>
        <p className="aside">
          {summary(ship, rules)} {needsOther && other && summary(other, rules)}
        </p>
        <Tasking key={chosen.title} of={chosen} play={play} />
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

function Voyage({ isCombat }: Props) {
  const [rules, words] = [useRules(), useRoster(readResultWords)];
  const [lastRules, lastWords] = [useLastGood(rules), useLastGood(words)];
  const error = rules.error ?? words.error;
  return (
    <>
      {error && <Problem error={error} />}
      {words.leftOut}
      <div hidden={!!error}>
        {lastRules && lastWords && <Helper rules={lastRules} words={lastWords} isCombat={isCombat} />}
      </div>
    </>
  );
}

export const UnderWay = () => <Voyage isCombat={false} />;

export const ShipCombat = () => <Voyage isCombat />;
