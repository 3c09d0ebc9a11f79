import printed from "../data/travel-times.json";

const planets = Object.keys(printed.orbits);

/** The 112 printed times, with the one misprint corrected. */
export const TRAVEL_TIMES = ["opposition", "conjunction"].flatMap((table) =>
  planets.flatMap((from, row) =>
    planets.flatMap((to, column) => {
      const misprint = printed.misprints.find(
        (each) => each.table === table && each.row === from && each.column === to,
      );
      return row === column
        ? []
        : [{ table, from, to, row, column, days: misprint?.right ?? printed[table][row][column] }];
    }),
  ),
);

/** Each is 4 March 1889. */
export const DATES = [
  "1889-3-4",
  "1889-03-04",
  "4 March 1889",
  "4th mar 1889",
  "March 4, 1889",
  " 4-Mar-1889 ",
  "Mar. 4th 1889",
];

export const NOT_DATES = [
  ...["3/4/1889", "3-4-1889", "29 February 1900", "4 Smarch 1889", "4 Marx 1889", "1889-13-01", "0099-01-01"],
  ...["March 1889", "4 March 1889 noon", "1 January 2401", "Spring"],
];
