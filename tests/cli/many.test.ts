import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/checkpoints.ts";
import { useDelays } from "../support/delays.ts";
import { COMMAND, nqueens, startNqueens } from "../support/process.ts";

const BOARDS = '{"id": "Gauß", "size": 4, "queens": ["a2"]}\n\n{"id": 2, "size": 3}\n';
const COUNTS = '{"id":"Gauß","n":4,"count":"1"}\n{"id":2,"n":3,"count":"0"}\n';
/** `solve` neither solves nor refutes it. */
const UNDECIDED = {
  size: 100,
  diagonals: Array.from({ length: 99 }, (_, at) => ({ direction: "rising", index: 2 * at + 1 })),
};

function piped(input, line, env = {}) {
  const options = { input, encoding: "utf8", env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [COMMAND, ...line.split(" ")], options);
}

function fileOf(text) {
  const file = scratch("boards.jsonl");
  writeFileSync(file, text);
  return file;
}

test.each([
  ["count", COUNTS],
  [
    "solve",
    '{"id":"Gauß","n":4,"kind":"solution","solution":[1,3,0,2]}\n{"id":2,"n":3,"kind":"none"}\n',
  ],
  ["approx", COUNTS.replaceAll('"count"', '"kind":"exact","count"')],
])("%s answers a line for each board", (command, stdout) => {
  expect(piped(BOARDS, `${command} --boards - --threads 2`)).toMatchObject({ status: 0, stdout });
});

test.each([
  ["CRLF and a byte order mark", `\ufeff${BOARDS.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${BOARDS}`, "utf16le")],
  ["no last line break", BOARDS.trim()],
  ["a line longer than a block", BOARDS.replace("{", `{${" ".repeat(200_000)}`)],
])("a file with %s gives the same", (_, bytes) => {
  expect(nqueens("--boards", fileOf(bytes))).toMatchObject({ status: 0, stdout: COUNTS });
});

test("a bad line gets an error with its number and id, the rest go on, and the exit code is 2", () => {
  const { status, stdout, stderr } = piped(
    `\n{"id": 1, "size": 8, "queens": ["b9"]}\n${BOARDS}`,
    "--boards -",
  );
  expect(stdout).toBe(`{"id":1,"line":2,"error":"b9 is off the 8 x 8 board, a1 to h8"}\n${COUNTS}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining("stdin has 1 bad line")]);
});

test("a program can ask one board at a time, and closing the output ends it quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "--boards", "-"]);
  onTestFinished(() => void child.kill());
  let stderr = "";
  child.stderr.on("data", (data) => {
    stderr += data;
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [n, count] of [
    [8, "92"],
    [17, "95815104"],
    [6, "4"],
  ]) {
    child.stdin.write(`{"size": ${n}}\n`);
    expect(JSON.parse((await answers.next()).value)).toEqual({ n, count });
  }
  await once(child.stdout.destroy(), "close");
  child.stdin.write("4\n");
  expect((await once(child, "close"))[0]).toBe(0);
  expect(stderr).not.toContain("error");
});

test("a long run shows how many boards are answered, and how far a large one is", async () => {
  await startNqueens(["--boards", fileOf("4\n24\n"), "--fresh"]).says(
    "boards: 1 answered; line 2: 0.",
  );
});

test("a long run of a file shows how much of it is answered", async () => {
  const file = fileOf(`4\n${JSON.stringify(UNDECIDED)}\n`);
  await startNqueens(["solve", "--boards", file]).says("boards: 1 answered, 50.0% done");
});

test("a large board saves itself, even if it comes twice, and the saving goes at the end", () => {
  useDelays({ worthSaving: 0, autosave: 0 });
  const state = dirname(fileOf(""));
  const { status, stdout, stderr } = piped("19\n19\n", "--boards -", { XDG_STATE_HOME: state });
  expect([status, stdout]).toEqual([0, '{"n":19,"count":"4968057848"}\n'.repeat(2)]);
  expect(stderr).toContain(state);
  expect(readdirSync(state, { recursive: true }).filter((name) => name.includes("ckpt"))).toEqual(
    [],
  );
});

test.each([
  ["8 --boards -", "does not go with a size"],
  ["--boards - --queen a1", "does not go with --queen"],
  ["solve --boards - --input-format json", "does not go with --input-format"],
  ["--boards missing.jsonl", "cannot read missing.jsonl"],
  ["solve 8 --threads 2", "--threads needs --boards"],
  ["list 8 --unique --block a1", "need an empty board"],
])("%s is refused", (line, cause) => {
  expect(piped("", line)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("a single JSON board may have an id", () => {
  expect(piped(BOARDS.split("\n")[0], "--board -").stdout).toBe("1\n");
});

test("list --unique prints one solution of each class", () => {
  expect(nqueens("list", "5", "--unique", "--format", "columns").stdout).toBe(
    "0 2 4 1 3\n1 4 2 0 3\n",
  );
});
