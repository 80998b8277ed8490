// Cuts a board into boxes, and numbers them so that every chunk has a like share of the work.

import { bitsOf } from "../../../bits.ts";
import type { Pieces } from "../../../work/work.ts";
import { range } from "../../planning.ts";
import { type Box, widthOf } from "./box.ts";
import { Layer } from "./layer.ts";

const CHUNKS = 4096;
/** No chunk has as many boxes. */
const PIECES_PER_CHUNK = 1024;
/** By the layer's excess: the most lanes of the crowded color in a box. Its members matter more. */
const MOST_LANES = [160, 112, 80, 64, 48, 32, 32, 32, 32, 32, 16];
/** A box is sorted by one number, with digits for its layer and for these, which stay below them. */
const [SIZES, SPREADS, INDICES] = [16, 2 ** 14, 2 ** 22];

/** The boxes of one class of odd columns. */
interface Group {
  readonly layer: Layer;
  readonly classAt: number;
  readonly firstIndex: number;
}

/** What the cost of a box depends on. */
export interface Measures {
  readonly layer: Layer;
  /** Those that are counted of the crowded color. */
  readonly cells: number;
  readonly spread: number;
}

export class Catalog implements Pieces {
  readonly chunkCount = CHUNKS;
  readonly #layers: Layer[];
  readonly #groups: Group[] = [];
  /** In sorted order. */
  readonly #keys: Float64Array;
  /** By index. */
  readonly #cells: Int32Array;

  constructor(n: number) {
    const keys: number[] = [];
    const cells: number[] = [];
    this.#layers = layersOf(n);
    for (const [at, layer] of this.#layers.entries()) {
      const spreads = [0, 1].map((parity) => spreadsOf(layer, parity));
      const mostCells = mostPairs(n) * layer.evensOf(0).length * (n % 2 ? 1 : 4);
      for (const [classAt, orbit] of layer.leaders.entries()) {
        this.#groups.push({ layer, classAt, firstIndex: keys.length });
        const [evens, odds] = blocksOf(layer, classAt);
        const terms =
          evens.reduce((sum, { length }) => sum + length, 0) * (n % 2 ? 1 : orbit.length);
        const evenSpreads = evens.map((block) => meanOf(block, spreads[0]));
        for (const odd of odds) {
          const isCountedOnce = layer.storedColorOf(odd) === layer.crowdedColor;
          const oddHalves = odd.length + (isCountedOnce ? 0 : layer.imagesOf(classAt, odd).length);
          const spread = meanOf(odd, spreads[1]) + spreads[1][orbit[0]];
          for (const [block, { length }] of evens.entries()) {
            const size = length * oddHalves * terms;
            const stratum = SIZES * at + Math.floor((SIZES * (size - 1)) / mostCells);
            keys.push((stratum * SPREADS + spread + evenSpreads[block]) * INDICES + keys.length);
            cells.push(size);
          }
        }
      }
    }
    this.#keys = Float64Array.from(keys).sort();
    this.#cells = Int32Array.from(cells);
  }

  readonly isPiece = (piece: number): boolean =>
    this.chunkOf(piece) < CHUNKS && placeOf(piece) < this.#keys.length;

  readonly chunkOf = (piece: number): number => Math.floor(piece / PIECES_PER_CHUNK);

  readonly piecesOf = (chunk: number): number[] =>
    range(chunk * PIECES_PER_CHUNK, Math.max(0, Math.ceil((this.#keys.length - chunk) / CHUNKS)));

  readonly hasPieces = (chunk: number): boolean => chunk < this.#keys.length;

  boxOf(piece: number): Box {
    const index = this.#keys[placeOf(piece)] % INDICES;
    const { layer, classAt, firstIndex } = this.#groups.findLast(
      (group) => group.firstIndex <= index,
    ) as Group;
    const [evens, odds] = blocksOf(layer, classAt);
    const inGroup = index - firstIndex;
    return layer.boxOf(
      classAt,
      evens[inGroup % evens.length],
      odds[Math.floor(inGroup / evens.length)],
    );
  }

  measuresOf(piece: number): Measures {
    const key = this.#keys[placeOf(piece)];
    const layer = this.#layers[Math.floor(key / INDICES / SPREADS / SIZES)];
    return {
      layer,
      cells: this.#cells[key % INDICES],
      spread: Math.floor(key / INDICES) % SPREADS,
    };
  }
}

let latest: readonly [number, Catalog] | undefined;

/** That of n = 30 takes a second or two, so the latest is kept. */
export function catalogOf(n: number): Catalog {
  if (latest?.[0] !== n) latest = [n, new Catalog(n)];
  return latest[1];
}

/** The sorted boxes are dealt out to the chunks in turn. */
function placeOf(piece: number): number {
  return (piece % PIECES_PER_CHUNK) * CHUNKS + Math.floor(piece / PIECES_PER_CHUNK);
}

/** By the bound of ../../split/spread.ts, with the outermost lines, no color has more queens than these. */
function layersOf(n: number): Layer[] {
  const spreads = range(0, n)
    .map((line) => spreadOf(n, line))
    .sort((a, b) => b - a);
  const fits = (queens: number): boolean =>
    3 * spreads.slice(0, queens).reduce((sum, spread) => sum + spread, 0) >=
    2 * queens * (queens ** 2 - 1);
  return range(0, n + 1)
    .filter((queens) => (n % 2 ? queens % 2 === 1 : queens % 2 === 0 && 2 * queens >= n))
    .filter((queens) => fits(queens) && fits(n - queens))
    .map((queens) => new Layer(n, queens));
}

/** Of an even and an odd half of the rows, in one box. More would take too much memory or time. */
function mostPairs(n: number): number {
  return { 24: 25_600, 26: 25_600, 29: 25_600, 30: 12_800 }[n] ?? 51_200;
}

/** Those of the even rows, and those of the odd rows. */
function blocksOf(layer: Layer, classAt: number): number[][][] {
  const lanes = MOST_LANES[Math.min(layer.excess, MOST_LANES.length - 1)];
  const members = 16 * Math.floor(mostPairs(layer.n) / Math.max(lanes, 32) / 16);
  const lists = [[layer.evensOf(classAt)], layer.oddRowsOf(classAt)];
  const [crowded] = lists[layer.crowdedColor];
  // Fewer members leave room for more lanes.
  const room = Math.min(4 * lanes, Math.floor((lanes * members) / blockLength(crowded, members)));
  const limits = layer.crowdedColor ? [room - (room % 16), members] : [members, room - (room % 16)];
  return lists.map((ofParity, parity) =>
    ofParity.flatMap((halves) => {
      const length = blockLength(halves, limits[parity]);
      const blocks = range(0, Math.ceil(halves.length / limits[parity]));
      return blocks.map((block) => halves.slice(block * length, (block + 1) * length));
    }),
  );
}

/** As even as whole passes of 16 lanes allow. */
function blockLength({ length }: readonly number[], limit: number): number {
  return 16 * Math.ceil(length / Math.ceil(length / limit) / 16);
}

function spreadOf(n: number, line: number): number {
  return (2 * line + 1 - n) ** 2;
}

/** For each half, the spread of the crowded color's lines. */
function spreadsOf({ n, crowdedColor }: Layer, parity: number): number[] {
  const all = (1 << widthOf(n, parity)) - 1;
  return range(0, all + 1).map((half) =>
    bitsOf(crowdedColor ? half ^ all : half).reduce(
      (sum, line) => sum + spreadOf(n, 2 * line + parity),
      0,
    ),
  );
}

function meanOf(halves: readonly number[], spreads: readonly number[]): number {
  let sum = 0;
  for (const half of halves) sum += spreads[half];
  return Math.floor(sum / halves.length);
}
