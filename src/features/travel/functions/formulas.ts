/** Formulas that a sheet shares with a function's plain formula. */
import { FEET_IN_A_MILE } from "../../../lib/text/units";

export function separationFormula(orbit: string, other: string, degrees: string): string {
  return `SQRT((${orbit}-${other})^2+4*${orbit}*${other}*SIN(RADIANS(${degrees})/2)^2)`;
}

export function peakSpeedFormula(millionMiles: string, acceleration: string, gravity: string | number): string {
  return `SQRT(${millionMiles}*1000000*${acceleration}*${gravity}/${FEET_IN_A_MILE})`;
}
