/** SVG to PNG, for the command. */

/** Gelasio has Georgia's widths. It comes with us, so that words are drawn on a machine that has no fonts. */
const FAMILY = "Gelasio";
const FACES = ["400Regular", "400Regular_Italic", "700Bold"];

/** Only these are worth the wait for the machine's own fonts. */
const BEYOND_GELASIO = /[^\s!-\u017e–—‘’“”•…−€]/;

function fontFiles(): string[] {
  // Out of webpack's sight, or it would try to bundle the fonts.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(__filename);
  return FACES.map((face) => resolve(`@expo-google-fonts/gelasio/${face}/${FAMILY}_${face}.ttf`));
}

/** On white, and `width` pixels wide. */
export async function pngOf(svg: string, width: number): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  const image = await renderAsync(svg, {
    background: "#fff",
    fitTo: { mode: "width", value: width },
    logLevel: "off",
    font: {
      fontFiles: fontFiles(),
      loadSystemFonts: BEYOND_GELASIO.test(svg),
      defaultFontFamily: FAMILY,
      serifFamily: FAMILY,
    },
  });
  return image.asPng();
}
