import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { scratch } from "../support/checkpoints.ts";
import { COMMAND, run, start, startNqueens } from "../support/process.ts";

test("a count outlives a hang-up and a cluster's warnings, and opens no debugger", async () => {
  const checkpoint = scratch();
  await startNqueens(["19", "--shard", "1/31", "--checkpoint", checkpoint]).ended;
  const counting = startNqueens(["19", "--checkpoint", checkpoint]);
  await counting.says("resuming");
  for (const signal of ["SIGHUP", "SIGUSR1", "SIGUSR2"] as const) counting.kill(signal);
  const { status, stdout, stderr } = await counting.ended;
  expect({ status, stdout }).toEqual({ status: 0, stdout: "4968057848\n" });
  expect(stderr).not.toMatch(/debugger|inspector/i);
});

const WITH_NOTICES = [COMMAND, "4..16", "--queen", "a1,b2", "--json"];

test.each(["2> /dev/full", "2>&-"])("a count outlives stderr under %s", (redirection) => {
  const { status, stdout } = run("sh", [
    "-c",
    `"$@" ${redirection}`,
    "sh",
    process.execPath,
    ...WITH_NOTICES,
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toHaveLength(13);
});

test("a count outlives the reader of its stderr", async () => {
  const child = spawn(process.execPath, WITH_NOTICES);
  const stdout = child.stdout.toArray();
  child.stderr.destroy();
  expect(await once(child, "close")).toEqual([0, null]);
  expect(JSON.parse((await stdout).join(""))).toHaveLength(13);
});

test("a checkpointed count leaves the caller's signals as they were", async () => {
  const source = `
    import { count, totalNQueens } from "nqueens";
    await count(8, { checkpoint: ${JSON.stringify(scratch())} });
    console.log("handlers:", process.eventNames().filter((name) => /^SIG(?!WINCH)/.test(String(name))));
    totalNQueens(25);`;
  const host = start(process.execPath, ["--input-type=module", "-e", source]);
  await host.says("handlers: []");
  expect((await host.kill("SIGTERM")).status).toBe(null);
});

test("running out of memory is named", () => {
  const { status, stderr } = run(process.execPath, ["--wasm-max-mem-pages=20", COMMAND, "18"]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: .*out of memory[^\n]*\n$/);
});
