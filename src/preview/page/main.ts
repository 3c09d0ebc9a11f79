/** The preview page: Univer on the left, and on the right the pane that ships, on Microsoft's office.js. */
import { get, set } from "idb-keyval";
import { ASTRONEF } from "../../rules/ship/samples";
import type { Book } from "../../workbook/book";
import { designEntries, filledTemplate } from "../../workbook/template";
import { attachHost, type OfficeWindow } from "../host/attach";
import { registerFunctions } from "../host/functions";
import { showUniver } from "./univer";

const SAVED = "workbook";
const SAVE_AFTER = 250;

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const say = (message: string) => void (element("status").textContent = message);
const attempt = (work: () => Promise<unknown>) => () => void work().catch((error: Error) => say(error.message));

function stage(words: string): void {
  element("stage").textContent = words;
  element<HTMLProgressElement>("progress").value++;
}

const { grid, isEditing, steady, onCommand } = showUniver("grid", say);

async function save(): Promise<void> {
  await set(SAVED, grid.toBook());
  document.body.dataset.saved = "true";
}

/** A change is saved in the browser soon after it is made. Until then, leaving the page asks first. */
function keepSaving(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  onCommand((id) => {
    if (!/^(sheet|data-validation)\.mutation\.|defined-name|set-worksheet-active/.test(id)) return;
    document.body.dataset.saved = "false";
    clearTimeout(timer);
    timer = setTimeout(attempt(save), SAVE_AFTER);
  });
  addEventListener("beforeunload", (event) => document.body.dataset.saved === "false" && event.preventDefault());
}

/** As in Excel, another workbook gets a pane of its own, so the page starts again. */
async function replaceWith(book: Book): Promise<void> {
  if (!confirm("This replaces the workbook in the preview. Download it first if you want to keep it. Go on?")) return;
  await grid.settled();
  await new Promise((resolve) => setTimeout(resolve, SAVE_AFTER));
  await set(SAVED, book);
  location.reload();
}

function wireButtons(): void {
  const file = element<HTMLInputElement>("file");
  element("open").onclick = () => file.click();
  file.onchange = attempt(async () => {
    const bytes = new Uint8Array(await file.files![0]!.arrayBuffer());
    file.value = "";
    const { readXlsx } = await import("../../xlsx/read");
    await replaceWith(await readXlsx(bytes, { looks: true }));
  });
  element("empty").onclick = attempt(() => replaceWith({ sheets: [{ name: "Sheet1", cells: {} }], names: [] }));
  element("download").onclick = attempt(async () => {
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
    get<Book>(SAVED),
    paneLoaded,
  ]);

  stage("Calculating the workbook…");
  grid.load(saved ?? filledTemplate("add-in", designEntries(ASTRONEF)));
  registerFunctions(pane.contentWindow as unknown as OfficeWindow, grid, functions);
  await steady();
  await grid.settled();
  keepSaving();
  wireButtons();
  element("loading").remove();
}

const ready = start().catch((error: Error) => stage(`The preview could not start: ${error.message}`));

// The pane's page calls `attach` once office.js has loaded. The grid is here for tests and the console.
Object.assign(window, {
  preview: { grid, attach: (pane: OfficeWindow) => attachHost(pane, grid, { ready: () => ready, isEditing }) },
});
