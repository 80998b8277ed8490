// Sums the row sets of a batch. Its members are sets of even rows, which both colors walk. A strip
// pairs them with one set of odd rows, which both colors slice, once for all members.
//
//               walks                            slices
//   even color  a member, on even columns        the strip's rows, on odd columns
//   odd color   the other even rows, odd columns the other odd rows, on even columns

import { Join } from "./join";
import { openRows } from "./lattice";
import { Matrices } from "./matrices";
import { Product } from "./product";
import { ColumnSets, Side } from "./side";
import { lap, SETUP } from "./timing";
import { Members } from "./walk";

function otherRows(rows: u32, parity: i32): u32 {
  return openRows & ~rows & (0x55555555 << parity);
}

export class Batch {
  product: Product;
  matrices: Matrices;
  private evenColor: Join;
  private oddColor: Join;

  constructor(memberRows: StaticArray<u32>, even: Side, odd: Side, plainLambda: i32) {
    const members = memberRows.length;
    const restRows = new StaticArray<u32>(members);
    for (let member = 0; member < members; member++) {
      restRows[member] = otherRows(memberRows[member], 0);
    }
    const matrices = new Matrices(members, odd.size, even.size);
    const product = new Product(matrices, even, odd, members, plainLambda);
    this.matrices = matrices;
    this.product = product;
    this.evenColor = new Join(
      memberRows,
      new ColumnSets(even, false),
      new ColumnSets(odd, false),
      matrices,
    );
    this.oddColor = new Join(
      restRows,
      new ColumnSets(odd, true),
      new ColumnSets(even, true),
      product,
    );
  }

  /** Only the first `evenSets` and `oddSets` column sets of the two sides are computed. */
  sumStrip(members: Members, later: Members, oddRows: u32, evenSets: i32, oddSets: i32): void {
    this.product.sums.fill(0);
    for (let rest = members; rest; rest &= rest - 1) this.matrices.clear(i32(ctz(rest)), oddSets);
    lap(SETUP);
    this.evenColor.join(members, later, oddRows, evenSets, oddSets);
    this.oddColor.join(members, later, otherRows(oddRows, 1), oddSets, evenSets);
  }
}
