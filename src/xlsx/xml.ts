/** The XML of an .xlsx file, for what exceljs does not read. */
import { DOMParser, type Document, type Element } from "@xmldom/xmldom";
import { strFromU8, type Unzipped } from "fflate";
import { parsed, refuseAsDamaged } from "./damage";

export function parseXml(xml: string): Document {
  const parser = new DOMParser({ onError: () => undefined });
  return parsed(() => parser.parseFromString(xml, "text/xml"));
}

export const textOf = (parts: Unzipped, path: string) => strFromU8(parts[path] ?? refuseAsDamaged());

export const elementsIn = (within: Document | Element, tag: string) => [...within.getElementsByTagNameNS("*", tag)];

export const isOn = (element: Element, attribute: string) => /^(1|true)$/.test(element.getAttribute(attribute) ?? "");

/** Each sheet's name, by the path of its part. */
export function sheetsByPart(parts: Unzipped, workbook: Document): Map<string, string> {
  const links = elementsIn(parseXml(textOf(parts, "xl/_rels/workbook.xml.rels")), "Relationship");
  const targets = new Map(links.map((link) => [link.getAttribute("Id"), link.getAttribute("Target")]));
  return new Map(
    elementsIn(workbook, "sheet").map((sheet) => [
      `xl/${targets.get(sheet.getAttribute("r:id"))?.replace(/^\/xl\//, "")}`,
      sheet.getAttribute("name") ?? "",
    ]),
  );
}
