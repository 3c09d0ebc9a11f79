import { entriesOf, mapValues } from "../../../core/records";
import { useAction } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { History } from "../../../ui/play/History";
import { NewGame } from "../../../ui/play/NewGame";
import { usePlay } from "../../../ui/play/usePlay";
import { Reckoned, Reckoner } from "../../../ui/Reckoner";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { FLEET_FIELDS, reckonFleet, SCALE } from "../calculations";
import { HISTORICAL } from "../rules/forces";
import { ASCENSION } from "../rules/scenario";
import { PRICES, readPrices, readScenarioSetup, STARSHIPS } from "../sheets";
import { Orders } from "./Orders";

function FleetBuilder() {
  const { value: prices, error, leftOut } = useRoster(readPrices);
  const { value: counts, set, view } = useForm(FLEET_FIELDS);
  const { button } = useAction();
  return (
    <>
      <div className="buttons">
        {entriesOf(HISTORICAL).map(([side, fleet]) => (
          <span key={side}>
            {button(`${side}'s fleet`, () => set({ ...mapValues(FLEET_FIELDS, () => undefined), ...fleet }))}
          </span>
        ))}
      </div>
      {view}
      {leftOut}
      {error ? <Problem error={error} /> : counts && <Reckoned reckon={(note) => reckonFleet(counts, prices, note)} />}
      <p className="aside">
        You can <TableLink name={PRICES.name}>price the other classes</TableLink> from the base game.
      </p>
    </>
  );
}

export default function Ascension() {
  const play = usePlay(ASCENSION);
  return (
    <>
      {play.log && <Orders key={play.log.name} scenario={play.log.session.state} play={play} />}
      {play.log && <History play={play} />}
      <NewGame play={play} noun="battle" setupFrom={readScenarioSetup}>
        <p>
          Purple Fuzzy Monster's scenario, with the <TableLink name={STARSHIPS.name}>ships</TableLink> in the workbook.
          This plots movement only: <strong>initiative and firing need the base game, Starships.</strong>
        </p>
      </NewGame>
      <Section title="Fleet points">
        <FleetBuilder />
      </Section>
      <Reckoner of={SCALE} />
    </>
  );
}
