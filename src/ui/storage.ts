/** Some of Excel's web views refuse storage, and nothing of value is lost with it. */
export function stored<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
