/** The zip that an .xlsx is. Parts are found by their relationships, never by name, and unpacked only when wanted. */
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { unzipSync, type UnzipFileInfo } from "fflate";
import { InputError } from "../../lib/fields/kinds";
import { sum } from "../../lib/maths/numbers";
import { parsed, refuseAsDamaged } from "./damage";
import { deflatedIn, inflated } from "./inflate";
import { isZip, LARGEST_UNPACKED, MB, refuseIfLarge, refuseOldFormats } from "./unpack";
import { attributeOf, childrenOf, parseXml } from "./xml";

export interface Link {
  id: string;
  /** The last word of its type, which the strict and the usual format share. */
  kind: string;
  path: string;
}

/** Part names ignore case and may be percent-encoded, and some writers on Windows use backslashes. */
const keyOf = (path: string) =>
  encodeURI(path.replaceAll("\\", "/")).replaceAll("%25", "%").replace(/^\//, "").toLowerCase();

function resolved(from: string, target: string): string {
  const steps = /^[/\\]/.test(target) ? [] : from.split("/").slice(0, -1);
  for (const step of keyOf(target).split("/")) {
    if (step === "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

const PIECE = 2 ** 16;

export class Package {
  private readonly parts = new Map<string, UnzipFileInfo>();
  private readonly unpacked = new Set<UnzipFileInfo>();

  constructor(private readonly bytes: Uint8Array) {
    refuseIfLarge(bytes.length);
    refuseOldFormats(bytes);
    if (!isZip(bytes)) throw new InputError("This is not an .xlsx workbook.");
    parsed(() => unzipSync(bytes, { filter: (part) => (this.parts.set(keyOf(part.name), part), false) }));
  }

  /** In lower case. */
  get paths(): string[] {
    return [...this.parts.keys()];
  }

  has(path: string): boolean {
    return this.parts.has(path);
  }

  text(path: string): string {
    return legacyHookDecode(this.file(path));
  }

  /** The same in pieces, for a part that may be very large. */
  *pieces(path: string): Iterable<string> {
    const part = this.counted(path);
    const deflated = part.originalSize > PIECE && deflatedIn(this.bytes, part);
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for (const bytes of deflated ? inflated(deflated, part.originalSize) : [this.file(path)])
      for (let at = 0; at < bytes.length; at += PIECE) {
        decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
        yield decoder.decode(bytes.subarray(at, at + PIECE), { stream: true });
      }
  }

  file(path: string): Uint8Array {
    const part = this.counted(path);
    const files = parsed(() => unzipSync(this.bytes, { filter: ({ name }) => name === part.name }));
    return files[part.name] ?? refuseAsDamaged();
  }

  private counted(path: string): UnzipFileInfo {
    const part = this.parts.get(path) ?? refuseAsDamaged();
    if (sum([...this.unpacked.add(part)].map(({ originalSize }) => originalSize)) > LARGEST_UNPACKED)
      throw new InputError(`This workbook is too large: the limit is ${LARGEST_UNPACKED / MB} MB once unpacked.`);
    return part;
  }

  /** With no path, the package's own. */
  linksOf(path = ""): Link[] {
    const list = path.replace(/[^/]*$/, "_rels/$&.rels");
    return (this.has(list) ? childrenOf(parseXml(this.text(list)), "Relationship") : []).map((link) => ({
      id: attributeOf(link, "Id"),
      kind: attributeOf(link, "Type").split("/").at(-1) ?? "",
      path: resolved(path, attributeOf(link, "Target")),
    }));
  }
}
