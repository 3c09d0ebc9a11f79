import { Button, Checkbox } from "@fluentui/react-components";
import { useMemo, useState } from "react";
import { Problem } from "../../../ui/Message";
import { Fold } from "../../../ui/Section";
import { Drawings } from "../../ship/pages/Drawings";
import { useRules } from "../../ship/pages/useShip";
import { comparison, type Comparison } from "../rules/sideBySide";
import { PutOnSheet } from "./PutOnSheet";
import { ShipPicker } from "./ShipPicker";
import { IN_VIEW, keyOf, useShips, type Picked } from "./ships";

/** Characters. A longer entry takes the table's whole width, or it would be a word to a line. */
const LONGEST_IN_A_COLUMN = 30;

function Line({ line: { label, ships }, names, showsAll }: { line: Comparison; names: string[]; showsAll: boolean }) {
  return (
    <tr>
      <th scope="row">{label}</th>
      {ships.some(({ shown }) => shown.length > LONGEST_IN_A_COLUMN) ? (
        <td colSpan={ships.length} className="prose">
          {ships.map(({ shown }, index) => (
            <div key={index}>
              <small>{names[index]}</small> {shown}
            </div>
          ))}
        </td>
      ) : (
        ships.map(({ shown, printed, isBest }, index) => (
          <td key={index} className={isBest && "best"}>
            {isBest ? <strong>{shown}</strong> : shown}
            {isBest && <span className="unseen"> (best)</span>}
            {printed && (showsAll || printed !== shown) && <small>printed {printed}</small>}
          </td>
        ))
      )}
    </tr>
  );
}

export default function ComparePage() {
  const ships = useShips();
  const { value: rules, error } = useRules();
  const [picks, setPicks] = useState([IN_VIEW]);
  const [wantsAll, setWantsAll] = useState(false);
  const { columns, designs, faults, groups } = useMemo(() => {
    const read = picks.map((pick) => ({ pick, listed: ships.listing(pick), ...ships.designOf(pick) }));
    const columns = read.flatMap(({ value, listed, pick }) => (value && listed ? { value, listed, pick } : []));
    const designs = columns.map(({ value }) => value);
    return {
      columns,
      designs,
      faults: read.flatMap(({ pick, error }) => (error ? { pick, error } : [])),
      groups: rules ? comparison(designs, rules) : [],
    };
  }, [ships, picks, rules]);

  // The ship that was in view stays, so that another sheet can be edited beside it.
  const pinned = picks.map((pick) => ships.listing(pick) ?? pick);
  const add = (pick: Picked) => setPicks([...new Map([...pinned, pick].map((each) => [keyOf(each), each])).values()]);
  const remove = (pick: Picked) => () => setPicks(picks.filter((other) => other !== pick));
  const showsAll = wantsAll || columns.length < 2;
  const shown = groups
    .map(({ title, lines }) => ({ title, lines: lines.filter(({ differs }) => differs || showsAll) }))
    .filter(({ lines }) => lines.length > 0);
  const names = columns.map(({ listed }) => listed.name);

  return (
    <>
      <ShipPicker label="Add a ship" ships={ships} onChange={add} />
      {error && <Problem error={error} />}
      {!error &&
        faults.map(({ pick, error }) => (
          <div key={keyOf(pick)}>
            <Problem error={error} />
            <Button size="small" onClick={remove(pick)}>
              Remove {(ships.listing(pick) ?? pick).name}
            </Button>
          </div>
        ))}
      {columns.length > 0 && (
        <Fold title="To one scale" open>
          <Drawings designs={designs} />
        </Fold>
      )}
      {columns.length > 1 && (
        <div className="legend">
          <Checkbox label="Show what is the same" checked={wantsAll} onChange={() => setWantsAll(!wantsAll)} />
          <small className="best">Shaded: best value</small>
        </div>
      )}
      {columns.length > 0 && (
        <div
          className={columns.length > 3 ? "sideways" : undefined}
          role="region"
          aria-label="Side by side"
          tabIndex={0}
        >
          <table className="comparison">
            <thead>
              <tr>
                <td />
                {columns.map(({ pick, listed: { name, where } }) => (
                  <th key={keyOf(pick)} scope="col">
                    {name}
                    <small>{where}</small>
                    <Button size="small" appearance="subtle" aria-label={`Remove ${name}`} onClick={remove(pick)}>
                      Remove
                    </Button>
                  </th>
                ))}
              </tr>
            </thead>
            {shown.map(({ title, lines }) => (
              <tbody key={title}>
                <tr>
                  <th scope="rowgroup" colSpan={columns.length + 1}>
                    {title}
                  </th>
                </tr>
                {lines.map((line) => (
                  <Line key={line.label} line={line} names={names} showsAll={wantsAll} />
                ))}
              </tbody>
            ))}
          </table>
        </div>
      )}
      {!error && columns.length > 1 && shown.length === 0 && <p>These ships have no differences.</p>}
      {!error && columns.length > 0 && (
        <PutOnSheet
          load={() => import(/* webpackChunkName: "tables" */ "../sheets/comparisonSheet")}
          basis={picks}
          table={({ comparisonTable }, book) =>
            comparisonTable(
              book,
              columns.map(({ value, listed }) => ({
                design: value,
                sheet: listed.sheet,
                isInFleet: listed.home === "fleet",
              })),
            )
          }
        />
      )}
    </>
  );
}
