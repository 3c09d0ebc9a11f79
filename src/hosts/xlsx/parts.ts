/** A written package, for what exceljs cannot add to it. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

export const SCHEMAS = "http://schemas.openxmlformats.org";
export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const NO_LINKS = `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships"></Relationships>`;

export class Parts {
  private readonly files: Record<string, Uint8Array>;
  private links = 0;

  constructor(zip: Uint8Array) {
    this.files = unzipSync(zip);
  }

  text(path: string, otherwise = ""): string {
    const file = this.files[path];
    return file ? strFromU8(file) : otherwise;
  }

  edit(path: string, change: (xml: string) => string | Uint8Array, otherwise?: string): void {
    const changed = change(this.text(path, otherwise));
    this.files[path] = typeof changed === "string" ? strToU8(changed) : changed;
  }

  /** Adds a last child to the element at a part's root. */
  append(path: string, child: string, otherwise?: string): void {
    this.edit(path, (xml) => xml.replace(/<\/\w+>\s*$/, (closing) => child + closing), otherwise);
  }

  /** Adds an element to a sheet, after all but its extensions. */
  endSheet(path: string, child: string): void {
    this.edit(path, (xml) =>
      xml.replace(/<extLst>(?!.*<\/conditionalFormatting>)|<\/worksheet>/, (end) => child + end),
    );
  }

  /** Adds a part that `owner` links to, and gives the link's id. `type` ends its content type. */
  add(owner: string, path: string, kind: string, type: string, xml: string): string {
    const contentType = `application/vnd.openxmlformats-officedocument.${type}+xml`;
    return this.addFile(owner, path, kind, contentType, strToU8(DECLARATION + xml));
  }

  addFile(owner: string, path: string, kind: string, contentType: string, bytes: Uint8Array): string {
    const id = `rIdOurs${++this.links}`;
    // As Excel writes it: from the owner's folder, which is xl or one within that.
    const target = "../".repeat(owner.split("/").length - 2) + path.replace("xl/", "");
    const link = `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/${kind}" Target="${target}"/>`;
    const content = `<Override PartName="/${path}" ContentType="${contentType}"/>`;
    this.files[path] = bytes;
    this.append("[Content_Types].xml", content);
    this.append(owner.replace(/[^/]*$/, "_rels/$&.rels"), link, NO_LINKS);
    return id;
  }

  zipped(): Uint8Array {
    return zipSync(Object.fromEntries(Object.entries(this.files).filter(([path]) => !path.endsWith("/"))));
  }
}
