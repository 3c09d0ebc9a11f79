/** Maintenance of everything except the engines. */
import { answer } from "../../../lib/rules/calculation";
import { houseRulesArgument, sourceUnder } from "../../../lib/rules/houseRules";
import type { Craft } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { MISHAPS, SEALS, type VoyageRules } from "../../catalogue/encounterTables";
import { inVacuum } from "../../ship/rules/armament";
import { calculateSkills, skill, voyageCalculation } from "./contest";

const MECHANIC = { skill: skill("Mechanic skill") };
const SIDES: [string, string] = ["Mechanic skill", "Difficulty"];

export const upkeep = (ship: Craft, { house, mishaps }: VoyageRules) =>
  voyageCalculation({
    title: "Upkeep of the hull and other systems",
    fields: MECHANIC,
    initial: { skill: 7 },
    skills: { skill: [ship, "mechanic"] },
    calculate({ skill }, note) {
      const defence = note("Difficulty", mishaps.upkeep, "", sourceUnder(house, MISHAPS));
      const { answers, task } = calculateSkills({ attack: skill, defence }, note, SIDES);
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

const SEALED = ["maximGun", "pneumaticCannon", "eightInchGun"] as const;

export const seals = (ship: Craft, rules: Rules) =>
  voyageCalculation({
    title: "The guns' vacuum seals",
    fields: MECHANIC,
    initial: { skill: 7 },
    skills: { skill: [ship, "mechanic"] },
    calculate({ skill }, note) {
      const { house, seals: years } = rules.voyage;
      const defence = note("Difficulty", years.upkeep, "", sourceUnder(house, SEALS));
      const { answers, task } = calculateSkills({ attack: skill, defence }, note, SIDES);
      const guns = ship.weapons.map(({ item }) => item);
      // The function knows the book's guns.
      const firstYears = guns.flatMap(({ name, seals: year }) =>
        year && SEALED.some((part) => rules.parts[part].name === name)
          ? answer(`${name}: seals from`, year, "year", "SEALSYEAR", [
              ["Gun", name],
              ...houseRulesArgument(house, SEALS),
            ])
          : [],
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
