// Groups row sets so that the kernel can share work between them.
//
// A batch has a few sets of even rows, its members, whose placements are written as one program.
// Each of its strips pairs some members with one set of odd rows, which is sliced once for them.

import { layerOf } from "./chunks.ts";
import { layerCost } from "./cost.ts";
import { linesOfParity, outsideIn } from "./lines.ts";
import { sidesOf } from "./sides.ts";
import { majorKey } from "./symmetry.ts";
import type { Tuning } from "./tuning.ts";

export interface Strip {
  readonly oddRows: number;
  readonly majorKey: number;
  readonly rowSets: readonly number[];
}

export interface Batch {
  readonly layer: number;
  readonly members: readonly number[];
  /** By rising major key, so that each needs no more of the program than the one before. */
  readonly strips: readonly Strip[];
}

/** The kernel keeps a set of members in 64 bits. */
const MAX_MEMBERS = 64;
/** A strip's sums all come at its end, so this is the work that stopping can lose. */
const MAX_STRIP_SECONDS = 30;

/** `rowSets` are distinct, and oriented. */
export function batchesOf(n: number, rowSets: readonly number[], tuning: Tuning): Batch[] {
  const even = linesOfParity(n, 0);
  const byMember = groupBy(rowSets, (rows) => rows & even);
  const byLayer = groupBy([...byMember.keys()], (member) => layerOf(n, member));
  return [...byLayer].flatMap(([layer, ofLayer]) =>
    groupMembers(n, layer, ofLayer, tuning).map((members) => {
      const inBatch = members.flatMap((member) => byMember.get(member) ?? []);
      const strips = [...groupBy(inBatch, (rows) => rows & ~even)]
        .map(([oddRows, rowSets]) => ({ oddRows, majorKey: majorKey(n, oddRows, 1), rowSets }))
        .sort((a, b) => a.majorKey - b.majorKey);
      return { layer, members, strips };
    }),
  );
}

/** Cuts members into batches that agree on their central rows, where queens filter best. */
export function groupMembers(
  n: number,
  layer: number,
  members: readonly number[],
  tuning: Tuning,
): number[][] {
  const [even, odd] = sidesOf(n, layer);
  const fitting = Math.min(
    MAX_MEMBERS,
    tuning.counterRows / Math.max(even.length, odd.length),
    MAX_STRIP_SECONDS / layerCost(n, layer),
  );
  const lines = outsideIn(n);
  const centerFirst = (rows: number): number =>
    lines.reduce((key, row, bit) => key | (((rows >> row) & 1) << bit), 0);
  const sorted = members
    .map((rows) => ({ rows, key: centerFirst(rows) }))
    .sort((a, b) => a.key - b.key)
    .map(({ rows }) => rows);
  const parts = Math.ceil(sorted.length / Math.max(1, Math.floor(fitting)));
  const edge = (part: number): number => Math.floor((part * sorted.length) / parts);
  return Array.from({ length: parts }, (_, part) => sorted.slice(edge(part), edge(part + 1)));
}

// Map.groupBy needs Node 21.
function groupBy(items: readonly number[], keyOf: (item: number) => number): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
