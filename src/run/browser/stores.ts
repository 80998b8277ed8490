import { InvalidInputError } from "../../errors.ts";
import type { HasSavedWork, OpenQueue, OpenStore } from "../store.ts";

function refuse(): never {
  throw new InvalidInputError("checkpoint, autosave and queue need Node, and this is a browser");
}

export const hasSavedWork: HasSavedWork = refuse;
export const openStore: OpenStore = refuse;
export const openQueue: OpenQueue = refuse;
