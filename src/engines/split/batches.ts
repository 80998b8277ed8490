// Groups row sets so that the kernel can share work between them.
//
// A batch has a few sets of even rows, its members, whose placements are written as one program.
// Each of its strips pairs some members with one set of odd rows, which is sliced once for them.

import { outsideIn } from "../../bits.ts";
import { layerCost } from "./cost.ts";
import { mostMembers } from "./memory.ts";
import { orient } from "./orientation.ts";
import { type Layout, layerOf } from "./pieces/layout.ts";
import { reverse, withParity } from "./pieces/lines.ts";
import { MOST_CHUNKS } from "./pieces/row-sets.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { sidesOf } from "./sides.ts";
import { reachFor } from "./sweeps.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

export interface Strip {
  readonly oddRows: number;
  readonly majorKey: number;
  /** Oriented. */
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
/** A strip's sums all come at its end, so stopping loses it. */
const MOST_STRIP_SECONDS = 200;
/** Sets of rows. Looking at so many holds up the event loop for about 50 ms. */
const MOST_LISTED_AT_ONCE = 2 ** 19;

/** The pieces are of distinct orbits. Each goes in as its handiest member. */
export function batchesOfPieces(
  layout: Layout,
  pieces: readonly number[],
  tuning?: Tuning,
): Batch[] {
  const oriented = pieces.map((rows) => orient(layout, rows));
  return batchesOf(layout, oriented, tuning);
}

/** Pieces that lie close together stay so only if they are oriented alike, so no batch mixes them. */
export function batchesOfNeighbors(layout: Layout, pieces: readonly number[]): Batch[] {
  const turnOf = (rows: number): number => {
    const images = [rows, rows ^ layout.rows, reverse(layout.n, rows)];
    return layout.isSymmetric ? images.indexOf(orient(layout, rows)) : 0;
  };
  return [...groupBy(pieces, turnOf).values()].flatMap((alike) => batchesOfPieces(layout, alike));
}

/** `rowSets` are distinct, and oriented. */
export function batchesOf(layout: Layout, rowSets: readonly number[], tuning?: Tuning): Batch[] {
  const even = withParity(layout.rows, 0);
  const byMember = groupBy(rowSets, (rows) => rows & even);
  const byLayer = groupBy([...byMember.keys()], (member) => layerOf(layout, member));
  return [...byLayer].flatMap(([layer, all]) => {
    return groupMembers(layout, layer, all, tuning).map((members) => {
      const inBatch = members.flatMap((member) => byMember.get(member) ?? []);
      const strips = [...groupBy(inBatch, (rows) => rows & ~even)]
        .map(([oddRows, rowSets]) => ({ oddRows, majorKey: majorKey(layout, oddRows, 1), rowSets }))
        .sort((a, b) => a.majorKey - b.majorKey);
      return { layer, members, strips };
    });
  });
}

/** Cuts members into batches that agree on their central rows, where queens filter best. */
export function groupMembers(
  layout: Layout,
  layer: number,
  members: readonly number[],
  tuning: Tuning = tuningFor(layout),
): number[][] {
  const reach = reachFor(layout, layer, 0, tuning);
  const fitting = Math.min(
    MAX_MEMBERS,
    mostMembers(layout, { layer, sides: sidesOf(layout, layer), moves: [reach, reach] }, tuning),
    MOST_STRIP_SECONDS / layerCost(layout, layer),
  );
  const lines = outsideIn(layout.n);
  const centerFirst = (rows: number): number =>
    lines.reduce((key, row, bit) => key | (((rows >> row) & 1) << bit), 0);
  const sorted = members
    .map((rows) => ({ rows, key: centerFirst(rows) }))
    .sort((a, b) => a.key - b.key);
  const most = Math.max(1, Math.floor(fitting));
  // Of the places near a full batch, cut where the neighbors differ in the most central row.
  const sharedRows = (at: number): number => Math.clz32(sorted[at - 1].key ^ sorted[at].key);
  const groups: number[][] = [];
  for (let first = 0; first < sorted.length; ) {
    let end = Math.min(first + most, sorted.length);
    const fewest = end < sorted.length ? Math.ceil(most / 2) : most;
    for (let at = end - 1; at >= first + fewest; at--)
      if (sharedRows(at) < sharedRows(end)) end = at;
    groups.push(sorted.slice(first, end).map(({ rows }) => rows));
    first = end;
  }
  return groups;
}

/**
 * Groups the chunks that differ only in rows in which most have a partner, outer rows first. Such
 * chunks fill each other's batches. Any others would only leave gaps in them, and take twice as long.
 */
export function chunkGroups({ n }: Layout, chunks: readonly number[]): number[][] {
  const selected = new Set(chunks);
  let varying = 0;
  let sets = 2 ** n / MOST_CHUNKS;
  for (let row = MOST_CHUNKS / 2; row >= 1 && sets < MOST_LISTED_AT_ONCE; row /= 2) {
    if (chunks.filter((chunk) => selected.has(chunk ^ row)).length < 0.9 * chunks.length) continue;
    varying |= row;
    sets *= 2;
  }
  return [...groupBy(chunks, (chunk) => chunk & ~varying).values()];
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
