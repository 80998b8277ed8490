// Times every feature on a small and a large input, through the library and through the command.
// Each run is a new process on all cores. The library's time is that of the import and the call.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describeMachine } from "./machine.ts";

const LIBRARY = new URL("../dist/index.js", import.meta.url);
const NODE_LIBRARY = new URL("../dist/node.js", import.meta.url);
const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const RUNS = 3;

/** The command's arguments, and the same through the library. */
const FEATURES: [command: string, call: string][] = [
  ["8", "q.totalNQueens(8)"],
  ["19 --fresh", "await q.count(19)"],
  ["9 --queen c2", 'await q.count({ size: 9, queens: ["c2"] })'],
  ["19 --queen g12 --fresh", 'await q.count({ size: 19, queens: ["g12"] })'],
  ["--board tight.json --fresh", 'await q.count(q.parseBoard(read("tight.json")))'],
  ["--board huge.txt", 'await q.count(q.parseBoard(read("huge.txt")))'],
  ["symmetry 9", "await q.symmetry(9)"],
  ["symmetry 19 --fresh", "await q.symmetry(19)"],
  ["squares 9", "await q.squares(9)"],
  ["squares 17", "await q.squares(17)"],
  ["squares 16 --block e7", 'await q.squares({ size: 16, blocked: ["e7"] })'],
  ["list 9", "for (const _ of q.solutions(9));"],
  ["list 15 --format columns", "for (const _ of q.solutions(15));"],
  ["list 61 --limit 1", "q.solutions(61).next()"],
  ["check q9.txt --complete", 'q.check(read("q9.txt"), { complete: true })'],
  ["check q14.txt --complete", 'q.check(read("q14.txt"), { complete: true })'],
  ["estimate 9", "await q.estimate(9)"],
  ["estimate 27", "await q.estimate(27)"],
  ["merge q19.ckpt", 'await (await node()).status(["q19.ckpt"])'],
  ["audit q13.ckpt", 'await (await node()).audit(["q13.ckpt"])'],
];

const folder = mkdtempSync(join(tmpdir(), "nqueens-"));

function node(...args: string[]): string {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return stdout;
}

const nqueens = (line: string): string => node(COMMAND, ...line.split(" "));

function timeCommand(line: string): number {
  const startedAt = performance.now();
  nqueens(line);
  return performance.now() - startedAt;
}

function timeCall(call: string): number {
  const source = `
    import { readFileSync } from "node:fs";
    const read = (file) => readFileSync(file, "utf8");
    const node = () => import("${NODE_LIBRARY}");
    const startedAt = performance.now();
    const q = await import("${LIBRARY}");
    ${call};
    console.log(performance.now() - startedAt);`;
  return Number(node("--input-type=module", "-e", source));
}

function writeInputs(): void {
  const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
  for (const n of [9, 14]) write(`q${n}.txt`, nqueens(`list ${n} --format columns`));
  for (const n of [13, 19]) nqueens(`${n} --checkpoint q${n}.ckpt`);

  // 40 x 40, with four squares in five blocked by a fixed sequence.
  let random = 7;
  const squares = Array.from({ length: 1600 }, (_, at) => [Math.floor(at / 40), at % 40]);
  const blocked = squares.filter(() => {
    random = (random * 48271) % 2147483647;
    return random % 100 < 80;
  });
  write("tight.json", JSON.stringify({ size: 40, blocked }));

  // A grid of 4096, solved by knight's moves but for every 300th row.
  const rows = Array.from({ length: 4096 }, (_, row) => {
    const column = row < 2048 ? 2 * row + 1 : 2 * row - 4096;
    return `${".".repeat(column)}${row % 300 ? "Q" : "."}`.padEnd(4096, ".");
  });
  write("huge.txt", rows.join("\n"));
}

function medianSeconds(time: () => number): string {
  const times = Array.from({ length: RUNS }, time).sort((a, b) => a - b);
  return (times[RUNS >> 1] / 1000).toPrecision(2);
}

try {
  writeInputs();
  console.log(
    `${describeMachine()}\n\n| nqueens | Library (s) | Command (s) |\n| --- | --- | --- |`,
  );
  for (const [line, call] of FEATURES) {
    console.log(
      `| \`${line}\` | ${medianSeconds(() => timeCall(call))} | ${medianSeconds(() => timeCommand(line))} |`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
