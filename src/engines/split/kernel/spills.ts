// What the matrices' 16-bit cells have no room for. A cell's count is what it holds plus its spills.

import { Scratch } from "../../kernel/memory";

@unmanaged
export class Spill {
  member: i32 = 0;
  /** The slots of the cell. */
  row: i32 = 0;
  cell: i32 = 0;
  count: u32 = 0;
}

/** A plain list, since nearly every strip has none. */
export class Spills {
  length: i32 = 0;
  private storage: Scratch = new Scratch();

  at(index: i32): Spill {
    return changetype<Spill>(this.storage.start + index * offsetof<Spill>());
  }

  add(member: i32, row: i32, cell: i32, count: u32): void {
    const used = this.length * offsetof<Spill>();
    this.storage.reserve(used + offsetof<Spill>(), used);
    const spill = this.at(this.length++);
    spill.member = member;
    spill.row = row;
    spill.cell = cell;
    spill.count = count;
  }
}
