import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { sum } from "../../../lib/maths/numbers";
import { capitalised, pounds } from "../../../lib/text/words";
import { useAction, type Work } from "../../../ui/Action";
import { useForm } from "../../../ui/Form";
import { Problem } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import type { Book } from "../../../workbook/model/book";
import type { Rules } from "../../catalogue/constants";
import { PORT_FIELDS, purchases, rowsInPort, warningsAbout } from "../rules/port";
import { type CampaignShip } from "../rules/rows";
import { campaignShip, readCampaign, SHIPS_JOURNAL } from "../sheets/campaign";
import { addRows } from "../sheets/journalRows";

export function Port({ ship, rules }: { ship: CampaignShip; rules: Rules }) {
  const { value: orders = {}, view, reset } = useForm(PORT_FIELDS);
  const { button, outcome } = useAction();
  const { value: wanted = [], error } = attempt(() => purchases(ship, orders, 0, rules));
  const { name } = ship.condition;
  function rowsIn(book: Book) {
    const now = campaignShip(book, readCampaign(book), name);
    const rows = rowsInPort(now, purchases(now, orders, 0, rules));
    if (rows.length === 0) throw new InputError("The ship does not need any of that now.");
    return rows;
  }
  const buy: Work = async ({ write, ask }) => {
    const points = warningsAbout(ship, wanted);
    if (points.length > 0) await ask({ message: "Buy and load it?", points, yes: "Continue anyway" });
    let rows: ReturnType<typeof rowsIn> = [];
    await addRows(write, `${name}'s business in port`, (book) => [[SHIPS_JOURNAL, (rows = rowsIn(book))]]);
    reset();
    return rows.map(({ event }) => event).join(" ");
  };
  const lines = wanted.map(({ words, cost }) => [capitalised(words), pounds(cost)]);
  return (
    <>
      {view}
      {error && <Problem error={error} />}
      {wanted.length > 0 && <NumberTable rows={[...lines, ["Total", pounds(sum(wanted.map(({ cost }) => cost)))]]} />}
      <div className="buttons">
        {button("Buy and load", buy, { appearance: "primary", disabledFocusable: wanted.length === 0 })}
      </div>
      {outcome}
      <small>The book prices neither shells nor repairs. Type any bill for them in the journal.</small>
    </>
  );
}
