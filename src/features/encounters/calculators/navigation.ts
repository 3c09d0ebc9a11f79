import { oneOf, tick, whole } from "../../../lib/fields/kinds";
import { answer } from "../../../lib/rules/calculation";
import { nameOf } from "../../../lib/rules/constants";
import { sourceOf, sourceUnder } from "../../../lib/rules/houseRules";
import { counted } from "../../../lib/text/words";
import { lostPairs, type Craft } from "../../campaign/rules/craft";
import { COURSE, NAVIGATION, PROBLEMS, type VoyageRules } from "../../catalogue/encounterTables";
import * as voyage from "../../travel/rules/underWay";
import { targetOf } from "../rules/contest";
import type { ResultWords } from "../sheets/resultsSheet";
import { calculateSkills, skill, voyageCalculation } from "./contest";
import { amount, listed, noted, ticked, ticksFor, USUAL, type Modifier } from "./modifiers";

export const navigation = (ship: Craft, rules: VoyageRules, words: ResultWords) =>
  voyageCalculation({
    title: "Navigation",
    fields: {
      skill: skill("Pilot skill"),
      babbage: { label: "Babbage roll", kind: oneOf(["not tried", "made", "failed"]), blank: "not tried" },
      hours: amount("Hours unchecked"),
      weeks: amount("Weeks since tacking"),
      emergency: { label: "Emergency, 0 to 3", kind: whole(0, 3), blank: 0 },
      ...ticksFor(voyage.NAVIGATION_MODIFIERS),
      unaided: tick("Telescope not used"),
    },
    initial: { skill: 7 },
    skills: { skill: [ship, "pilot"] },
    known: ship.condition && {
      weeks: Math.max(0, Math.floor(ship.condition.weeksInFlight)),
      damaged: ship.condition.engineDamage > 0 || lostPairs(ship) > 0,
    },
    calculate(values, note) {
      const { hours, weeks, babbage } = values;
      const { basic, least, most, spell } = rules.navigating;
      const both = (work: (constants: VoyageRules["navigating"]) => number) =>
        [work(rules.navigating), work(USUAL.navigating)] as const;
      note("Basic Difficulty", basic, "", sourceOf(basic, USUAL.navigating.basic, PROBLEMS));
      noted(note, [
        [ship.engineMake, ship.navigationModifier],
        [`Periods of ${counted(spell, "hour")} unchecked`, ...both((each) => Math.floor(hours / each.spell))],
        ["Weeks in flight", ...both(({ aWeek }) => Math.floor(weeks) * aWeek)],
      ]);
      const engine = both(({ failedBabbage }) =>
        ship.navigationEngineModifier === 0
          ? 0
          : { made: ship.navigationEngineModifier, failed: failedBabbage, "not tried": 0 }[babbage],
      );
      const troubles: Modifier[] = [
        ["Navigation engine", ...engine, babbage === "failed" ? "AboardFailedBabbage" : undefined],
        [
          "No telescope",
          ...both(({ noTelescope }) => (ship.allTelescopes === 0 || values.unaided ? noTelescope : 0)),
          "AboardNoTelescope",
        ],
        ["Emergency", values.emergency],
        ...ticked(voyage.NAVIGATION_MODIFIERS, values, [rules.navigating, USUAL.navigating], (key) =>
          nameOf(key in COURSE.columns ? "course" : "aboard", key),
        ),
      ];
      const others = noted(note, troubles);
      const difficulty = note(
        `Difficulty, limited to ${least} to ${most}`,
        voyage.navigationDifficulty(ship.navigationModifier, hours, weeks, others, rules),
        "",
        sourceUnder(rules.house, NAVIGATION),
      );
      const { answers, contest, task } = calculateSkills(
        { attack: values.skill, defence: difficulty },
        rules.contest,
        note,
        ["Pilot skill", "Difficulty"],
      );
      const margins = words
        .flatMap((row): [number, string][] =>
          row.table === "Navigation" && row.words && Number(row.result) ? [[Number(row.result), row.words]] : [],
        )
        .sort((a, b) => a[0] - b[0]);
      return {
        answers: [
          answer("Difficulty", difficulty, "", "NAVDIFFICULTY", [
            ["Engine make", ship.engineMake],
            ["Hours unchecked", hours],
            ["Weeks", weeks],
            ["Other modifiers", listed(troubles)],
          ]),
          ...answers,
        ],
        remarks: [
          ship.navigationEngineModifier === 0 &&
            `${ship.name} has no navigation engine, so the Babbage roll does not count.`,
          ship.navigationEngineModifier !== 0 &&
            babbage === "not tried" &&
            "The navigation engine helps only if the Babbage roll is made.",
          `By a house default, each point by which it fails costs the ship ${counted(rules.harm.hoursAstray, "hour")}.`,
          targetOf(contest, rules.contest) === 0 &&
            "It cannot succeed. Roll anyway, to see how far off course the ship goes.",
        ],
        task: task({
          who: ship.name,
          what: "Navigation",
          means: ["the course is wrong", "the ship holds its course"],
          margins,
          hoursAPoint: rules.harm.hoursAstray,
          alwaysRolled: true,
        }),
      };
    },
  });
