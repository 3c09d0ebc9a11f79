/** Which Excel this is, and how it is set. */
import { inExcel } from "./run";

/** Whether Office's own theme is dark, where it says. */
export function officeIsDark(): boolean | undefined {
  return typeof Office === "undefined" ? undefined : Office.context?.officeTheme?.isDarkTheme;
}

/** On a Mac, a download link does nothing in the pane. */
export const canDownload = () => String(Office.context.diagnostics?.platform) !== "Mac";

/** Opens an .xlsx file in a window of its own, from which the user can save it. */
export const openAsWorkbook = (base64: string) => inExcel(() => Excel.createWorkbook(base64));

/** Has a desktop Excel open the user's own browser. False on the web, where a link does that. */
export function openInBrowser(address: string): boolean {
  const canOpen =
    Office.context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1") && !!Office.context.ui?.openBrowserWindow;
  if (canOpen) Office.context.ui.openBrowserWindow(address);
  return canOpen;
}

/** Turkish Excel gives #NAME? for any custom function that an add-in enters. One that the user types works. */
export const canEnterCalls = () => !/^tr\b/i.test(Office.context.displayLanguage ?? "");

const LOAD = "Load" as Office.StartupBehavior;
export const startsWithWorkbook = async () => (await Office.addin.getStartupBehavior()) === LOAD;

/** Has the add-in start whenever this workbook opens, so that its functions calculate. Setting it again would count as an edit. */
export async function startWithWorkbook(): Promise<void> {
  if (!(await startsWithWorkbook())) await Office.addin.setStartupBehavior(LOAD);
}
