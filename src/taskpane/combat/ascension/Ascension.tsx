import { HISTORICAL } from "../../../rules/ascension/forces";
import { ASCENSION } from "../../../rules/ascension/scenario";
import { entriesOf, mapValues } from "../../../rules/records";
import { FLEET_FIELDS, reckonFleet, SCALE } from "../../../workbook/calculators/ascension";
import { PRICES, readPrices, readScenarioSetup, STARSHIPS } from "../../../workbook/lists/combat";
import { useAction } from "../../parts/Action";
import { useForm } from "../../parts/Form";
import { Problem } from "../../parts/Message";
import { Reckoned, Reckoner } from "../../parts/Reckoner";
import { Section } from "../../parts/Section";
import { TableLink } from "../../parts/TableLink";
import { useRead } from "../../workbook";
import { History } from "../History";
import { NewGame } from "../NewGame";
import { usePlay } from "../usePlay";
import { Orders } from "./Orders";

function FleetBuilder() {
  const { value: prices, error } = useRead(readPrices);
  const { value: counts, set, view } = useForm(FLEET_FIELDS, HISTORICAL.Moultrie);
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
