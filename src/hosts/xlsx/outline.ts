/** What an .xlsx file says of itself before any sheet is read. */
import { InputError } from "../../lib/fields/kinds";
import type { DefinedName } from "../../workbook/model/book";
import { refuseAsDamaged } from "./damage";
import type { Package } from "./package";
import { unescaped } from "./strings";
import { attributeOf, childOf, childrenOf, isOn, parseXml, type Element } from "./xml";

export interface Tab {
  name: string;
  hidden: boolean;
  /** Undefined for a chart, a dialogue or a sheet of macros. */
  path?: string;
}

export interface Outline {
  path: string;
  tabs: Tab[];
  activeTab?: Tab;
  names: DefinedName[];
  is1904: boolean;
  isManual: boolean;
  styles?: string;
  strings?: string;
}

const nameOf = (element: Element) => unescaped(element.attributes.name ?? refuseAsDamaged());

/** The prefix of `r:id` is the writer's choice. */
const linkIdOf = ({ attributes }: Element) => Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];

export function outlineOf(parts: Package): Outline {
  const path = parts.linksOf().find(({ kind }) => kind === "officeDocument")?.path;
  const workbook = path?.endsWith(".bin") === false && parseXml(parts.text(path));
  if (!workbook || workbook.tag !== "workbook")
    throw new InputError("This is not an .xlsx workbook. If it is a spreadsheet, save it as .xlsx.");

  const links = parts.linksOf(path);
  const linked = (wanted: string) => links.find(({ kind, path }) => kind === wanted && parts.has(path))?.path;
  const byId = new Map(links.map((link) => [link.id, link]));
  const tabs = childrenOf(workbook, "sheets", "sheet").map((sheet): Tab => {
    const { kind, path } = byId.get(linkIdOf(sheet) ?? "") ?? refuseAsDamaged();
    return {
      name: nameOf(sheet),
      hidden: /hidden/i.test(attributeOf(sheet, "state")),
      ...(kind === "worksheet" && { path }),
    };
  });
  const names = childrenOf(workbook, "definedNames", "definedName").map((element): DefinedName => {
    const local = element.attributes.localSheetId;
    return {
      name: nameOf(element),
      refersTo: unescaped(element.text).trim().replace(/^=/, ""),
      ...(local && { scope: (tabs[+local] ?? refuseAsDamaged()).name }),
    };
  });
  return {
    path,
    tabs,
    activeTab: tabs[+attributeOf(childOf(workbook, "bookViews", "workbookView"), "activeTab")],
    names,
    is1904: isOn(childOf(workbook, "workbookPr"), "date1904"),
    isManual: attributeOf(childOf(workbook, "calcPr"), "calcMode") === "manual",
    styles: linked("styles"),
    strings: linked("sharedStrings"),
  };
}
