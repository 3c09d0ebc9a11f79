/** `npm run freeze`: keeps today's template as a released format. Run it once, at a release. */
import { writeFileSync } from "node:fs";
import type { RuleSet } from "../src/spreadsheet/ruleSet";
import { freezeAll } from "../src/template/formats/frozen";
import { foldersOf, GAMES } from "../src/template/games";
import { template } from "../src/template/template";

const choices = GAMES.reduce<RuleSet[][]>((sets, game) => sets.flatMap((set) => [set, [...set, game]]), [[]]);
const fewer = choices
  .filter((games) => template(games) !== template())
  .map((games) => [foldersOf(games), template(games)]);
const text = JSON.stringify(freezeAll(template(), Object.fromEntries(fewer)));
writeFileSync(`src/template/formats/format-${template().format}.json`, `${text}\n`, { flag: "wx" });
