// Checks on values that come from a caller. Each failure names the value, and what is allowed.

import { InvalidInputError, withoutPasswords } from "./errors.ts";

export function checkObject(
  name: string,
  value: unknown,
): asserts value is Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    refuse(name, "an object", value);
  }
}

/** An object with no other keys than these. `keyName` is what a message calls one. */
export function checkKeys(
  name: string,
  keyName: string,
  value: unknown,
  allowed: readonly string[],
): asserts value is Record<string, unknown> {
  checkObject(name, value);
  for (const key of Object.keys(value)) checkOneOf(keyName, key, allowed);
}

export function checkOneOf<T>(
  name: string,
  value: unknown,
  allowed: readonly T[],
): asserts value is T {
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

export function refuse(name: string, allowed: string, value: unknown, advice = ""): never {
  throw new InvalidInputError(`${name} must be ${allowed}, got ${describe(value)}${advice}`);
}

function describe(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 100 ? `${withoutPasswords(value).slice(0, 100)}…` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return value.length === 0 ? "an empty array" : "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
