/** The years that a date may have. The pane needs these as it opens, and not the parser. */
export const [FIRST_YEAR, LAST_YEAR] = [1600, 2400];

/** Excel would take it for a day between 1904 and 1906. */
export const isYear = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= FIRST_YEAR && Number(value) <= LAST_YEAR;

export const yearAlone = (year: unknown) =>
  `${year} could be a year, or Excel's number for a day between 1904 and 1906. Give the whole date as text, such as "${year}-01-01".`;

/** Excel counts a 29 February 1900, which did not exist. */
export const FALSE_LEAP_DAY = 60;
