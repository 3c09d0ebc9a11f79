import type { Profile } from "./host/profiles";

/** Stored results are trusted only by the build that calculated them, imitating the same Excel. */
export const engineOf = (build: string, { title }: Profile) => `${build} ${title}`;
