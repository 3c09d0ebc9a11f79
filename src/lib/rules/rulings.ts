/** Where a source is silent or at odds with itself, what we do. Explain shows these, and the manual lists them. */

export interface Ruling {
  topic: string;
  text: string;
}

export const ruling = (topic: string, text: string): Ruling => ({ topic, text });
