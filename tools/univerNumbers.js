// Univer shows a number that is too wide for its cell as 2.86E+00. This loader has it drop decimals first, as Excel does.
const TRYING_EXPONENTS = 'let bestFit = "";';
const DROPPING_DECIMALS = `for (let places = 9; places >= 0; places--) {
  const rounded = String(Number(Number(value).toFixed(places)));
  if (rounded !== "0" && FontCache.getMeasureText(rounded, fontString).width + roundingReserveWidth <= availableWidth) return rounded;
}`;

module.exports = (source) => source.replace(TRYING_EXPONENTS, DROPPING_DECIMALS + TRYING_EXPONENTS);
