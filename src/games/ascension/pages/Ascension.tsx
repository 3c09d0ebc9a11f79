import { ApplyEnding } from "../../../features/campaign/pages/ApplyEnding";
import { Vessels } from "../../../features/campaign/pages/Vessels";
import { entriesOf, mapValues } from "../../../lib/records";
import { useAction } from "../../../ui/Action";
import { CalculatorForm, CalculatorResult } from "../../../ui/CalculatorForm";
import { useForm } from "../../../ui/Form";
import { useRoster } from "../../../ui/LeftOut";
import { Problem } from "../../../ui/Message";
import { History } from "../../../ui/play/History";
import { NewGame } from "../../../ui/play/NewGame";
import { usePlay } from "../../../ui/play/usePlay";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useRead } from "../../../ui/workbook";
import type { Book } from "../../../workbook/model/book";
import { readHouseRules } from "../../../workbook/model/identity";
import { calculateFleet, FLEET_FIELDS, scaleUnder } from "../calculations";
import { foughtIn } from "../rules/aftermath";
import { CONSTANTS, rulesWith, type Rules } from "../rules/constants";
import { HISTORICAL } from "../rules/forces";
import { ASCENSION, describeEnd } from "../rules/scenario";
import { PRICES, readPrices, readScenarioSetup, STARSHIP_GAME, STARSHIPS } from "../sheets";
import { RecordDamage } from "./Damage";
import { Orders } from "./Orders";

const readRules = (book: Book) => rulesWith(readHouseRules(book, CONSTANTS));

function FleetBuilder({ rules }: { rules: Rules }) {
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
      {error ? (
        <Problem error={error} />
      ) : (
        counts && <CalculatorResult calculate={(note) => calculateFleet(counts, prices, rules, note)} />
      )}
      <p className="aside">
        You can <TableLink name={PRICES.name}>price the other classes</TableLink> from the base game.
      </p>
    </>
  );
}

export default function Ascension() {
  const play = usePlay(ASCENSION);
  const read = useRead(readRules);
  const rules = useLastGood(read);
  return (
    <>
      {play.log && <Orders key={play.log.name} scenario={play.log.session.state} play={play} />}
      {play.log && (
        <ApplyEnding
          log={play.log}
          game={STARSHIP_GAME}
          ending={describeEnd(play.log.session.state)}
          fought={foughtIn(play.log.session.setup, play.log.session.state)}
        />
      )}
      {play.log && (
        <Section title="Damage in this battle">
          <RecordDamage key={play.log.name} scenario={play.log.session.state} play={play} />
        </Section>
      )}
      {play.log && <History play={play} />}
      <NewGame play={play} noun="battle" setupFrom={readScenarioSetup}>
        <p>
          Purple Fuzzy Monster's scenario, with the <TableLink name={STARSHIPS.name}>ships</TableLink> in the workbook.
          This plots movement only: <strong>initiative and firing need the base game, Starships.</strong>
        </p>
      </NewGame>
      <Section title="Damage and repairs">
        <Vessels game={STARSHIP_GAME} />
      </Section>
      {read.error && <Problem error={read.error} />}
      {rules && (
        <div hidden={!!read.error}>
          <Section title="Fleet points">
            <FleetBuilder rules={rules} />
          </Section>
          <CalculatorForm of={scaleUnder(rules)} />
        </div>
      )}
    </>
  );
}
