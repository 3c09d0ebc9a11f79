/** Unpacking a large part in pieces. A long Table's XML would take more memory than all its cells. */
import { Inflate, strToU8, type UnzipFileInfo } from "fflate";
import { parsed, refuseAsDamaged } from "./damage";

const [DIRECTORY_ENTRY, LOCAL_HEADER] = [0x02014b50, 0x04034b50];
const DEFLATED = 8;
/** Deflation shrinks by a thousand times at most. */
const PIECE = 2 ** 13;

/** The part as the zip holds it, which fflate does not tell. Undefined for Zip64, or any other rare form. */
export function deflatedIn(zip: Uint8Array, { name, size, compression }: UnzipFileInfo): Uint8Array | undefined {
  const [view, spelt] = [new DataView(zip.buffer, zip.byteOffset, zip.length), strToU8(name)];
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  // The directory is at the end.
  for (let at = zip.length - 46; at >= 0 && compression === DEFLATED; at--) {
    if (long(at) !== DIRECTORY_ENTRY || short(at + 28) !== spelt.length) continue;
    if (spelt.some((byte, index) => byte !== zip[at + 46 + index])) continue;
    const header = long(at + 42);
    if (header + 30 > at || long(header) !== LOCAL_HEADER) return undefined;
    const start = header + 30 + short(header + 26) + short(header + 28);
    return zip.subarray(start, start + size);
  }
  return undefined;
}

/** `most` is the size that the zip declares, which the limits have counted. */
export function* inflated(deflated: Uint8Array, most: number): Iterable<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const stream = new Inflate((piece) => pieces.push(piece));
  for (let at = 0; at < deflated.length; at += PIECE) {
    parsed(() => stream.push(deflated.subarray(at, at + PIECE), at + PIECE >= deflated.length));
    for (const piece of pieces.splice(0)) yield (most -= piece.length) < 0 ? refuseAsDamaged() : piece;
  }
}
