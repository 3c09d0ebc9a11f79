/** A design in the part of an address after #, which no server sees: its format, the design deflated, and a check. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { checkOf } from "../../../../core/check";
import type { Figures } from "../../../../core/figures";
import { checkFormat, LINK_FORMAT } from "../../../../core/formats";
import { InputError, type Field } from "../../../../core/kinds";
import { figure } from "../../../../core/words";
import { FIGURES } from "../figures";
import { DESIGN_FIELDS, type Design } from "./design";
import { designFromJson, designToData } from "./file";

export const SHIP_PAGE = "ship.html";

/** Characters after the #. A published ship takes under 600. */
export const LONGEST_LINK = 8000;

const FIELDS: Record<string, Field | undefined> = DESIGN_FIELDS;

/** Her referee's notes stay behind, and so do other games' house rules. */
export function fragmentFor({ refereeNotes: _, ...design }: Design): string {
  const houseRules = Object.fromEntries(Object.entries(design.houseRules).filter(([name]) => FIGURES.has(name)));
  const data = Object.entries(designToData({ ...design, houseRules })).filter(
    ([key, value]) => value !== FIELDS[key]?.blank,
  );
  const bytes = deflateSync(strToU8(JSON.stringify(Object.fromEntries(data))), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The check comes last, since a forum would leave a closing - or _ out of the link.
  const fragment = `${LINK_FORMAT}.${packed}.${checkOf([packed])}`;
  if (fragment.length > LONGEST_LINK)
    throw new InputError(
      `She is too much for a link, which holds ${figure(LONGEST_LINK)} characters. Shorten her notes.`,
    );
  return fragment;
}

/** `site` is the address of any page in the site's own folder. */
export const linkTo = (design: Design, site: string) => new URL(`${SHIP_PAGE}#${fragmentFor(design)}`, site).href;

export const isLink = (text: string) => /^\s*[<("']?(https?:\/\/|#\d+\.|[^\s{[]*ship(\.html)?(\?\S*)?#)/i.test(text);

export function designFromLink(link: string, figures: Figures = FIGURES): Design {
  if (!link.includes("#"))
    throw new InputError("This link has no ship in it: she comes after a #. Copy the whole link again.");
  // Mail wraps a long line, and a sentence puts its stops after a link.
  const fragment = link.slice(link.indexOf("#") + 1, link.indexOf("#") + 2 * LONGEST_LINK).replace(/\s/g, "");
  if (fragment.length > LONGEST_LINK)
    throw new InputError(`This link is too long to be a ship: the limit is ${figure(LONGEST_LINK)} characters.`);
  const [, format, packed = "", check] = /^(\d+)\.(?:([\w-]+)\.(\w+)\W*$)?/.exec(fragment) ?? [];
  if (format) checkFormat("this link", Number(format), LINK_FORMAT);
  const damaged = new InputError("This link is damaged, or has been cut short. Ask for it again.");
  if (check !== checkOf([packed])) throw damaged;
  let json: string;
  try {
    json = strFromU8(inflateSync(strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true)));
  } catch {
    throw damaged;
  }
  return designFromJson(json, figures);
}

/** A link, or a design file's text. */
export const designFromText = (text: string, figures: Figures = FIGURES) =>
  (isLink(text) ? designFromLink : designFromJson)(text, figures);

export const fileNameFor = (name: string, ending: string) =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "Ship"}.${ending}`;
