import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { layoutOf } from "../../src/engines/split/pieces/layout.ts";

export const emptyLayout = (n) => layoutOf(emptyPuzzle(n));
