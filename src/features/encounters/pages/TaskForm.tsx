/** One task: its form, filled in from the campaign, its answers, and the button that starts the roll. */
import type { ReactNode } from "react";
import { attempt } from "../../../lib/attempt";
import type { Setup } from "../../../lib/dice/game";
import { freshSeed } from "../../../lib/dice/generator";
import { entriesOf, keysOf } from "../../../lib/records";
import { unrecorded } from "../../../lib/rules/working";
import { useAction } from "../../../ui/Action";
import { CalculatorResult } from "../../../ui/CalculatorForm";
import { useForm } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import { Dock } from "../../../ui/play/Dock";
import { Prompt } from "../../../ui/play/Prompt";
import type { Play } from "../../../ui/play/usePlay";
import { Fresh, useResult } from "../../../ui/Result";
import { bestAt } from "../../campaign/rules/crew";
import { Joining } from "../../campaign/sheets/campaignEdits";
import type { VoyageRules } from "../../catalogue/encounterTables";
import type { VoyageCalculation } from "../calculators/contest";
import { inSecret, type Task, type Voyage } from "../rules/game";
import { readVoyageSetup } from "../sheets/resultsSheet";
import { ApplyEvents } from "./Results";
import { WhoseSkill } from "./WhoseSkill";

/** `real` are the dice that the form has. */
function Secret({ task, real, joining }: { task: Task; real: number[]; joining: Joining[] }) {
  const { button } = useAction();
  const secret = useResult<ReturnType<typeof inSecret> & { seed: number }>(task);
  const roll = (dice?: number[]) => () => {
    const seed = freshSeed();
    secret.keep({ ...inSecret(task, seed, dice), seed });
  };
  return (
    <>
      <div className="buttons">
        {button("Roll in secret", roll(), { appearance: "primary" })}
        {button("Use the dice above", roll(real))}
      </div>
      {secret.value && (
        <Fresh of={secret} otherwise="That was rolled for other crystals.">
          <Message intent="success">
            {secret.value.text} This is not logged. Apply keeps it in a secret row of the journal that is never printed,
            copied or put on a card.
          </Message>
          <ApplyEvents
            source={`Secret roll ${secret.value.seed}`}
            title="the secret roll"
            of={secret.value.events.map((each) => ({ ...each, isCrystalRoll: true }))}
            joining={joining}
          />
        </Fresh>
      )}
    </>
  );
}

interface Props {
  joining: Joining[];
  of: VoyageCalculation;
  play: Play<Setup, Voyage>;
  rules: VoyageRules;
  /** While a ship cannot be read, the form keeps its entries, and a roll that has begun can be finished. */
  isHidden: boolean;
  onEdit(): void;
  /** These go at the foot of the dock. */
  children: ReactNode;
}

export function TaskForm({ of, play, rules, isHidden, onEdit, joining, children }: Props) {
  const skills = entriesOf(of.skills ?? {}).flatMap(([key, whose]) => {
    const [ship, skill] = whose ?? [];
    return ship && skill ? { key, ship, skill, member: bestAt(ship.crew ?? [], skill, rules) } : [];
  });
  const known = skills.flatMap(({ key, skill, member }) => (member ? [[key, member[skill]]] : []));
  const { value, entry } = useForm(of.fields, of.initial, { ...of.known, ...Object.fromEntries(known) });
  const idle = (value && of.idle?.(value)) ?? [];
  const { task, refusal } = (value && attempt(() => of.calculate(value, unrecorded)).value) ?? {};
  const { button, outcome } = useAction(task);
  const label = task?.task === "lostEngines" ? "Record the loss" : "Start the roll";
  const roll = (order: Task) =>
    play.log
      ? play.offer(label, { order }, undefined, { appearance: "primary" })
      : button(label, play.start(readVoyageSetup, undefined, { order }), { appearance: "primary" });
  const isOffered = !isHidden && play.log?.session.ask?.type !== "roll";
  const isSecret = task?.task === "crystals";
  const total = Number(value?.total);
  return (
    <>
      <div hidden={isHidden} onChange={onEdit}>
        <div className="form">{keysOf(of.fields).flatMap((key) => (idle.includes(key) ? [] : entry(key)))}</div>
        {skills.map(
          ({ key, ...whose }) => !idle.includes(key) && <WhoseSkill key={key} {...whose} typed={value?.[key]} />,
        )}
        {value && <CalculatorResult calculate={(note) => of.calculate(value, note)} />}
      </div>
      <Dock log={play.log?.name}>
        {!isHidden && refusal && <Message intent="warning">{refusal}</Message>}
        {isSecret && (
          <div hidden={isHidden}>
            <Secret
              task={task}
              joining={joining}
              real={[Math.floor(total / 2), Math.ceil(total / 2), Number(value?.die)]}
            />
          </div>
        )}
        {isOffered && task && !isSecret && <div className="buttons">{roll(task)}</div>}
        {outcome}
        {play.log && <Prompt play={play} />}
        {children}
      </Dock>
    </>
  );
}
