/** The sections of the Ship page that try other designs. */
import { lazy, useState } from "react";
import { Section } from "../../../ui/Section";
import { type ShipInView } from "../../ship/pages/useShip";

const Optimiser = lazy(() => import(/* webpackChunkName: "optimiser" */ "./Optimiser"));
const WhatIf = lazy(() => import(/* webpackChunkName: "what-if" */ "./WhatIf"));

/** One for each ship that has been in view, so that it keeps its settings and answer while another is shown. */
function Optimisers({ inView }: { inView: ShipInView }) {
  const [seen, setSeen] = useState<Record<string, ShipInView>>({});
  const ships = { ...seen, [inView.id]: inView };
  if (seen[inView.id]?.design !== inView.design) setSeen(ships);
  return Object.values(ships).map((ship) => (
    <div key={ship.id} hidden={ship.id !== inView.id}>
      <Section title="Optimise">
        <Optimiser {...ship} />
      </Section>
    </div>
  ));
}

export function ShipTools(inView: ShipInView) {
  return (
    <>
      <Optimisers inView={inView} />
      <Section key={inView.id} title="What if">
        <WhatIf {...inView} />
      </Section>
    </>
  );
}
