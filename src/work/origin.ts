// Who counted a piece, as a line of printable ASCII: the release, the runtime, the kind of CPU and
// the machine. The machine comes last, where earlier releases take it for part of the CPU.

import { readFileSync } from "node:fs";
import { cpus, hostname } from "node:os";
import { digest } from "./names.ts";
import { RELEASE } from "./release.generated.ts";

export const ORIGIN = /^[!-~]{1,64} [!-~]{1,64} [!-~][ -~]{0,199}$/;

export interface Origin {
  /** The package's version, then a hash of the code that counts. */
  readonly release: string;
  readonly runtime: string;
  readonly cpu: string;
  /** Eight hexadecimal digits. Work saved by release 0.2.0 has none. */
  readonly machine?: string;
}

export function localOrigin(): string {
  const model =
    cpus()[0]
      ?.model.replace(/[^!-~]+/g, " ")
      .trim()
      .slice(0, 150) || "unknown";
  return `${RELEASE} node-${process.versions.node} ${process.arch} ${model} machine=${localMachine()}`;
}

/** The name tells apart the clones of one disk image. The system's id keeps it from being guessed. */
export function localMachine(): string {
  let systemId = "";
  try {
    systemId = readFileSync("/etc/machine-id", "utf8");
  } catch {
    // Only Linux has one.
  }
  return digest(["nqueens", systemId, hostname()]).slice(0, 8);
}

export function readOrigin(text: string): Origin {
  const [release, runtime, ...cpu] = text.replace(/ machine=\w+$/, "").split(" ");
  return { release, runtime, cpu: cpu.join(" "), machine: machineOf(text) };
}

export function machineOf(origin = ""): string | undefined {
  return / machine=(\w+)$/.exec(origin)?.[1];
}
