// How many threads this machine, or the container on it, can keep busy.

import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { posix } from "node:path";
import { USUAL_BYTES_PER_THREAD } from "../work/work.ts";

/** Never more than the cores. Unless a number is asked for, also within the memory and a container's limits. */
export function localThreads(asked?: number, bytesPerThread = USUAL_BYTES_PER_THREAD): number {
  const fitting = (): number => Math.floor(memoryLimit() / bytesPerThread);
  return Math.min(
    availableParallelism(),
    asked ?? Math.max(1, Math.min(Math.ceil(cpuQuota()), fitting())),
  );
}

/** In cores. Node 20 ignores it. */
function cpuQuota(): number {
  return tightestLimit("cpu", (read) => {
    const inVersion1 = (): string => `${read("cpu.cfs_quota_us")} ${read("cpu.cfs_period_us")}`;
    const [quota, period] = (read("cpu.max") || inVersion1()).split(" ");
    return [Number(quota) / Number(period)];
  });
}

/** In bytes. Node reads only the process's own control group, and Slurm limits a parent. */
function memoryLimit(): number {
  const ofGroups = tightestLimit("memory", (read) =>
    ["memory.max", "memory.high", "memory.limit_in_bytes"].map((file) => Number(read(file))),
  );
  return Math.min(ofGroups, process.constrainedMemory() || Infinity, totalmem());
}

/** Of this process's control group and its parents, in either version of those. */
function tightestLimit(
  controller: string,
  limitsOf: (read: (file: string) => string) => number[],
): number {
  const groups = readOrEmpty("/proc/self/cgroup");
  const inVersion1 = new RegExp(`^\\d+:(?:[^:]*,)?${controller}(?:,[^:]*)?:(.*)$`, "m").exec(
    groups,
  );
  let group = (inVersion1 ?? /^0::(.*)$/m.exec(groups))?.[1];
  let least = Infinity;
  while (group) {
    const folder = posix.join("/sys/fs/cgroup", inVersion1 ? controller : "", group);
    const limits = limitsOf((file) => readOrEmpty(posix.join(folder, file)));
    // No limit is written as "max" or -1.
    least = Math.min(least, ...limits.filter((limit) => limit > 0));
    group = group === "/" ? undefined : posix.dirname(group);
  }
  return least;
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
