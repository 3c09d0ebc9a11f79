/** What we do where a source has a gap or contradicts itself. Explain shows these, and the manual lists them. */

export interface Ruling {
  topic: string;
  text: string;
}

export const ruling = (topic: string, text: string): Ruling => ({ topic, text });
