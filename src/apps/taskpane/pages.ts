/** Every page of the pane, under the tab for what its user is doing. */
import { lazy, type ComponentType } from "react";
import { entriesOf, keysOf, recordOf } from "../../lib/records";

/** For a view that is not its file's default export. */
const named = <Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, ComponentType>>) =>
  lazy(async () => ({ default: (await load())[name] }));

const voyage = () => import(/* webpackChunkName: "voyage" */ "../../features/encounters/pages/Voyage");

/** A tab opens on its first page. Each page is fetched when first opened. Those in joined/ show several features. */
const TABS = {
  Design: {
    Ship: lazy(() => import(/* webpackChunkName: "ship" */ "./joined/Ship")),
    "New ship": lazy(() => import(/* webpackChunkName: "new-ship" */ "../../features/template/pages/NewShipPage")),
    Share: lazy(() => import(/* webpackChunkName: "share" */ "./joined/Share")),
    Changes: lazy(() => import(/* webpackChunkName: "changes" */ "../../features/compare/pages/ChangesPage")),
    Club: lazy(() => import(/* webpackChunkName: "club" */ "../../features/club/pages/ClubPage")),
  },
  Fleet: {
    Ships: lazy(() => import(/* webpackChunkName: "fleet" */ "../../features/fleet/pages/FleetPage")),
    Compare: lazy(() => import(/* webpackChunkName: "compare" */ "../../features/fleet/pages/ComparePage")),
  },
  Travel: {
    Journey: lazy(() => import(/* webpackChunkName: "travel" */ "./joined/Journey")),
    Itinerary: lazy(() => import(/* webpackChunkName: "itinerary" */ "./joined/Itinerary")),
    "Under way": named("UnderWay", voyage),
  },
  Play: {
    Games: named("Games", () => import(/* webpackChunkName: "play" */ "./play/Games")),
    Campaign: lazy(() => import(/* webpackChunkName: "campaign" */ "./joined/Campaign")),
    "Table pack": lazy(() => import(/* webpackChunkName: "pack" */ "../../features/pack/pages/PackPage")),
    "Deck plan": lazy(() => import(/* webpackChunkName: "decks" */ "./joined/DeckPlan")),
    "Ship combat": named("ShipCombat", voyage),
    "Ether duel": lazy(() => import(/* webpackChunkName: "duel" */ "../../games/ether/pages/Duel")),
    "Personal combat": lazy(() => import(/* webpackChunkName: "skirmish" */ "../../games/skirmish/pages/Skirmish")),
    Inventions: lazy(() => import(/* webpackChunkName: "inventions" */ "./joined/Inventions")),
    Background: named(
      "BackgroundView",
      () => import(/* webpackChunkName: "prism" */ "../../games/prism/pages/Background"),
    ),
    Conversions: named(
      "Conversions",
      () => import(/* webpackChunkName: "prism" */ "../../games/prism/pages/Conversions"),
    ),
    "Battle of Ascension": lazy(
      () => import(/* webpackChunkName: "ascension" */ "../../games/ascension/pages/Ascension"),
    ),
  },
  Tools: {
    Explain: lazy(() => import(/* webpackChunkName: "explain" */ "../../features/audit/pages/Explain")),
    Audit: lazy(() => import(/* webpackChunkName: "audit" */ "../../features/audit/pages/AuditPage")),
    Functions: lazy(
      () => import(/* webpackChunkName: "function-list" */ "../../features/reference/pages/FunctionsPage"),
    ),
    Help: lazy(() => import(/* webpackChunkName: "help" */ "../../features/reference/pages/HelpPage")),
  },
};

export type TabName = keyof typeof TABS;
export type PageName = { [Tab in TabName]: keyof (typeof TABS)[Tab] }[TabName];

export const TAB_NAMES = keysOf(TABS);

export const PAGES = recordOf(
  TAB_NAMES.flatMap((tab) =>
    entriesOf<Record<string, ComponentType>>(TABS[tab]).map(([name, View]) => [name as PageName, { tab, View }]),
  ),
);

export const isPage = (name: unknown): name is PageName => typeof name === "string" && Object.hasOwn(PAGES, name);

export const pagesOf = (tab: TabName) => keysOf(PAGES).filter((name) => PAGES[name].tab === tab);
