// Remembers each piece's sum, so that work from several runs, files or machines is counted once.
// At n = 28 that is ten million pieces, so it takes 10 bytes for each and little else.

import { bitCount } from "../bits.ts";
import { CheckpointError } from "../errors.ts";
import { addUp, type Chunks, type Counted, type Pieces, type Plan } from "./work.ts";

/** One less than fits, because a page stores sum + 1 and leaves 0 for "not counted". */
export const MAX_PIECE_SUM = 2n ** 64n - 2n;

/** Beyond this, the cost of the work done is taken from a sample, which saves seconds. */
const MOST_PIECES_COSTED = 500_000;

/** One of two sums is wrong, and nothing says which. A ledger that threw this must not be used. */
export class Disagreement extends CheckpointError {}

export interface Entries extends Counted {
  readonly pieces: readonly number[];
}

/** A ledger, and the file behind it. */
export interface Store {
  readonly ledger: Ledger;
  /** Of what this process counts. */
  readonly origin?: string;
  /** Saves what was just entered in the ledger. */
  append(entries: Entries): void;
  /** An autosave that cannot be written throws nothing. */
  isFailing?(): boolean;
  /** `isFinished` says that the task has its result. */
  close(isFinished: boolean): void;
}

/** The pieces of one chunk. A bitmap and running counts of its bits give each piece its slot. */
class Page {
  readonly sums: BigUint64Array;
  /** Indices into the ledger's origins. Widened when one no longer fits. */
  origins: Uint16Array | Uint32Array;
  missing: number;
  seconds = 0;
  readonly #first: number;
  readonly #bitmap: Int32Array;
  readonly #slotsBefore: Uint32Array;

  constructor(pieces: readonly number[]) {
    this.sums = new BigUint64Array(pieces.length);
    this.origins = new Uint16Array(pieces.length);
    this.missing = pieces.length;
    this.#first = pieces[0] ?? 0;
    const words = (((pieces.at(-1) ?? 0) - this.#first) >> 5) + 1;
    this.#bitmap = new Int32Array(words);
    this.#slotsBefore = new Uint32Array(words);
    for (let slot = pieces.length - 1; slot >= 0; slot--) {
      const offset = pieces[slot] - this.#first;
      this.#bitmap[offset >> 5] |= 1 << offset;
      this.#slotsBefore[offset >> 5] = slot;
    }
  }

  /** −1 for a number that is not a piece of this chunk. */
  slotOf(piece: number): number {
    const offset = piece - this.#first;
    const word = this.#bitmap[offset >> 5] ?? 0;
    if (!(word & (1 << offset))) return -1;
    return this.#slotsBefore[offset >> 5] + bitCount(word & ~(-1 << offset));
  }

  forEachCounted(visit: (piece: number, slot: number) => void): void {
    let slot = 0;
    this.#bitmap.forEach((word, index) => {
      for (let rest = word; rest; rest &= rest - 1, slot++) {
        if (this.sums[slot]) visit(this.#first + 32 * index + 31 - Math.clz32(rest & -rest), slot);
      }
    });
  }
}

export class Ledger {
  readonly pieces: Pieces;
  /** The time that all records took, repeats included. */
  coreSeconds = 0;
  size = 0;
  readonly #pages: (Page | undefined)[] = [];
  readonly #origins: (string | undefined)[] = [];
  readonly #indexOfOrigin = new Map<string | undefined, number>();

  constructor(pieces: Pieces) {
    this.pieces = pieces;
  }

  /**
   * Returns those that were not known yet. Throws if a sum differs from the known one, and names
   * `source` as where it came from. The pieces are valid, and the sums at most MAX_PIECE_SUM.
   */
  enter({ pieces, sums, seconds, origin }: Entries, source: () => string): Entries {
    this.coreSeconds += seconds;
    const originIndex = this.#indexOfOrigin.get(origin) ?? this.#origins.push(origin) - 1;
    this.#indexOfOrigin.set(origin, originIndex);
    const fresh = { pieces: [] as number[], sums: [] as bigint[], seconds, origin };
    sums.forEach((sum, index) => {
      const piece = pieces[index];
      const chunk = this.pieces.chunkOf(piece);
      this.#pages[chunk] ??= new Page(this.pieces.piecesOf(chunk));
      const page = this.#pages[chunk];
      const slot = page.slotOf(piece);
      if (slot < 0 || sum > MAX_PIECE_SUM) throw new RangeError(`piece ${piece} cannot be ${sum}`);
      const stored = page.sums[slot];
      if (stored === sum + 1n) return;
      if (stored) {
        const values = `${source()} has ${sum}, but an earlier record has ${stored - 1n}`;
        throw new Disagreement(`two sums of ${this.describe(piece)} disagree: ${values}`);
      }
      page.sums[slot] = sum + 1n;
      if (originIndex > 0xffff && page.origins instanceof Uint16Array)
        page.origins = Uint32Array.from(page.origins);
      page.origins[slot] = originIndex;
      page.seconds += seconds / sums.length;
      page.missing--;
      this.size++;
      fresh.pieces.push(piece);
      fresh.sums.push(sum);
    });
    return fresh;
  }

  describe(piece: number): string {
    return `piece ${piece} of chunk ${this.pieces.chunkOf(piece)}`;
  }

  sumOf(piece: number): bigint | undefined {
    const page = this.#pages[this.pieces.chunkOf(piece)];
    const stored = page?.sums[page.slotOf(piece)];
    return stored ? stored - 1n : undefined;
  }

  readonly has = (piece: number): boolean => this.sumOf(piece) !== undefined;

  /** The sum of those of the chunk's pieces that are counted. */
  sumOfChunk(chunk: number): bigint {
    const page = this.#pages[chunk];
    return page ? addUp(page.sums) - BigInt(page.sums.length - page.missing) : 0n;
  }

  /** A job's time is shared out evenly among its pieces. */
  secondsOfChunk(chunk: number): number {
    return this.#pages[chunk]?.seconds ?? 0;
  }

  /** The chunk's counted pieces, by who counted them first. */
  piecesByOrigin(chunk: number): Map<string | undefined, number[]> {
    const page = this.#pages[chunk];
    const groups = new Map<string | undefined, number[]>();
    page?.forEachCounted((piece, slot) => {
      const origin = this.#origins[page.origins[slot]];
      const group = groups.get(origin);
      if (group) group.push(piece);
      else groups.set(origin, [piece]);
    });
    return groups;
  }

  stateOf(chunk: number): "finished" | "unfinished" | "empty" {
    const page = this.#pages[chunk];
    if (page?.sums.length) return page.missing ? "unfinished" : "finished";
    return this.pieces.hasPieces(chunk) ? "unfinished" : "empty";
  }

  finished(chunks: Chunks): number[] {
    return this.listChunks(chunks).filter((chunk) => this.stateOf(chunk) === "finished");
  }

  unfinished(chunks: Chunks): number[] {
    return this.listChunks(chunks).filter((chunk) => this.stateOf(chunk) === "unfinished");
  }

  sumOfChunks(chunks: Chunks): bigint {
    return addUp(this.listChunks(chunks).map((chunk) => this.sumOfChunk(chunk)));
  }

  /** Of the pieces that are counted. */
  costOf(chunks: Chunks, plan: Plan): number {
    const stride = Math.ceil(this.size / MOST_PIECES_COSTED);
    let [cost, seen] = [0, 0];
    this.forEachCounted(chunks, (piece) => {
      if (seen++ % stride === 0) cost += stride * plan.costOf(piece);
    });
    return cost;
  }

  /** All that this holds, a chunk at a time. A chunk's time is shared out evenly. */
  *records(): Generator<Entries> {
    for (const [chunk, page] of this.#pages.entries()) {
      const secondsEach = page ? page.seconds / (page.sums.length - page.missing) : 0;
      for (const [origin, pieces] of this.piecesByOrigin(chunk)) {
        const sums = pieces.map((piece) => this.sumOf(piece) ?? 0n);
        yield { pieces, sums, seconds: secondsEach * pieces.length, origin };
      }
    }
  }

  forEachCounted(chunks: Chunks, visit: (piece: number) => void): void {
    for (const chunk of this.listChunks(chunks)) this.#pages[chunk]?.forEachCounted(visit);
  }

  listChunks(chunks: Chunks): readonly number[] {
    return chunks ?? Array.from({ length: this.pieces.chunkCount }, (_, chunk) => chunk);
  }
}
