import { useState, type ReactNode } from "react";
import { attempt } from "../../../lib/attempt";
import { upTo } from "../../../lib/maths/numbers";
import { counted } from "../../../lib/text/words";
import { Boxes } from "../../../ui/Boxes";
import { CalculatorResult } from "../../../ui/CalculatorForm";
import { Choice, useForm } from "../../../ui/Form";
import { Message } from "../../../ui/Message";
import { Dock } from "../../../ui/play/Dock";
import { History } from "../../../ui/play/History";
import { NewGame } from "../../../ui/play/NewGame";
import { Prompt } from "../../../ui/play/Prompt";
import { usePlay, type AnyPlay } from "../../../ui/play/usePlay";
import { TableLink } from "../../../ui/TableLink";
import { useWorkbook } from "../../../ui/workbook";
import { calculateAttack } from "../calculations";
import { planAttack, situationFields } from "../rules/attack";
import { FIGHT, partiesTo, whyNotAttack, type Fight } from "../rules/fight";
import { enemiesOf, isDown, newsOfSides } from "../rules/sides";
import { COMBATANTS, FIGHTERS, readFightSetup } from "../sheets";
import { askingAboutWounds, Wounds } from "./Wounds";

/** `children` go in the dock, under its buttons. */
function Attacking({ fight, play, children }: { fight: Fight; play: AnyPlay; children: ReactNode }) {
  const isOpen = play.log!.session.ask?.type === "order";
  const { people, weapons } = fight;
  const standing = upTo(people.length).filter((index) => !isDown(people[index]!));
  const [[attacker, aimedAt], setParties] = useState<[number, number?]>([standing[0] ?? 0]);
  const target = aimedAt ?? enemiesOf(people, attacker)[0] ?? 0;
  /** A new attacker keeps the target only if that is an enemy who is standing. */
  const keptFor = (index: number) =>
    enemiesOf(people, index).find((enemy) => enemy === aimedAt && standing.includes(enemy));
  const [chosen, setChosen] = useState<{ weapon?: number }>();
  const { value: situation, view } = useForm(situationFields(fight.rules), { yards: 15 });
  const held = weapons.findIndex((each) => each === people[attacker]?.weapon);
  const weapon = chosen ? chosen.weapon : held < 0 ? undefined : held;
  const blow = situation && { attacker, target, weapon, situation };
  const impossible = blow && attempt(() => planAttack(...partiesTo(fight, blow), blow.situation, fight.rules)).error;
  const refusal = blow && (impossible?.message ?? whyNotAttack(fight, blow));
  const person = { options: upTo(people.length), labelOf: (index: number) => people[index]?.name ?? "" };

  return (
    <>
      <div hidden={!isOpen}>
        <div className="form">
          <Choice
            label="Attacker"
            {...person}
            value={attacker}
            onChange={(index) => (setChosen(undefined), setParties([index, keptFor(index)]))}
          />
          <Choice label="Target" {...person} value={target} onChange={(index) => setParties([attacker, index])} />
          <Choice
            label="With"
            value={weapon}
            options={[undefined, ...upTo(weapons.length)]}
            labelOf={(index) => weapons[index ?? -1]?.name ?? "(unarmed)"}
            onChange={(index) => setChosen({ weapon: index })}
          />
        </div>
        {view}
        {blow && !impossible && (
          <CalculatorResult
            calculate={(note) => calculateAttack(...partiesTo(fight, blow), blow.situation, fight.rules, note)}
          />
        )}
      </div>
      <Dock log={play.log!.name}>
        {isOpen && (
          <div className="buttons">
            {blow && play.offer("Make the attack", { order: blow }, refusal, { appearance: "primary" })}
            {play.offer("Next turn", { order: { nextTurn: true } })}
          </div>
        )}
        {isOpen && refusal && <Message intent="warning">{refusal}</Message>}
        {children}
      </Dock>
    </>
  );
}

export default function Skirmish() {
  const play = usePlay(FIGHT);
  const { book } = useWorkbook();
  const { log } = play;
  const { state: fight, ask } = log?.session ?? {};
  const news = fight ? newsOfSides(fight.people) : [];
  return (
    <>
      {log && fight && (
        <>
          <h2>Turn {fight.turn}</h2>
          {fight.people.map((person) => (
            <div key={person.name} className="entry">
              <strong>{person.name}</strong>{" "}
              <span className="aside">
                {[
                  ...(person.side ? [person.side] : []),
                  person.weapon?.name ?? "unarmed",
                  counted(person.wounds, "wound"),
                  isDown(person)
                    ? "down"
                    : person.pinned
                      ? "may only defend"
                      : `${counted(person.actionsUsed, "action")} used`,
                ].join(" · ")}
              </span>
              <Boxes label="Health" left={Math.max(0, person.woundLimit - person.wounds)} of={person.woundLimit} />
            </div>
          ))}
          <Attacking key={log.name} fight={fight} play={play}>
            {news.length > 0 && (
              <Message intent="success">
                {news.join(" ")}
                {!ask &&
                  log.session.entries.length > 1 &&
                  ` The fight is over, in ${counted(fight.turn * fight.rules.secondsATurn, "second")}.`}
              </Message>
            )}
            <Prompt play={play} />
          </Attacking>
          <Wounds log={log} />
          <History play={play} />
        </>
      )}
      <NewGame play={askingAboutWounds(play, book)} noun="fight" setupFrom={readFightSetup}>
        <p>
          Shots, blows and wounds, by Paul Westermeyer and Lee Hanna's rules. It uses the{" "}
          <TableLink name={COMBATANTS.name}>combatants and weapons</TableLink> in the workbook as they are when the
          fight starts, with their attributes from <TableLink name={FIGHTERS.name}>the Campaign sheet</TableLink> and
          their wounds from the journal.
        </p>
      </NewGame>
    </>
  );
}
