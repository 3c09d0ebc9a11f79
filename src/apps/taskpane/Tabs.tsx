import { Button, Tab, TabList } from "@fluentui/react-components";
import {
  Component,
  lazy,
  Suspense,
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactNode,
} from "react";
import { attempt } from "../../lib/attempt";
import { entriesOf } from "../../lib/records";
import { OfferingGames } from "../../ui/AddGame";
import { Problem } from "../../ui/Message";
import type { Adding } from "../../ui/missingGame";
import { Navigation } from "../../ui/navigation";
import { LOADING } from "../../ui/Section";
import { Waiting } from "../../ui/Waiting";
import { useWorkbook, writer } from "../../ui/workbook";
import { isOlder } from "../../workbook/model/identity";
import { onAsked } from "./commands";
import { ManualCalculation } from "./ManualCalculation";
import { openingPage, remember, stageOf } from "./opening";
import { isPage, PAGES, pagesOf, TAB_NAMES, type PageName, type TabName } from "./pages";
import { UndoBar } from "./UndoBar";

const HelperBar = lazy(async () => ({
  default: (await import(/* webpackChunkName: "play" */ "./play/Games")).HelperBar,
}));
const addGame: Adding["add"] = async (...given) =>
  (await import(/* webpackChunkName: "add-game" */ "../../features/template/addGame")).addGame(...given);

const UpgradeOffer = lazy(() => import(/* webpackChunkName: "upgrade" */ "./UpgradeOffer"));

/** Once shown, the offer stays to give its report. */
function Upgrading() {
  const { book } = useWorkbook();
  const isDue = useMemo(() => attempt(() => isOlder(book)).value ?? false, [book]);
  const [wasDue, setWasDue] = useState(isDue);
  if (isDue && !wasDue) setWasDue(true);
  return <Suspense>{wasDue && <UpgradeOffer isDue={isDue} />}</Suspense>;
}

/** Keeps one page's failure from blanking the others. It tries again when the workbook has been edited. */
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

/** Only the Ship page can be drawn from a glance at the workbook. */
function Whole({ View }: { View: ComponentType }) {
  const { isGlance } = useWorkbook().book;
  const [error, setError] = useState<Error>();
  useEffect(() => void writer.readTheRest().catch(setError), []);
  return !isGlance ? <View /> : error ? <Problem error={error} /> : LOADING;
}

/** Play has too many pages for a row, so its first page lists the rest. */
function PageBar({ page, showPage }: { page: PageName; showPage(name: string): void }) {
  const { tab } = PAGES[page];
  if (page === "Games") return null;
  return (
    <div className="pages">
      {tab === "Play" ? (
        <Suspense>
          <HelperBar page={page} showPage={showPage} />
        </Suspense>
      ) : (
        pagesOf(tab).map((name) => (
          <Button
            key={name}
            size="small"
            appearance="subtle"
            shape="circular"
            aria-current={name === page && "page"}
            onClick={() => showPage(name)}
          >
            {name}
          </Button>
        ))
      )}
    </div>
  );
}

function OpenTabs({ first }: { first: PageName }) {
  // The latest first. A page that has been opened keeps its place.
  const [opened, setOpened] = useState<[PageName, ...PageName[]]>([first]);
  const [page] = opened;
  const { book, error, revision } = useWorkbook();
  const stage = useMemo(() => stageOf(book), [book]);
  useEffect(() => remember(page, stage), [page, stage]);
  const showPage = useCallback(
    (name?: string) => isPage(name) && setOpened((names) => [name, ...names.filter((other) => other !== name)]),
    [],
  );
  useEffect(() => onAsked(showPage), [showPage]);
  const showTab = (tab: TabName) => showPage([...opened, ...pagesOf(tab)].find((name) => PAGES[name].tab === tab));

  return (
    <>
      <nav aria-label="Astrowright">
        <TabList size="small" selectedValue={PAGES[page].tab} onTabSelect={(_, { value }) => showTab(value as TabName)}>
          {TAB_NAMES.map((name) => (
            <Tab key={name} value={name}>
              {name}
            </Tab>
          ))}
        </TabList>
        <Boundary revision={revision}>
          <PageBar page={page} showPage={showPage} />
        </Boundary>
      </nav>
      <main>
        <h1 className="unseen">Astrowright</h1>
        {error && <Problem error={error} />}
        <ManualCalculation />
        <Boundary revision={revision}>
          <Upgrading />
        </Boundary>
        {entriesOf(PAGES)
          .filter(([name]) => opened.includes(name))
          .map(([name, { View }]) => (
            <div key={name} role="tabpanel" aria-label={name} tabIndex={0} hidden={name !== page}>
              <Navigation.Provider value={{ showPage, isShown: name === page }}>
                <Boundary revision={revision}>
                  <Suspense fallback={LOADING}>
                    <OfferingGames add={addGame}>{name === "Ship" ? <View /> : <Whole View={View} />}</OfferingGames>
                  </Suspense>
                </Boundary>
              </Navigation.Provider>
            </div>
          ))}
      </main>
      <UndoBar page={page}>
        {/* Desktop Excel hides our right-click item in a Table. The Tools tab has this button among its pages. */}
        {PAGES[page].tab !== PAGES.Explain.tab && (
          <Button size="small" title="Explain the selected cell" onClick={() => showPage("Explain")}>
            Explain
          </Button>
        )}
      </UndoBar>
    </>
  );
}

export function Tabs() {
  const { book, error } = useWorkbook();
  const [first, setFirst] = useState<PageName>();
  const isRead = !!book;
  useEffect(() => void (writer.state.book && openingPage(writer.state.book).then(setFirst)), [isRead]);
  if (first) return <OpenTabs first={first} />;
  return (
    <main>
      <h1>Astrowright</h1>
      {error ? <Problem error={error} /> : <Waiting label="Reading the workbook" />}
    </main>
  );
}
