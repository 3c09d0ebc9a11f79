import { Field, Textarea } from "@fluentui/react-components";
import { useState } from "react";
import { readBrief, shipFor, type Proposal } from "../../rules/optimiser/brief";
import { Action } from "../parts/Action";
import { useLongWork } from "../parts/LongWork";
import type { ShipInView } from "../workbook";
import { Proposed } from "./Proposed";

export function Brief(ship: ShipInView) {
  const [text, setText] = useState("20 first-class passengers and 50 tons to Jupiter and back, in 1910");
  const [from, setFrom] = useState(ship.design);
  const { start, result, view } = useLongWork<Proposal>();

  function design() {
    setFrom(ship.design);
    start(shipFor(readBrief(text), ship.rules, ship.design.houseRules));
  }

  return (
    <>
      <Field label="What must she carry, where and when?" size="small">
        <Textarea value={text} rows={2} onChange={(_, { value }) => setText(value)} />
      </Field>
      <Action primary work={design}>
        Design her
      </Action>
      {view}
      {result && (
        <Proposed ship={ship} from={from} design={result.design} isAnother>
          <p>{result.reasons.join(" ")}</p>
        </Proposed>
      )}
    </>
  );
}
