/**
 * All that a players' copy may hold, besides the club's rules and the public part of each design.
 * A Table, a column or an input that is not named here stays with the referee.
 */

export interface PublicList {
  keys: string[];
  /** A row is left out if this names a secret ship or person. */
  owner?: string;
  /** These are emptied if they name one. */
  links?: string[];
  /** In these, such a name is replaced. */
  prose?: string[];
}

const keys = (words: string) => words.trim().split(/\s+/);

/** By the Table's name. */
export const PUBLIC_LISTS: Record<string, PublicList> = {
  Legs: {
    keys: keys(
      "to acceleration stay firstClass secondClass thirdClass fourthClass freight resupply recharge newCrystals",
    ),
  },
  InPlay: { keys: keys("name hands id game names"), owner: "name" },
  Roster: {
    keys: keys(`name ship body pilot mechanic gunnery luck names
      Str Agl End Marks Throw Guns Close Fists Armour Shield Woundlimit EtherPiloting Experimentation
      SocialLevel Chivalricorder Wealthpoints Incomepoints Associatespoints Authoritypoints Dutypoints
      Criminalpastpoints Hastheroyalties Traitswithsemicolonsbetween`),
    owner: "name",
    links: ["ship"],
    prose: ["Traitswithsemicolonsbetween"],
  },
  // The checksums under Applied from and As written depend on the dice's seed and on the crystals' real life.
  Journal: {
    keys: keys(`date who kind event place money days supplies charge crystalAge spareCrystals pairsLost engineDamage
      thrustLost hullDamage weeksInFlight maximGuns gatlingGuns pneumaticCannon eightInchGuns bombs torpedoes
      price rounds wounds leg order session weapon game design`),
    owner: "who",
    prose: ["event", "place"],
  },
  Flyers: {
    keys: keys("name side etherSpeed pilotSkill pilot reliability hullSize hullBoxes armour crew batteries id"),
    owner: "name",
    links: ["pilot"],
  },
  Guns: { keys: keys("flyer name kind arc close long penetration damage"), owner: "flyer" },
  Inventions: {
    keys: keys("name inventor began research success theory effort collaborator base adjustment"),
    owner: "inventor",
    prose: ["name"],
  },
  Devices: {
    keys: keys("name inventor began first second third fourth base adjustment"),
    owner: "inventor",
    prose: ["name"],
  },
  Inventors: { keys: ["name"], owner: "name" },
  KnownInventions: { keys: keys("name research success") },
  Traits: { keys: keys("name points highest") },
  Combatants: { keys: keys("name weapon side"), owner: "name", prose: ["side"] },
  Weapons: { keys: keys("name kind range wounds save strength hitDice reach block") },
  Starships: { keys: keys("name side docked x y facing speed fore starboard aft port armour id"), owner: "name" },
  Prices: { keys: keys("name points") },
};

const flyer = (letter: string) =>
  keys("Speed Pilot Reliability Damage Disabled").map((each) => `Flyer${letter}${each}`);

/** Each sheet's inputs, under the one that names whom they are about. They are left out if that is a secret. */
export const PUBLIC_INPUTS: Record<string, string[]> = {
  CardShip: [],
  TravelShipName: keys(`TravelFrom TravelTo TravelAcceleration TravelAlignment TravelDate
    TravelShipSupplyWeeks TravelShipEnduranceWeeks TravelShipMaxAcceleration`),
  TourShip: keys("ItineraryFrom ItineraryDate ItineraryCrew ItineraryPurse"),
  FlyerAName: flyer("A"),
  FlyerBName: flyer("B"),
  EtherFrom: [],
  InventorName: ["InventorSkill"],
};
