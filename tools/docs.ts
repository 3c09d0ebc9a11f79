/** `npm run docs`: the manual's generated pages, and its pictures. */
import { writeFileSync } from "node:fs";
import { PAGES } from "./manual";
import { takePictures } from "./pictures";

for (const [path, text] of Object.entries(PAGES)) writeFileSync(path, text());
void takePictures();
