/** Every page of the pane, under the tab for what its user is doing. */
import { lazy, type ComponentType } from "react";
import { entriesOf, keysOf, recordOf } from "../core/records";

/** For a view that is not its file's default export. */
const named = <Name extends string>(name: Name, load: () => Promise<Record<NoInfer<Name>, ComponentType>>) =>
  lazy(async () => ({ default: (await load())[name] }));

const voyage = () => import(/* webpackChunkName: "voyage" */ "../games/futures/views/voyage/Voyage");

/** A tab opens on its first page. Each page is fetched when first opened. */
const TABS = {
  Design: {
    Ship: lazy(() => import(/* webpackChunkName: "ship" */ "../games/futures/views/ship/ShipPage")),
    "New ship": lazy(() => import(/* webpackChunkName: "new-ship" */ "./NewShip")),
    Share: lazy(() => import(/* webpackChunkName: "share" */ "./share/SharePage")),
    Changes: lazy(() => import(/* webpackChunkName: "changes" */ "./changes/ChangesPage")),
  },
  Fleet: {
    Ships: lazy(() => import(/* webpackChunkName: "fleet" */ "../games/futures/views/fleet/FleetPage")),
    Compare: lazy(() => import(/* webpackChunkName: "compare" */ "../games/futures/views/fleet/ComparePage")),
  },
  Travel: {
    Journey: lazy(() => import(/* webpackChunkName: "travel" */ "../games/futures/views/travel/JourneyPage")),
    Itinerary: lazy(() => import(/* webpackChunkName: "itinerary" */ "../games/futures/views/travel/ItineraryPage")),
    "Under way": named("UnderWay", voyage),
  },
  Play: {
    Games: named("Games", () => import(/* webpackChunkName: "play" */ "./play/Games")),
    Campaign: lazy(() => import(/* webpackChunkName: "campaign" */ "./campaign/CampaignPage")),
    "Ship combat": named("ShipCombat", voyage),
    "Ether duel": lazy(() => import(/* webpackChunkName: "duel" */ "../games/ether/views/Duel")),
    "Personal combat": lazy(() => import(/* webpackChunkName: "skirmish" */ "../games/skirmish/views/Skirmish")),
    Inventions: named("Inventing", () => import(/* webpackChunkName: "prism" */ "../games/prism/views/Inventing")),
    Background: named(
      "BackgroundView",
      () => import(/* webpackChunkName: "prism" */ "../games/prism/views/Background"),
    ),
    Conversions: named("Conversions", () => import(/* webpackChunkName: "prism" */ "../games/prism/views/Conversions")),
    "Battle of Ascension": lazy(() => import(/* webpackChunkName: "ascension" */ "../games/ascension/views/Ascension")),
  },
  Tools: {
    Explain: lazy(() => import(/* webpackChunkName: "explain" */ "./audit/Explain")),
    Audit: lazy(() => import(/* webpackChunkName: "audit" */ "./audit/AuditPage")),
    Functions: lazy(() => import(/* webpackChunkName: "function-list" */ "./reference/FunctionsPage")),
    Help: lazy(() => import(/* webpackChunkName: "help" */ "./reference/HelpPage")),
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
