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
