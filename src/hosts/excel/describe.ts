import { startsWithWorkbook } from "./platform";
import { canGroupUndo, hasApi, inOneTrip } from "./run";

const CULTURE_API = "1.11";

/** Which Excel this is and how it is set, as sentences for a report. */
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
