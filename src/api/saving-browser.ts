// What `#saving` stands for in a browser.

import { InvalidInputError } from "../errors.ts";

function refuse(): never {
  throw new InvalidInputError("checkpoint, autosave and queue need Node, and this is a browser");
}

export { refuse as hasSavedWork, refuse as openQueue, refuse as openStore };
