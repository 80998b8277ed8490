import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { cpuQuota, localThreads } from "../../src/run/cores.ts";
import { scratch } from "../support/checkpoints.ts";

afterEach(() => vi.restoreAllMocks());

test.each([
  ["no control groups", {}, Infinity],
  ["no limit", { "proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "max 100000\n" }, Infinity],
  [
    "a container's limit",
    { "proc/self/cgroup": "0::/\n", "sys/fs/cgroup/cpu.max": "150000 100000\n" },
    1.5,
  ],
  [
    "a parent's tighter limit",
    {
      "proc/self/cgroup": "0::/job/step\n",
      "sys/fs/cgroup/job/cpu.max": "200000 100000\n",
      "sys/fs/cgroup/job/step/cpu.max": "800000 100000\n",
    },
    2,
  ],
  [
    "version 1, mounted at the container's own group",
    {
      "proc/self/cgroup": "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/\n",
      "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "300000\n",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n",
    },
    3,
  ],
])("the CPU quota with %s", (_, files, cores) => {
  const root = dirname(scratch());
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(cpuQuota(root)).toBe(cores);
});

test("a memory limit lowers the default, and only the cores lower a request", () => {
  vi.spyOn(process, "constrainedMemory").mockReturnValue(200 * 2 ** 20);
  expect(localThreads()).toBe(1);
  expect(localThreads(1024)).toBe(availableParallelism());
});
