// Times the built command against a rival, taking turns, and checks every count.

import { Command, InvalidArgumentError } from "commander";
import { checkCount } from "../src/api/validate.ts";
import { parseRequests } from "../src/cli/arguments.ts";
import { PUBLISHED_COUNTS } from "../src/published.ts";
import { type OurRun, ourCommand, type Run, runOurs, runRival } from "./contestants.ts";
import { describeMachine } from "./machine.ts";

interface BenchFlags {
  readonly rival?: string;
  readonly rivalThreads?: string;
  readonly threads: string;
  readonly method?: string;
  readonly chunks?: string;
  readonly shard?: string;
  readonly runs: number;
}

const EXAMPLES = `
Examples:
  npm run bench -- 17..19 --rival './their-counter {n}'
  npm run bench -- 22 --shard 21/61 --rival './their-counter {n} --part 20/61'
  npm run bench -- 19 --threads 2 --rival-threads 1`;

async function bench(size: string, flags: BenchFlags): Promise<void> {
  const { method, threads, chunks, shard } = flags;
  const ourFlags = { method, threads, chunks, shard };
  const requests = await parseRequests(size, { ...ourFlags, threads: Number(threads) }, checkCount);
  const sizes = requests.map(({ puzzle }) => puzzle.n);
  if (flags.rival !== undefined && flags.rivalThreads !== undefined) {
    throw new Error("give either --rival or --rival-threads, not both");
  }
  const ours = ourCommand(ourFlags);
  const rival = flags.rivalThreads
    ? ourCommand({ ...ourFlags, threads: flags.rivalThreads })
    : flags.rival;

  console.log(`${describeMachine()}\nOurs:  ${ours}\nRival: ${rival ?? "none"}`);
  console.log(`Whole-process wall time; medians of ${flags.runs}.\n`);
  console.log("| n | Result | Ours (s) | Rival (s) | Rival / ours | Our peak memory (MB) |");
  console.log("| --- | --- | --- | --- | --- | --- |");
  for (const n of sizes) {
    const published = chunks || shard ? undefined : PUBLISHED_COUNTS[n];
    printRow(n, race(n, ours, rival, flags.runs, published));
  }
}

interface Race {
  readonly ourRuns: OurRun[];
  readonly rivalRuns: Run[];
}

/** With no published value, as for a slice, every run must agree with our first. */
function race(
  n: number,
  ours: string,
  rival: string | undefined,
  runs: number,
  published: bigint | undefined,
): Race {
  const ourRuns: OurRun[] = [];
  const rivalRuns: Run[] = [];
  while (ourRuns.length < runs) {
    const run = runOurs(ours, n);
    ourRuns.push(run);
    const expected = published ?? ourRuns[0].sum;
    if (run.sum !== expected) throw new Error(`n = ${n}: we gave ${run.sum}, not ${expected}`);
    if (rival) rivalRuns.push(runRival(rival, n, expected));
  }
  return { ourRuns, rivalRuns };
}

function printRow(n: number, { ourRuns, rivalRuns }: Race): void {
  const ours = medianSeconds(ourRuns);
  const rival = rivalRuns.length > 0 ? medianSeconds(rivalRuns) : undefined;
  const cells = [
    n,
    ourRuns[0].sum,
    ours.toFixed(3),
    rival?.toFixed(3) ?? "-",
    rival === undefined ? "-" : (rival / ours).toFixed(2),
    Math.round(Math.max(...ourRuns.map((run) => run.peakBytes)) / 1e6),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

function medianSeconds(runs: readonly Run[]): number {
  const sorted = runs.map((run) => run.seconds).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function parseRuns(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

try {
  await new Command("npm run bench --")
    .argument("[n]", "a board size or a range", "14..18")
    .option("--rival <command>", "a shell command that prints the result; {n} stands for the size")
    .option("--rival-threads <count>", "race against ourselves on this many threads")
    .option("--threads <count>", "our threads", "1")
    .option("--method <name>", "our method")
    .option("--chunks <list>", "our chunks; give the rival its own arguments for the same slice")
    .option("--shard <I/K>", "our shard; likewise")
    .option("--runs <count>", "runs of each program at each size", parseRuns, 3)
    .addHelpText("after", EXAMPLES)
    .action(bench)
    .parseAsync();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
