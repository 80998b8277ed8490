import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { count } from "../../src/index.ts";
import { linesOf, miscounted, scratch } from "../support/checkpoints.ts";
import { COMMAND, eventually, nqueens, run, startNqueens } from "../support/process.ts";

const hasRecords = (file) => eventually(() => expect(linesOf(file).length).toBeGreaterThan(1));

test("a killed count resumes after its lock has gone stale, on other threads", async () => {
  const file = scratch();
  const killed = startNqueens(["19", "--checkpoint", file, "--threads", "1"]);
  await hasRecords(file);
  expect((await killed.kill()).stdout).toBe("");
  expect(existsSync(`${file}.lock`)).toBe(true);

  const { status, stdout, stderr } = nqueens("19", "--checkpoint", file, "--threads", "2");
  expect({ status, stdout }).toEqual({ status: 0, stdout: "4968057848\n" });
  expect(stderr).toMatch(/is locked; waiting[\s\S]*resuming: \d+ pieces/);
  expect(readdirSync(dirname(file))).toEqual(["count.ckpt"]);
});

test("a second writer is refused and adds nothing, and Ctrl-C frees the lock", async () => {
  const file = scratch();
  const first = startNqueens(["23", "--checkpoint", file, "--threads", "1"]);
  await eventually(() => expect(linesOf(file)[0]).toContain("n=23"));
  const second = await startNqueens(["23", "--chunks", "4000", "--checkpoint", file]).ended;
  expect(second).toMatchObject({ status: 1, stdout: "" });
  expect(second.stderr).toContain("is in use by another count");

  await first.kill("SIGINT");
  expect(nqueens("merge", file, "--chunks", "4000").stderr).toContain("no total");
  expect(existsSync(`${file}.lock`)).toBe(false);
});

test("a suspended writer that has lost its lock leaves the new holder's alone", async () => {
  const file = scratch();
  const args = ["23", "--checkpoint", file, "--threads", "1"];
  const first = startNqueens(args);
  await eventually(() => expect(linesOf(file)[0]).toContain("n=23"));
  first.kill("SIGSTOP");
  const firstLock = statSync(`${file}.lock`).mtimeMs;
  startNqueens(args);
  await eventually(() => expect(statSync(`${file}.lock`).mtimeMs).toBeGreaterThan(firstLock));

  first.kill("SIGTERM");
  await first.kill("SIGCONT");
  expect(existsSync(`${file}.lock`)).toBe(true);
});

test("a file that may grow no more gives one clear line, and resumes", () => {
  const file = scratch();
  const args = [process.execPath, COMMAND, "16", "--checkpoint", file];
  const { status, stdout, stderr } = run("sh", ["-c", 'ulimit -f 16; exec "$@"', "sh", ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(/^error: cannot save to .*EFBIG.*\n$/);
  const resumed = nqueens("16", "--checkpoint", file);
  expect(resumed.stdout).toBe("14772512\n");
  expect(resumed.stderr).toContain("resuming");
});

const statePath = (stderr) => /saving progress to (.*);/.exec(stderr)[1];

test("a long count saves by itself, with all that it did before", async () => {
  const env = { XDG_STATE_HOME: dirname(scratch()) };
  const counting = startNqueens(["22", "--threads", "1"], env);
  await counting.says("saving progress to");
  const file = statePath((await counting.kill("SIGINT")).stderr);
  expect(JSON.parse(nqueens("status", file, "--json").stdout).coreSeconds).toBeGreaterThan(2);

  const again = startNqueens(["22"], env);
  await again.says("resuming");
  await again.kill("SIGINT");
});

// Only Linux and its kin let a test choose the state folder.
test.skipIf(["darwin", "win32"].includes(process.platform))(
  "the saved file is ignored by --fresh, survived if foreign, and removed when done",
  async () => {
    const env = { XDG_STATE_HOME: dirname(scratch()) };
    const file = join(env.XDG_STATE_HOME, "nqueens/split-19-whole.ckpt");
    mkdirSync(dirname(file));
    const nineteen = (...flags) => startNqueens(["19", ...flags], env).ended;

    writeFileSync(file, "something else\n");
    expect(await nineteen()).toMatchObject({
      stdout: "4968057848\n",
      stderr: expect.stringContaining("without saving"),
    });
    expect(readFileSync(file, "utf8")).toBe("something else\n");

    writeFileSync(file, "");
    await count(19, { checkpoint: file, shard: { index: 1, of: 7 } });
    const saved = readFileSync(file);
    expect((await nineteen("--fresh")).stderr).not.toContain("resuming");
    expect(readFileSync(file)).toEqual(saved);

    const [header, ...records] = linesOf(file);
    writeFileSync(file, `${[header, miscounted(19, records[0]).line, ...records].join("\n")}\n`);
    expect(await nineteen()).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("disagree"),
    });
    writeFileSync(file, saved);

    expect(await nineteen()).toMatchObject({
      stdout: "4968057848\n",
      stderr: expect.stringContaining("resuming"),
    });
    expect(readdirSync(dirname(file))).toEqual([]);
  },
);
