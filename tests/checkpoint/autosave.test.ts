import fs from "node:fs";
import { dirname, join } from "node:path";
import { count } from "nqueens";
import { status } from "nqueens/node";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { Autosave } from "../../src/checkpoint/autosave.ts";
import { split } from "../../src/engines/split/index.ts";
import { Ledger } from "../../src/work/ledger.ts";
import { checkpointOf, linesOf, miscounted, scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { COMMAND, eventually, nqueens, run, runModule, startNqueens } from "../support/process.ts";

const Q18 = "666090624\n";
const NAME = "split-18-whole.ckpt";

let folder: string;
let temporary: string;
const saved = (inFolder = folder) =>
  fs.readdirSync(inFolder).filter((name) => name.endsWith(".ckpt"));
const hasRecords = (file) => eventually(() => expect(linesOf(file).length).toBeGreaterThan(1));
const inShell = (script, ...args) =>
  run("sh", ["-c", script, "sh", process.execPath, COMMAND, ...args]);

/** All of n = 18 but its lightest chunks, so that a run ends at once. */
let nearlyDone: Promise<string> | undefined;
async function plant(file = join(folder, NAME), change = (text) => text) {
  nearlyDone ??= checkpointOf(18).then((whole) => `${linesOf(whole).slice(0, -2).join("\n")}\n`);
  fs.mkdirSync(dirname(file), { recursive: true });
  fs.writeFileSync(file, change(await nearlyDone));
  return file;
}

async function resumedSaver() {
  const subject = { n: 18, board: "empty", method: "split" };
  const ledger = new Ledger(split.numbering.pieces(emptyPuzzle(18)));
  const saver = new Autosave("split-18-whole", subject, ledger, () => {});
  await saver.resume();
  return saver;
}

beforeEach(() => {
  const home = dirname(scratch());
  [folder, temporary] = [join(home, "nqueens"), join(home, `nqueens-${process.getuid()}`)];
  useDelays({ worthSaving: 0, autosave: 20 });
  vi.stubEnv("XDG_STATE_HOME", home);
  vi.stubEnv("TMPDIR", home);
});

test("a count saves all that it did before, says where, resumes, and tidies up", async () => {
  useDelays({ worthSaving: 0, autosave: 3_600_000 });
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const stop = new AbortController();
  let doneBefore = 0;
  const counting = count(18, {
    autosave: true,
    signal: stop.signal,
    onNotice: (notice) => stop.abort(notice),
    onProgress({ done }) {
      doneBefore ||= done;
      if (done > 0) vi.advanceTimersByTime(3_600_000);
    },
  });
  await expect(counting).rejects.toContain(`saving progress to ${join(folder, NAME)}`);
  expect((await status([join(folder, NAME)])).done).toBeGreaterThan(0.9 * doneBefore);
  expect(nqueens("18")).toMatchObject({ stdout: Q18, stderr: expect.stringContaining("resuming") });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("--fresh neither reads nor removes the file", async () => {
  const file = await plant();
  const before = fs.readFileSync(file);
  expect((await startNqueens(["18", "--fresh"]).ended).stderr).not.toMatch(/resuming|saving/);
  expect(fs.readFileSync(file)).toEqual(before);
});

test("records that disagree are refused", async () => {
  await plant(undefined, (text) => `${text}${miscounted(18, text.split("\n")[2]).line}\n`);
  expect(nqueens("18")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("disagree"),
  });
});

describe("saved work stays until its result is written", () => {
  test.each([["18"], ["18 --unique"], ["symmetry 18 --json"]])(
    "by nqueens %s, to a full disk",
    async (line) => {
      const file = await plant();
      const { status: code, stderr } = inShell('"$@" > /dev/full', ...line.split(" "));
      expect(code).toBe(1);
      expect(stderr).toMatch(/error: cannot write the result: ENOSPC/);
      expect((await status([file])).total).toBe(666090624n);
    },
  );

  test("to a closed pipe, even if the count was too short to have saved itself", async () => {
    useDelays({ worthSaving: 0, autosave: 3_600_000 });
    expect(inShell('"$@" | true', "18").stderr).toContain("saving progress to");
    expect(nqueens("merge", join(folder, NAME)).stdout).toBe(Q18);
  });

  test("for the earlier sizes of a range", async () => {
    const file = await plant();
    const counting = startNqueens(["18..23", "--json"]);
    await counting.says(`saving progress to ${file}`);
    await counting.says("split-19-whole");
    await counting.kill("SIGINT");
    expect((await status([file])).total).toBe(666090624n);
  });

  test("by a caller of the library who gives a promise", async () => {
    await plant();
    let stored = (_) => {};
    const autosave = new Promise((resolve) => {
      stored = resolve;
    });
    const total = await count(18, { autosave });
    expect(saved()).toEqual([NAME]);
    stored(total);
    await eventually(() => expect(fs.readdirSync(folder)).toEqual([]));
  });
});

describe("a count ends up being saved", () => {
  test("beside a file of another kind, which is left alone", async () => {
    const file = await plant(undefined, () => "something else\n");
    const { stdout, stderr } = nqueens("18");
    expect(stdout).toBe(Q18);
    expect(stderr).toMatch(
      /is not an nqueens checkpoint[\s\S]*saving progress to .*whole\.2\.ckpt/,
    );
    expect(saved()).toEqual([NAME]);
    expect(fs.readFileSync(file, "utf8")).toBe("something else\n");
  });

  test("beside a file with a damaged header, whose records it takes over", async () => {
    await plant(undefined, (text) => text.replace("board", "bo?rd"));
    expect(inShell('"$@" > /dev/full', "18").stderr).toMatch(/damaged header[\s\S]*resuming/);
    expect(nqueens("merge", join(folder, "split-18-whole.2.ckpt")).stdout).toBe(Q18);
    expect(nqueens("18").stdout).toBe(Q18);
    expect(saved()).toEqual([]);
  });

  test("by each of two runs of it, in a file of its own", async () => {
    const args = ["22", "--threads", "1"];
    const first = startNqueens(args);
    await first.says("saving progress to");
    const second = startNqueens(args);
    await second.says("saving progress to");
    const files = ["boxes-22-whole.ckpt", "boxes-22-whole.2.ckpt"].map((name) =>
      join(folder, name),
    );
    for (const file of files) await hasRecords(file);
    await Promise.all([first.kill(), second.kill()]);
    expect(saved()).toHaveLength(2);
    for (const file of files) expect((await status([file])).done).toBeGreaterThan(0);
  });

  test("without overwriting what another run has saved since it began", async () => {
    const [own, other] = [await plant(), await plant(join(folder, "split-18-whole.2.ckpt"))];
    const saver = await resumedSaver();
    for (const file of [own, other]) fs.appendFileSync(file, "the work of another run\n");
    saver.append({ pieces: [], sums: [], seconds: 0 });
    expect(saved()).toHaveLength(3);
    for (const file of [own, other]) expect(linesOf(file).at(-1)).toBe("the work of another run");
  });

  test("when its file is removed after the last job, and its result is then lost", async () => {
    const file = await plant();
    const { done } = await status([file]);
    const saver = await resumedSaver();
    fs.rmSync(file);
    saver.saveAndStop();
    expect((await status([file])).done).toBe(done);
  });

  test("again, when its file is removed", async () => {
    const file = join(folder, "split-21-whole.ckpt");
    startNqueens(["21"]);
    await hasRecords(file);
    const { done } = await status([file]);
    fs.rmSync(folder, { recursive: true });
    await eventually(async () => expect((await status([file])).done).toBeGreaterThan(done));
  });

  test("in the temporary folder, and resumes from there", async () => {
    fs.writeFileSync(folder, "in the way");
    expect(inShell('"$@" > /dev/full', "18").stderr).toContain(
      `saving progress to ${join(temporary, NAME)}`,
    );
    expect(nqueens("18")).toMatchObject({
      stdout: Q18,
      stderr: expect.stringContaining("resuming"),
    });
    expect(saved(temporary)).toEqual([]);
  });

  test("later, if no place will take it now", async () => {
    for (const path of [folder, temporary]) fs.writeFileSync(path, "in the way");
    const counting = startNqueens(["23"]);
    await counting.says("not saved for now");
    fs.rmSync(folder);
    await counting.says(`saving progress to ${folder}`);
  });
});

test("a temporary folder that others can write to is not trusted", async () => {
  await plant(join(temporary, NAME));
  fs.chmodSync(temporary, 0o777);
  const { stderr } = nqueens("18");
  expect(stderr).toContain("saving progress to");
  expect(stderr).not.toContain("resuming");
});

test("on macOS, work moves out of the logs folder", async () => {
  const home = dirname(folder);
  vi.stubEnv("HOME", home);
  const former = await plant(join(home, "Library/Logs/nqueens", NAME));
  const notices = runModule(`
    import { count } from "nqueens";
    Object.defineProperty(process, "platform", { value: "darwin" });
    let saving;
    const autosave = new Promise((resolve) => (saving = resolve));
    const onNotice = (notice) => (console.log(notice), notice.startsWith("saving") && saving());
    console.log(await count(18, { autosave, onNotice }));`);
  for (const text of [
    "resuming",
    `to ${home}/Library/Application Support/nqueens/`,
    "666090624n",
  ]) {
    expect(notices).toContain(text);
  }
  expect(fs.existsSync(former)).toBe(false);
});

test("with no home, a checkpoint and an autosave both work", () => {
  vi.stubEnv("XDG_STATE_HOME", undefined);
  const output = runModule(`
    import os from "node:os";
    import { syncBuiltinESMExports } from "node:module";
    os.homedir = () => { throw new Error("uv_os_homedir returned ENOENT"); };
    syncBuiltinESMExports();
    const { count } = await import("nqueens");
    console.log(await count(12, { checkpoint: ${JSON.stringify(scratch())} }));
    const stop = new AbortController();
    await count(23, { autosave: true, signal: stop.signal, onNotice: (notice) => stop.abort(notice) }).catch(console.log);`);
  expect(output).toContain(`14200n\nsaving progress to ${temporary}/`);
});

test("an onNotice that throws when saving begins rejects the count", async () => {
  const error = new Error("from the caller");
  const onNotice = () => {
    throw error;
  };
  await expect(count(23, { autosave: true, onNotice })).rejects.toBe(error);
});

test("the autosave of symmetry is gone when it resolves", async () => {
  await plant();
  runModule('await (await import("nqueens")).symmetry(18, { autosave: true }); process.exit();');
  expect(saved()).toEqual([]);
});

test("resuming keeps the file's name, its work and its time, and drops its damage", async () => {
  const file = await plant(undefined, (text) => `${text}half a rec`);
  const before = await status([file]);
  const stop = new AbortController();
  const options = { autosave: true, signal: stop.signal, onProgress: () => stop.abort("stopped") };
  await expect(count(18, options)).rejects.toBe("stopped");
  expect(saved()).toEqual([NAME]);
  const after = await status([file], { onNotice: expect.unreachable });
  expect(after.chunkSums).toEqual(before.chunkSums);
  expect(after.countedBy).toEqual(before.countedBy);
  // A record's time is rounded up to a millisecond.
  expect(after.coreSeconds).toBeGreaterThan(0.99 * before.coreSeconds);
  expect(after.coreSeconds).toBeLessThan(before.coreSeconds + linesOf(file).length / 1000);
});
