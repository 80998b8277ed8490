import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { layoutOf } from "../../src/methods/split/layout.ts";

export const emptyLayout = (n) => layoutOf(emptyPuzzle(n));
