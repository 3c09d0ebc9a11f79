/** The ship page: the card of the ship in its address, and a form to edit it. Nothing about the ship is sent to the server. */
import type { PublicCondition } from "../../../features/campaign/rules/condition";
import { cardMarkup } from "../../../features/handouts/rules/cardPage";
import { CARD_STYLE } from "../../../features/handouts/rules/cardStyle";
import { fragmentFor, shipFromLink } from "../../../features/handouts/rules/link";
import { plateOf } from "../../../features/ship/drawing/plate";
import type { Design } from "../../../features/ship/rules/design";
import { designToJson } from "../../../features/ship/rules/designFile";
import { shipName } from "../../../features/ship/rules/record";
import { shipResult } from "../../../features/ship/rules/result";
import { ASTRONEF } from "../../../features/ship/rules/samples";
import { attempt } from "../../../lib/attempt";
import { InputError } from "../../../lib/fields/kinds";
import { tag, type Content } from "../../../lib/text/markup";
import { fileNameFor, pounds, signed } from "../../../lib/text/words";
import { designIn, formFor } from "./form";
import "./ship.css";

const element = (id: string) => document.getElementById(id)!;
const fill = (within: Element, ...contents: Content[]) => (within.innerHTML = tag("div", {}, contents).text);
const form = document.forms[0]!;

/** The ship as first opened, and as edited. `now` is missing while an entry is invalid. */
let ships: { first?: Design; now?: Design; standing?: PublicCondition } = {};

/** An edited ship is no longer the ship in the campaign. */
const standingOf = (design: Design) => (design === ships.first ? ships.standing : undefined);

function showMessage({ status = "", refused = "" }): void {
  element("status").textContent = status;
  element("refused").textContent = refused;
}

const refuse = (error: unknown) =>
  showMessage({
    refused: error instanceof InputError ? error.message : "That could not be done. Is the network down?",
  });

const planCode = () => import(/* webpackChunkName: "ship-plan" */ "./plan");

async function drawPlan(): Promise<void> {
  const { planContents } = await planCode();
  if (ships.now) fill(element("plan"), planContents(ships.now));
}

/** The plan takes the card's place, so Print prints whichever is shown. */
function setPlanShown(isShown: boolean): void {
  [element("plan").hidden, element("card").hidden] = [!isShown, isShown];
  element("decks").ariaPressed = String(isShown);
}

function show(design: Design | undefined, refused?: string): void {
  ships.now = design;
  showMessage({ refused });
  for (const id of ["decks", "print", "copy", "design", "workbook"]) element(id).toggleAttribute("disabled", !design);
  document.body.classList.toggle("stale", !design);
  if (!design) return;
  const { totalCost, warnings } = shipResult(design);
  const more = Math.round(totalCost) - Math.round(shipResult(ships.first ?? design).totalCost);
  document.title = `${shipName(design)} · Astrowright`;
  fill(element("card"), cardMarkup(design, standingOf(design)));
  if (!element("plan").hidden) drawPlan().catch(refuse);
  fill(
    element("following"),
    plateOf(design, { width: "narrow", isCut: false }),
    tag("p", {}, tag("strong", {}, pounds(totalCost)), more !== 0 && ` (${signed(more, pounds)})`),
    warnings.length > 0 && tag("small", {}, warnings.join(" ")),
  );
}

function open(): void {
  const { value, error } = attempt(() => (location.hash.length > 1 ? shipFromLink(location.hash) : undefined));
  const design = error ? undefined : (value?.design ?? ASTRONEF);
  ships = { first: design, standing: value?.standing };
  element("change").toggleAttribute("disabled", !design);
  for (const id of ["card", "plan"]) element(id).replaceChildren();
  if (!design) setChanging(false);
  fill(form, design && formFor(design));
  show(design, error?.message);
  if (location.hash.length <= 1)
    showMessage({ status: "This address holds no ship, so here is the Astronef to begin with." });
}

function setChanging(isChanging: boolean): void {
  element("drawing-board").hidden = !isChanging;
  element("change").ariaExpanded = String(isChanging);
}

let saving: number | undefined;

/** Safari allows only so many changes of address a minute, so a burst of typing makes only one. */
function edited(): void {
  const { value: design, error } = attempt(() => designIn(form, ships.first ?? ASTRONEF));
  show(design, error?.message);
  clearTimeout(saving);
  saving = window.setTimeout(() => {
    const { error: refusal } = attempt(() => design && history.replaceState(null, "", `#${fragmentFor(design)}`));
    if (refusal) showMessage({ refused: refusal.message });
  }, 400);
}

const download = (name: string, contents: BlobPart) =>
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([contents])),
    download: name,
  }).click();

function save(design: Design, ending: string, contents: BlobPart): string {
  const name = fileNameFor(shipName(design), ending);
  download(name, contents);
  return `Saved as ${name}.`;
}

const BUTTONS: Record<string, (design: Design) => Promise<string | void> | string | void> = {
  decks() {
    setPlanShown(!!element("plan").hidden);
    return drawPlan();
  },
  print: () => print(),
  async copy(design) {
    history.replaceState(null, "", `#${fragmentFor(design, standingOf(design))}`);
    try {
      await navigator.clipboard.writeText(location.href);
      return "Copied.";
    } catch {
      throw new InputError("This browser does not let the page copy. The ship's link is in the address bar.");
    }
  },
  design: (design) => save(design, "json", designToJson(design)),
  async workbook(design) {
    showMessage({ status: "Making the workbook…" });
    const { workbookFor } = await import(/* webpackChunkName: "ship-workbook" */ "../../../features/template/template");
    const { writeXlsx } = await import(/* webpackChunkName: "ship-workbook" */ "../../../hosts/xlsx/write");
    const { withDrawings } = await import(
      /* webpackChunkName: "ship-workbook" */ "../../../features/handouts/sheets/drawings"
    );
    const { pngOf } = await import(/* webpackChunkName: "ship-workbook" */ "../../../hosts/png/canvas");
    const book = await withDrawings(workbookFor(design, "plain", []), pngOf);
    return save(design, "xlsx", new Uint8Array(await writeXlsx(book)));
  },
};

async function press(work: (typeof BUTTONS)[string]): Promise<void> {
  try {
    showMessage({ status: (ships.now && (await work(ships.now))) || "" });
  } catch (error) {
    refuse(error);
  }
}

for (const [id, work] of Object.entries(BUTTONS)) element(id).onclick = () => press(work);

element("plan").onclick = ({ target }) =>
  target instanceof HTMLButtonElement &&
  press(async (design) => {
    const { name, contents, report } = await (await planCode()).EXPORTS[Number(target.value)]!.make(design);
    download(name, contents);
    return report;
  });

element("change").onclick = () => setChanging(!!element("drawing-board").hidden);
form.oninput = edited;
form.onsubmit = (event) => event.preventDefault();
addEventListener("hashchange", () => (clearTimeout(saving), open()));
document.head.prepend(Object.assign(document.createElement("style"), { textContent: CARD_STYLE }));
setPlanShown(location.search === "?plan");
open();
