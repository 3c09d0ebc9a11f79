import { ApplyEnding } from "../../../features/campaign/pages/ApplyEnding";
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
import { CONSTANTS, rulesWith, type Rules } from "../rules/constants";
import { HISTORICAL } from "../rules/forces";
import { ASCENSION, describeEnd } from "../rules/scenario";
import { PRICES, readPrices, readScenarioSetup, STARSHIPS } from "../sheets";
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
      {play.log && <ApplyEnding log={play.log} game="Starships" ending={describeEnd(play.log.session.state)} />}
      {play.log && <History play={play} />}
      <NewGame play={play} noun="battle" setupFrom={readScenarioSetup}>
        <p>
          Purple Fuzzy Monster's scenario, with the <TableLink name={STARSHIPS.name}>ships</TableLink> in the workbook.
          This plots movement only: <strong>initiative and firing need the base game, Starships.</strong>
        </p>
      </NewGame>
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
