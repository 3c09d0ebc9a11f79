import { Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { pounds } from "../../../../core/words";
import type { Book } from "../../../../spreadsheet/book";
import { useAction, type Look, type Work } from "../../../../ui/Action";
import { FigureTable } from "../../../../ui/Figures";
import { Problem } from "../../../../ui/Message";
import { useLastGood } from "../../../../ui/Result";
import { FileButton } from "../../../../ui/Text";
import { useRead } from "../../../../ui/workbook";
import type { Rules } from "../../rules/figures";
import { shipName } from "../../rules/ship/record";
import { shipFigures } from "../../rules/ship/ship";
import {
  importToFleet,
  loadFromFleet,
  readFleet,
  saveToFleet,
  type Fleet,
  type FleetShip,
  type Reported,
} from "../../sheets/fleet";
import { useRules, useShip } from "../useShip";
import { Compare } from "./Compare";

const importing =
  (file: File): Work =>
  async ({ write, catalogue }) => {
    const { LARGEST_FILE } = await import(/* webpackChunkName: "fleet-file" */ "../../../../xlsx/unpack");
    const { readFleetFile } = await import(/* webpackChunkName: "fleet-file" */ "../../fleetFile");
    const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
    const { designs, remarks } = await readFleetFile(bytes, (await catalogue()).ALL_FIGURES);
    const { report } = (await write((book) => importToFleet(book, designs), {})).change;
    return [
      report,
      designs.some(({ houseRules }) => Object.keys(houseRules).length > 0) &&
        "They follow this workbook's rules, not the file's house rules.",
      ...remarks,
    ]
      .filter(Boolean)
      .join(" ");
  };

/** What a tick stays with as rows come and go: a ship's name or, among namesakes, her whole design. */
function identitiesOf(ships: FleetShip[]): string[] {
  const names = ships.map(({ design }) => shipName(design));
  const isShared = (name: string) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, index) => (isShared(name) ? JSON.stringify(ships[index]?.design) : name));
}

function Ships({ fleet: { ships, faults, strays }, rules }: { fleet: Fleet; rules: Rules }) {
  const { value: inView, error } = useShip();
  const { run, button, outcome } = useAction();
  const [ticked, setTicked] = useState<string[]>([]);
  const listed = identitiesOf(ships).map((identity, index) => ({ identity, ...ships[index]! }));
  const present = ticked.filter((each) => listed.some(({ identity }) => identity === each));
  if (present.length < ticked.length) setTicked(present);
  const tick = (identity: string) =>
    setTicked(ticked.includes(identity) ? ticked.filter((other) => other !== identity) : [...ticked, identity]);

  const withShip = (label: string, decide: (book: Book, sheet: string) => Reported, look: Look) =>
    button(label, async ({ write }) => inView && (await write((book) => decide(book, inView.sheet))).change.report, {
      ...look,
      disabled: !inView,
    });

  const chosen = listed.filter(({ identity }) => ticked.includes(identity)).map(({ design }) => design);
  return (
    <>
      <div className="buttons">
        {withShip(`Save ${inView ? shipName(inView.design) : "the ship"}`, saveToFleet, { appearance: "primary" })}
        <FileButton accept=".csv,.tsv,.txt,.json,.xlsx" onFile={(file) => run(importing(file))}>
          Import a list
        </FileButton>
      </div>
      {outcome}
      {error && (
        <>
          <Problem error={error} />
          <small>Save and Load wait until that is mended.</small>
        </>
      )}
      {[...faults, ...strays].slice(0, 5).map((fault) => (
        <Problem key={fault.message} error={fault} />
      ))}
      <FigureTable
        head={["Tick to compare", "Total cost", "Load"]}
        rows={listed.map(({ identity, ...ship }) => [
          <Checkbox
            key="tick"
            label={shipName(ship.design)}
            checked={ticked.includes(identity)}
            onChange={() => tick(identity)}
          />,
          pounds(shipFigures(ship.design, rules).totalCost),
          withShip("Load", (book, sheet) => loadFromFleet(book, sheet, ship), {
            "aria-label": `Load ${shipName(ship.design)}`,
          }),
        ])}
      />
      {chosen.length > 0 && <Compare designs={chosen} rules={rules} />}
    </>
  );
}

export default function FleetTab() {
  const [fleet, rules] = [useRead(readFleet), useRules()];
  const [lastFleet, lastRules] = [useLastGood(fleet), useLastGood(rules)];
  const error = fleet.error ?? rules.error;
  return (
    <>
      <h2>The fleet</h2>
      {error && <Problem error={error} />}
      <div hidden={!!error}>{lastFleet && lastRules && <Ships fleet={lastFleet} rules={lastRules} />}</div>
    </>
  );
}
