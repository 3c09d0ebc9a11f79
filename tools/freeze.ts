/** `npm run freeze`: keeps today's template as a released format. Run it once, at a release. */
import { writeFileSync } from "node:fs";
import { foldersOf, GAMES } from "../src/features/template/games";
import { template } from "../src/features/template/template";
import { WORKBOOK_FORMAT } from "../src/lib/versions";
import { freeze } from "../src/workbook/formats/frozen";
import type { RuleSet } from "../src/workbook/model/ruleSet";

const choices = GAMES.reduce<RuleSet[][]>((sets, game) => sets.flatMap((set) => [set, [...set, game]]), [[]]);
const frozen = freeze(WORKBOOK_FORMAT, Object.fromEntries(choices.map((games) => [foldersOf(games), template(games)])));
writeFileSync(`src/workbook/formats/format-${WORKBOOK_FORMAT}.json`, `${JSON.stringify(frozen)}\n`, { flag: "wx" });
