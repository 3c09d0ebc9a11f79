/** Each side's ships have their own outline, pointing up, so that colour is not the only sign. */
export const SHAPES = { Red: "M0 -11 7 8 0 4 -7 8Z", Blue: "M0 -11 6 -2 6 8 -6 8 -6 -2Z" };
