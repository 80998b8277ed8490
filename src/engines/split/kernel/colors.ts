// Sums a strip's row sets: counts the even color into matrices, then multiplies the odd color with them.
//
//               walks                                 slices
//   even color  a member, on even columns             the strip's rows, on odd columns
//   odd color   the other even rows, on odd columns   the other odd rows, on even columns

import { Collector, Counters } from "./counters";
import { Batch, Strip } from "./input";
import { Join } from "./join";
import { Matrices } from "./matrices";
import { Product } from "./product";

export class Colors implements Collector {
  private evenColor: Join;
  private oddColor: Join;
  private matrices: Matrices;
  private product: Product;

  constructor(batch: Batch) {
    const evenColor = new Join(batch, 0);
    const oddColor = new Join(batch, 1);
    const matrices = new Matrices(batch.memberRows.length, oddColor.cover, evenColor.cover);
    this.evenColor = evenColor;
    this.oddColor = oddColor;
    this.matrices = matrices;
    this.product = new Product(batch, matrices);
  }

  sum(strip: Strip): void {
    this.evenColor.plan(strip, this.oddColor.cover);
    this.oddColor.plan(strip, this.evenColor.cover);
    this.matrices.clear(strip);
    this.evenColor.count(this, 0.5);
    this.multiply(strip, 0.5);
  }

  /** The product is linear in the matrices. So before a cell can overflow, they are used and emptied. */
  collect(strip: Strip, counters: Counters): void {
    let isFull = false;
    for (let at = 0; at < strip.rowSets.length; at++) {
      if (this.matrices.add(strip.rowSets[at].member, counters)) isFull = true;
    }
    if (!isFull) return;
    this.multiply(strip, 0);
    this.matrices.clear(strip);
  }

  private multiply(strip: Strip, share: f32): void {
    for (let at = 0; at < strip.rowSets.length; at++) {
      const rowSet = strip.rowSets[at];
      rowSet.evenCount += this.matrices.countOf(
        rowSet.member,
        rowSet.watchedEven,
        rowSet.watchedOdd,
      );
      rowSet.oddCount = 0;
    }
    this.oddColor.count(this.product, share);
  }
}
