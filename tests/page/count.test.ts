// The Count view when a count is cancelled, left, damaged or opened twice.

import { expect, test } from "vitest";
import { usePage } from "../support/browser.ts";
import { eventually } from "../support/process.ts";

const { open } = usePage();
const Q20 = "39,029,188,884";

/** Applies a function, given as text, to each saved record. Returns how many there are. */
function changeSaved(page, change = "(record) => record") {
  return page.evaluate(async (change) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return 0;
    const database = await result(indexedDB.open("nqueens"));
    const records = database.transaction("autosaves-1", "readwrite").objectStore("autosaves-1");
    const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(result));
    const changed = values.map(new Function(`return ${change}`)());
    for (const [at, key] of keys.entries())
      await result(changed[at] ? records.put(changed[at], key) : records.delete(key));
    database.close();
    return keys.length;
  }, change);
}

async function begin(n) {
  const opened = await open("?view=count");
  await opened.page.getByLabel("Board size").selectOption(`${n}`);
  await opened.press("Count");
  await eventually(async () => expect(await changeSaved(opened.page)).toBeGreaterThan(2));
  return opened;
}

test("Cancel leaves the size field alone, and Resume is offered only with saved work", async () => {
  const { page, press, shows, text, hasAddress } = await begin(20);
  await page.getByLabel("Board size").selectOption("9");
  await press("Cancel");
  await shows(/9 × 9 board\s+Not counted yet.*\b20\s+(under )?\d+% counted/s);
  await hasAddress("?view=count&n=9");
  await page.getByLabel("Board size").selectOption("20");
  await shows(/Resume.*20 × 20 board\s+(under )?\d+% counted/s);
  await changeSaved(page, "() => undefined");
  await page.reload();
  await shows("Not counted yet");
  expect(await text()).not.toMatch(/Resume\s+Cancel|% counted/);
});

test("after a reload on another view, the navigation leads to the count, and tells of its end", async () => {
  const { page, shows } = await begin(20);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Count done" }).click({ timeout: 100_000 });
  await shows(new RegExp(`20 × 20 board\\s+${Q20}`));
  await page.getByRole("link", { name: "Learn" }).click();
  expect(await page.locator("nav").innerText()).not.toContain("done");
});

test("the navigation tells of a count that fails behind another view", async () => {
  const { page, press, shows, troubles } = await open("?view=count");
  const download = new Promise((resolve) => page.route(/worker-/, resolve));
  await press("Count");
  await page.getByRole("link", { name: "Learn" }).click();
  await (await download).abort();
  await page.getByRole("link", { name: "Count failed" }).click();
  await shows("could not be downloaded");
  troubles.length = 0;
});

test("damaged records are dropped, and counted again", async () => {
  const { page, press, shows } = await begin(20);
  await press("Cancel");
  await shows(/Resume\s+Cancel/);
  await changeSaved(
    page,
    `(record, at) => [
      "text",
      { ...record, sums: record.sums.map((sum) => sum + 8n) },
      { pieces: [2 ** 30], sums: [1n] },
    ][at] ?? record`,
  );
  await press("Resume");
  await shows(Q20);
});

test("dropping a damaged record never takes the sound ones out of the storage", async () => {
  const { page, press, shows } = await begin(20);
  await press("Cancel");
  await shows(/Resume\s+Cancel/);
  const before = await changeSaved(page, "(record, at) => (at ? record : 'text')");
  // From here on, whatever is deleted cannot be written back.
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error("the disk is full");
    };
  });
  await press("Resume");
  await shows("the disk is full");
  expect(await changeSaved(page)).toBe(before - 1);
});

test("wrong sums without a checksum, as release 0.2.0 saved them, fail the count only once", async () => {
  const { page, press, shows } = await begin(20);
  await press("Cancel");
  await shows(/Resume\s+Cancel/);
  await changeSaved(
    page,
    "({ pieces, sums }) => ({ pieces, sums: sums.map((sum) => sum + 8n), seconds: 1 })",
  );
  await press("Resume");
  await shows("is wrong");
  await press("Try again");
  await shows(new RegExp(`board\\s+${Q20}`));
});

test("a damaged result in local storage is dropped, and the others stay", async () => {
  const { page, press, shows } = await open("?view=count");
  await page.evaluate(() => {
    const records = {
      8: { finished: { total: "92", seconds: 1 } },
      9: { done: 7 },
      16: { finished: { total: "x" } },
    };
    localStorage.setItem("nqueens-counts-1", JSON.stringify(records));
    sessionStorage.setItem("nqueens-activity-1", '{"phase": "counting"}');
  });
  await page.reload();
  await press("Count");
  await shows(/\b8\s+92\s+1 s\s+16\s+14,772,512/);
});

test("a second tab waits for the first, and shows its result", async () => {
  const first = await begin(20);
  const second = await open("?view=count");
  await second.page.getByLabel("Board size").selectOption("20");
  await second.page.getByRole("button", { name: /^(Count|Resume)$/ }).click();
  await second.shows("another tab is counting this board");
  expect(second.page.workers().length).toBeLessThan(2);
  for (const tab of [first, second]) await tab.shows(/board\s+39,029,188,884/);
});
