import { useState } from "react";
import { SITUATION_FIELDS } from "../../../rules/skirmish/attack";
import { FIGHT, isDown, partiesTo, whyNotAttack, type Fight } from "../../../rules/skirmish/fight";
import { counted } from "../../../rules/words";
import { reckonAttack } from "../../../workbook/calculators/skirmish";
import { COMBATANTS, readFightSetup } from "../../../workbook/lists/combat";
import { Boxes } from "../../parts/Boxes";
import { Choice, useForm } from "../../parts/Form";
import { Message } from "../../parts/Message";
import { Reckoned } from "../../parts/Reckoner";
import { TableLink } from "../../parts/TableLink";
import { History } from "../History";
import { NewGame } from "../NewGame";
import { Prompt } from "../Prompt";
import { usePlay, type AnyPlay } from "../usePlay";

const UNARMED = "(unarmed)";

function Attacking({ fight, play, isRolling }: { fight: Fight; play: AnyPlay; isRolling: boolean }) {
  const { people, weapons } = fight;
  const [[attacker, target], setParties] = useState<[number, number]>([0, 1]);
  const [chosen, setChosen] = useState<string>();
  const { value: situation, view } = useForm(SITUATION_FIELDS, { yards: 15 });
  const names = people.map(({ name }) => name);
  const weaponName = chosen ?? people[attacker]!.weapon?.name ?? UNARMED;
  const weapon = weapons.findIndex(({ name }) => name === weaponName);
  const blow = situation && { attacker, target, weapon: weapon < 0 ? undefined : weapon, situation };
  const refusal = blow && whyNotAttack(fight, blow);

  return (
    <div hidden={isRolling}>
      <div className="form">
        <Choice
          label="Attacker"
          value={names[attacker]!}
          options={names}
          onChange={(name) => (setChosen(undefined), setParties([names.indexOf(name), target]))}
        />
        <Choice
          label="Target"
          value={names[target]!}
          options={names}
          onChange={(name) => setParties([attacker, names.indexOf(name)])}
        />
        <Choice
          label="With"
          value={weaponName}
          options={[UNARMED, ...weapons.map(({ name }) => name)]}
          onChange={setChosen}
        />
        <div className="buttons">{play.button("Next turn", () => play.answer({ order: { nextTurn: true } }))}</div>
      </div>
      {view}
      {blow && (
        <Reckoned reckon={(note) => reckonAttack(...partiesTo(fight, blow), blow.situation, fight.rules, note)}>
          {() =>
            refusal ? (
              <Message intent="warning">{refusal}</Message>
            ) : (
              <div className="buttons">
                {play.button("Make the attack", () => play.answer({ order: blow }), { appearance: "primary" })}
              </div>
            )
          }
        </Reckoned>
      )}
    </div>
  );
}

export default function Skirmish() {
  const play = usePlay(FIGHT);
  const { state: fight, ask } = play.log?.session ?? {};
  return (
    <>
      {fight && (
        <>
          <h2>Turn {fight.turn}</h2>
          {fight.people.map((person) => (
            <div key={person.name} className="entry">
              <strong>{person.name}</strong>{" "}
              <span className="aside">
                {[
                  person.weapon?.name ?? "unarmed",
                  counted(person.wounds, "wound"),
                  isDown(person)
                    ? "down"
                    : person.pinned
                      ? "may only defend"
                      : `${counted(person.actionsUsed, "action")} used`,
                ].join(" · ")}
              </span>
              <Boxes label="Left" left={Math.max(0, person.woundLimit - person.wounds)} of={person.woundLimit} />
            </div>
          ))}
          <Prompt play={play} />
          <Attacking key={play.log!.name} fight={fight} play={play} isRolling={ask?.type === "roll"} />
          <History play={play} />
        </>
      )}
      <NewGame play={play} noun="fight" setupFrom={readFightSetup}>
        <p>
          Shots, blows and wounds, by Paul Westermeyer and Lee Hanna's rules. It uses the{" "}
          <TableLink name={COMBATANTS.name}>combatants and weapons</TableLink> in the workbook as they stand when it
          starts.
        </p>
      </NewGame>
    </>
  );
}
