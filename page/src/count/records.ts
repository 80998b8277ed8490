// What the Count view keeps in the browser's storage. Whatever does not fit these shapes is dropped.

import * as v from "valibot";

const SIZE = v.pipe(v.number(), v.integer(), v.minValue(1));

/** Why a size is looked at: it was picked, a link names it, or Count was pressed. */
const OCCASION = v.picklist(["picked", "linked", "pressed"]);

const WORK = v.union([
  v.object({ n: SIZE, phase: v.literal("estimating"), occasion: OCCASION }),
  v.object({ n: SIZE, phase: v.picklist(["counting", "approximating"]) }),
]);

const HALT = v.union([
  /** A result is "finished" until it has been on show. */
  v.object({ n: SIZE, phase: v.picklist(["asking", "cancelled", "finished"]) }),
  v.object({ n: SIZE, phase: v.literal("failed"), message: v.string(), retry: WORK }),
]);

/** What this browser knows of one size. */
const RECORD = v.object({
  /** In decimal, since JSON has no bigint. */
  finished: v.optional(v.object({ total: v.pipe(v.string(), v.digits()), seconds: v.number() })),
  /** Of a count that is not finished: its time, and its share from 0 to 1. */
  secondsSoFar: v.optional(v.number()),
  done: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  approximation: v.optional(v.string()),
});

const ESTIMATE = v.object({
  seconds: v.number(),
  lowSeconds: v.number(),
  highSeconds: v.number(),
  threads: v.number(),
  coreSeconds: v.number(),
});

function bySize<Schema extends v.GenericSchema>(schema: Schema) {
  return v.fallback(v.record(v.string(), v.fallback(v.optional(schema), undefined)), {});
}

export const ACTIVITY = v.fallback(v.nullable(v.union([WORK, HALT])), null);
export const RECORDS = bySize(RECORD);
export const ESTIMATES = bySize(ESTIMATE);

export type Occasion = v.InferOutput<typeof OCCASION>;
export type Work = v.InferOutput<typeof WORK>;
export type Activity = Work | v.InferOutput<typeof HALT>;
export type SizeRecord = v.InferOutput<typeof RECORD>;
export type Records = v.InferOutput<typeof RECORDS>;
export type Estimates = v.InferOutput<typeof ESTIMATES>;
