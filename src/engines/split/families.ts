// Groups the row sets that a color walks into families, which share all but two rows, and orders
// the shared rows so that neighboring families also share their first levels.

import { lineCount, linesOf } from "./pieces/lines.ts";

export interface Family {
  /** The shared rows, in the order in which they are walked. */
  readonly path: readonly number[];
  readonly shared: number;
  /** Those with the same hub come together. */
  readonly members: readonly Member[];
}

export interface Member {
  readonly rows: number;
  /** Its two tail rows: one that many members have, and the other. */
  readonly hub: number;
  readonly other: number;
}

/** A queen in a central row attacks more, and so leaves fewer elements. */
const CENTER_BONUS = 1.6;
const offCenter = (n: number, row: number): number => Math.abs(2 * row + 1 - n) / n;

/** `members` all have the same number of rows. With under two, each is a family of its own. */
export function familiesOf(n: number, members: readonly number[]): Family[] {
  const unordered =
    lineCount(members[0]) < 2
      ? members.map((rows) => ({ shared: rows, members: [rows] }))
      : cover(n, members);
  return ordered(n, unordered, [], 0);
}

interface Unordered {
  readonly shared: number;
  readonly members: readonly number[];
}

/** Greedily: the next family is the one with the most members for its elements. */
function cover(n: number, members: readonly number[]): Unordered[] {
  const candidates = new Map<
    number,
    { shared: number; members: number[]; left: number; worth: number }
  >();
  const candidatesOf = new Map(
    members.map((member) => {
      const rows = linesOf(member);
      const own = [];
      for (let lower = 1; lower < rows.length; lower++) {
        for (let upper = 0; upper < lower; upper++) {
          const shared = member ^ (1 << rows[upper]) ^ (1 << rows[lower]);
          let candidate = candidates.get(shared);
          if (!candidate) {
            const spread = linesOf(shared).reduce((sum, row) => sum + offCenter(n, row), 0);
            candidate = {
              shared,
              members: [],
              left: 0,
              worth: Math.exp((-CENTER_BONUS * spread) / 2),
            };
            candidates.set(shared, candidate);
          }
          candidate.left = candidate.members.push(member);
          own.push(candidate);
        }
      }
      return [member, own];
    }),
  );
  const families: Unordered[] = [];
  const all = [...candidates.values()];
  while (candidatesOf.size > 0) {
    let best = all[0];
    for (const candidate of all)
      if (candidate.left * candidate.worth > best.left * best.worth) best = candidate;
    const own = best.members.filter((member) => candidatesOf.has(member));
    for (const member of own) {
      for (const candidate of candidatesOf.get(member) ?? []) candidate.left--;
      candidatesOf.delete(member);
    }
    families.push({ shared: best.shared, members: own });
  }
  return families;
}

/** As a tree: next comes the row that most of the families have, and of those the most central. */
function ordered(
  n: number,
  families: readonly Unordered[],
  path: readonly number[],
  walked: number,
): Family[] {
  if (families.length === 0) return [];
  if (families[0].shared === walked)
    return [{ shared: walked, path, members: inStars(walked, families[0].members) }];
  let [best, most] = [0, 0];
  for (const row of linesOf(families.reduce((all, { shared }) => all | shared, 0) ^ walked)) {
    const worth =
      families.reduce((sum, { shared }) => sum + ((shared >> row) & 1), 0) *
      (3 - offCenter(n, row));
    if (worth > most) [best, most] = [row, worth];
  }
  const [withRow, others] = [1, 0].map((bit) =>
    families.filter(({ shared }) => ((shared >> best) & 1) === bit),
  );
  return [
    ...ordered(n, withRow, [...path, best], walked | (1 << best)),
    ...ordered(n, others, path, walked),
  ];
}

function inStars(shared: number, members: readonly number[]): Member[] {
  if (members.length === 0) return [];
  const having = (row: number): number[] => members.filter((rows) => (rows >> row) & 1);
  const [hub = 0] = linesOf(members.reduce((all, rows) => all | rows) ^ shared).sort(
    (a, b) => having(b).length - having(a).length,
  );
  const star = members[0] === shared ? members : having(hub);
  const others = members.filter((rows) => !star.includes(rows));
  return [
    ...star.map((rows) => ({ rows, hub, other: 31 - Math.clz32(rows ^ shared ^ (1 << hub)) })),
    ...inStars(shared, others),
  ];
}
