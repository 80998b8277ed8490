// Imports run one way. docs/source-map.md draws the layers.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/process.ts";

const BASE = [
  "bits.ts",
  "checks.ts",
  "delays.ts",
  "errors.ts",
  "published.ts",
  "random.ts",
  "reports",
  "statistics.ts",
];
const RUN = ["board", "work", "engines", "run"];
const API = [...RUN, "formats", "checkpoint", "queue", "audit", "api"];

/** What each part may import, besides itself and the base. */
const MAY_IMPORT = {
  ...Object.fromEntries(BASE.map((file) => [file, []])),
  board: [],
  formats: ["board"],
  work: ["board"],
  engines: ["board", "work"],
  run: RUN,
  checkpoint: RUN,
  queue: RUN,
  audit: [...RUN, "checkpoint"],
  api: API,
  "index.ts": API,
  "node.ts": API,
  cli: [...API, "index.ts", "node.ts"],
};

const SOURCE = join(ROOT, "src");
const FILES = readdirSync(SOURCE, { recursive: true }).filter((file) =>
  /(?<!\.generated)\.ts$/.test(file),
);
const read = (file) => readFileSync(join(SOURCE, file), "utf8");

function importsOf(file) {
  const named = { "#platform": "run/platform-node.ts", "#saving": "api/saving-node.ts" };
  return [...read(file).matchAll(/(?:from |import\()"([.#][^"]+)"/g)].map(
    ([, path]) => named[path] ?? relative(SOURCE, join(SOURCE, dirname(file), path)),
  );
}

function breaches(isAllowed) {
  const all = FILES.flatMap((file) => importsOf(file).map((imported) => [file, imported]));
  expect(all.length).toBeGreaterThan(300);
  return all.filter(([file, imported]) => !isAllowed(file, imported));
}

test("each part imports only those below it", () => {
  const partOf = (file) => file.split("/")[0];
  expect(
    breaches((file, imported) =>
      [partOf(file), ...BASE, ...MAY_IMPORT[partOf(file)]].includes(partOf(imported)),
    ),
  ).toEqual([]);
});

test("no file imports itself, by way of any others", () => {
  function isInCircle(file) {
    const reached = new Set(importsOf(file));
    for (const other of reached)
      if (FILES.includes(other)) for (const next of importsOf(other)) reached.add(next);
    return reached.has(file);
  }
  expect(FILES.filter(isInCircle)).toEqual([]);
});

test("what a piece is does not depend on who counts it", () => {
  const isFrozen = (file) => !file.startsWith("engines/") || /\/pieces\/|planning/.test(file);
  expect(breaches((file, imported) => !file.includes("/pieces/") || isFrozen(imported))).toEqual(
    [],
  );
});

test("neither the shared words nor the runner name an engine", () => {
  expect(
    FILES.filter(
      (file) =>
        /^(work|run)\//.test(file) && /"(split|search)"|engines\/(split|search)/.test(read(file)),
    ),
  ).toEqual([]);
});
