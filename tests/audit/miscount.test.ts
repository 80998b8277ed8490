// What happens when the kernel is faulty, or a saved sum is wrong.

import fs from "node:fs";
import { dirname, join } from "node:path";
import { count, MiscountError } from "nqueens";
import { audit, status } from "nqueens/node";
import { expect, test, vi } from "vitest";
import { KERNELS } from "../../src/engines/kernels.generated.ts";
import { newKernel } from "../../src/engines/split/bridge.ts";
import { sumRowSets } from "../../src/engines/split/sum.ts";
import { checkTotal, PUBLISHED_COUNTS } from "../../src/published.ts";
import { checkpointOf, linesOf, miscounted, recordsOf, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { emptyLayout } from "../support/layouts.ts";
import { nqueens, ROOT, run, start } from "../support/process.ts";
import { startRedis } from "../support/redis.ts";

/** A copy of the command, as a compiler would leave it that took one vector instruction for another. */
function faultyCommand() {
  const [saturatingAdd, maximum] = ["\xfd\x70", "\xfd\x79"];
  const faulty = btoa(atob(KERNELS.split).replaceAll(saturatingAdd, maximum));
  const folder = dirname(scratch());
  fs.symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  for (const name of ["dist", "package.json"])
    fs.cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of fs.readdirSync(join(folder, "dist/chunks"))) {
    const file = join(folder, "dist/chunks", name);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(KERNELS.split, faulty));
  }
  return join(folder, "dist/cli/main.js");
}

test("a faulty kernel is caught before its job is saved", () => {
  const file = scratch();
  expect(run(process.execPath, [faultyCommand(), "21", "--checkpoint", file])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: a spot check failed/m),
  });
  expect(recordsOf(file)).toEqual([]);
});

test("a faulty worker ends, and so does the count that it served", async () => {
  const { address: queue } = await startRedis();
  const worker = start(process.execPath, [faultyCommand(), "worker", "--queue", queue]);
  await expect(count(21, { queue, autosave: false })).rejects.toThrow(MiscountError);
  expect(await worker.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a spot check failed"),
  });
});

test.each([0, 1])("even the shortest job checks a cell of color %i", (color) => {
  const sound = newKernel();
  const offByOne = ({ sum, counts }) => ({ sum, counts: counts.with(color, counts[color] + 1) });
  const kernel = { ...sound, sum: (...args) => sound.sum(...args).map(offByOne) };
  expect(() => sumRowSets(emptyLayout(8), [0b0110_1100], { kernel })).toThrow(
    `for color ${color},`,
  );
});

async function withWrongSum(by) {
  const file = await checkpointOf(14);
  const [record] = recordsOf(file);
  const lines = linesOf(file).map((line) =>
    line === record ? miscounted(14, line, by).line : line,
  );
  fs.writeFileSync(file, `${lines.join("\n")}\n`);
  return file;
}

test.each([1n, 8n])("a total that is %i too high is no result", async (by) => {
  const file = await withWrongSum(by);
  const message = `the total ${365596n + by} for n = 14 is wrong`;
  for (const args of [
    ["merge"],
    ["merge", "--shard", "1/1"],
    ["14", "--shard", "1/1", "--checkpoint"],
    ["14", "--checkpoint"],
    ["14", "--unique", "--checkpoint"],
  ]) {
    expect(nqueens(...args, file)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  }
  for (const flags of [[], ["--json"]]) {
    expect(nqueens("status", file, ...flags)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(message),
    });
  }
  expect(await status([file])).toMatchObject({ total: undefined, totalCheck: { passed: false } });
  expect((await audit([file], { seconds: 0 })).mismatches.join()).toContain(message);
  expect(nqueens("merge", file, "--export", "chunks")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("4095 0 0 ok"),
  });
});

test("the autosave of a wrong total is kept", async () => {
  const home = dirname(scratch());
  const autosave = join(home, "nqueens/split-14-whole.ckpt");
  fs.cpSync(await withWrongSum(8n), autosave);
  useDelays({ worthSaving: 0 });
  vi.stubEnv("XDG_STATE_HOME", home);
  expect(nqueens("14").stderr).toContain("is wrong");
  expect((await status([autosave])).gaps).toEqual([]);
});

test("every published count passes, and an unconfirmed or unknown one is held to its remainder", () => {
  for (const [n, total] of PUBLISHED_COUNTS.entries())
    expect(checkTotal(n, total).passed).toBe(true);
  const reported = 28898919943828158328n;
  expect(checkTotal(29, reported)).toMatchObject({
    passed: true,
    message: expect.stringContaining("It equals"),
  });
  const differing = checkTotal(29, reported + 8n);
  expect(differing.passed).toBe(true);
  expect(differing.message).toContain(
    `differs from the published but unconfirmed value, ${reported}`,
  );
  expect(checkTotal(29, reported + 4n).passed).toBe(false);
  expect([8n, 12n].map((total) => checkTotal(30, total).passed)).toEqual([true, false]);
});
