/** What a battle did to each ship, for the campaign. */
import { damageInWords, type Fought } from "../../../features/campaign/rules/damage";
import type { Scenario, ScenarioSetup } from "./scenario";

export const foughtIn = (setup: ScenarioSetup, { ships }: Scenario): Fought[] =>
  ships.map(({ name, id, side, lost, damage = {} }, index) => ({
    name,
    id,
    marks: { side },
    before: setup.ships[index]!.damage ?? {},
    after: damage,
    isWrecked: lost,
    words: `${name} ${lost ? "is lost" : "comes through"}.${damageInWords(damage) && ` ${damageInWords(damage)}.`}`,
  }));
