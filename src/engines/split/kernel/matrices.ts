// A matrix holds one color's entries for one row set and one block of lanes: 16 u16 for each wanted
// set of walked columns. The sum of a row set is the product of its two matrices, weighted by λ.

import { VECTOR_BYTES } from "../../kernel/memory";
import { MAX_LANES } from "./lattice";

export const SET_BYTES = MAX_LANES * sizeof<u16>();

/**
 * Adds a member's counters, which are `stride` apart, to some lanes of its matrix. Returns whether
 * they were all below the limit for their width.
 */
export function collect(
  counter: usize,
  stride: usize,
  sets: i32,
  lanes: i32,
  to: usize,
  byteLimit: i32,
): bool {
  let most = i8x16.splat(0);
  const end = to + sets * SET_BYTES;
  if (lanes === MAX_LANES) {
    for (; to < end; to += SET_BYTES, counter += stride) {
      const counts = v128.load(counter);
      most = i8x16.max_u(most, counts);
      v128.store(to, i16x8.extend_low_i8x16_u(counts));
      v128.store(to, i16x8.extend_high_i8x16_u(counts), VECTOR_BYTES);
    }
    return !v128.any_true(i8x16.ge_u(most, i8x16.splat(i8(byteLimit))));
  }
  const own = i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(i16(lanes)));
  for (; to < end; to += SET_BYTES, counter += stride) {
    let counts = v128.load(counter);
    if (lanes < 8) counts = i16x8.add_sat_u(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
    if (lanes < 4) counts = i16x8.add_sat_u(counts, i32x4.shuffle(counts, counts, 1, 0, 3, 2));
    if (lanes < 2) counts = i16x8.add_sat_u(counts, i32x4.shr_u(counts, 16));
    v128.store(to, i16x8.add_sat_u(v128.load(to), v128.and(counts, own)));
  }
  return true;
}

/** A set of even columns, with each lane's odd columns: the whole column sets of 16 terms. */
@unmanaged
export class Term {
  /** Where its entries are in the two matrices. */
  even!: u32;
  odd!: u32;
}

/** After a term come the invariants I(C) of its lanes, as i32. */
export const INVARIANTS_AT = VECTOR_BYTES;
export const TERM_BYTES = INVARIANTS_AT + MAX_LANES * sizeof<i32>();

/** Σ λ(C) · Even · Odd over some terms. `own` is I(R). */
export function product(
  terms: usize,
  count: i32,
  even: usize,
  odd: usize,
  own: i32,
  entryLimit: i32,
): u64 {
  const owns = i32x4.splat(own);
  let sums = i64x2.splat(0);
  let most = i16x8.splat(0);
  for (const end = terms + count * TERM_BYTES; terms < end; terms += TERM_BYTES) {
    const term = changetype<Term>(terms);
    for (let half = 0; half < SET_BYTES; half += VECTOR_BYTES) {
      const evens = v128.load(even + term.even + half);
      const odds = v128.load(odd + term.odd + half);
      most = i16x8.max_u(most, i16x8.max_u(evens, odds));
      const low = inline.always(
        weighed(
          i32x4.extmul_low_i16x8_u(evens, odds),
          v128.load(terms + 2 * half, INVARIANTS_AT),
          owns,
        ),
      );
      const high = inline.always(
        weighed(
          i32x4.extmul_high_i16x8_u(evens, odds),
          v128.load(terms + 2 * half, INVARIANTS_AT + VECTOR_BYTES),
          owns,
        ),
      );
      sums = i64x2.add(sums, i64x2.add(low, high));
    }
  }
  if (v128.any_true(i16x8.ge_u(most, i16x8.splat(i16(entryLimit)))))
    throw new Error("an entry overflowed");
  return i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1);
}

function weighed(products: v128, invariants: v128, owns: v128): v128 {
  const lambda = i32x4.neg(i32x4.add(i32x4.gt_s(invariants, owns), i32x4.ge_s(invariants, owns)));
  return i64x2.add(
    i64x2.extmul_low_i32x4_u(products, lambda),
    i64x2.extmul_high_i32x4_u(products, lambda),
  );
}
