import { Resvg } from "@resvg/resvg-js";
import { pngOf } from "../../../src/hosts/png/node";

const svgOf = (marks) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 40">${marks}</svg>`;

/** The red of each pixel, over a background that would show through. */
function redsOf(png) {
  const image = `<image width="100" height="40" href="data:image/png;base64,${Buffer.from(png).toString("base64")}"/>`;
  const { pixels } = new Resvg(svgOf(image), { background: "#000", font: { loadSystemFonts: false } }).render();
  return [...pixels].filter((_, at) => at % 4 === 0);
}

test.each([100, 770, 1001])("a picture is %i pixels wide when asked, and keeps its shape", async (width) => {
  const png = Buffer.from(await pngOf(svgOf(""), width));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([width, Math.round(width * 0.4)]);
});

test("the background is white", async () => {
  expect(new Set(redsOf(await pngOf(svgOf(""), 100)))).toEqual(new Set([255]));
});

test.each(["Georgia,serif", "sans-serif"])("words in %s are drawn with no font of the machine's", async (family) => {
  const png = await pngOf(svgOf(`<text y="30" font-size="30" font-family="${family}">Orion</text>`), 100);
  expect(redsOf(png).filter((red) => red < 100).length).toBeGreaterThan(100);
});
