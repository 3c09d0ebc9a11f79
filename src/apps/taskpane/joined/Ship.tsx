import { lazy } from "react";
import { ShipTools } from "../../../features/optimiser/pages/ShipTools";
import { ShipPage } from "../../../features/ship/pages/ShipPage";
import type { ShipInView } from "../../../features/ship/pages/useShip";
import { Section } from "../../../ui/Section";

const OneOffs = lazy(() => import(/* webpackChunkName: "one-offs" */ "../../../features/fleet/pages/OneOffs"));

const DeckPlan = lazy(() => import(/* webpackChunkName: "deck-plan" */ "../../../features/deckplan/pages/DeckPlan"));

const Tools = (inView: ShipInView) => (
  <>
    <ShipTools {...inView} />
    <Section title="Add to catalogue">
      <OneOffs {...inView} />
    </Section>
    <Section title="Deck plan">
      <DeckPlan design={inView.design} />
    </Section>
  </>
);

export default function Ship() {
  return <ShipPage Tools={Tools} />;
}
