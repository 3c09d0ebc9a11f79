import { lazy, Suspense, useMemo, type ComponentType } from "react";
import { withWorking } from "../../../lib/rules/working";
import { inUnit } from "../../../lib/text/units";
import { counted, pounds, someOf } from "../../../lib/text/words";
import { Bars } from "../../../ui/Bars";
import { Message, Problem } from "../../../ui/Message";
import { NumberTable, Working } from "../../../ui/Numbers";
import { useLastGood } from "../../../ui/Result";
import { Section } from "../../../ui/Section";
import { TableLink } from "../../../ui/TableLink";
import { useWorkbook } from "../../../ui/workbook";
import { Names } from "../../../workbook/model/names";
import { changedBookRows } from "../../catalogue/rowChanges";
import { inBook } from "../../catalogue/rowChecks";
import { rowsIn, TABLE_KEYS } from "../../catalogue/rows";
import { rowsUsed } from "../rules/catalogued";
import { sharesOf } from "../rules/insight";
import { GAME_STATS, shipName } from "../rules/record";
import { RESULTS, shipResult, shownResult, type ResultKey } from "../rules/result";
import { noteWorkings, shipWorkings } from "../rules/ship";
import { warningsFor } from "../rules/warnings";
import { totalWarning } from "../sheets/priceCheck";
import { shipNameOf } from "../sheets/shipNames";
import { LastEdit, useLastEdit, type ShipEdit } from "./LastEdit";
import { ShipHeadlines } from "./ShipHeadlines";
import { useShip, type ShipInView } from "./useShip";

const Drawing = lazy(async () => ({ default: (await import(/* webpackChunkName: "drawing" */ "./Drawing")).Drawing }));
const Cutaway = lazy(() => import(/* webpackChunkName: "cutaway" */ "./Cutaway"));
const HouseRules = lazy(() => import(/* webpackChunkName: "house-rules" */ "./HouseRules"));

interface Props {
  /** Sections that other features add. */
  Tools: ComponentType<ShipInView>;
}

function Ship({ edit, Tools, ...inView }: ShipInView & Props & { edit?: ShipEdit }) {
  const { sheet, id, design, rules } = inView;
  const { book } = useWorkbook();
  const names = useMemo(() => new Names(book), [book]);
  const ship = shipResult(design, rules);
  const shares = sharesOf(design, ship, rules);
  const changedRows = changedBookRows(design.catalogue);
  const houseRules = Object.keys(design.houseRules).length + changedRows.length;
  const used = rowsUsed(design.catalogue, design);
  const rows = TABLE_KEYS.flatMap((table) =>
    rowsIn(used, table).flatMap(({ name }) => (inBook(table, name) ? [] : name)),
  );
  const pair = (key: ResultKey) => [RESULTS[key].label, shownResult(ship, key, rules)] as const;
  const mismatch = totalWarning(names.cell("TotalCost", sheet)?.value, ship.totalCost, book.isManual);

  return (
    <>
      <h2 className="title">{shipName(design)}</h2>
      <p className="aside">
        On the sheet{" "}
        <TableLink name="ShipName" from={sheet}>
          {sheet}
        </TableLink>
        , under {houseRules > 0 ? counted(houseRules, "house rule") : "the book's rules"} for Forgotten Futures.
        {rows.length > 0 && ` From the club's catalogue: ${someOf(rows)}.`}
      </p>
      <Suspense fallback={<div className="drawing waiting" />}>
        <Drawing design={design} />
      </Suspense>
      <ShipHeadlines ship={ship} rules={rules} />
      {mismatch && <Message intent="warning">{mismatch}</Message>}
      {edit && <LastEdit key={id} {...edit} />}
      {warningsFor(design, ship.mass, rules).map(({ kind, input, text }) => (
        <Message key={kind} intent="warning">
          <TableLink name={shipNameOf(input)} from={sheet}>
            {text}
          </TableLink>
        </Message>
      ))}
      {houseRules > 0 && (
        <Section title="House rules">
          <HouseRules of={design.houseRules} rows={changedRows} />
        </Section>
      )}
      <Tools {...inView} />
      <Section title="Cutaway">
        <Cutaway design={design} />
      </Section>
      <Section title="Where the money goes" open>
        <Bars label="Cost" of={shares.cost} show={pounds} />
      </Section>
      <Section title="Where the mass goes" open>
        <Bars label="Mass" of={shares.mass} show={(tons) => inUnit(tons, "tons")} />
      </Section>
      <Section title="Game statistics">
        <NumberTable rows={GAME_STATS.map(pair)} />
        <Working steps={withWorking((note) => noteWorkings(shipWorkings(design, rules), note)).working} />
      </Section>
    </>
  );
}

export function ShipPage({ Tools }: Props) {
  const read = useShip();
  const ship = useLastGood(read);
  const edit = useLastEdit(read.value);
  return (
    <>
      {read.error && <Problem error={read.error} />}
      <div hidden={!!read.error}>{ship && <Ship {...ship} edit={edit} Tools={Tools} />}</div>
    </>
  );
}
