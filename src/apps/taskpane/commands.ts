/** The page that each of the manifest's commands opens. */
import { onCommand } from "../../hosts/excel/commands";
import { entriesOf } from "../../lib/records";
import type { PageName } from "./pages";

const COMMANDS = { newShip: "New ship", audit: "Audit", help: "Help", explain: "Explain" } satisfies Record<
  string,
  PageName
>;

/** A command may be what starts the pane, so its page waits until there are tabs to show it. */
let waiting: PageName | undefined;
let show = (page: PageName): unknown => (waiting = page);

export function listenForCommands(): void {
  for (const [id, page] of entriesOf(COMMANDS)) onCommand(id, () => show(page));
}

export function onAsked(showPage: typeof show): void {
  show = showPage;
  if (waiting) show(waiting);
  waiting = undefined;
}
