/** Meteors and lifeboats. */
import { oddsOf, totalsOf } from "../../../lib/dice/odds";
import { oneOf, whole } from "../../../lib/fields/kinds";
import { answer } from "../../../lib/rules/calculation";
import { nameOf } from "../../../lib/rules/constants";
import { sourceOf } from "../../../lib/rules/houseRules";
import type { Craft } from "../../campaign/rules/craft";
import { type VoyageRules } from "../../catalogue/encounterTables";
import { worldbook } from "../../catalogue/source";
import * as voyage from "../../travel/rules/underWay";
import { landingOdds } from "../rules/mishaps";
import { LANDING_WOUNDS, METEOR_WOUNDS } from "../rules/wounds";
import { calculateContest, voyageCalculation } from "./contest";
import { argumentOf, USUAL, type Modifier } from "./modifiers";
import { NOBODY, SOMEONE, victimFields, victimOf, woundBars } from "./victim";

const barrier = (label: string) =>
  ({ label, kind: oneOf(["nothing", "partition", "bulkhead", "machinery"]), blank: "nothing" }) as const;

export const lifeboats = (ship: Craft, rules: VoyageRules) =>
  voyageCalculation({
    title: "Lifeboats",
    fields: { people: { label: "People, if not all aboard", kind: whole(1, 100_000), optional: true } },
    initial: {},
    calculate({ people = ship.peopleAboard }, note) {
      const occupants = note(
        "In the fullest boat",
        Math.max(1, Math.ceil(people / Math.max(1, ship.allLifeboats))),
        "people",
        worldbook("3.3.1"),
      );
      return {
        answers: [
          answer("Supplies last", voyage.lifeboatDays(occupants, rules), "days", "LIFEBOATDAYS", [
            ["Occupants", occupants],
          ]),
        ],
        remarks: [
          ship.allLifeboats === 0 && `${ship.name} has no lifeboat. The result is for a single boat.`,
          occupants > rules.lifeboatHolds &&
            `With more than ${rules.lifeboatHolds} aboard, the boat overheats and its air fails long before that.`,
        ],
      };
    },
  });

export const meteor = (ship: Craft, rules: VoyageRules) =>
  voyageCalculation({
    title: "A meteor",
    fields: {
      effect: { label: "If its Effect is", kind: whole(1, 1000) },
      first: barrier("Inside, it meets"),
      second: barrier("Then"),
      third: barrier("And then"),
      ...victimFields(ship, rules, "Just inside the hull", NOBODY, SOMEONE),
    },
    initial: { effect: 28 },
    idle: ({ victim }) => [victim === NOBODY && "body"],
    calculate({ effect, first, second, third, ...chosen }, note) {
      const victim = victimOf(chosen, ship, METEOR_WOUNDS, rules);
      const inside = voyage.effectAfter(effect, [ship.platingStops]);
      const barriers: Modifier[] = [
        ["the hull", ship.platingStops],
        ...[first, second, third].flatMap((kind, index): Modifier[] =>
          kind === "nothing"
            ? []
            : [[`the ${kind} (${index + 1})`, rules.hazards[kind], USUAL.hazards[kind], nameOf("hazard", kind)]],
        ),
      ];
      const path = barriers.map(([name, reduction]): voyage.Barrier => [name, reduction]);
      const dice = rules.hazards.meteorDice;
      const answers = barriers.map(([name, reduction, usual = reduction], index) => {
        const reductions = path.slice(0, index + 1).map(([, each]) => each);
        note(`Absorbed by ${name}`, reduction, "Effect", sourceOf(reduction, usual, worldbook("3.8.2")));
        return answer(`Effect after ${name}`, voyage.effectAfter(effect, reductions), "", "EFFECTLEFT", [
          ["Effect", effect],
          ["Barriers", barriers.slice(0, index + 1).map(argumentOf)],
        ]);
      });
      const odds = oddsOf(totalsOf(dice), (total) => voyage.meteorFate(total, path));
      return {
        answers,
        remarks: [`${voyage.meteorFate(effect, path)}. Its wounds are A:I B:C C:C/K.`],
        odds: [
          { title: `A meteor of ${dice}D6`, of: odds },
          ...(victim && inside > 0 ? [woundBars(inside, victim, rules)] : []),
        ],
        task: { task: "meteor", title: `A meteor strikes ${ship.name}`, who: ship.name, path, dice, victim },
      };
    },
  });

export const landing = (ship: Craft, rules: VoyageRules) =>
  voyageCalculation({
    title: "Landing in a lifeboat",
    fields: {
      ...victimFields(ship, rules, "In the boat", SOMEONE),
      effect: { label: "If a hit's Effect is", kind: whole(1, 1000) },
    },
    initial: { effect: 7 },
    calculate({ effect, ...chosen }, note) {
      const victim = victimOf(chosen, ship, LANDING_WOUNDS, rules)!;
      const { landingHits: hitDice, landingEffect: effectDice } = rules.mishaps;
      return {
        answers: calculateContest({ attack: effect, defence: victim.body }, rules.contest, note).columns,
        remarks: [
          `Each occupant takes ${hitDice}D6 hits of Effect ${effectDice}D6, with wounds A: B/KO, B: KO/I, C: C/K. Roll for each in turn.`,
        ],
        odds: [
          {
            title: `The worst wound of the landing, at BODY ${victim.body}`,
            of: landingOdds({ victim, hitDice, effectDice }, rules.contest),
          },
        ],
        task: {
          task: "landing",
          title: `${victim.name} lands in a lifeboat`,
          who: ship.name,
          victim,
          hitDice,
          effectDice,
        },
      };
    },
  });
