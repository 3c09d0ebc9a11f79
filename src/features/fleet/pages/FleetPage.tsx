import { Button, Field, Input } from "@fluentui/react-components";
import { useState } from "react";
import { attempt } from "../../../lib/attempt";
import { counted, pounds } from "../../../lib/text/words";
import { useAction, type ButtonOptions, type Work } from "../../../ui/Action";
import { CellLink, Problem } from "../../../ui/Message";
import { NumberTable } from "../../../ui/Numbers";
import { useLastGood } from "../../../ui/Result";
import { bytesOf, FileButton } from "../../../ui/Text";
import { Waiting } from "../../../ui/Waiting";
import { useRead } from "../../../ui/workbook";
import { CellError } from "../../../workbook/edits/change";
import type { Book } from "../../../workbook/model/book";
import type { Rules } from "../../catalogue/constants";
import { ClubRules } from "../../catalogue/rows";
import { readShipRules, useRules, useShip } from "../../ship/pages/useShip";
import { shipName } from "../../ship/rules/record";
import { shipWorkings } from "../../ship/rules/ship";
import { withCatalogueRows } from "../../ship/sheets/catalogueEdits";
import { arrivalsAmong } from "../import/arrivals";
import {
  importToFleet,
  loadFromFleet,
  readFleet,
  saveToFleet,
  type Fleet,
  type FleetShip,
  type Reported,
} from "../sheets/fleet";
import { matching } from "./ships";

/** Rows shown at a time. */
const A_PAGE = 25;

const importing =
  (file: File, ours: ClubRules): Work =>
  async ({ write, catalogue }) => {
    const { readFleetFile } = await import(/* webpackChunkName: "fleet-file" */ "../import/readFile");
    const bytes = await bytesOf(file);
    const { designs, remarks } = await readFleetFile(bytes, (await catalogue()).ALL_CONSTANTS, ours.catalogue);
    const { rows, ships, question } = arrivalsAmong(designs, ours);
    const title = `adding ${counted(ships.length, "ship")} to the Fleet`;
    const { report } = await withCatalogueRows(write, rows, (book) => importToFleet(book, ships), title, question);
    return [
      report,
      designs.some(({ houseRules }) => Object.keys(houseRules).length > 0) &&
        "They follow this workbook's rules, not the file's house rules.",
      ...remarks,
    ]
      .filter(Boolean)
      .join(" ");
  };

function priceOf({ checked }: FleetShip, rules: Rules) {
  const { value: design, error } = attempt(checked);
  if (design) return pounds(shipWorkings(design, rules).totalCost);
  return error instanceof CellError && <CellLink spot={error.spot}>A formula was changed</CellLink>;
}

function Ships({ fleet: { ships, faults, strays }, rules }: { fleet: Fleet; rules: Rules }) {
  const { value: inView, error } = useShip();
  const { run, button, busy, outcome } = useAction();
  const { value: club } = useRead(readShipRules);
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(A_PAGE);
  const found = matching(
    ships.map((ship) => ({ ship, name: shipName(ship.design), detail: ship.design.type ?? "" })),
    search,
  );

  const withShip = (label: string, decide: (book: Book, sheet: string) => Reported, style: ButtonOptions) =>
    button(label, async ({ write }) => inView && (await write((book) => decide(book, inView.sheet))).change.report, {
      ...style,
      disabled: !inView,
    });

  return (
    <>
      <div className="buttons">
        {withShip(`Save ${inView ? shipName(inView.design) : "the ship"}`, saveToFleet, { appearance: "primary" })}
        <FileButton accept=".csv,.tsv,.txt,.json,.xlsx" onFile={(file) => run(importing(file, club!))}>
          Import a list
        </FileButton>
        {busy && <Waiting label="Working" />}
      </div>
      {outcome}
      {error && (
        <>
          <Problem error={error} />
          <small>Fix that to use Save and Load.</small>
        </>
      )}
      {[...faults, ...strays].slice(0, 5).map((fault) => (
        <Problem key={fault.message} error={fault} />
      ))}
      {(ships.length > A_PAGE || search) && (
        <Field label="Find a ship" size="small">
          <Input type="search" value={search} onChange={(_, { value }) => (setSearch(value), setMost(A_PAGE))} />
        </Field>
      )}
      <div className="answers">
        <NumberTable
          head={[counted(found.length, "ship"), "Total cost", "To the sheet"]}
          rows={found.slice(0, most).map(({ ship, name, detail }) => [
            <>
              {name}
              <small>{detail}</small>
            </>,
            priceOf(ship, rules),
            withShip("Load", (book, sheet) => loadFromFleet(book, sheet, ship), { "aria-label": `Load ${name}` }),
          ])}
        />
      </div>
      {found.length > most && (
        <Button size="small" onClick={() => setMost(most + A_PAGE)}>
          Show more
        </Button>
      )}
    </>
  );
}

export default function FleetPage() {
  const [fleet, rules] = [useRead(readFleet), useRules()];
  const [lastFleet, lastRules] = [useLastGood(fleet), useLastGood(rules)];
  const error = fleet.error ?? rules.error;
  return (
    <>
      {error && <Problem error={error} />}
      <div hidden={!!error}>{lastFleet && lastRules && <Ships fleet={lastFleet} rules={lastRules} />}</div>
    </>
  );
}
