import { useRef } from "react";
import { ApplyEnding } from "../../../features/campaign/pages/ApplyEnding";
import { Vessels } from "../../../features/campaign/pages/Vessels";
import { counted } from "../../../lib/text/words";
import { Message } from "../../../ui/Message";
import { Dock } from "../../../ui/play/Dock";
import { History } from "../../../ui/play/History";
import { NewGame } from "../../../ui/play/NewGame";
import { Prompt } from "../../../ui/play/Prompt";
import { usePlay } from "../../../ui/play/usePlay";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { foughtIn } from "../rules/aftermath";
import { STEPS } from "../rules/battle";
import { describeEnd, DUEL } from "../rules/duel";
import { flying, shortcutsFor } from "../rules/shortcuts";
import { FLYER_GAME, FLYERS, readDuelSetup } from "../sheets/duel";
import { DamageRecord } from "./DamageRecord";
import { ForecastView } from "./Forecast";
import { HexMap } from "./HexMap";

export default function Duel() {
  const play = usePlay(DUEL);
  const helm = useRef<SVGSVGElement>(null);
  const { state: battle, ask } = play.log?.session ?? {};
  const moves = ask?.type === "decision" && ask.topic === "move" ? ask.moves().filter(({ withheld }) => !withheld) : [];

  return (
    <>
      {battle && (
        <>
          <HexMap
            helm={helm}
            battle={battle}
            moves={moves}
            onMove={(move) => play.answer({ move })}
            onCourse={(course, clicks) => play.answer(flying(course), clicks)}
          />
          <Dock log={play.log!.name}>
            {battle.end && <Message intent="success">{describeEnd(battle.end)}</Message>}
            <ApplyEnding
              log={play.log!}
              game={FLYER_GAME}
              ending={battle.end && describeEnd(battle.end)}
              fought={foughtIn(play.log!.session.setup, battle)}
            />
            <Prompt
              play={play}
              helm={helm}
              shortcuts={shortcutsFor(battle, ask)}
              stage={`Turn ${battle.turn}, step ${battle.step} of ${STEPS.length}: ${battle.moving ? `${counted(battle.moving.points, "point")} left` : STEPS[battle.step - 1]}`}
            />
          </Dock>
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
          <TableLink name="ThrustMovesAtOnce">switches and tables</TableLink> in the workbook as they are when the duel
          starts.
        </p>
      </NewGame>
      <Section title="Damage and repairs">
        <Vessels game={FLYER_GAME} />
      </Section>
      <Section title="Who would win?">
        <ForecastView />
      </Section>
    </>
  );
}
