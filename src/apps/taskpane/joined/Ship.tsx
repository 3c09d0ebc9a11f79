import { lazy, Suspense } from "react";
import { ShipTools } from "../../../features/optimiser/pages/ShipTools";
import { ShipPage } from "../../../features/ship/pages/ShipPage";
import type { ShipInView } from "../../../features/ship/pages/useShip";
import { Section } from "../../../ui/Section";

const OneOffs = lazy(() => import(/* webpackChunkName: "one-offs" */ "../../../features/fleet/pages/OneOffs"));

const Redraw = lazy(() => import(/* webpackChunkName: "drawings" */ "../../../features/handouts/pages/Redraw"));

const Tools = (inView: ShipInView) => (
  <>
    <Suspense>
      <Redraw sheet={inView.sheet} />
    </Suspense>
    <ShipTools {...inView} />
    <Section title="Add to catalogue">
      <OneOffs {...inView} />
    </Section>
  </>
);

export default function Ship() {
  return <ShipPage Tools={Tools} />;
}
