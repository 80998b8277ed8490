// What the engines share in numbering and planning their pieces.

import {
  addUp,
  type Pieces,
  type Plan,
  type Schedule,
  type ScheduleOptions,
  type SyncEngine,
  type Task,
} from "../work/work.ts";

/** Blocks the calling thread. */
export function sumNow(
  { puzzle, engine, plan }: Task<SyncEngine>,
  isDone?: ScheduleOptions["isDone"],
): bigint {
  const { jobs } = plan.schedule({ threads: 1, mayMerge: true, isDone });
  return addUp(Array.from(jobs, (job) => addUp(engine.count(puzzle, job))));
}

export function range(first: number, length: number): number[] {
  const numbers = new Array<number>(length);
  for (let offset = 0; offset < length; offset++) numbers[offset] = first + offset;
  return numbers;
}

/** Chunks that each hold the same number of consecutive pieces. */
export function evenPieces(chunkCount: number, perChunk: number): Pieces {
  return {
    chunkCount,
    isPiece: (piece) => piece < chunkCount * perChunk,
    chunkOf: (piece) => Math.floor(piece / perChunk),
    piecesOf: (chunk) => range(chunk * perChunk, perChunk),
    hasPieces: () => true,
  };
}

/** The plan of a few jobs that are known at once. Their pieces all cost the same. */
export function planOf(jobs: readonly (readonly number[])[], costPerPiece: number): Plan {
  const schedule = ({ isDone }: Pick<ScheduleOptions, "isDone">): Schedule => {
    const left = jobs
      .map((pieces) => pieces.filter((piece) => !isDone?.(piece)))
      .filter(({ length }) => length > 0);
    return {
      cost: costPerPiece * left.flat().length,
      jobs: left.map((pieces) => ({ pieces, cost: costPerPiece * pieces.length })),
    };
  };
  return { cost: schedule({}).cost, costOf: () => costPerPiece, schedule };
}

const GOLDEN_STEP = (Math.sqrt(5) - 1) / 2;

/** Endless. Each is as likely as its share of the cost, and the draws so far are always spread evenly. */
export function* drawByCost<Item extends { readonly cost: number }>(
  items: readonly Item[],
): Generator<Item> {
  const total = items.reduce((sum, { cost }) => sum + cost, 0);
  for (let share = Math.random(); ; share = (share + GOLDEN_STEP) % 1) {
    let left = share * total;
    const drawn = items.find(({ cost }) => {
      left -= cost;
      return left < 0;
    });
    yield drawn ?? items[0];
  }
}

/** Works a value out once for each object, and keeps it as long as the object lives. */
/* @__NO_SIDE_EFFECTS__ */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = make(key);
      known.set(key, value);
    }
    return value;
  };
}
