/** A ship's crystals: how long they will really last, and changing them. */
import { oddsOf, totalsOf } from "../../../lib/dice/odds";
import { oneOf, whole } from "../../../lib/fields/kinds";
import { answer } from "../../../lib/rules/calculation";
import { sourceUnder } from "../../../lib/rules/houseRules";
import { inUnit } from "../../../lib/text/units";
import { counted, pounds } from "../../../lib/text/words";
import { lostPairs, type Craft } from "../../campaign/rules/craft";
import type { Consequence } from "../../campaign/rules/events";
import type { Rules } from "../../catalogue/constants";
import { REFITS, type VoyageRules } from "../../catalogue/encounterTables";
import { ENGINES } from "../../catalogue/source";
import { ENGINES_IN_A_PAIR } from "../../ship/rules/ship";
import * as voyage from "../../travel/rules/underWay";
import { chanceOf, skill, voyageCalculation } from "./contest";

function describeLuck(luck: number): string {
  const size = Math.abs(luck);
  return luck === 0
    ? "On schedule"
    : `${luck > 0 ? "+" : "−"}1D6${size === 1 ? "" : size === 0.5 ? "/2" : ` × ${size}`} months`;
}

export const crystalLife = (ship: Craft, rules: VoyageRules) =>
  voyageCalculation({
    title: "Crystal life (secret)",
    fields: {
      total: { label: "If two dice total", kind: whole(2, 12) },
      die: { label: "And one shows", kind: whole(1, 6) },
    },
    initial: { total: 7, die: 1 },
    calculate({ total, die }, note) {
      const bands = voyage.crystalBands(rules);
      note("Life as designed", ship.crystalLifeMonths, "months", ENGINES);
      return {
        answers: [
          answer("Months gained", voyage.crystalLuck(total, bands) * die, "modifier", "CRYSTALLUCK", [
            ["Two dice", total],
            ["One die", die],
          ]),
        ],
        remarks: [
          `As designed they last ${inUnit(ship.crystalLifeMonths, "months")}.`,
          ship.condition?.hasSecret &&
            "You have rolled for these crystals already: see Play > Campaign. To apply another roll would replace that one.",
        ],
        odds: [
          {
            title: "The secret roll",
            of: oddsOf(totalsOf(2), (rolled) => describeLuck(voyage.crystalLuck(rolled, bands))),
          },
        ],
        task: { task: "crystals", who: ship.name, months: ship.crystalLifeMonths, bands },
      };
    },
  });

export const replacing = (ship: Craft, { voyage: rules, exchangeShare }: Rules) =>
  voyageCalculation({
    title: "Replacing and adjusting crystals",
    fields: {
      mechanic: skill("Mechanic skill"),
      pilot: skill("Pilot skill"),
      count: { label: "Crystals, if not all", kind: whole(1, 200_000), optional: true },
      from: { label: "The new ones are", kind: oneOf(["exchanged", "bought", "spares"]), blank: "exchanged" },
    },
    initial: { mechanic: 7, pilot: 7 },
    skills: { mechanic: [ship, "mechanic"], pilot: [ship, "pilot"] },
    calculate({ mechanic, pilot, from, ...values }, note) {
      const { name: who, crystalCost } = ship;
      const { refits, house } = rules;
      const fitted = ship.enginePairs * ENGINES_IN_A_PAIR;
      const count = Math.min(fitted, values.count ?? fitted);
      const spares = ship.condition?.spareCrystals ?? ship.spareCrystals;
      const share = { exchanged: exchangeShare, bought: 1, spares: 0 }[from];
      const cost = voyage.exchangeCost(note("A new crystal", crystalCost, "£", ENGINES), count, share);
      const source = sourceUnder(house, REFITS);
      const fitting = { attack: mechanic, defence: note("Difficulty of replacing", refits.replacing, "", source) };
      const tuning = { attack: pilot, defence: note("Difficulty of adjusting", refits.adjusting, "", source) };
      const replaced: Consequence = {
        hours: count * refits.replacingHours,
        change: {
          money: -cost,
          spareCrystals: from === "spares" ? -count : 0,
          workingPairs: Math.min(count, lostPairs(ship)),
        },
        clears: count === fitted ? ["crystalAge", "crystalLuck"] : [],
      };
      const isShort = from === "spares" && spares < count;
      const adjusted = { hours: count * refits.adjustingHours };
      return {
        answers: [
          chanceOf("Chance to replace", fitting, rules.contest, "RefitReplacing"),
          chanceOf("Chance to adjust", tuning, rules.contest, "RefitAdjusting"),
          answer("Time", voyage.refitHours(count, rules), "hours", "REFITHOURS", [["Crystals", count]]),
          ...(share > 0
            ? [
                answer("Cost", cost, "£", "EXCHANGECOST", [
                  ["A new crystal", crystalCost],
                  ["Crystals", count],
                  ["Share of the price", from === "exchanged" ? null : share],
                ]),
              ]
            : []),
        ],
        remarks: [
          isShort && `${who} has ${counted(spares, "spare crystal")}, and this needs ${count}.`,
          from === "exchanged" && "A maker takes a crystal in exchange only before it has decayed badly.",
          count < fitted && `The crystals share one age, which resets only when all ${fitted} are changed.`,
        ],
        task: isShort
          ? undefined
          : {
              task: "contests",
              title: `${who} changes ${counted(count, "crystal")}`,
              trials: [
                {
                  ...fitting,
                  who,
                  what: `Replacing ${counted(count, "crystal")}`,
                  means: ["the work must be begun again", `it is done${cost > 0 ? `, for ${pounds(cost)}` : ""}`],
                  after: { A: { hours: replaced.hours }, success: replaced },
                  isNeeded: true,
                },
                {
                  ...tuning,
                  who,
                  what: "Adjusting",
                  means: ["the engines pull unevenly, until they are serviced", "their power is matched"],
                  after: { A: { ...adjusted, change: { engineDamage: 1 } }, success: adjusted },
                },
              ],
            },
      };
    },
  });
