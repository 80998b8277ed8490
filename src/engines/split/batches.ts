// Groups row sets so that the kernel can share work between them.
//
// A batch has a few sets of even rows, its members, whose placements are written as one program.
// Each of its strips pairs some members with one set of odd rows, which is sliced once for them.

import { layerCost, stepsPerMember } from "./cost.ts";
import { type Layout, layerOf } from "./pieces/layout.ts";
import { outsideIn, withParity } from "./pieces/lines.ts";
import { majorKey } from "./pieces/symmetry.ts";
import { sidesOf } from "./sides.ts";
import { type Tuning, tuningFor } from "./tuning.ts";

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
/** Of all members together, at two bytes each. Most of a thread's memory from n = 27. */
const MAX_MATRIX_CELLS = 2 ** 27;
/** Short runs fill a program before its steps do. */
const PROGRAM_FILL = 0.6;

/** `rowSets` are distinct, and oriented. */
export function batchesOf(layout: Layout, rowSets: readonly number[], tuning?: Tuning): Batch[] {
  const even = withParity(layout.rows, 0);
  const byMember = groupBy(rowSets, (rows) => rows & even);
  const byOddRows = groupBy(rowSets, (rows) => rows & ~even);
  return families(byMember, byOddRows).flatMap((family) => {
    const layer = layerOf(layout, family[0]);
    return groupMembers(layout, layer, family, tuning).map((members) => {
      const inBatch = members.flatMap((member) => byMember.get(member) ?? []);
      const strips = [...groupBy(inBatch, (rows) => rows & ~even)]
        .map(([oddRows, rowSets]) => ({ oddRows, majorKey: majorKey(layout, oddRows, 1), rowSets }))
        .sort((a, b) => a.majorKey - b.majorKey);
      return { layer, members, strips };
    });
  });
}

type RowSetsByHalf = ReadonlyMap<number, readonly number[]>;

/** Groups the members that are linked by sharing odd rows. Unlinked ones have no work to share. */
function families(byMember: RowSetsByHalf, byOddRows: RowSetsByHalf): number[][] {
  const unseenMembers = new Set(byMember.keys());
  const unseenOddRows = new Set(byOddRows.keys());
  const found: number[][] = [];
  for (const founder of unseenMembers) {
    unseenMembers.delete(founder);
    const family = [founder];
    for (const member of family) {
      for (const rows of byMember.get(member) ?? []) {
        const oddRows = rows ^ member;
        if (!unseenOddRows.delete(oddRows)) continue;
        for (const linked of byOddRows.get(oddRows) ?? []) {
          if (unseenMembers.delete(linked ^ oddRows)) family.push(linked ^ oddRows);
        }
      }
    }
    found.push(family);
  }
  return found;
}

/** Cuts members into batches that agree on their central rows, where queens filter best. */
export function groupMembers(
  layout: Layout,
  layer: number,
  members: readonly number[],
  tuning: Tuning = tuningFor(layout, layer),
): number[][] {
  const [even, odd] = sidesOf(layout, layer);
  // A program that does not fit is written again for each strip, which takes three times as long
  // in a crowded layer of n = 21 or 23.
  const inOneProgram = (PROGRAM_FILL * tuning.programSteps) / stepsPerMember(layout, layer);
  const fitting = Math.min(
    inOneProgram < tuning.fewestWorthFitting ? Infinity : inOneProgram,
    MAX_MEMBERS,
    MAX_MATRIX_CELLS / (even.length * odd.length),
    tuning.counterRows / Math.max(even.length, odd.length),
    tuning.stripSeconds / layerCost(layout, layer),
  );
  const lines = outsideIn(layout.n);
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
