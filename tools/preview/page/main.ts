/** The preview page: Univer on the left, and on the right the pane that ships, on Microsoft's office.js. */
import { InputError } from "../../../src/lib/fields/kinds";
import { contains } from "../../../src/workbook/model/address";
import type { Book } from "../../../src/workbook/model/book";
import { engineOf } from "../engine";
import { isSameContents, type Saved } from "../grid/saved";
import { sortTable } from "../grid/sort";
import { attachHost, type OfficeWindow } from "../host/attach";
import { registerFunctions } from "../host/functions";
import { playing } from "../host/profiles";
import { markCharts } from "./charts";
import { showPictures } from "./pictures";
import { offerProfiles, PROFILE, restrict } from "./playing";
import { buttonFor, commandsIn, type Command } from "./ribbon";
import { StaleError, Store, type Contents } from "./store";
import { showUniver } from "./univer";

const SAVE_AFTER = 250;

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const say = (message: string) => void (element("status").textContent = message);
const attempt = (work: () => Promise<unknown>) => () => void work().catch(report);

function report(error: Error): void {
  if (error instanceof StaleError) element("stale").hidden = false;
  else if (error instanceof InputError) say(error.message);
  else {
    say(`The preview failed. Your workbook is not the cause: ${error.message}`);
    console.error(error);
  }
}

function stage(words: string): void {
  element("stage").textContent = words;
  element<HTMLProgressElement>("progress").value++;
}

const { grid, isEditing, steady, onCommand, showRefusals, validityOf, addToCellMenu } = showUniver("grid", say);

const store = new Store();
/** While another workbook is taking its place, the one in the grid must not be saved over it. */
let isLeaving = false;

/** A change is saved in the browser soon after it is made. Until then, leaving the page asks first. */
function keepSaving(engine: string): () => void {
  let saved: Saved | undefined = grid.save();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    if (isLeaving) return saveSoon();
    const [book, begunBy] = [{ ...grid.save(), calculatedBy: grid.isCalculated ? engine : undefined }, timer];
    if (saved && isSameContents(book, saved)) await store.refresh(book);
    else {
      saved = undefined;
      await store.save(book);
      if (timer === begunBy) saved = book;
    }
    if (timer === begunBy) document.body.dataset.saved = "true";
  }

  function saveSoon(): void {
    document.body.dataset.saved = "false";
    clearTimeout(timer);
    timer = setTimeout(attempt(save), SAVE_AFTER);
  }

  onCommand((id) => /^(sheet|data-validation)\.mutation\.|defined-name|set-worksheet-active/.test(id) && saveSoon());
  addEventListener("beforeunload", (event) => {
    if (!isLeaving && document.body.dataset.saved === "false") event.preventDefault();
  });
  return saveSoon;
}

/** As in Excel, another workbook gets a pane of its own, so the page starts again. */
async function replaceWith(book: Book, warning = ""): Promise<void> {
  if (!confirm(`${warning}This replaces the workbook in the preview. Download it first if you want to keep it. Go on?`))
    return;
  isLeaving = true;
  try {
    await store.save(book);
  } catch (error) {
    isLeaving = false;
    throw error;
  }
  location.reload();
}

async function open(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [{ readXlsx }, { lossesIn }] = await Promise.all([
    import("../../../src/hosts/xlsx/read"),
    import("../../../src/hosts/xlsx/losses"),
  ]);
  const book = await readXlsx(bytes, { looks: true });
  const lost = (await lossesIn(bytes, book)).map((each) => `• ${each}\n`).join("");
  await replaceWith(
    book,
    lost &&
      `The preview cannot keep all of ${file.name}. The file stays as it is, but the preview and its downloads will lose or change these:\n${lost}\n`,
  );
}

function wireButtons(): void {
  const file = element<HTMLInputElement>("file");
  element("open").onclick = () => file.click();
  file.onchange = attempt(async () => {
    const [chosen] = file.files ?? [];
    file.value = "";
    if (chosen) await open(chosen);
  });
  element("reload").onclick = () => location.reload();
  element("empty").onclick = attempt(() => replaceWith({ sheets: [{ name: "Sheet1", cells: {} }], names: [] }));
  element("download").onclick = element("rescue").onclick = attempt(async () => {
    const { writeXlsx } = await import("../../../src/hosts/xlsx/write");
    await grid.settled();
    const href = URL.createObjectURL(new Blob([(await writeXlsx(grid.toBook())) as BlobPart]));
    Object.assign(document.createElement("a"), { href, download: "Astrowright.xlsx" }).click();
  });
}

function showCommands(manifest: string, pane: OfficeWindow): void {
  const { ribbon, cellMenu } = commandsIn(manifest);
  const press =
    ({ action }: Command) =>
    () =>
      void (action && pane.previewHost?.press(action));
  element("ribbon").append(...ribbon.filter(({ action }) => action).map((each) => buttonFor(each, press(each))));
  for (const each of cellMenu) addToCellMenu(each.label, press(each));
}

function offerSorts(): void {
  for (const [title, direction] of [
    ["Sort table A to Z", 1],
    ["Sort table Z to A", -1],
  ] as const)
    addToCellMenu(
      title,
      attempt(async () => {
        const [sheet, { top, left }] = [grid.activeSheet, grid.selection.cell];
        const table = grid.tables.on(sheet).find(({ area }) => contains(area, top, left));
        if (!table) throw new InputError("To sort, choose a cell in a Table.");
        await grid.settled();
        sortTable(sheet, table, left, direction);
        say("");
      }),
    );
}

/** What only some kinds of Excel have. */
function wireProfile(): void {
  offerProfiles(element<HTMLSelectElement>("excel"));
  if (PROFILE.isManual) grid.calculateManually();
  Object.assign(element("calculate"), { hidden: !PROFILE.isManual, onclick: () => grid.calculate() });
  const showChart = (isInView: boolean) => {
    playing.isChartInView = isInView;
    element("chart").hidden = !isInView;
  };
  Object.assign(element("to-chart"), { hidden: !PROFILE.hasChartSheet, onclick: () => showChart(true) });
  element("from-chart").onclick = () => grid.activate(grid.activeSheet);
  grid.listen(({ kind }) => kind === "activated" && showChart(false));
  showChart(playing.isChartInView);
}

async function start(): Promise<void> {
  stage("Loading the add-in…");
  const pane = element<HTMLIFrameElement>("pane");
  const paneLoaded = new Promise((resolve) => (pane.onload = resolve));
  pane.src = "taskpane.html";
  const fetched = (file: string) => fetch(file).then((response) => response.text());
  const loading = Promise.all([fetched("functions.json"), fetched("manifest.xml"), paneLoaded]);
  const [build, stored] = await Promise.all([fetched("build.txt"), store.load()]);
  const book: Contents = stored ?? JSON.parse(await fetched("astronef.json"));
  // Another build, or another Excel, may give other results.
  const engine = engineOf(build, PROFILE);
  const [metadata, manifest] = await loading;
  const { functions } = JSON.parse(metadata);

  stage("Calculating the workbook…");
  grid.load(book, book.calculatedBy === engine);
  showRefusals(registerFunctions(pane.contentWindow as unknown as OfficeWindow, grid, functions));
  markCharts(grid);
  showPictures(grid);
  showCommands(manifest, pane.contentWindow as unknown as OfficeWindow);
  await steady();
  await grid.settled();
  const saveSoon = keepSaving(engine);
  if (stored && stored.calculatedBy !== engine) saveSoon();
  wireButtons();
  offerSorts();
  wireProfile();
  element("loading").remove();
}

const ready = start().catch((error: Error) => stage(`The preview could not start: ${error.message}`));

// The pane's page calls `attach` once office.js has loaded. The rest is here for tests and the console.
Object.assign(window, {
  preview: {
    grid,
    validityOf,
    attach(pane: OfficeWindow & typeof globalThis) {
      restrict(pane);
      attachHost(pane, grid, { profile: PROFILE, ready: () => ready, isEditing });
    },
  },
});
