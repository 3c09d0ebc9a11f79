import { createDarkTheme, createLightTheme, FluentProvider, type BrandVariants } from "@fluentui/react-components";
import { useEffect, useState, useSyncExternalStore } from "react";
import { shipInView, shipSheets } from "../../features/ship/sheets/readDesign";
import { officeIsDark } from "../../hosts/excel/platform";
import { connect } from "../../hosts/excel/run";
import { Message } from "../../ui/Message";
import { Waiting } from "../../ui/Waiting";
import { WorkbookProvider, writer, type Shell } from "../../ui/workbook";
import { EVERYTHING } from "../../workbook/edits/reading";
import { Tabs } from "./Tabs";

/** The workbook's text colour, in shades from darkest to lightest. */
const INK =
  "060913 10172B 172142 1D2A55 223468 273E7B 2C488E 3353A0 4662AB 5972B6 6D83C1 8194CB 96A6D5 ABB8DF C1CAE8 D7DDF1".split(
    " ",
  );
const BRAND = Object.fromEntries(INK.map((colour, index) => [(index + 1) * 10, `#${colour}`])) as BrandVariants;
const LIGHT = {
  ...createLightTheme(BRAND),
  colorNeutralBackground2: "#FBF8EF",
  colorNeutralBackground3: "#F6F0E0",
  colorNeutralStroke2: "#E2DBC8",
  colorNeutralForeground1: "#1F2A44",
  colorNeutralForeground3: "#565A69",
};
const DARK = {
  ...createDarkTheme(BRAND),
  colorBrandForeground1: BRAND[130],
  colorBrandForegroundLink: BRAND[130],
  colorCompoundBrandStroke: BRAND[120],
  colorNeutralBackground1: "#161C2D",
  colorNeutralBackground2: "#1B2236",
  colorNeutralBackground3: "#242D46",
  colorNeutralStroke2: "#38425E",
  colorNeutralForeground1: "#F3ECD9",
  colorNeutralForeground3: "#B4B9C9",
};

const SHELL: Shell = {
  shipIn: (book, lastSeen) => (shipSheets(book).length > 0 ? shipInView(book, lastSeen) : undefined),
  catalogue: () => import(/* webpackChunkName: "catalogue" */ "../../features/template/allGames"),
  async makePlain(write) {
    const { convertEdition } = await import(/* webpackChunkName: "share" */ "../../features/template/convert");
    await write((book) => convertEdition(book, "plain"), EVERYTHING);
  },
};

writer.isGlancing = true;

writer.complete = async (change, before) =>
  (await import(/* webpackChunkName: "drawings" */ "../../features/handouts/sheets/drawings")).withItsDrawings(
    change,
    before,
  );

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function onSchemeChange(notify: () => void) {
  systemDark.addEventListener("change", notify);
  return () => systemDark.removeEventListener("change", notify);
}

export function App() {
  const [connection, setConnection] = useState<{ obstacle?: string }>();
  useEffect(() => void connect().then((obstacle) => setConnection({ obstacle })), []);
  const dark = useSyncExternalStore(onSchemeChange, () => officeIsDark() ?? systemDark.matches);

  return (
    <FluentProvider theme={dark ? DARK : LIGHT} className="pane" style={{ colorScheme: dark ? "dark" : "light" }}>
      {connection && !connection.obstacle ? (
        <WorkbookProvider shell={SHELL}>
          <Tabs />
        </WorkbookProvider>
      ) : (
        <main>
          <h1>Astrowright</h1>
          {connection ? <Message intent="error">{connection.obstacle}</Message> : <Waiting label="Waiting for Excel" />}
        </main>
      )}
    </FluentProvider>
  );
}
