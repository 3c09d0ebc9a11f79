/** Servicing, overloading and pushing the engines. */
import { oddsOf, totalsOf } from "../../../lib/dice/odds";
import { InputError, whole } from "../../../lib/fields/kinds";
import { answer } from "../../../lib/rules/calculation";
import { nameOf } from "../../../lib/rules/constants";
import { sourceOf, sourceUnder } from "../../../lib/rules/houseRules";
import { counted } from "../../../lib/text/words";
import { lostPairs, presentAcceleration, ratedNow, type Craft } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { PROBLEMS, SERVICING, type VoyageRules } from "../../catalogue/encounterTables";
import * as voyage from "../../travel/rules/underWay";
import { calculateSkills, skill, voyageCalculation } from "./contest";
import { amount, listed, noted, ticked, ticksFor, USUAL } from "./modifiers";

export const servicing = (ship: Craft, rules: VoyageRules) =>
  voyageCalculation({
    title: "Servicing the engines",
    fields: {
      skill: skill("Mechanic skill"),
      acceleration: amount("Present g"),
      hours: amount("Hours pushed"),
      ...ticksFor(voyage.SERVICING_MODIFIERS),
    },
    initial: { skill: 7 },
    skills: { skill: [ship, "mechanic"] },
    known: ship.condition && { overloaded: lostPairs(ship) > 0 },
    calculate(values, note) {
      const { acceleration, hours } = values;
      const { basic, anHourPushed } = rules.servicing;
      note("Basic Difficulty", basic, "", sourceOf(basic, USUAL.servicing.basic, PROBLEMS));
      noted(note, [
        [ship.engineMake, ship.repairModifier],
        [`At ${rules.heavyAcceleration} g or more`, Number(acceleration >= rules.heavyAcceleration)],
        ["Hours pushed", Math.floor(hours) * anHourPushed, Math.floor(hours) * USUAL.servicing.anHourPushed],
      ]);
      const troubles = ticked(voyage.SERVICING_MODIFIERS, values, [rules.servicing, USUAL.servicing], (key) =>
        nameOf("servicing", key),
      );
      const others = noted(note, troubles);
      const difficulty = note(
        "Difficulty",
        voyage.servicingDifficulty(ship.repairModifier, acceleration, hours, others, rules),
        "",
        sourceUnder(rules.house, SERVICING),
      );
      const { answers, task } = calculateSkills(
        { attack: values.skill, defence: Math.max(0, difficulty) },
        rules.contest,
        note,
        ["Mechanic skill", "Difficulty"],
      );
      return {
        answers: [
          answer("Difficulty", difficulty, "", "SERVICEDIFFICULTY", [
            ["Engine make", ship.engineMake],
            ["Present g", acceleration],
            ["Hours pushed", hours],
            ["Other modifiers", listed(troubles)],
          ]),
          ...answers,
        ],
        task: task({
          who: ship.name,
          what: "Servicing",
          means: [
            "the fault is not found",
            `the engines run sweetly${lostPairs(ship) > 0 ? ", and a dead pair starts" : ""}`,
          ],
          after: {
            success: { clears: ["engineDamage", "thrustLost"], change: { workingPairs: Math.min(1, lostPairs(ship)) } },
          },
        }),
      };
    },
  });

export const load = (ship: Craft, rules: Rules) =>
  voyageCalculation({
    title: "Overload, towing and lost engines",
    fields: {
      extra: amount("Extra tons, or in tow"),
      lost: { label: "Pairs out of action", kind: whole(0, 100_000), blank: 0 },
    },
    initial: {},
    known: ship.condition && { lost: lostPairs(ship) },
    calculate({ extra, lost }, note) {
      const { mass, enginePairs: pairs } = ship;
      const rated = ratedNow(ship);
      if (lost > pairs) throw new InputError(`${ship.name} has only ${pairs}.`);
      note("Rated for", rated, "g", PROBLEMS);
      note("Share of the load that the ship was built for", mass / (mass + extra), "chance", PROBLEMS);
      note("Share of the engines that work", (pairs - lost) / pairs, "chance", PROBLEMS);
      const loaded = voyage.loadedAcceleration(rated, mass, extra, pairs - lost, pairs);
      return {
        answers: [
          answer("Greatest acceleration", loaded, "g", "LOADEDACCELERATION", [
            ["Rated g", rated],
            ["Design mass", mass],
            ["Extra mass", extra],
            ["Pairs lost", lost],
            ["Pairs fitted", pairs],
          ]),
        ],
        remarks: [loaded <= rules.liftOffAcceleration && "That is too little to leave Earth."],
      };
    },
  });

function whyNotPush(ship: Craft): string | false {
  if (presentAcceleration(ship) === 0) return `${ship.name} has no working engines.`;
  return (
    (ship.condition?.thrustLost ?? 0) > 0 &&
    "The engines have failed, and must be serviced before they are pushed again."
  );
}

export const pushing = (ship: Craft, { pushPercent: percent }: VoyageRules) =>
  voyageCalculation({
    title: "Pushing the engines",
    fields: { total: { label: "If the dice total", kind: whole(2, 12) } },
    initial: { total: 7 },
    calculate: ({ total }) =>
      whyNotPush(ship)
        ? { answers: [], remarks: [whyNotPush(ship)] }
        : {
            answers: [
              answer(
                "Acceleration",
                voyage.pushedAcceleration(presentAcceleration(ship), total, percent),
                "g",
                "PUSHEDACCELERATION",
                [
                  ["Rated g", presentAcceleration(ship)],
                  ["Two dice", total],
                ],
              ),
            ],
            remarks: [
              "A total of 2 is a failure. Whatever the roll, the engines count as damaged until they are serviced, and each hour pushed makes that harder.",
            ],
            task: {
              task: "push",
              title: `${ship.name} pushes its engines`,
              who: ship.name,
              rated: presentAcceleration(ship),
              percent,
            },
          },
  });

export const abusedCores = (ship: Craft, { refits: { coreLoss } }: VoyageRules) =>
  voyageCalculation({
    title: "Abused cores",
    fields: { die: { label: "If the die shows", kind: whole(1, 6) } },
    initial: { die: 3 },
    calculate: ({ die }) => ({
      answers: [answer("Charge lost", die * coreLoss, "weeks", "CORELOSS", [["Die", die]])],
      remarks: ["Whether they have been abused badly enough, as by pushing the engines, is for the referee."],
      odds: [{ title: "The charge lost", of: oddsOf(totalsOf(1), (face) => counted(face * coreLoss, "week")) }],
      task: { task: "cores", title: `${ship.name}'s cores are abused`, who: ship.name, aPip: coreLoss },
    }),
  });
