/** Maintenance of everything except the engines. */
import { answer } from "../../../lib/rules/calculation";
import { sourceUnder } from "../../../lib/rules/houseRules";
import type { Craft } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { MISHAPS, SEALS, type VoyageRules } from "../../catalogue/encounterTables";
import { NEVER } from "../../catalogue/fittings";
import { inVacuum } from "../../ship/rules/armament";
import { calculateSkills, skill, voyageCalculation } from "./contest";

const MECHANIC = { skill: skill("Mechanic skill") };
const SIDES = ["Mechanic skill", "Difficulty"] as const;

export const upkeep = (ship: Craft, { house, mishaps, contest }: VoyageRules) =>
  voyageCalculation({
    title: "Upkeep of the hull and other systems",
    fields: MECHANIC,
    initial: { skill: 7 },
    skills: { skill: [ship, "mechanic"] },
    calculate({ skill }, note) {
      const defence = note("Difficulty", mishaps.upkeep, "", sourceUnder(house, MISHAPS));
      const { answers, task } = calculateSkills({ attack: skill, defence }, contest, note, [...SIDES, "MishapUpkeep"]);
      const isHoled = (ship.condition?.hullDamage ?? 0) > 0;
      return {
        answers,
        remarks: [
          "The list of these systems is missing from our copy of the book. By our ruling, a success also repairs 1 point of hull damage.",
        ],
        task: task({
          who: ship.name,
          what: "Upkeep",
          means: ["something still leaks or rattles", isHoled ? "a hole is patched" : "all is in good order"],
          after: { success: { change: { hullDamage: isHoled ? -1 : 0 } } },
        }),
      };
    },
  });

export const seals = (ship: Craft, rules: Rules) =>
  voyageCalculation({
    title: "The guns' vacuum seals",
    fields: MECHANIC,
    initial: { skill: 7 },
    skills: { skill: [ship, "mechanic"] },
    calculate({ skill }, note) {
      const { house, seals: years } = rules.voyage;
      const defence = note("Difficulty", years.upkeep, "", sourceUnder(house, SEALS));
      const { answers, task } = calculateSkills({ attack: skill, defence }, rules.voyage.contest, note, [
        ...SIDES,
        "SealsUpkeep",
      ]);
      const guns = ship.weapons.map(({ item }) => item);
      const firstYears = guns.flatMap(({ name, seals: year }) =>
        year && year !== NEVER ? answer(`${name}: seals from`, year, "year", "SEALSYEAR", [["Gun", name]]) : [],
      );
      return {
        answers: [...answers, ...firstYears],
        remarks: [
          guns.length === 0
            ? `${ship.name} has no guns.`
            : `In a vacuum. ${guns.map((gun) => `${gun.name}: ${inVacuum(gun, ship.year).toLowerCase()}.`).join(" ")}`,
        ],
        task: task({
          who: ship.name,
          what: "Keeping up the seals",
          means: ["a seal weeps air, and its gun cannot be trusted", "they are tight"],
        }),
      };
    },
  });
