import { InvalidInputError } from "../errors.ts";
import { METHOD_NAMES, METHODS, type MethodName } from "../methods/index.ts";
import { chunkCount } from "../methods/split/index.ts";
import type { CountOptions, EstimateOptions } from "./options.ts";

const MAX_THREADS = 1024;
const ESTIMATE_OPTIONS = [
  "threads",
  "chunks",
  "shard",
  "signal",
] satisfies (keyof EstimateOptions)[];
const COUNT_OPTIONS = [
  "method",
  ...ESTIMATE_OPTIONS,
  "onProgress",
] satisfies (keyof CountOptions)[];

/** Throws the `InvalidInputError` that `count(n, options)` would reject with. Counts nothing. */
export function validate(n: unknown, options: unknown = {}): asserts options is CountOptions {
  checkRequest(n, options, COUNT_OPTIONS);
}

export function validateEstimate(n: unknown, options: unknown): void {
  checkRequest(n, options, ESTIMATE_OPTIONS);
}

function checkRequest(n: unknown, options: unknown, optionNames: readonly string[]): void {
  checkObject("options", options);
  for (const name of Object.keys(options)) checkOneOf("an option", name, optionNames);
  const { method = "split", threads, chunks, shard, signal, onProgress } = options;

  checkOneOf<MethodName>("method", method, METHOD_NAMES);
  checkWholeNumber(method === "split" ? "n" : `n for ${method}`, n, 0, METHODS[method].maxN);
  if (threads !== undefined) checkWholeNumber("threads", threads, 1, MAX_THREADS);

  if (chunks !== undefined && shard !== undefined) {
    throw new InvalidInputError("give either chunks or shard, not both");
  }
  if ((chunks !== undefined || shard !== undefined) && method !== "split") {
    refuse(`the method for ${chunks === undefined ? "a shard" : "chunks"}`, "split", method);
  }
  if (chunks !== undefined) checkChunks(chunks, n);
  if (shard !== undefined) checkShard(shard);

  if (signal !== undefined && !isSignal(signal)) refuse("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    refuse("onProgress", "a function", onProgress);
  }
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

function checkObject(name: string, value: unknown): asserts value is Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(name, "an object", value);
  }
}

function checkOneOf<T>(name: string, value: unknown, allowed: readonly T[]): asserts value is T {
  if (!allowed.includes(value as T)) refuse(name, `one of ${allowed.join(", ")}`, value);
}

export function checkWholeNumber(
  name: string,
  value: unknown,
  min: number,
  max: number,
  advice = "",
): asserts value is number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    refuse(name, `a whole number from ${min} to ${max}`, value, advice);
  }
}

function refuse(name: string, allowed: string, value: unknown, advice = ""): never {
  throw new InvalidInputError(`${name} must be ${allowed}, got ${describe(value)}${advice}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty array" : "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
