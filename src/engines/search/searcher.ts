// The bridge to the search kernel, whose exports kernel/index.ts describes.

import { indicesOf, type Puzzle } from "../../board/puzzle.ts";
import { Random } from "../../random.ts";
import { instantiate } from "../webassembly.ts";

interface Kernel {
  readonly memory: WebAssembly.Memory;
  beginBoard(rows: number): void;
  setLine(line: number, position: number, lane: number): void;
  addSquare(row: number, column: number): void;
  prepareBoard(boardSize: number): void;
  reopen(): void;
  close(row: number, column: number): void;
  fillRowsInOrder(): void;
  seedRandom(seed: number): void;
  shuffle(): void;
  probe(paths: number): number;
  start(): void;
  startAtRandom(mostWidth: number): number;
  advance(mostNodes: number): number;
  isFinished(): number;
  solutionCount(): number;
  solutionAddress(): number;
}

/** Squares to keep off, by their indices among the open rows and columns. */
export type KeptOff = readonly (readonly [row: number, column: number])[];

/** Byte `first` + i is the index of the open column that has the queen of open row i. */
export type Visit = (bytes: Uint8Array, first: number) => void;

export const MAX_SEARCHED_ROWS = 120;
const MOST_SQUARES_IN_LINE = 64;
const KERNEL_SEEDS = 2 ** 31;
const SOLUTION_BYTES = 128;
/** V8 swaps in optimized code only between calls, so they are kept to about a millisecond. */
const NODES_PER_CALL = 20_000;
const PATHS_PER_CALL = 200;

/** One search at a time, of a puzzle that has an open row. */
export class Searcher {
  /** Visited since `start`. */
  nodes = 0;
  readonly #kernel: Kernel;
  readonly #bytes: Uint8Array;

  /** With more open rows than a count may have, the lines must be short. */
  static takes(puzzle: Puzzle): boolean {
    const rows = puzzle.rows.length;
    return (
      rows > 0 &&
      rows <= MAX_SEARCHED_ROWS &&
      8 * linesByLane(puzzle)[0].vectors <= MOST_SQUARES_IN_LINE
    );
  }

  constructor(puzzle: Puzzle, kernel = instantiate<Kernel>("search")) {
    this.#kernel = kernel;
    kernel.beginBoard(puzzle.rows.length);
    for (const [lane, { line, position }] of linesByLane(puzzle).entries()) {
      kernel.setLine(line, position, lane);
    }
    for (const [row, squares] of puzzle.open.entries()) {
      for (const column of indicesOf(squares)) kernel.addSquare(row, column);
    }
    kernel.prepareBoard(puzzle.n);
    // The memory does not grow after this.
    this.#bytes = new Uint8Array(kernel.memory.buffer);
  }

  /** For all later searches: fill the rows from the top, and so find solutions in ascending order. */
  keepOrder(): void {
    this.#kernel.fillRowsInOrder();
  }

  /** For all later searches: try the squares in an order that this seed picks. */
  shuffle(seed: number): void {
    this.#kernel.seedRandom(new Random(seed).below(KERNEL_SEEDS));
    this.#kernel.shuffle();
  }

  start(keptOff: KeptOff = []): void {
    this.#keepOffOnly(keptOff);
    this.#kernel.start();
    this.nodes = 0;
  }

  /** Searches a little further. Returns whether there is more to search. */
  advance(visit: Visit): boolean {
    const kernel = this.#kernel;
    this.nodes += kernel.advance(NODES_PER_CALL);
    const start = kernel.solutionAddress();
    const end = start + SOLUTION_BYTES * kernel.solutionCount();
    for (let first = start; first < end; first += SOLUTION_BYTES) visit(this.#bytes, first);
    return !kernel.isFinished();
  }

  visitAll(keptOff: KeptOff, visit: Visit): void {
    this.start(keptOff);
    while (this.advance(visit));
  }

  /** The nodes of a search, judged by so many random paths. It ends any search under way. */
  estimateNodes(keptOff: KeptOff, paths: number, seed: number): number {
    this.#keepOffOnly(keptOff);
    this.#kernel.seedRandom(seed);
    let sum = 0;
    for (let left = paths; left > 0; left -= PATHS_PER_CALL) {
      sum += this.#kernel.probe(Math.min(left, PATHS_PER_CALL));
    }
    return sum / paths;
  }

  /**
   * The number of solutions, judged by searching below so many random nodes, each of which stands
   * for up to `mostWidth`. It is right on average, and ends any search under way.
   */
  estimateSolutions(paths: number, mostWidth: number, random: Random): number {
    const kernel = this.#kernel;
    this.#keepOffOnly([]);
    let sum = 0;
    for (let path = 0; path < paths; path++) {
      kernel.seedRandom(random.below(KERNEL_SEEDS));
      // A rare node has far more below it. Half of such searches stop, and the rest count double.
      for (let weight = kernel.startAtRandom(mostWidth); !kernel.isFinished(); weight *= 2) {
        kernel.advance(NODES_PER_CALL);
        sum += weight * kernel.solutionCount();
        if (random.below(2)) break;
      }
    }
    return sum / paths;
  }

  #keepOffOnly(keptOff: KeptOff): void {
    this.#kernel.reopen();
    for (const [row, column] of keptOff) this.#kernel.close(row, column);
  }
}

/** Lines that need as many vectors go together. Among them central ones lead: they attack the most. */
function linesByLane({ n, rows, columns, open }: Puzzle): Line[] {
  const inRows = open.map(indicesOf);
  const inColumns = columns.map(() => 0);
  for (const column of inRows.flat()) inColumns[column]++;
  const positions = [...rows, ...columns];
  return [...inRows.map(({ length }) => length), ...inColumns]
    .map((squares, line) => ({
      line,
      position: positions[line],
      vectors: Math.ceil(squares / 8),
      offCenter: Math.abs(2 * positions[line] + 1 - n),
    }))
    .sort((a, b) => b.vectors - a.vectors || a.offCenter - b.offCenter);
}

interface Line {
  readonly line: number;
  readonly position: number;
  readonly vectors: number;
}

let last: { puzzle: Puzzle; searcher: Searcher } | undefined;
let sharedKernel: Kernel | undefined;

/** This thread's searcher, for a search that ends before any other begins. A new kernel takes 0.1 ms. */
export function sharedSearcher(puzzle: Puzzle): Searcher {
  if (last?.puzzle === puzzle) return last.searcher;
  last = undefined; // Its board is gone even if the next cannot be set up.
  sharedKernel ??= instantiate<Kernel>("search");
  last = { puzzle, searcher: new Searcher(puzzle, sharedKernel) };
  return last.searcher;
}
