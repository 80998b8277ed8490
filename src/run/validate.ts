import { checkObject, checkOneOf, checkWholeNumber, refuse } from "../checks.ts";
import { InvalidInputError } from "../errors.ts";
import { METHOD_NAMES, METHODS } from "../methods/index.ts";
import { chunkCount } from "../methods/split/index.ts";
import type { CountOptions } from "./options.ts";

const MAX_THREADS = 1024;
const MAX_AUDIT_SECONDS = 2_000_000;

/** The options that can be checked alone. The others depend on n. */
const CHECKS: Record<string, (value: unknown, name: string) => void> = {
  method: (value, name) => checkOneOf(name, value, METHOD_NAMES),
  threads: (value, name) => checkWholeNumber(name, value, 1, MAX_THREADS),
  shard: checkShard,
  signal: (value, name) => isSignal(value) || refuse(name, "an AbortSignal", value),
  onProgress: checkFunction,
  onNotice: checkFunction,
  checkpoint: checkFileName,
  autosave: (value, name) => typeof value === "boolean" || refuse(name, "true or false", value),
  queue: checkQueue,
  seconds: (value, name) => checkWholeNumber(name, value, 0, MAX_AUDIT_SECONDS),
  seed: (value, name) => checkWholeNumber(name, value, 0, Number.MAX_SAFE_INTEGER),
  against: checkFileName,
};

type Names = readonly (keyof CountOptions)[];
const ESTIMATE_OPTIONS: Names = ["threads", "chunks", "shard", "signal"];
const SPLIT_OPTIONS = ["chunks", "shard", "checkpoint", "queue"] as const;
const COUNT_OPTIONS: Names = [
  "method",
  ...ESTIMATE_OPTIONS,
  "onProgress",
  "checkpoint",
  "autosave",
  "queue",
  "onNotice",
];

/** Throws the `InvalidInputError` that `count(n, options)` would reject with. Counts nothing. */
export function validate(n: unknown, options: unknown = {}): asserts options is CountOptions {
  checkRequest(n, options, COUNT_OPTIONS);
}

export function validateEstimate(n: unknown, options: unknown): void {
  checkRequest(n, options, ESTIMATE_OPTIONS);
}

export function validateSymmetry(n: unknown, options: unknown): void {
  validate(n, options);
  if (options.chunks || options.shard) {
    throw new InvalidInputError("symmetry classes need a whole count, not chunks or a shard");
  }
}

export function checkOptions(options: unknown, allowed: readonly string[]): void {
  checkObject("options", options);
  for (const name of Object.keys(options)) checkOneOf("an option", name, allowed);
  for (const name of allowed) if (options[name] !== undefined) CHECKS[name]?.(options[name], name);
  if (options.chunks !== undefined && options.shard !== undefined) {
    throw new InvalidInputError("give either chunks or shard, not both");
  }
}

function checkRequest(n: unknown, unchecked: unknown, allowed: Names): void {
  checkOptions(unchecked, allowed);
  const options = unchecked as CountOptions;
  const { method = "split", chunks } = options;
  checkWholeNumber(method === "split" ? "n" : `n for ${method}`, n, 0, METHODS[method].maxN);
  for (const name of SPLIT_OPTIONS) {
    if (options[name] === undefined || method === "split") continue;
    refuse(`the method for ${name === "chunks" ? name : `a ${name}`}`, "split", method);
  }
  if (chunks !== undefined) checkChunks(chunks, n);
}

export function checkFiles(files: unknown): void {
  if (!Array.isArray(files) || files.length === 0)
    refuse("files", "an array of at least one file name", files);
  for (const file of files) checkFileName(file, "a checkpoint");
}

/** Only the type: the queue itself reads the address, and takes care not to repeat it. */
export function checkQueue(value: unknown): void {
  if (typeof value !== "string" || value === "") refuse("queue", "a Redis address", value);
}

function checkFileName(value: unknown, name: string): void {
  if (typeof value !== "string" || value === "") refuse(name, "a file name", value);
}

function checkFunction(value: unknown, name: string): void {
  if (typeof value !== "function") refuse(name, "a function", value);
}

function checkChunks(chunks: unknown, n: number): void {
  if (!Array.isArray(chunks) || chunks.length === 0) {
    refuse("chunks", "an array of at least one chunk index", chunks);
  }
  for (const chunk of chunks) checkWholeNumber(`a chunk of n = ${n}`, chunk, 0, chunkCount(n) - 1);
}

function checkShard(shard: unknown): void {
  checkObject("shard", shard);
  checkWholeNumber("the number of shards", shard.of, 1, chunkCount(METHODS.split.maxN));
  checkWholeNumber("the shard index", shard.index, 1, shard.of);
}

// Not instanceof: a signal may come from another frame or realm.
function isSignal(value: unknown): boolean {
  return typeof (value as Partial<AbortSignal> | null)?.throwIfAborted === "function";
}
