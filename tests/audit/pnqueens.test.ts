import { writeFileSync } from "node:fs";
import { audit } from "nqueens/node";
import { expect, test } from "vitest";
import { emptyPuzzle } from "../../src/board/puzzle.ts";
import { layoutOf } from "../../src/engines/split/pieces/layout.ts";
import { recountSwapped } from "../../src/engines/split/swapped.ts";
import { checkTotal } from "../../src/published.ts";
import { scratch } from "../support/checkpoints.ts";
import { colorCounts, orbit, plainRowSets } from "../support/plain-split.ts";
import { nqueens } from "../support/process.ts";

const HEADER = "n,rowset_hex,weight,count";

function plainCount(n, rows) {
  const all = 2 ** n - 1;
  const odd = colorCounts(n, 1, all - rows);
  let count = 0;
  for (const [columns, even] of colorCounts(n, 0, rows))
    count += even * (odd.get(all - columns) ?? 0);
  return count;
}

const lineOf = (n, rows) =>
  [n, rows.toString(16).padStart(8, "0"), orbit(n, rows).size, plainCount(n, rows)].join();
const linesOf = (n) => plainRowSets(n).map((rows) => lineOf(n, rows));
const textOf = (lines) => `# n=any\n${HEADER}\n${lines.join("\n")}\n`;

function written(text, name = "records.csv") {
  const file = scratch(name);
  writeFileSync(file, text);
  return file;
}

async function audited(...texts) {
  const notices = [];
  const options = { seconds: 100, threads: 1, onNotice: (notice) => notices.push(notice) };
  return {
    ...(await audit(
      texts.map((text) => written(text)),
      options,
    )),
    notices,
  };
}

/** The last has a count of two digits. */
const LINES = linesOf(11).sort((a, b) => a.split(",")[3] - b.split(",")[3]);
const TEXT = textOf(LINES);
const WHOLE = {
  passed: true,
  piecesRecounted: LINES.length,
  totalCheck: { passed: true },
  notices: [],
};

test.each([
  [1, 1],
  [8, 92],
  [12, 14200],
])("a whole file of n = %i is recounted and added up", (n, total) => {
  const lines = linesOf(n);
  const { status, stdout } = nqueens("audit", written(textOf(lines)), "--seconds", "100");
  expect(status).toBe(0);
  expect(stdout).toContain(`recounted ${lines.length} of ${lines.length} `);
  expect(stdout).toContain(`the total ${total} for n = ${n} passes`);
});

test.each([11, 12])("the kernel's recount of n = %i has no weights either", (n) => {
  const layout = layoutOf({ ...emptyPuzzle(n), isEmpty: false });
  for (const rows of plainRowSets(n))
    expect(recountSwapped(layout, rows).sum).toBe(BigInt(plainCount(n, rows)));
});

test.each([
  ["Windows line ends and a byte order mark", [`\ufeff${TEXT.replaceAll("\n", "\r\n")}`]],
  ["UTF-16", [Buffer.from(`\ufeff${TEXT}`, "utf16le")]],
  ["capitals", [TEXT.toUpperCase()]],
  [
    "quotes and semicolons",
    [TEXT.replace(/\w+/g, '"$&"').replaceAll(",", ";").replace('"n"=', "")],
  ],
  ["no last line end", [TEXT.trimEnd()]],
  ["six columns", [textOf(LINES.map((line) => `${line},7,9`)).replace(HEADER, `${HEADER},a,b`)]],
  ["headers and lines repeated", [`${TEXT}\n${textOf(LINES.toReversed())}`]],
  ["several parts", [textOf(LINES.slice(0, 50)), textOf(LINES.slice(40))]],
])("a file with %s is the same", async (_, texts) => {
  expect(await audited(...texts)).toMatchObject(WHOLE);
});

test("a part is audited whatever its name, and has no total", () => {
  const part = written(`${LINES.slice(-9).join("\n")}\n`, "xab");
  const { status, stdout } = nqueens("audit", part, "--pieces", "4", "--seed", "1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/recounted 4 of 9 .*the total is not checked/s);
});

test.each([
  ["in its count", TEXT.slice(0, -2), LINES.length + 2],
  ["in its row set", TEXT.slice(0, -12), LINES.length + 2],
  ["at its start", `${LINES.join("\n").slice(5)}\n`, 1],
  ["in its n", `${LINES.join("\n").slice(1)}\n`, 1],
  ["so that its last four columns are left", `2,0,16,4\n${LINES.slice(1).join("\n")}\n`, 1],
])("a line that is cut off %s is left out", async (_, text, line) => {
  expect(await audited(text)).toMatchObject({
    passed: true,
    pieces: LINES.length - 1,
    totalCheck: undefined,
    notices: [expect.stringContaining(`line ${line} is cut off`)],
  });
});

test("the reading of long files is reported", async () => {
  const half = `${LINES[0]}\n`.repeat(500_000);
  expect((await audited(half, half)).notices).toEqual(["read 1 million lines"]);
});

test("a wrong count, a wrong weight and a contradiction are named", async () => {
  const [n, hex, weight, count] = LINES.at(-1).split(",");
  const ending = (...fields) => textOf(LINES.with(-1, [n, hex, ...fields].join())).trimEnd();
  expect((await audited(ending(weight, 9999))).mismatches).toEqual([
    expect.stringMatching(/^the sum of all: .* is wrong/),
    `row set ${hex}: saved 9999, recounted ${count}`,
  ]);
  expect(await audited(ending(4, count))).toMatchObject({
    passed: false,
    mismatches: [expect.stringContaining(`line ${LINES.length + 2}: row set ${hex} has weight 4`)],
  });
  expect(await audited(`${TEXT}${n},${hex},${weight},1\n`)).toMatchObject({
    passed: false,
    totalCheck: undefined,
    mismatches: [expect.stringContaining(`has count 1, but ${count} in an earlier line`)],
  });
});

test.each([
  ["8,0000000f,4", "line 4: expected n,rowset_hex,weight,count"],
  ["8,0000000f,4,1.2E+11", "line 4: expected"],
  ["n,rowset_hex,count,weight", "line 4: expected"],
  ["9,00000001,2,0", "line 4: n is 9, but earlier lines have 8"],
  ["31,00000001,2,0", "line 4: n must be from 1 to 30"],
  ["8,00000001,4,0", "line 4: row set 00000001 cannot hold"],
  ["8,ffffffff,4,0", "line 4: row set ffffffff cannot hold"],
  ["8,000000f0,4,0", "not the smallest of its orbit"],
])("the line %s is refused", async (line, cause) => {
  await expect(audited(textOf(["8,0000000f,4,0", line]))).rejects.toThrow(cause);
});

test("a file without lines is refused, and so is a comparison of chunks", async () => {
  await expect(audited(textOf([]))).rejects.toThrow("has a row set");
  await expect(audit([written(TEXT)], { against: "x" })).rejects.toThrow("no chunk sums");
});

test("records of n = 29 must add up to the value that was published from them", () => {
  const other = 28898919943828158328n + 8n;
  expect([checkTotal(29, other).passed, checkTotal(29, other, true).passed]).toEqual([true, false]);
});
