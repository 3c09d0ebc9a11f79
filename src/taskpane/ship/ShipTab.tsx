import { useMemo } from "react";
import { sharesOf } from "../../rules/ship/insight";
import { GAME_FIGURES, shipName } from "../../rules/ship/record";
import { RESULTS, shipResult, type ResultKey } from "../../rules/ship/result";
import { shipFigures } from "../../rules/ship/ship";
import { warningsFor } from "../../rules/ship/warnings";
import { inUnit } from "../../rules/units";
import { counted, pounds } from "../../rules/words";
import { withWorking } from "../../rules/working";
import { isError } from "../../workbook/book";
import { spotOf } from "../../workbook/change";
import { Names } from "../../workbook/names";
import { shipNameOf } from "../../workbook/shipNames";
import { Bars } from "../parts/Bars";
import { Headlines, Table, Working } from "../parts/Figures";
import { CellLink, Message, Problem } from "../parts/Message";
import { Section } from "../parts/Section";
import { useShip, useWorkbook, type ShipInView } from "../workbook";
import { Brief } from "./Brief";
import { LastEdit, useLastEdit, type Edit } from "./LastEdit";
import { Optimiser } from "./Optimiser";
import { WhatIf } from "./WhatIf";

function Ship({ edit, ...inView }: ShipInView & { edit?: Edit }) {
  const { sheet, design, rules } = inView;
  const { book } = useWorkbook();
  const names = useMemo(() => new Names(book), [book]);
  const ship = shipResult(design, rules);
  const shares = sharesOf(design, ship, rules);
  const houseRules = Object.keys(design.houseRules).length;
  const pair = (key: ResultKey) => [RESULTS[key].label, inUnit(ship[key], RESULTS[key].unit)] as const;
  const onSheet = names.cell("TotalCost", sheet)?.value;

  return (
    <>
      <h2 className="title">{shipName(design)}</h2>
      <p className="aside">
        On the sheet <CellLink spot={spotOf(names, "ShipName", sheet)}>{sheet}</CellLink>, under{" "}
        {houseRules > 0 ? counted(houseRules, "house rule") : "the book's rules"}.
      </p>
      <Headlines of={(["totalCost", "monthlyCost", "mass", "body"] as const).map(pair)} />
      {isError(onSheet) && onSheet.error === "#NAME?" && (
        <Message intent="warning">
          The sheet shows #NAME?, so Excel has not bound the add-in's functions. The figures here are right. Try Repair
          on the Audit tab.
        </Message>
      )}
      {edit && <LastEdit {...edit} />}
      {warningsFor(design, ship.mass, rules).map(({ kind, input, text }) => (
        <Message key={kind} intent="warning">
          <CellLink spot={spotOf(names, shipNameOf(input), sheet)}>{text}</CellLink>
        </Message>
      ))}
      <Section title="Optimise her">
        <Optimiser {...inView} />
      </Section>
      <Section title="Design from a brief">
        <Brief {...inView} />
      </Section>
      <Section title="What if">
        <WhatIf {...inView} />
      </Section>
      <Section title="Where the money goes" open>
        <Bars label="Cost" of={shares.cost} show={pounds} />
      </Section>
      <Section title="Where the mass goes" open>
        <Bars label="Mass" of={shares.mass} show={(tons) => inUnit(tons, "tons")} />
      </Section>
      <Section title="Game figures">
        <Table rows={GAME_FIGURES.map(pair)} />
        <Working steps={withWorking((note) => shipFigures(design, rules, note)).working} />
      </Section>
    </>
  );
}

export default function ShipTab() {
  const { value: ship, error } = useShip();
  const edit = useLastEdit(ship);
  return error ? <Problem error={error} /> : <Ship {...ship} edit={edit} />;
}
