/** The helpers' pages, grouped by game, since the games share words such as Agility and mean different things by them. */
export const HELPERS: Record<string, Record<string, string>> = {
  "Every game": {
    Campaign: "The journal, the campaign's ships, and passing time",
    "Table pack": "Print the evening: cards, deck plans and more",
  },
  "Forgotten Futures": {
    "Deck plan": "A map of any ship, for a boarding",
    "Ship combat": "Guns, bombs, rams and the magnetic ray",
    "Under way": "Navigation, engines and hazards, under Travel",
  },
  "Space: 1889": {
    "Ether duel": "Flyers on a hex map, and who would win",
    "Personal combat": "Shots, blows, saves and wounds",
  },
  Prism: {
    Inventions: "From idea to patent",
    Background: "A character's rank, wealth and income",
    Conversions: "From Space: 1889 to Prism",
  },
  Starships: { "Battle of Ascension": "Gravity, marks and the space elevator" },
};
