import { STEPS } from "../../../rules/ether/battle";
import { describeEnd, DUEL } from "../../../rules/ether/duel";
import { counted } from "../../../rules/words";
import { FLYERS, readDuelSetup } from "../../../workbook/lists/duel";
import { Message } from "../../parts/Message";
import { Section } from "../../parts/Section";
import { TableLink } from "../../parts/TableLink";
import { History } from "../History";
import { NewGame } from "../NewGame";
import { Prompt } from "../Prompt";
import { usePlay } from "../usePlay";
import { DamageRecord } from "./DamageRecord";
import { Forecast } from "./Forecast";
import { HexMap } from "./HexMap";

export default function Duel() {
  const play = usePlay(DUEL);
  const { state: battle, ask } = play.log?.session ?? {};
  const moves = ask?.type === "decision" && ask.topic === "move" ? ask.moves().filter(({ withheld }) => !withheld) : [];

  return (
    <>
      {battle && (
        <>
          {battle.end && <Message intent="success">{describeEnd(battle.end)}</Message>}
          <HexMap battle={battle} moves={moves} onMove={(move) => play.run(() => play.answer({ move }))} />
          <Prompt
            play={play}
            stage={`Turn ${battle.turn}, step ${battle.step} of ${STEPS.length}: ${STEPS[battle.step - 1]}${battle.moving ? ` · ${counted(battle.moving.points, "point")} left` : ""}`}
          />
          {battle.flyers.map((flyer) => (
            <DamageRecord key={flyer.name} battle={battle} flyer={flyer} />
          ))}
          <History play={play} />
        </>
      )}
      <NewGame play={play} noun="duel" setupFrom={readDuelSetup}>
        <p>
          Ether flyers on a hex map, by Jim Cambias's rules. It uses the{" "}
          <TableLink name={FLYERS.name}>flyers and guns</TableLink> and the{" "}
          <TableLink name="ThrustMovesAtOnce">switches and house defaults</TableLink> in the workbook as they stand when
          it starts.
        </p>
      </NewGame>
      <Section title="Who would win?">
        <Forecast />
      </Section>
    </>
  );
}
