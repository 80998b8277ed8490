import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { localThreads } from "../../src/run/cores.ts";

vi.mock("node:fs");
vi.mock("node:os", () => ({ availableParallelism: () => 64, totalmem: () => 2 ** 40 }));

const GIGABYTE = 2 ** 30;

/** A machine of 64 cores. `limits` has the files under /sys/fs/cgroup. */
function useMachine(groups, limits, constrainedMemory = 0) {
  vi.spyOn(process, "constrainedMemory").mockReturnValue(constrainedMemory);
  vi.mocked(readFileSync).mockImplementation((file) => {
    const text = file === "/proc/self/cgroup" ? groups : limits[file.split("/sys/fs/cgroup/")[1]];
    if (text === undefined) throw new Error("ENOENT");
    return `${text}\n`;
  });
}

test.each([
  ["no control groups", undefined, {}, 64],
  ["no limit", "0::/", { "cpu.max": "max 100000", "memory.max": "max" }, 64],
  ["a container's CPU quota", "0::/", { "cpu.max": "150000 100000" }, 2],
  [
    "a parent's tighter CPU quota",
    "0::/job/step",
    { "job/cpu.max": "200000 100000", "job/step/cpu.max": "800000 100000" },
    2,
  ],
  [
    "a CPU quota of version 1, mounted at the container's own group",
    "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/",
    { "cpu/cpu.cfs_quota_us": 300_000, "cpu/cpu.cfs_period_us": 100_000 },
    3,
  ],
  [
    "a parent's memory limit",
    "0::/job/step/task",
    { "job/memory.max": 3 * GIGABYTE, "job/step/task/memory.max": "max" },
    3,
  ],
  [
    "a parent that throttles below its memory limit",
    "0::/job/step",
    { "job/memory.max": 8 * GIGABYTE, "job/memory.high": 5 * GIGABYTE },
    5,
  ],
  [
    "a parent's memory limit of version 1",
    "7:memory:/slurm/job/step\n4:cpu,cpuacct:/\n0::/",
    {
      "cpu/cpu.cfs_quota_us": -1,
      "cpu/cpu.cfs_period_us": 100_000,
      "memory/slurm/job/memory.limit_in_bytes": 4 * GIGABYTE,
      "memory/slurm/job/step/memory.limit_in_bytes": "9223372036854771712",
    },
    4,
  ],
])("the default number of threads of 1 GB, with %s", (_, groups, limits, threads) => {
  useMachine(groups, limits);
  expect(localThreads(undefined, GIGABYTE)).toBe(threads);
});

test("a memory limit lowers the default to one, and only the cores lower a request", () => {
  useMachine(undefined, {}, 200 * 2 ** 20);
  expect(localThreads()).toBe(1);
  expect(localThreads(1024)).toBe(64);
});
