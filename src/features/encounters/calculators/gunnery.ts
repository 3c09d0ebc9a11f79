/** Attacking with guns, bombs and rocks. */
import { oneOf, tick, whole } from "../../../lib/fields/kinds";
import { keysOf } from "../../../lib/records";
import { answer, type Answer } from "../../../lib/rules/calculation";
import { sourceOf } from "../../../lib/rules/houseRules";
import { unrecorded, type Note } from "../../../lib/rules/working";
import { counted } from "../../../lib/text/words";
import { AMMUNITION_COLUMNS, type Ammunition } from "../../campaign/rules/condition";
import { isDesigned, type Opponent } from "../../campaign/rules/craft";
import type { Rules } from "../../catalogue/constants";
import { HULLS, worldbook } from "../../catalogue/source";
import { GUNS, inVacuum, roundsAboard } from "../../ship/rules/armament";
import { effectAfter } from "../../travel/rules/underWay";
import { attackOdds, type Attack } from "../rules/attack";
import * as combat from "../rules/combat";
import { scaled } from "../rules/contest";
import type { Trial } from "../rules/trial";
import { SHELL_WOUNDS, WOUND_COLUMNS, woundColumns } from "../rules/wounds";
import { calculateSkills, chanceOf, divisor, skill, voyageCalculation } from "./contest";
import { USUAL } from "./modifiers";
import { pilots, PILOTS } from "./pilots";
import { NOBODY, SOMEONE, victimFields, victimOf, woundBars } from "./victim";

type WeaponName = keyof typeof combat.SHIP_WEAPONS;

const WEAPONS: Record<WeaponName, combat.Weapon> = combat.SHIP_WEAPONS;

/** A ship that is not in the campaign has its design's full ammunition, with bombs in its bays. */
function whyNotSpend(ship: Opponent, [what, count]: [Ammunition, number], rules: Rules): string | undefined {
  if (!isDesigned(ship)) return undefined;
  const has = ship.condition?.[what] ?? (what === "torpedoes" ? 0 : roundsAboard(ship, what, rules));
  const hint = what === "torpedoes" ? " They are bought in port, under Play > Campaign." : "";
  const name = AMMUNITION_COLUMNS[what].label.replace(/^(?!Maxim|Gatling)./, (first) => first.toLowerCase());
  return has < count ? `${ship.name} has ${has > 0 ? `only ${has}` : "no"} ${name}.${hint}` : undefined;
}

function whyNotInVacuum({ aboard, spends }: combat.Weapon, year: number | undefined, rules: Rules): string | false {
  if (spends === "torpedoes") return "It needs water.";
  const verdict = aboard ? inVacuum(GUNS[aboard], year, rules) : "Yes";
  if (verdict === "Never") return "It can never fire through a vacuum seal.";
  return verdict.startsWith("Not") && `The ship dates from ${year}, and this gun's seals are ${verdict.toLowerCase()}.`;
}

function reachOf({ aboard, effect }: combat.Weapon): string | undefined {
  const { range, rate, burst } = (aboard && GUNS[aboard].shots.find((shot) => shot.effect === effect)) || {};
  const onMars = aboard === "pneumaticCannon" ? ", or 7 on Mars" : "";
  return rate && `Its range on Earth is ${range}${onMars}. Its rate of fire is ${rate}, with a burst of ${burst}.`;
}

/** What happens once it hits. */
function shotAt(
  ship: Opponent,
  other: Opponent,
  weapon: WeaponName,
  effect: number | undefined,
  rules: Rules,
  { isOutside = false, divisor = undefined as number | undefined, note = unrecorded as Note } = {},
): Attack {
  const { shot, burn } = WEAPONS[weapon];
  const { mishaps, harm } = rules.voyage;
  const stops = isOutside ? 0 : other.platingStops;
  const mustPierce = other.armoured && stops > 0 && effect !== undefined && effect > stops;
  return {
    who: ship.name,
    at: other.name,
    shot,
    effect,
    stops,
    piercing: mustPierce
      ? scaled(combat.armourContest(effect, other, rules.shotAgainstBody === 1), rules.voyage.contest, divisor, 0, note)
      : undefined,
    burn: burn && { aPip: mishaps[burn], inches: other.armoured ? harm.armourInches : harm.plateInches },
  };
}

function answersFor({ jam, toHit, effect, stops, piercing, burn }: Attack, { voyage }: Rules, gun = ""): Answer[] {
  return [
    jam &&
      answer("Chance that it fires", combat.gatlingOdds(jam.attack, 1, voyage), "chance", "GATLINGODDS", [
        ["Luck", jam.attack],
        ["Bursts", 1],
      ]),
    toHit && chanceOf("Chance to hit", toHit, voyage.contest),
    effect !== undefined &&
      stops > 0 &&
      answer("Effect through the plating", effectAfter(effect, [stops]), "", "EFFECTLEFT", [
        ["Effect", effect],
        ["Plating stops", [stops]],
      ]),
    piercing && chanceOf("Chance to pierce the armour", piercing, voyage.contest),
    burn &&
      answer("Steel that it burns, at most", combat.inchesBurnt(burn.aPip, 6, 6), "inches", "BURNINCHES", [
        ["Gun", gun],
        ["Die for its depth", 6],
        ["Die for its rounds", 6],
      ]),
  ].filter((each) => !!each);
}

export const gunnery = (ship: Opponent, other: Opponent, rules: Rules) =>
  voyageCalculation({
    title: "Guns, bombs and torpedoes",
    fields: {
      weapon: { label: "Weapon", kind: oneOf(keysOf(WEAPONS)) },
      skill: skill("Our Gunnery skill"),
      theirs: PILOTS.theirs,
      luck: skill("Our Luck"),
      ...victimFields(other, rules.voyage, "Person at risk", SOMEONE, NOBODY),
      effect: { label: "Effect (optional)", kind: whole(1, 1000), optional: true },
      divisor: divisor(),
      wounds: { label: "Its wounds, such as F I C/K", kind: WOUND_COLUMNS, optional: true },
      isSure: tick("It cannot miss"),
      isVacuum: tick("In a vacuum"),
      isOutside: tick("They are in the open"),
    },
    initial: {
      weapon: keysOf(WEAPONS).find((name) => ship[WEAPONS[name].aboard ?? "rams"]) ?? "Pneumatic cannon, explosive",
      skill: 6,
      theirs: 6,
      luck: 4,
    },
    skills: { skill: [ship, "gunnery"], theirs: [other, "pilot"], luck: [ship, "luck"] },
    idle: ({ weapon, victim, isSure }) => [
      weapon !== "Gatling gun" && "luck",
      !!WEAPONS[weapon].effect && "wounds",
      victim === NOBODY && "body",
      !other.armoured && "divisor",
      isSure && "skill",
      isSure && "theirs",
    ],
    calculate(values, note) {
      const { voyage } = rules;
      const weapon = WEAPONS[values.weapon];
      const effect = values.effect ?? (weapon.effect && voyage.fighting[weapon.effect]);
      const { ours, theirs } = values.isSure ? { ours: 0, theirs: 0 } : pilots(ship, other, voyage, note);
      const evasion =
        weapon.spends === "bombs" && !values.isSure && !values.isOutside
          ? note("For one bomb, they add", combat.bombModifier(1, voyage), "modifier", worldbook("3.9.2"))
          : 0;
      if (effect !== undefined) {
        const usual = values.effect ?? (weapon.effect ? USUAL.fighting[weapon.effect] : effect);
        note(values.weapon, effect, "Effect", sourceOf(effect, usual, worldbook("3.3.1")));
        note(other.armoured ? "Military armour stops" : "Standard plate stops", other.platingStops, "Effect", HULLS);
      }
      const columns = weapon.effect ? SHELL_WOUNDS : woundColumns(values.wounds ?? "");
      const attack: Attack = {
        ...shotAt(ship, other, values.weapon, effect, rules, { ...values, note }),
        spends: weapon.spends && [weapon.spends, 1],
        jam:
          weapon.aboard === "gatlingGuns" ? { attack: values.luck, defence: voyage.fighting.gatlingLuck } : undefined,
        toHit: values.isSure ? undefined : { attack: values.skill + ours, defence: values.theirs + theirs + evasion },
        victim: columns && victimOf(values, other, columns, voyage),
      };
      const refusal =
        (attack.spends && whyNotSpend(ship, attack.spends, rules)) ||
        (values.isVacuum && whyNotInVacuum(weapon, ship.year, rules));
      const left = effectAfter(effect ?? 0, [attack.stops]);
      return {
        answers: answersFor(attack, rules, weapon.aboard && GUNS[weapon.aboard].label),
        remarks: [
          refusal,
          weapon.remark,
          reachOf(weapon),
          !weapon.effect &&
            (effect === undefined || !columns) &&
            "Its Effect and wounds are in the Forgotten Futures rulebook, which Astrowright does not include. Type them above.",
          attack.burn &&
            `If the burst is stopped, the fire must burn through ${counted(attack.burn.inches, "inch", "inches")} of plating (a house default).`,
        ],
        odds: [
          { title: "The whole attack", of: attackOdds(attack, voyage.contest) },
          ...(attack.victim && left > 0 ? [woundBars(left, attack.victim, voyage)] : []),
        ],
        task: refusal
          ? undefined
          : { task: "attack", title: `${ship.name} attacks ${other.name} with ${weapon.shot}`, ...attack },
      };
    },
  });

export const dropping = (ship: Opponent, other: Opponent, all: Rules) =>
  voyageCalculation({
    title: "Dropping rocks or bombs",
    fields: {
      ...PILOTS,
      bombs: { label: "Bombs, if not rocks", kind: whole(1, 1000), optional: true },
      coursesDiffer: tick("The courses differ at all"),
      ...victimFields(other, all.voyage, "Person at risk", SOMEONE, NOBODY),
    },
    initial: { skill: 6, theirs: 6 },
    skills: { skill: [ship, "pilot"], theirs: [other, "pilot"] },
    idle: ({ bombs, victim }) => [!bombs && "victim", (!bombs || victim === NOBODY) && "body"],
    calculate({ bombs, coursesDiffer, ...skills }, note) {
      const rules = all.voyage;
      const sameCourse = !coursesDiffer;
      const { ours, theirs } = pilots(ship, other, rules, note);
      const attack = note(
        sameCourse ? "Our skill" : "Our skill, on another course",
        combat.rockSkill(skills.skill, ours, sameCourse, rules),
        "",
        worldbook("3.9.3"),
      );
      const evasion = bombs
        ? note("For so few bombs, they add", combat.bombModifier(bombs, rules), "modifier", worldbook("3.9.2"))
        : 0;
      const { answers, contest } = calculateSkills(
        { attack, defence: skills.theirs + theirs + evasion },
        rules.contest,
        note,
      );
      const lack = bombs && whyNotSpend(ship, ["bombs", bombs], all);
      const title = `${ship.name} drops ${bombs ? counted(bombs, "bomb") : "rocks"} before ${other.name}`;
      const rocks: Trial = {
        ...contest,
        who: ship.name,
        what: `Rocks at ${other.name}`,
        means: ["they fall wide", "the target flies into them"],
      };
      const bombing = bombs && {
        ...shotAt(ship, other, "1000 lb bomb", rules.fighting.bomb, all),
        spends: ["bombs", bombs] as Attack["spends"],
        toHit: contest,
        victim: victimOf(skills, other, SHELL_WOUNDS, rules),
      };
      return {
        answers: [
          answer("Attacking skill", attack, "", "ROCKSKILL", [
            ["Skill", skills.skill],
            ["Speed advantage", ours],
            ["Same course", sameCourse],
          ]),
          ...(bombs ? [answer("Added to their skill", evasion, "modifier", "BOMBMODIFIER", [["Bombs", bombs]])] : []),
          ...answers,
        ],
        remarks: [lack || false, "The referee decides whether the ships are in position for this."],
        task: lack
          ? undefined
          : bombing
            ? { task: "attack", title, ...bombing }
            : { task: "rocks", title, trial: rocks },
      };
    },
  });
