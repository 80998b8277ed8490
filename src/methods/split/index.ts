import type { Method } from "../method.ts";
import { allRowSets, rowSetsOfChunk } from "./chunks.ts";
import { sumRowSets } from "./sum.ts";

export { chunkCount } from "./chunks.ts";

export const split: Method = {
  maxN: 30,
  plan: (n, chunks) => ({
    cost: 0.01,
    jobs: [
      { cost: 0.01, pieces: chunks ? chunks.flatMap((c) => rowSetsOfChunk(n, c)) : allRowSets(n) },
    ],
  }),
  countPieces: (n, pieces) => sumRowSets(n, pieces),
};
