import { lazy } from "react";
import { ShipTools } from "../../../features/optimiser/pages/ShipTools";
import { ShipPage } from "../../../features/ship/pages/ShipPage";
import type { ShipInView } from "../../../features/ship/pages/useShip";
import { Action, type Work } from "../../../ui/Action";
import { Section } from "../../../ui/Section";
import { writer } from "../../../ui/workbook";

const OneOffs = lazy(() => import(/* webpackChunkName: "one-offs" */ "../../../features/fleet/pages/OneOffs"));

const DeckPlan = lazy(() => import(/* webpackChunkName: "deck-plan" */ "../../../features/deckplan/pages/DeckPlan"));
/** Typing does not redraw, which would fill the Undo and send co-authors a picture for every edit. */
const redrawing =
  (sheet: string): Work =>
  async ({ write }) => {
    const { redraw } = await import(/* webpackChunkName: "drawings" */ "../../../features/handouts/sheets/drawings");
    await write((book) => redraw(book, sheet), {});
    return !writer.state.formattingFailures?.length && "Redrawn.";
  };

const Tools = (inView: ShipInView) => (
  <>
    <Action work={redrawing(inView.sheet)}>Redraw on the sheets</Action>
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
