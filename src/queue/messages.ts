// What a submitter and a worker send each other through Redis. Each checks what it receives.

import * as v from "valibot";
import { readCount } from "../engines/index.ts";
import { MAX_PIECE_SUM } from "../work/ledger.ts";
import { digest } from "../work/names.ts";
import { ORIGIN } from "../work/origin.ts";
import type { Subject } from "../work/subject.ts";
import type { Counted, Job } from "../work/work.ts";

/** All counts share one queue, so that a worker serves whichever has jobs. */
export const QUEUE_NAME = "nqueens";
/** Begins the reason of a job that failed a spot check. */
export const MISCOUNT = "miscount ";
const FORMAT = 1;
const MOST_PIECES = 1_000_000;

const format = v.literal(FORMAT, ({ received }) => `it has format ${received}, not ${FORMAT}`);
const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));

const JobMessage = v.pipe(
  v.object({
    format,
    n: wholeNumber,
    board: v.string(),
    method: v.string(),
    pieces: v.pipe(v.array(wholeNumber), v.nonEmpty(), v.maxLength(MOST_PIECES)),
    cost: seconds,
  }),
  v.check((job) => {
    const task = readCount(job);
    const pieces = task?.engine.numbering?.pieces(task.puzzle);
    return pieces !== undefined && job.pieces.every(pieces.isPiece);
  }, "its pieces are not those of a count"),
);

const ResultMessage = v.object({
  format,
  job: v.string(),
  // JSON has no bigint.
  sums: v.array(
    v.pipe(
      v.string(),
      v.regex(/^\d{1,20}$/),
      v.transform((digits) => BigInt(digits)),
      v.maxValue(MAX_PIECE_SUM),
    ),
  ),
  seconds,
  origin: v.optional(v.pipe(v.string(), v.regex(ORIGIN))),
});

export function writeJob({ n, board, method }: Subject, { pieces, cost }: Job): object {
  return { format: FORMAT, n, board, method, pieces, cost };
}

/** Returns the job, or what is wrong with it. */
export function readJob(data: unknown): (Subject & Job) | string {
  const parsed = v.safeParse(JobMessage, data, { abortEarly: true });
  return parsed.success ? parsed.output : describe(parsed.issues[0]);
}

export function writeResult(job: Subject & Job, { sums, seconds, origin }: Counted): object {
  return { format: FORMAT, job: fingerprint(job), sums: sums.map(String), seconds, origin };
}

/** Returns the result, or what is wrong with it. */
export function readResult(job: Subject & Job, data: unknown): Counted | string {
  const parsed = v.safeParse(ResultMessage, data, { abortEarly: true });
  if (!parsed.success) return describe(parsed.issues[0]);
  const { output } = parsed;
  const fits = output.job === fingerprint(job) && output.sums.length === job.pieces.length;
  return fits ? output : "it is the result of another job";
}

/** A worker's name says how many threads it has. */
export function workerName(threads: number): string {
  return `threads-${threads}`;
}

export function threadsOfWorker(clientName = ""): number {
  return Number(/:threads-(\d{1,4})$/.exec(clientName)?.[1] ?? 1);
}

/** A job's id is the name of its count, a hyphen and its fingerprint. */
export function countOf(id: string): string {
  return id.replace(/-\w+$/, "");
}

export function fingerprint({ n, pieces }: Subject & Job): string {
  return digest([n, ...pieces]);
}

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return `${path && path !== "format" ? `${path}: ` : ""}${issue.message}`.slice(0, 200);
}
