interface Band {
  tons: number | string;
  body: number | string;
}

/** The base BODY for a mass, from bands given lightest first. */
export function bodyBand(mass: string, [lightest, ...heavier]: Band[]): string {
  return heavier.reduce((lighter, { tons, body }) => `IF(${mass}>=${tons},${body},${lighter})`, `${lightest!.body}`);
}
