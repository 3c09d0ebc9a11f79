import { writeFileSync } from "node:fs";
import { PAGES } from "./manual";

for (const [path, text] of Object.entries(PAGES)) writeFileSync(path, text());
