import { accept, whole } from "../../lib/fields/kinds";

export const portOption = (given: string) => accept("--port", whole(0, 65_535), given);
