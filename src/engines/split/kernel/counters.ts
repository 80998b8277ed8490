// The byte counters of one block: for each set of the window and each member, one for each lane.

import { roundUp, Scratch, VECTOR_BYTES } from "../../kernel/memory";
import { Block, Cover } from "./cover";
import { Strip } from "./input";
import { Window } from "./window";

/** The search for the highest counter reads four vectors at a time. */
const SCAN_BYTES = 4 * VECTOR_BYTES;

export interface Collector {
  /** Takes some of a strip's counts for one block. */
  collect(strip: Strip, counters: Counters): void;
}

export class Counters {
  block: Block = changetype<Block>(0);
  private bytes: i32 = 0;
  private storage: Scratch = new Scratch();
  private offsets: Scratch = new Scratch();
  private slots: i32 = 0;

  constructor(
    private members: i32,
    private window: Window,
  ) {}

  /** The members take turns, which keeps the counters of a head's steps close. */
  ofMember(member: i32): usize {
    return this.storage.start + member * this.block.width;
  }

  /** `other` is the cover of the other color, whose slots hold the sets that this one walks. */
  select(block: Block, other: Cover): void {
    const window = this.window;
    const stride = this.members * block.width;
    this.block = block;
    this.bytes = roundUp(window.end * stride, SCAN_BYTES);
    // A program may have steps for sets that are no longer needed.
    this.storage.reserve(window.size * stride + SCAN_BYTES, 0);
    this.slots = other.slotCount;
    this.offsets.reserve(block.reach * other.slotCount * sizeof<usize>(), 0);
    let to = this.offsets.start;
    for (let move = 0; move < block.reach; move++) {
      for (let slot = 0; slot < other.slotCount; slot++, to += sizeof<usize>()) {
        store<usize>(to, window.numberOf(other.setInSlot[slot], move) * stride);
      }
    }
  }

  /** For each slot of the other color, how far its counters under a move are from a member's first. */
  offsetsOfSlots(move: i32): usize {
    return this.offsets.start + move * this.slots * sizeof<usize>();
  }

  clear(): void {
    memory.fill(this.storage.start, 0, this.bytes);
  }

  highest(): i32 {
    let highest = i8x16.splat(0);
    let at = this.storage.start;
    const end = at + this.bytes;
    do {
      const front = i8x16.max_u(v128.load(at), v128.load(at + 16));
      const back = i8x16.max_u(v128.load(at + 32), v128.load(at + 48));
      highest = i8x16.max_u(highest, i8x16.max_u(front, back));
      at += SCAN_BYTES;
    } while (at < end);
    let value = 0;
    for (let bit = 128; bit; bit >>= 1) {
      if (v128.any_true(i8x16.ge_u(highest, i8x16.splat(u8(value + bit))))) value += bit;
    }
    return value;
  }
}
