import { Spinner, Tab, TabList } from "@fluentui/react-components";
import { Component, lazy, Suspense, useState, type ReactNode } from "react";
import { entriesOf, keysOf } from "../rules/records";
import { hasTemplate } from "../workbook/readDesign";
import { Navigation } from "./navigation";
import { Problem } from "./parts/Message";
import { useWorkbook } from "./workbook";

/** Each is fetched when first opened, and then keeps its place. */
const TABS = {
  Start: lazy(() => import(/* webpackChunkName: "start" */ "./start/StartTab")),
  Ship: lazy(() => import(/* webpackChunkName: "ship" */ "./ship/ShipTab")),
  Fleet: lazy(() => import(/* webpackChunkName: "fleet" */ "./fleet/FleetTab")),
  Travel: lazy(() => import(/* webpackChunkName: "travel" */ "./travel/TravelTab")),
  Combat: lazy(() => import(/* webpackChunkName: "combat" */ "./combat/CombatTab")),
  Inventions: lazy(() => import(/* webpackChunkName: "inventions" */ "./inventions/InventionsTab")),
  Functions: lazy(() => import(/* webpackChunkName: "function-list" */ "./reference/FunctionsTab")),
  Audit: lazy(() => import(/* webpackChunkName: "audit" */ "./audit/AuditTab")),
  Share: lazy(() => import(/* webpackChunkName: "share" */ "./share/ShareTab")),
};

/** Keeps one tab's failure from blanking the others. */
class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });
  override render() {
    return this.state.error ? <Problem error={this.state.error} /> : this.props.children;
  }
}

function OpenTabs({ first }: { first: string }) {
  const [opened, setOpened] = useState([first]);
  const { error } = useWorkbook();
  const showTab = (name: string) => setOpened((names) => [name, ...names.filter((other) => other !== name)]);

  return (
    <>
      <nav aria-label="Astrowright">
        <TabList size="small" selectedValue={opened[0]} onTabSelect={(_, { value }) => showTab(value as string)}>
          {keysOf(TABS).map((name) => (
            <Tab key={name} id={`tab-${name}`} value={name}>
              {name}
            </Tab>
          ))}
        </TabList>
      </nav>
      <main>
        <h1 className="unseen">Astrowright</h1>
        {error && <Problem error={error} />}
        {entriesOf(TABS)
          .filter(([name]) => opened.includes(name))
          .map(([name, Panel]) => (
            <div key={name} role="tabpanel" aria-labelledby={`tab-${name}`} tabIndex={0} hidden={name !== opened[0]}>
              <Navigation.Provider value={{ showTab, isShown: name === opened[0] }}>
                <Boundary>
                  <Suspense fallback={<Spinner size="small" label="Loading" />}>
                    <Panel />
                  </Suspense>
                </Boundary>
              </Navigation.Provider>
            </div>
          ))}
      </main>
    </>
  );
}

export function Tabs() {
  const { book, error } = useWorkbook();
  if (book) return <OpenTabs first={hasTemplate(book) ? "Ship" : "Start"} />;
  return (
    <main>
      <h1>Astrowright</h1>
      {error ? <Problem error={error} /> : <Spinner label="Reading the workbook" />}
    </main>
  );
}
