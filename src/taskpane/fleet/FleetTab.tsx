import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { changeWorkbook } from "../../excel/change";
import type { Design } from "../../rules/ship/design";
import { shipName } from "../../rules/ship/record";
import { shipFigures } from "../../rules/ship/ship";
import { counted, pounds } from "../../rules/words";
import { addition, loading, readFleet, saving, whatWasKept, type Fleet } from "../../workbook/fleet";
import { useAction } from "../parts/Action";
import { Table } from "../parts/Figures";
import { Problem } from "../parts/Message";
import { FileButton } from "../parts/Text";
import { useRead, useShip, type ShipInView } from "../workbook";
import { Compare } from "./Compare";

async function importFile(file: File): Promise<string> {
  const { LARGEST_FILE } = await import(/* webpackChunkName: "fleet-file" */ "../../xlsx/unpack");
  const { readFleetFile } = await import(/* webpackChunkName: "fleet-file" */ "../../xlsx/fleetFile");
  const { designs, remarks } = await readFleetFile(new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
  const { added } = await changeWorkbook((book) => addition(book, designs));
  return [
    `Added ${counted(added.length, "ship")}.`,
    added.length < designs.length && `The Fleet had ${designs.length - added.length} already.`,
    designs.some(({ houseRules }) => Object.keys(houseRules).length > 0) &&
      "They follow this workbook's rules, not the file's house rules.",
    ...remarks,
  ]
    .filter(Boolean)
    .join(" ");
}

function Ships({ fleet, sheet, design: current, rules }: ShipInView & { fleet: Fleet }) {
  const { run, button, outcome } = useAction();
  const [ticked, setTicked] = useState<number[]>([]);
  const tick = (row: number) =>
    setTicked(ticked.includes(row) ? ticked.filter((other) => other !== row) : [...ticked, row]);

  async function save(agreed: boolean) {
    await changeWorkbook((book) => saving(book, sheet, fleet, agreed));
    return `${shipName(current)} is in the Fleet.`;
  }
  async function load(design: Design) {
    const { added } = await changeWorkbook((book) => loading(book, sheet, design));
    return `${shipName(design)} is now on the sheet ${sheet}.${whatWasKept(added)}`;
  }

  const chosen = fleet.ships.filter(({ row }) => ticked.includes(row)).map(({ design }) => design);
  return (
    <>
      <div className="buttons">
        {button(`Save ${shipName(current)}`, save, { appearance: "primary" })}
        <FileButton accept=".csv,.tsv,.txt,.xlsx" onFile={(file) => run(() => importFile(file))}>
          Import a list
        </FileButton>
      </div>
      {outcome}
      {fleet.faults.slice(0, 5).map((error) => (
        <Problem key={error.message} error={error} />
      ))}
      <Table
        head={["Tick to compare", "Total cost", "Load"]}
        rows={fleet.ships.map(({ row, design }) => [
          <Checkbox key="tick" label={shipName(design)} checked={ticked.includes(row)} onChange={() => tick(row)} />,
          pounds(shipFigures(design, rules).totalCost),
          button("Load", () => load(design), { "aria-label": `Load ${shipName(design)}` }),
        ])}
      />
      {chosen.length > 0 && <Compare designs={chosen} rules={rules} />}
    </>
  );
}

export default function FleetTab() {
  const ship = useShip();
  const fleet = useRead(readFleet);
  return (
    <>
      <h2>The fleet</h2>
      {ship.error ? (
        <Problem error={ship.error} />
      ) : fleet.error ? (
        <Problem error={fleet.error} />
      ) : (
        <Ships {...ship.value} fleet={fleet.value} />
      )}
    </>
  );
}
