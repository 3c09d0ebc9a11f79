/** Our rulings where the source says nothing or contradicts itself. */
import { ruling } from "../../../lib/rules/rulings";

export const INVENTION_RULINGS = {
  experimentation: ruling(
    "Experimentation needed",
    "Half the research requirement, rounded up, plus the experimental success (a switch). The source's example does not halve: Otto needs 4 and takes 2 weeks by the rule, and needs 9 and takes 7 by the example. A collaborator's skill replaces the inventor's if it is higher.",
  ),
  weeks: ruling("Weeks", "Never fewer than 1."),
  combination: ruling(
    "Combinations",
    "Exactly one lowest component is set aside, even if several tie. A component at 0 or less is not ready.",
  ),
  royalty: ruling(
    "Royalty",
    "The base, plus £1 for each full 5 points of skill above 1. Only a working invention earns, and the referee's adjustment cannot take it below £0.",
  ),
  ready: ruling(
    "Ready",
    "An invention is ready when its weeks of experiment have passed. A device takes no weeks of its own, so give it the day on which it is put together.",
  ),
  payment: ruling(
    "Payment",
    "Royalties and Income are paid in full on the first of each month, at the rate in the workbook at that time. A patent first pays in the month after it is ready. Income first pays in the month after a character's starting money is applied. With no such date, Income counts from the journal's first date, and a patent from the campaign's date when time next passes.",
  ),
};

export const PRISM_RULINGS = [
  ruling("Wealth", "Comes in steps of 5 points, and is shown to the nearest pound."),
  ruling("Strength 1", "Converts to a lifting capacity of -60, which is shown and flagged for the referee."),
  ruling("Attack types", "Each is mapped once: Coils gives Crush, and does not go on to Trample."),
  ruling(
    "The age's prejudices",
    "The source prices them as weaknesses. They are optional rows of the Traits table, for you to change or clear.",
  ),
];
