/** Today's sheets for an older workbook, still empty, each with the old sheets that it stands for. */
import { keysOf } from "../../../lib/records";
import type { SheetPlan } from "../../../workbook/layout/plan";
import type { DefinedName, Sheet } from "../../../workbook/model/book";
import { freeSheetName } from "../../../workbook/model/book";
import type { Edition } from "../../../workbook/model/identity";
import { BLANK_SHIP } from "../../ship/rules/samples";
import { Placement } from "../placement";
import { designEntries, filledSheet, namesOn, offersOn, template } from "../template";

/** The sheets whose contents have gone to one of another name. */
const NOW_ON: Record<string, string> = {
  Catalogue: "Inventions list",
  Places: "Travel",
  Results: "Rules",
  Words: "Rules",
  Audit: "Ship",
  Backgrounds: "Campaign",
};

export interface NewSheet {
  plan: SheetPlan;
  sheet: Sheet;
  /** What it is called in the end. */
  title: string;
  isCopy: boolean;
  /** The old sheet of the same purpose comes first. */
  from: Placement[];
}

/** A copy of a sheet that now has Tables cannot be laid out, and stays as a sheet of the user's own. */
export function replaceable(placed: Placement[]): Placement[] {
  const hasTables = ({ plan }: Placement) =>
    template().sheets.some(
      ({ name, tables }) => name === (NOW_ON[plan.name] ?? plan.name) && keysOf(tables).length > 0,
    );
  return placed.filter((each) => !each.scope || !(hasTables(each) || each.plan.name in NOW_ON));
}

interface Wanted {
  edition: Edition;
  /** The names of the sheets that stay. */
  taken: string[];
  /** What to call a sheet while the old ones are still there. */
  forNow(title: string): string;
}

/** A sheet that the user renamed or hid stays so. */
export function newSheets(plans: SheetPlan[], placed: Placement[], { edition, taken, forNow }: Wanted): NewSheet[] {
  const isRenamed = ({ plan, sheet }: Placement) => plan.name !== sheet.name;
  const titles = [...taken, ...placed.filter(isRenamed).map(({ sheet }) => sheet.name)];
  const make = (plan: SheetPlan, own: Placement | undefined, others: Placement[]): NewSheet => {
    const title = own && isRenamed(own) ? own.sheet.name : freeSheetName(plan.name, titles);
    const sheet = filledSheet(plan, edition, { ...designEntries(BLANK_SHIP), WorkbookEdition: edition });
    return {
      plan,
      title,
      sheet: { ...sheet, name: forNow(title), ...(own?.sheet.hidden && { hidden: true }) },
      isCopy: !!own?.scope,
      from: [...(own ? [own] : []), ...others],
    };
  };
  return plans.flatMap((plan) => {
    const old = placed.filter((each) => (NOW_ON[each.plan.name] ?? each.plan.name) === plan.name);
    const own = old.filter((each) => each.plan.name === plan.name || each.plan.name === "Catalogue");
    const first = own.find(({ scope }) => !scope);
    const others = old.filter((each) => !own.includes(each));
    return [make(plan, first, others), ...own.flatMap((copy) => (copy.scope ? make(plan, copy, []) : []))];
  });
}

export function namesOf(sheets: NewSheet[]): DefinedName[] {
  return sheets.flatMap(({ plan, sheet, isCopy }) =>
    [...namesOn(plan, sheet.name), ...offersOn(plan, sheet.name)].map((name) =>
      isCopy ? { ...name, scope: sheet.name } : name,
    ),
  );
}
