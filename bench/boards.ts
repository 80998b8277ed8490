// Times the built library's search against dancing-links on board files, on one thread and in one
// process, and checks that they agree. FILE:D keeps a file's first D excluded diagonals.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { count, parseBoard } from "nqueens";
import { countByDancingLinks } from "./dancing-links.ts";
import { describeMachine } from "./machine.ts";

async function timed(task: () => bigint | Promise<bigint>): Promise<[bigint, number]> {
  const startedAt = performance.now();
  return [await task(), (performance.now() - startedAt) / 1000];
}

console.log(`${describeMachine()}\n`);
console.log(
  "| Board | Count | Ours (s) | dancing-links (s) | Ratio |\n| --- | --- | --- | --- | --- |",
);
for (const argument of process.argv.slice(2)) {
  const [, file, kept] = /^(.*?)(?::(\d+))?$/.exec(argument) ?? [];
  const board = parseBoard(readFileSync(file, "utf8"), {
    diagonals: kept ? Number(kept) : undefined,
  });
  const [ours, ourSeconds] = await timed(() => count(board, { method: "search", threads: 1 }));
  const [theirs, theirSeconds] = await timed(() => countByDancingLinks(board));
  if (ours !== theirs) throw new Error(`${argument}: we gave ${ours}, and dancing-links ${theirs}`);
  const times = [
    ourSeconds.toFixed(3),
    theirSeconds.toFixed(3),
    (theirSeconds / ourSeconds).toFixed(1),
  ];
  console.log(`| ${[basename(argument), ours, ...times].join(" | ")} |`);
}
