/** The functions that belong to no game. */
import { chanceOfAtLeast, DICE } from "../../lib/dice/odds";
import { ANY_NUMBER } from "../../lib/fields/kinds";
import { required } from "./arguments";
import { customFunction, type CallGroup } from "./call";

export const DICE_CALLS: CallGroup = {
  title: "Dice",
  source: "six-sided dice",
  calls: {
    DICEODDS: customFunction({
      description: "Chance that a number of six-sided dice total the target or more.",
      parameters: {
        dice: required(DICE, "How many dice, up to 200."),
        target: required(ANY_NUMBER, "The total to reach."),
      },
      example: "3,8",
      work: ({ dice, target }) => chanceOfAtLeast(dice, target),
    }),
  },
};
