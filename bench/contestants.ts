// Runs one program once. Both sides go through the shell, so both pay for starting it.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Run {
  readonly seconds: number;
}

export interface OurRun extends Run {
  readonly sum: bigint;
  readonly peakBytes: number;
}

const quotedPath = (path: string) => JSON.stringify(fileURLToPath(new URL(path, import.meta.url)));

const NQUEENS = `node --require ${quotedPath("report-memory.cjs")} ${quotedPath("../dist/cli/main.js")}`;

/** A template like a rival's. The flags' values have passed the command's own parser. */
export function ourCommand(flags: Record<string, string | undefined>): string {
  const args = Object.entries(flags)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name} ${value}`);
  return [NQUEENS, "{n} --json --fresh", ...args].join(" ");
}

/** `args` make the command print a count as JSON. */
export function runOursWith(args: string): OurRun {
  return runOurs(`${NQUEENS} ${args}`, 0);
}

export function runOurs(template: string, n: number): OurRun {
  const { seconds, stdout, stderr } = runTemplate(template, n);
  const { count, sum } = JSON.parse(stdout);
  const peakBytes = Number(/^peak bytes: (\d+)$/m.exec(stderr)?.[1]);
  return { seconds, sum: BigInt(count ?? sum), peakBytes };
}

/** Rivals word their output as they like, so the result may be any whole number on stdout. */
export function runRival(template: string, n: number, expected: bigint): Run {
  const { seconds, stdout } = runTemplate(template, n);
  const numbers = stdout.match(/\d+(\.\d+)?/g);
  if (!numbers?.includes(`${expected}`)) {
    throw new Error(`n = ${n}: the rival printed ${JSON.stringify(stdout)}, not ${expected}`);
  }
  return { seconds };
}

function runTemplate(template: string, n: number) {
  const command = template.replaceAll("{n}", `${n}`);
  const startedAt = performance.now();
  const { error, status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`${command} failed: ${error?.message ?? stderr.trim()}`);
  return { seconds, stdout, stderr };
}
