/** A boarding. The source leaves the fight itself to another book, so the referee says how it went. */
import { askHowMany, askReferee, type Procedure, type Say } from "../../../lib/dice/game";
import type { Flyer } from "./battle";
import { askIfBeaten } from "./damage";

/** The house default: what each side loses, as a share of the smaller crew. */
const SHARE_KILLED = 1 / 4;

function* countTheDead(winner: Flyer, loser: Flyer, say: Say): Procedure {
  const usual = Math.ceil(Math.min(winner.crewLeft, loser.crewLeft) * SHARE_KILLED);
  for (const flyer of [winner, loser]) {
    // At least one of the winning crew survives.
    const most = flyer.crewLeft - (flyer === winner ? 1 : 0);
    const dead = yield* askHowMany("casualties", `How many of ${flyer.name}'s crew are killed`, most, usual);
    flyer.crewLeft -= dead;
    say?.(`${flyer.name} loses ${dead} of its crew, and has ${flyer.crewLeft}.`);
  }
}

export function* board(flyer: Flyer, target: Flyer, say: Say): Procedure {
  const canResist = !target.greenhouseLost && (!target.boilerDestroyed || target.batteries) && target.crewLeft > 0;
  if (!canResist) {
    target.fate = "boarded";
    return say?.("With no working life support, its crew cannot go out to resist.");
  }
  // Format 1 logs hold only the last two answers, so replaying them never asks for casualties.
  const answers = {
    "taken with losses": `${target.name} is taken, with losses`,
    "repelled with losses": "The boarders are repelled, with losses",
    taken: `${target.name} is taken without loss`,
    repelled: "The boarders are repelled without loss",
  };
  const usual = flyer.crewLeft > target.crewLeft ? "taken with losses" : "repelled with losses";
  const ruling = yield* askReferee("boarding", "The fight on the hull, where every casualty is fatal", answers, usual);
  const isTaken = ruling.startsWith("taken");
  if (ruling.endsWith("with losses")) {
    yield* isTaken ? countTheDead(flyer, target, say) : countTheDead(target, flyer, say);
    if (!isTaken) yield* askIfBeaten(flyer, "crew");
  }
  if (isTaken) target.fate = "boarded";
}
