// Groups row sets so that the kernel can share work between them.
//
// The rows of one parity are walked and the others are sliced. A batch has a few sets of walked
// rows, its members, which are written as one program. Each of its strips pairs them with one set
// of sliced rows, which is sliced once for all of them.

import { layerOf } from "./chunks.ts";
import { allLines, linesOfParity, otherParity, type Parity, reverse } from "./lines.ts";
import { type Side, sideOf } from "./sides.ts";
import { majorKey } from "./symmetry.ts";
import type { Tuning } from "./tuning.ts";

export interface Strip {
  readonly slicedRows: number;
  /** Turned by `orient`, so not always the representatives of their orbits. */
  readonly rowSets: number[];
}

export interface Batch {
  readonly walkedParity: Parity;
  readonly walked: Side;
  readonly sliced: Side;
  readonly members: readonly number[];
  /** By rising major key, so that each needs no more of the program than the one before. */
  readonly strips: readonly Strip[];
}

const MAX_MEMBERS = 64;

/**
 * All row sets of an orbit have the same sum. This picks one whose odd rows decide the major key,
 * and merges each layer of an even board with its complement.
 */
export function orient(n: number, rows: number): number {
  if (n % 2) {
    const odd = linesOfParity(n, 1);
    const mirrored = reverse(n, rows);
    return (rows & odd) <= (mirrored & odd) ? rows : mirrored;
  }
  const turned = majorKey(n, rows, 1) <= majorKey(n, rows, 0) ? rows : reverse(n, rows);
  const surplus = 4 * layerOf(n, turned) - n;
  const hasMiddle = turned & (1 << ((n / 2) & ~1));
  return surplus < 0 || (surplus === 0 && hasMiddle) ? turned : turned ^ allLines(n);
}

export function batchesOf(n: number, rowSets: readonly number[], tuning: Tuning): Batch[] {
  const oriented = rowSets.map((rows) => orient(n, rows));
  return [...groupBy(oriented, (rows) => layerOf(n, rows))].flatMap(([layer, inLayer]) =>
    batchesOfLayer(n, layer, inLayer, tuning),
  );
}

function batchesOfLayer(n: number, layer: number, rowSets: number[], tuning: Tuning): Batch[] {
  const walkedParity: Parity = n % 2 ? (tuning.oddWalk as Parity) : 0;
  const slicedParity = otherParity(walkedParity);
  const walked = sideOf(n, layer, walkedParity, false);
  const sliced = sideOf(n, layer, slicedParity, true);
  const walkedLines = linesOfParity(n, walkedParity);
  const byMember = groupBy(rowSets, (rows) => rows & walkedLines);
  const fitting = Math.floor(tuning.counterRows / Math.max(walked.length, sliced.length));
  const size = Math.min(Math.max(fitting, 1), MAX_MEMBERS);
  const order = walkedParity ? (rows: number) => rows : (rows: number) => centerFirst(n, rows);
  const sorted = [...byMember.keys()].sort((a, b) => order(a) - order(b));
  return cutEvenly(sorted, size).map((members) => {
    const inBatch = members.flatMap((member) => byMember.get(member) ?? []);
    const strips = [...groupBy(inBatch, (rows) => rows & ~walkedLines)]
      .map(([slicedRows, rowSets]) => ({ slicedRows, rowSets }))
      .sort(
        (a, b) => majorKey(n, a.slicedRows, slicedParity) - majorKey(n, b.slicedRows, slicedParity),
      );
    return { walkedParity, walked, sliced, members, strips };
  });
}

/** Sorted by this, neighbors agree on their central rows, where prefix queens filter best. */
function centerFirst(n: number, rows: number): number {
  let key = 0;
  for (let step = 0; step < n; step++) {
    const row = step % 2 ? n - 1 - (step >> 1) : step >> 1;
    key |= ((rows >> row) & 1) << step;
  }
  return key;
}

function cutEvenly(items: number[], size: number): number[][] {
  const parts = Math.ceil(items.length / size);
  const edge = (part: number): number => Math.floor((part * items.length) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(edge(part), edge(part + 1)));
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
