/** SVG to PNG, in a browser. */
import { InputError } from "../../lib/fields/kinds";

/** Firefox draws no SVG that does not state its size, and Safari would blur one that states less. */
function sized(svg: string, width: number): { text: string; height: number } {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("svg");
  if (!root) throw new Error("That is not SVG.");
  const box = root.viewBox.baseVal;
  const height = Math.round((width * box.height) / box.width);
  root.setAttribute("width", String(width));
  root.setAttribute("height", String(height));
  return { text: new XMLSerializer().serializeToString(root), height };
}

/** On white, and `width` pixels wide. The SVG must have a `viewBox`. */
export async function pngOf(svg: string, width: number): Promise<Uint8Array> {
  const { text, height } = sized(svg, width);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (context) {
    context.fillStyle = "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
  }
  const png = context && (await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/png")));
  if (!png) throw new InputError(`This browser cannot make a picture as large as ${width} by ${height} pixels.`);
  return new Uint8Array(await png.arrayBuffer());
}
