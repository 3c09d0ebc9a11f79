/** `npm run freeze`: keeps today's template as a released format. Run it once, at a release. */
import { writeFileSync } from "node:fs";
import { freeze } from "../src/template/formats/frozen";
import { template } from "../src/template/template";

const { format } = template();
const text = JSON.stringify({ gzip: freeze(template()) });
writeFileSync(`src/template/formats/format-${format}.json`, `${text}\n`, { flag: "wx" });
