import fs from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { CheckpointError, count, InvalidInputError } from "nqueens";
import { audit, status } from "nqueens/node";
import { afterEach, describe, expect, test, vi } from "vitest";
import { RecordFormat } from "../../src/checkpoint/format.ts";
import { checkpointOf, linesOf, miscounted, recordsOf, scratch } from "../support/checkpoints.ts";
import { ROOT } from "../support/process.ts";

afterEach(() => vi.restoreAllMocks());

async function resume(n, checkpoint, options = {}) {
  const notices = [];
  const shares = [];
  const total = await count(n, {
    ...options,
    checkpoint,
    onNotice: (notice) => notices.push(notice),
    onProgress: ({ done }) => shares.push(done),
  });
  return { total, notices: notices.join("\n"), shares };
}

function stopAfterFirstJob(n, checkpoint) {
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && controller.abort("stopped");
  const counting = count(n, { checkpoint, signal: controller.signal, onProgress });
  return expect(counting).rejects.toBe("stopped");
}

test("stopped and resumed, n = 12 still gives 14200", async () => {
  const file = scratch();
  await stopAfterFirstJob(12, file);
  const { done } = await status([file]);
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThan(1);

  const { total, shares } = await resume(12, file, { threads: 3 });
  expect(total).toBe(14200n);
  expect(shares[0]).toBeCloseTo(done);
  expect(shares.at(-1)).toBe(1);
});

test("progress before any work is 0, not NaN", async () => {
  const file = scratch();
  const onProgress = () => {
    throw new Error("stop");
  };
  await expect(count(12, { checkpoint: file, onProgress })).rejects.toThrow("stop");
  expect(await status([file])).toMatchObject({
    done: 0,
    coreSeconds: 0,
    coreSecondsLeft: undefined,
  });
  expect((await resume(12, file)).shares[0]).toBe(0);
});

test.each([
  [0, 1n],
  [1, 1n],
  [3, 0n],
  [13, 73712n],
])("a finished file of n = %i gives its total again, and does not change", async (n, total) => {
  const file = await checkpointOf(n);
  const before = fs.readFileSync(file);
  expect((await resume(n, file)).total).toBe(total);
  expect(fs.readFileSync(file)).toEqual(before);
});

test("a file serves any chunks of its count, and only the chosen ones are summed", async () => {
  const shard = (index) => ({ shard: { index, of: 3 } });
  const file = await checkpointOf(14, shard(1));
  expect((await resume(14, file, shard(2))).total).toBe(await count(14, shard(2)));
  expect((await resume(14, file)).total).toBe(365596n);
  expect((await resume(14, file, shard(1))).total).toBe(await count(14, shard(1)));
});

test("a version 1 file resumes, and its saved sums are used", async () => {
  const fixture = join(ROOT, "tests/fixtures/version-1.ckpt");
  const file = scratch();
  fs.copyFileSync(fixture, file);
  const { total, notices } = await resume(12, file);
  expect(total).toBe(14200n);
  expect(notices).toBe("resuming: 80 pieces are already counted");
  expect(linesOf(file).slice(0, linesOf(fixture).length)).toEqual(linesOf(fixture));
  const { countedBy, totalCheck } = await status([file]);
  expect(totalCheck.passed).toBe(true);
  expect(countedBy.map(({ cpu }) => cpu?.split(" ")[0]).sort()).toEqual([process.arch, undefined]);
  expect(countedBy.find(({ cpu }) => !cpu).pieces).toBe(80);
  expect(await audit([fixture], { pieces: 80 })).toMatchObject({ passed: true });
  expect((await status([fixture, await checkpointOf(12)])).total).toBe(14200n);
});

test("a version 2 file is read whole, with who counted it", async () => {
  expect(await status([join(ROOT, "tests/fixtures/version-2.ckpt")])).toMatchObject({
    total: 4n,
    countedBy: [{ runtime: "node-20.19.0", cpu: "arm64 Cortex-A78", pieces: 7 }],
  });
});

test("any sum that fits 64 bits is written and read back", () => {
  const lines = new RecordFormat({ n: 30, board: "empty", method: "split" });
  const entry = fc.tuple(fc.nat(2 ** 30 - 1), fc.bigInt(0n, 2n ** 64n - 1n));
  fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 200, size: "max" }), (entries) => {
      const [pieces, sums] = [0, 1].map((field) => entries.map((of) => of[field]));
      const records = lines
        .write({ pieces, sums, seconds: 7 })
        .trimEnd()
        .split("\n")
        .map((line) => lines.read(line));
      expect(records.flatMap((record) => record.pieces)).toEqual(pieces);
      expect(records.flatMap((record) => record.sums)).toEqual(sums);
      expect(records.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(7);
    }),
    { seed: 52 },
  );
});

describe("damage", () => {
  test("cut off at any byte, a file resumes to the right total and is whole again", async () => {
    const file = await checkpointOf(9);
    const whole = fs.readFileSync(file);
    for (let length = 0; length < whole.length; length++) {
      fs.writeFileSync(file, whole.subarray(0, length));
      expect((await resume(9, file)).total).toBe(352n);
      expect((await resume(9, file)).notices).toMatch(/^resuming[^\n]*$/);
    }
  });

  test("a torn last record is named and recounted", async () => {
    const file = await checkpointOf(12);
    const lineCount = linesOf(file).length;
    fs.truncateSync(file, fs.statSync(file).size - 3);
    expect((await status([file])).total).toBeUndefined();
    const { total, notices } = await resume(12, file);
    expect(total).toBe(14200n);
    expect(notices).toContain(`line ${lineCount}, is torn`);
  });

  test("any changed byte of a record is named by line, and never summed", async () => {
    const file = await checkpointOf(12);
    const whole = fs.readFileSync(file);
    const anyByte = fc.integer({ min: whole.indexOf("\n") + 1, max: whole.length - 2 });
    await fc.assert(
      fc.asyncProperty(anyByte, fc.nat(255), async (at, byte) => {
        fc.pre(byte !== whole[at] && whole[at] !== 10 && byte !== 10 && byte !== 13);
        fs.writeFileSync(file, whole.with(at, byte));
        const line = whole.subarray(0, at).toString().split("\n").length;
        const { total, notices } = await resume(12, file);
        expect(total).toBe(14200n);
        expect(notices).toContain(`line ${line} is damaged`);
      }),
      { seed: 52, numRuns: 60 },
    );
  });

  test("a record pasted from another count is damage", async () => {
    const file = await checkpointOf(12, { chunks: [0] });
    fs.appendFileSync(file, `${linesOf(await checkpointOf(10))[1]}\n`);
    expect(await resume(12, file)).toMatchObject({
      total: 14200n,
      notices: expect.stringContaining("is damaged"),
    });
  });

  test("records that disagree are refused", async () => {
    const file = await checkpointOf(12);
    const { piece, line } = miscounted(12, recordsOf(file)[0]);
    fs.appendFileSync(file, `${line}\n`);
    await expect(resume(12, file)).rejects.toThrow(
      new RegExp(`piece ${piece} .* line ${linesOf(file).length} `),
    );
  });

  test.each([
    ["Windows line ends and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["blank lines and spaces", (text) => `\n${text.replaceAll("\n", "  \n\n")}`],
    ["no last line end", (text) => text.trimEnd()],
    ["itself twice", (text) => text + text],
  ])("a file saved with %s is not damaged", async (_, resave) => {
    const file = await checkpointOf(13, { shard: { index: 1, of: 2 } });
    fs.writeFileSync(file, resave(fs.readFileSync(file, "utf8")));
    expect((await resume(13, file)).total).toBe(73712n);
    expect((await resume(13, file)).notices).toMatch(/^resuming[^\n]*$/);
  });
});

describe("refusals", () => {
  const header = (n) => new RecordFormat({ n, board: "empty", method: "split" }).header();
  test.each([
    ["is for another count: n=11", header(11)],
    ["is not an nqueens checkpoint", "my thesis\n"],
    ["is not an nqueens checkpoint", "\n".repeat(5000)],
    ["has format version 3", header(12).replace("version=2", "version=3")],
    ["has a damaged header in line 1", header(11).replace("n=11", "n=12")],
  ])("a file that %s is not touched", async (cause, content) => {
    const file = scratch();
    fs.writeFileSync(file, content);
    const counting = resume(12, file);
    await expect(counting).rejects.toThrow(InvalidInputError);
    await expect(counting).rejects.toThrow(cause);
    expect(fs.readFileSync(file, "utf8")).toBe(content);
    expect(fs.readdirSync(dirname(file))).toEqual(["count.ckpt"]);
  });

  test("a folder, a path that cannot be written and a teaching method are named", async () => {
    await expect(resume(12, dirname(scratch()))).rejects.toThrow("is not a regular file");
    await expect(resume(12, scratch("no/such.ckpt"))).rejects.toThrow(/cannot write .*ENOENT/);
    await expect(resume(8, scratch(), { method: "mirror" })).rejects.toThrow(
      'must be boxes, split or search, got "mirror"',
    );
  });
});

test("a full disk gives a clear error, and what was saved is used", async () => {
  const file = scratch();
  await stopAfterFirstJob(13, file);
  const { done } = await status([file]);
  const append = fs.appendFileSync;
  vi.spyOn(fs, "appendFileSync").mockImplementationOnce((descriptor, text) => {
    append(descriptor, text.slice(0, 20));
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { syscall: "write" });
  });
  const counting = resume(13, file);
  await expect(counting).rejects.toThrow(CheckpointError);
  await expect(counting).rejects.toThrow(/cannot save to .*no space left/);
  const { total, shares } = await resume(13, file);
  expect(total).toBe(73712n);
  expect(shares[0]).toBeCloseTo(done);
});

test("a file that is replaced during the count is an error, not a silent loss", async () => {
  const file = scratch();
  function replace() {
    fs.copyFileSync(file, `${file}.copy`);
    fs.renameSync(`${file}.copy`, file);
  }
  const counting = count(13, { checkpoint: file, onProgress: ({ done }) => done > 0 && replace() });
  await expect(counting).rejects.toThrow("was replaced or removed");
  expect((await resume(13, file)).total).toBe(73712n);
});
