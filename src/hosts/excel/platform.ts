/** Which Excel this is, and how it is set. */
import { hasApi, inExcel, inOneTrip, UNDO_GROUPS_API } from "./run";

const CULTURE_API = "1.11";
const STARTS = "Astrowright.startsWithWorkbook";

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
    `Ctrl+Z takes back a whole change: ${hasApi(UNDO_GROUPS_API) ? "yes" : "only a small one"}`,
    `Starts with this workbook: ${Office.context.document?.settings.get(STARTS) ? "yes" : "no"}`,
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

/** Has the add-in start whenever this workbook opens, so that its functions calculate. Asking again would count as an edit. */
export async function startWithWorkbook(): Promise<void> {
  const settings = Office.context.document?.settings;
  if (settings?.get(STARTS)) return;
  await Office.addin.setStartupBehavior("Load" as Office.StartupBehavior);
  settings?.set(STARTS, true);
  settings?.saveAsync();
}
