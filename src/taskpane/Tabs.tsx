import { Spinner, Tab, TabList } from "@fluentui/react-components";
import { Component, lazy, Suspense, useMemo, useState, type ReactNode } from "react";
import { attempt } from "../core/attempt";
import { entriesOf, keysOf } from "../core/records";
import { hasTemplate, isOlder } from "../spreadsheet/ours";
import { Problem } from "../ui/Message";
import { Navigation } from "../ui/navigation";
import { useWorkbook } from "../ui/workbook";
import { UndoBar } from "./UndoBar";

/** Each is fetched when first opened, and then keeps its place. */
const TABS = {
  Start: lazy(() => import(/* webpackChunkName: "start" */ "./StartTab")),
  Ship: lazy(() => import(/* webpackChunkName: "ship" */ "../games/futures/views/ship/ShipTab")),
  Fleet: lazy(() => import(/* webpackChunkName: "fleet" */ "../games/futures/views/fleet/FleetTab")),
  Travel: lazy(() => import(/* webpackChunkName: "travel" */ "../games/futures/views/travel/TravelTab")),
  Combat: lazy(() => import(/* webpackChunkName: "combat" */ "./CombatTab")),
  Inventions: lazy(() => import(/* webpackChunkName: "inventions" */ "../games/prism/views/InventionsTab")),
  Functions: lazy(() => import(/* webpackChunkName: "function-list" */ "./reference/FunctionsTab")),
  Audit: lazy(() => import(/* webpackChunkName: "audit" */ "./audit/AuditTab")),
  Share: lazy(() => import(/* webpackChunkName: "share" */ "./share/ShareTab")),
};

const UpgradeOffer = lazy(() => import(/* webpackChunkName: "upgrade" */ "./UpgradeOffer"));

/** Once shown, the offer stays to give its report. */
function Upgrading() {
  const { book } = useWorkbook();
  const isDue = useMemo(() => attempt(() => isOlder(book)).value ?? false, [book]);
  const [wasDue, setWasDue] = useState(isDue);
  if (isDue && !wasDue) setWasDue(true);
  return <Suspense>{wasDue && <UpgradeOffer isDue={isDue} />}</Suspense>;
}

/** Keeps one tab's failure from blanking the others. It tries again when the workbook has been edited. */
class Boundary extends Component<{ revision: number; children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};
  static getDerivedStateFromError = (error: Error) => ({ error });
  override componentDidUpdate({ revision }: { revision: number }) {
    if (this.state.error && revision !== this.props.revision) this.setState({ error: undefined });
  }
  override render() {
    return this.state.error ? <Problem error={this.state.error} /> : this.props.children;
  }
}

function OpenTabs({ first }: { first: string }) {
  const [opened, setOpened] = useState([first]);
  const { error, revision } = useWorkbook();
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
        <Boundary revision={revision}>
          <Upgrading />
        </Boundary>
        {entriesOf(TABS)
          .filter(([name]) => opened.includes(name))
          .map(([name, Panel]) => (
            <div key={name} role="tabpanel" aria-labelledby={`tab-${name}`} tabIndex={0} hidden={name !== opened[0]}>
              <Navigation.Provider value={{ showTab, isShown: name === opened[0] }}>
                <Boundary revision={revision}>
                  <Suspense fallback={<Spinner size="small" label="Loading" />}>
                    <Panel />
                  </Suspense>
                </Boundary>
              </Navigation.Provider>
            </div>
          ))}
      </main>
      <UndoBar />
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
