import { capitalised, counted, formatNumber } from "../../../lib/text/words";
import { Boxes } from "../../../ui/Boxes";
import { agilityOf, isSpinning, movementPoints, whyGunIsSilent, type Battle, type Flyer } from "../rules/battle";
import { FATES } from "../rules/duel";
import { describeVelocity } from "../rules/hex";

function conditionsOf(battle: Battle, flyer: Flyer): string[] {
  const all = [
    flyer.fate && capitalised(FATES[flyer.fate]),
    isSpinning(flyer) && "Spinning",
    flyer.boilerDestroyed ? "Boiler destroyed" : flyer.powerBackIn !== undefined && "Boiler out of line",
    flyer.propellorDestroyed
      ? "Propellor destroyed"
      : flyer.propellorDamage > 0 && `Propellor −${flyer.propellorDamage}`,
    flyer.jetsOut && "Jets out",
    flyer.helmOut && "Bridge hit",
    flyer.airUntil !== undefined && !flyer.fate && `Air for ${counted(flyer.airUntil - battle.turn, "more turn")}`,
    flyer.airscrewDamage > 0 && `Airscrew −${flyer.airscrewDamage}`,
    flyer.officersHit > 0 && `${counted(flyer.officersHit, "officer")} hit`,
    flyer.evasionOwed > 0 && `Owes ${counted(flyer.evasionOwed, "point")}`,
  ];
  return all.filter((each) => typeof each === "string");
}

export function DamageRecord({ battle, flyer }: { battle: Battle; flyer: Flyer }) {
  const { name, side, at, facing, velocity, guns } = flyer;
  return (
    <div className={`card record ${side}`}>
      <h3>
        {name}{" "}
        <span className="aside">
          {side} · Agility {formatNumber(agilityOf(flyer))} · {counted(movementPoints(flyer), "point")} · armour{" "}
          {flyer.armour}
        </span>
      </h3>
      <Boxes label="Hull" left={flyer.hullLeft} of={flyer.hullBoxes} />
      <Boxes label="Crew" left={flyer.crewLeft} of={flyer.crew} />
      <div className="tags">
        {conditionsOf(battle, flyer).map((condition) => (
          <strong key={condition}>{condition}</strong>
        ))}
        {guns.map((gun, index) => {
          const words = `${gun.name}: ${gun.arc}, ${gun.close}/${gun.long}`;
          return whyGunIsSilent(gun) ? (
            <span key={index}>
              {gun.wrecked ? <s>{gun.name}</s> : gun.name}: {whyGunIsSilent(gun)}
            </span>
          ) : (
            <span key={index}>
              {words}
              {gun.firedIn === battle.turn && " (fired)"}
            </span>
          );
        })}
      </div>
      <small>
        At {at.q}, {at.r}, facing {facing}; {describeVelocity(velocity)}
      </small>
    </div>
  );
}
