/** The preview page: Univer on the left, and on the right the pane that ships, on Microsoft's office.js. */
import { InputError } from "../../core/kinds";
import { ASTRONEF } from "../../games/futures/rules/ship/samples";
import type { Book } from "../../spreadsheet/book";
import { designEntries, filledTemplate, template } from "../../template/template";
import { attachHost, type OfficeWindow } from "../host/attach";
import { registerFunctions } from "../host/functions";
import { StaleError, Store } from "./store";
import { showUniver } from "./univer";

const SAVE_AFTER = 250;

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const say = (message: string) => void (element("status").textContent = message);
const attempt = (work: () => Promise<unknown>) => () => void work().catch(report);

function report(error: Error): void {
  if (error instanceof StaleError) element("stale").hidden = false;
  else if (error instanceof InputError) say(error.message);
  else {
    say(`The preview itself failed, through no fault of your workbook: ${error.message}`);
    console.error(error);
  }
}

function stage(words: string): void {
  element("stage").textContent = words;
  element<HTMLProgressElement>("progress").value++;
}

const { grid, isEditing, steady, onCommand, showRefusals, validityOf } = showUniver("grid", say);

const store = new Store();
/** While another workbook is taking its place, the one in the grid must not be saved over it. */
let isLeaving = false;

/** A change is saved in the browser soon after it is made. Until then, leaving the page asks first. */
function keepSaving(): void {
  const contentsOf = ({ sheets, names }: Book) => JSON.stringify([sheets, names]);
  let saved: string | undefined = contentsOf(grid.toBook());
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    if (isLeaving) return saveSoon();
    const [book, begunBy] = [grid.toBook(), timer];
    const contents = contentsOf(book);
    if (contents === saved) await store.turnTo(book);
    else {
      saved = undefined;
      await store.save(book);
      if (timer === begunBy) saved = contents;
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
  const [{ readXlsx }, { lossesIn }] = await Promise.all([import("../../xlsx/read"), import("../../xlsx/losses")]);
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
    const { writeXlsx } = await import("../../xlsx/write");
    await grid.settled();
    const href = URL.createObjectURL(new Blob([(await writeXlsx(grid.toBook())) as BlobPart]));
    Object.assign(document.createElement("a"), { href, download: "Astrowright.xlsx" }).click();
  });
}

async function start(): Promise<void> {
  stage("Loading the add-in…");
  const pane = element<HTMLIFrameElement>("pane");
  const paneLoaded = new Promise((resolve) => (pane.onload = resolve));
  pane.src = "taskpane.html";
  const [{ functions }, saved] = await Promise.all([
    fetch("functions.json").then((response) => response.json()),
    store.load(),
    paneLoaded,
  ]);

  stage("Calculating the workbook…");
  grid.load(saved ?? filledTemplate("add-in", designEntries(ASTRONEF), template([])));
  showRefusals(registerFunctions(pane.contentWindow as unknown as OfficeWindow, grid, functions));
  await steady();
  await grid.settled();
  keepSaving();
  wireButtons();
  element("loading").remove();
}

const ready = start().catch((error: Error) => stage(`The preview could not start: ${error.message}`));

// The pane's page calls `attach` once office.js has loaded. The rest is here for tests and the console.
Object.assign(window, {
  preview: {
    grid,
    validityOf,
    attach: (pane: OfficeWindow) => attachHost(pane, grid, { ready: () => ready, isEditing }),
  },
});
