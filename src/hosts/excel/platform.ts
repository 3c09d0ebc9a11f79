/** Which Excel this is, and how it is set. */
import { canGroupUndo, hasApi, inExcel, inOneTrip } from "./run";

const CULTURE_API = "1.11";

/** Whether Office's own theme is dark, where it says. */
export function officeIsDark(): boolean | undefined {
  return typeof Office === "undefined" ? undefined : Office.context?.officeTheme?.isDarkTheme;
}

/** On a Mac, a download link does nothing in the pane. */
export const canDownload = () => String(Office.context.diagnostics?.platform) !== "Mac";

/** Opens an .xlsx file in a window of its own, from which the user can save it. */
export const openAsWorkbook = (base64: string) => inExcel(() => Excel.createWorkbook(base64));

/** For a report, as sentences. */
export async function describeHost(): Promise<string[]> {
  const { diagnostics: { platform = "unknown", version = "" } = {}, displayLanguage = "unknown" } = Office.context;
  const hasCulture = hasApi(CULTURE_API);
  const { calculationMode, decimalSeparator, cultureInfo } = (
    await inOneTrip(({ workbook: { application } }) => {
      if (hasCulture) application.cultureInfo.load("name");
      return application.load(hasCulture ? "calculationMode,decimalSeparator" : "calculationMode");
    }, true)
  ).toJSON();
  return [
    `Platform: ${`${platform} ${version}`.trim()}`,
    `Language: ${displayLanguage}`,
    `Locale: ${hasCulture ? `${cultureInfo?.name}, with "${decimalSeparator}" for decimals` : "this Excel does not say"}`,
    `Calculation: ${calculationMode}`,
    `Ctrl+Z takes back a whole change: ${canGroupUndo() ? "up to 1,000 formulas" : "only a small one"}`,
    `Starts with this workbook: ${(await startsWithWorkbook().catch(() => false)) ? "yes" : "no"}`,
  ];
}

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
const startsWithWorkbook = async () => (await Office.addin.getStartupBehavior()) === LOAD;

/** Has the add-in start whenever this workbook opens, so that its functions calculate. Setting it again would count as an edit. */
export async function startWithWorkbook(): Promise<void> {
  if (!(await startsWithWorkbook())) await Office.addin.setStartupBehavior(LOAD);
}
