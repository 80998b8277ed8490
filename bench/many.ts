// Times `--boards` on random blocked boards, against a loop over `count`.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Random } from "../src/random.ts";
import { describeMachine } from "./machine.ts";

const LIBRARY = new URL("../dist/index.js", import.meta.url);
const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const LOOP = `
  import { readFileSync } from "node:fs";
  import { count } from "${LIBRARY}";
  for (const line of readFileSync(0, "utf8").split("\\n")) await count(JSON.parse(line), { threads: 1 });`;

const SETS = [
  { boards: 10_000, size: 12, blocks: 30 },
  { boards: 30_000, size: 12, blocks: 30 },
  { boards: 20_000, size: 8, blocks: 10 },
];
const CONTESTANTS = [
  ["--input-type=module", "-e", LOOP],
  ...["1", "2"].map((threads) => [COMMAND, "--boards", "-", "--threads", threads]),
];

function randomBoard(size: number, blocks: number, random: Random): string {
  const squares = new Set<number>();
  while (squares.size < blocks) squares.add(random.below(size * size));
  const blocked = [...squares].map((square) => [Math.floor(square / size), square % size]);
  return JSON.stringify({ size, blocked });
}

function secondsOf(args: string[], input: string): string {
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { input, maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${stderr}`);
  return ((performance.now() - startedAt) / 1000).toPrecision(3);
}

console.log(`${describeMachine()}\n\n| Boards | The loop | One thread | Two threads |`);
console.log("| --- | --- | --- | --- |");
for (const { boards, size, blocks } of SETS) {
  const random = new Random(1);
  const input = Array.from({ length: boards }, () => randomBoard(size, blocks, random)).join("\n");
  const times = CONTESTANTS.map((args) => secondsOf(args, input));
  console.log(`| ${boards} of n = ${size}, ${blocks} blocks each | ${times.join(" | ")} |`);
}
