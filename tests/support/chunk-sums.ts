// Published by ColorSplit (github.com/SergeyChere/colorsplit-nqueens, results/): n, chunk, sum.

type ChunkSum = [number, number, bigint];

export const QUICK_CHUNK_SUMS: ChunkSum[] = [
  [25, 4079, 72n],
  [25, 4088, 208n],
  [26, 2044, 201488n],
];

export const SLOW_CHUNK_SUMS: ChunkSum[] = [
  [25, 0, 960862448n],
  [25, 341, 34439064376n],
  [25, 4060, 1763720n],
  [25, 4070, 55992n],
  [26, 2037, 10432n],
  [26, 2040, 10449180n],
  [26, 2046, 19384n],
  [27, 4079, 154624n],
  [27, 4080, 1664520n],
  [27, 4087, 296n],
  [28, 1983, 204796567684n],
  [28, 2011, 260495021184n],
  [28, 2018, 236145489514n],
  [28, 2045, 4866336n],
  [28, 2047, 1968n],
];
