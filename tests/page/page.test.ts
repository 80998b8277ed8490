import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { count, solutions, squareName } from "nqueens";
import { describe, expect, test } from "vitest";
import { usePage } from "../support/browser.ts";
import { eventually, freePort, ROOT, start } from "../support/process.ts";

const { open, served } = usePage();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

describe("Learn", () => {
  test("steps forward and back, says why a square is refused, and marks the line of code", async () => {
    const { page, press, shows, hasAddress } = await open("?n=4");
    for (let step = 0; step < 3; step++) await press("Step");
    await shows("Refuse b3: the queen on a4 attacks it along a diagonal.");
    expect(await page.locator(".code [aria-current]").innerText()).toContain(
      "isAttacked(row, column)",
    );
    await press("Back");
    await shows("Refuse a3: the queen on a4 attacks it along a column.");
    await hasAddress("?view=learn&n=4&method=backtrack&step=2");
  });

  test("plays to the end at the speed that is set", async () => {
    const { page, press, shows } = await open("?n=8");
    await shows(/2,057 nodes.*109,601 nodes/);
    await page.getByLabel("Speed").selectOption("100000");
    await press("Play");
    await shows(/Nodes\s+2,057.*The search is over: 92 solutions/s);
  });

  test("jumps to a solution far away, and steps back from there", async () => {
    const { page, press, shows } = await open("?view=learn&n=10");
    await page.getByLabel("Method").selectOption("brute-force");
    await press("Next solution");
    await shows(/Solutions\s+1\s+A solution: no two/);
    await press("Back");
    await shows(/Solutions\s+0\s+Place a queen on \w1\./);
  });

  test.each([
    ["bitmask", /Solutions\s+1\s+A solution: no two/],
    ["mirror", /Solutions\s+1\s+A solution.*last line will add it/],
  ])("shows what %s makes of a solution", async (method, expected) => {
    const { page, press, shows } = await open("?n=6");
    await page.getByLabel("Method").selectOption(method);
    await press("Next solution");
    await shows(expected);
  });

  test("keeps its place when it is left while playing", async () => {
    const { page, press, shows } = await open("?n=8");
    await press("Play");
    await shows(/Nodes\s+3/);
    await page.getByRole("link", { name: "Explore" }).click();
    await page.goBack();
    await shows(/Nodes\s+[3-9]/);
  });

  test("opens at a link's distant step, and leaves the address alone", async () => {
    const link = "?view=learn&n=10&method=brute-force&step=2000000";
    const { page, shows } = await open(link);
    await shows(/Step\s+2,000,000/);
    expect(new URL(page.url()).search).toBe(link);
  });

  test("opens on a short search, scrubs to any step and the end, and reloads at the last click", async () => {
    const { page, press, shows } = await open("");
    await page.getByRole("slider").fill("40");
    await shows(/Step\s+40\s+of\s79/);
    for (const name of ["End", "Back", "Back"]) await press(name);
    await page.reload();
    await shows(/Step\s+77\s+of/);
  });

  test("works the color split out to 92, and draws each placement of its example", async () => {
    const { page, shows, text } = await open("");
    await shows(/gives \d × \d = \d solutions.*add up to 92/s);
    const factors = /gives (\d) × (\d)/.exec(await text()).slice(1);
    for (const [at, color] of ["light", "dark"].entries()) {
      const pictures = page.getByRole("img", { name: `Queens on ${color} squares` });
      expect(await pictures.count()).toBe(Number(factors[at]));
      // The text names the ranks as the picture does, from the top.
      const ranks = (await pictures.first().getAttribute("aria-label")).match(/\d/g);
      await shows(`${color} half has the ranks ${ranks.join(", ")} and`);
    }
  });

  test("shows the work of the four methods together", async () => {
    const { shows } = await open("?n=8");
    await shows(
      /brute-force\s+[\d,]+\s+109,601\s+backtrack\s+[\d,]+\s+2,057\s+bitmask\s+4,205\s+2,057\s+mirror\s+2,103\s+1,029/,
    );
  });

  test("its code is copied as it stands in the file", async () => {
    const { page } = await open("");
    const copied = await page.locator(".code").evaluate((pane) => {
      getSelection().selectAllChildren(pane);
      return getSelection().toString();
    });
    const source = readFileSync(`${ROOT}src/engines/teaching/backtrack.ts`, "utf8");
    expect(copied.trim()).toBe(source.replace("export ", "").trim());
  });
});

describe("Explore", () => {
  test("counts each square as queens and blocks come and go, by mouse and by keyboard", async () => {
    const { page, press, shows, hasAddress } = await open("?view=explore");
    await press("b4: in 8 solutions");
    await press("d5: in 2 completions");
    await shows("2 completions");
    for (const key of ["ArrowUp", "Home", "x"]) await page.keyboard.press(key);
    await hasAddress("?view=explore&n=8&queens=d5,b4&blocked=a6");
    await shows(/\b1 completion\b/);
    await press("Clear");
    await shows("92 solutions");
  });

  test("Q and X edit the outlined square, with the focus on the board or not", async () => {
    const { page, press, hasAddress } = await open("?view=explore");
    const outlined = () =>
      page
        .locator(".square-buttons > *")
        .evaluateAll((buttons) =>
          buttons
            .filter((button) => getComputedStyle(button).outlineStyle !== "none")
            .map((button) => button.ariaLabel.slice(0, 2)),
        );
    await page.getByRole("button", { name: /^c3/ }).hover();
    await page.keyboard.press("x");
    await press(/^b4/);
    await page.getByRole("button", { name: /^d5/ }).hover();
    expect(await outlined()).toEqual(["d5"]);
    await page.keyboard.press("q");
    await page.keyboard.press("ArrowUp");
    expect(await outlined()).toEqual(["d6"]);
    await page.keyboard.press("x");
    await hasAddress("?view=explore&n=8&queens=d5,b4&blocked=d6,c3");
  });

  test("Q works right after a size is picked, and once if it is held", async () => {
    const { page, hasAddress } = await open("?view=explore");
    await page.getByLabel("Board size").focus();
    await page.keyboard.type("9");
    await page.getByRole("button", { name: /^c3/ }).hover();
    await page.keyboard.down("q");
    await page.keyboard.down("q");
    await page.keyboard.up("q");
    await hasAddress("?view=explore&n=9&queens=c3");
  });

  test("a tap sets a queen, and a long press only blocks", async () => {
    const { page, hasAddress } = await open("?view=explore", PHONE);
    await page.getByRole("button", { name: /^b4/ }).tap();
    const box = await page.getByRole("button", { name: /^c7/ }).boundingBox();
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await hasAddress("?view=explore&n=8&queens=b4&blocked=c7");
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByRole("button", { name: /^d5/ }).tap();
    await hasAddress("?view=explore&n=8&queens=d5,b4&blocked=c7");
  });

  test("typing 14 as the size keeps the marks, and is one edit", async () => {
    const { page, press, hasAddress } = await open("?view=explore&n=8&queens=h8,b4&blocked=a2");
    await page.getByLabel("Board size").focus();
    await page.keyboard.type("14");
    await hasAddress("?view=explore&n=14&queens=h8,b4&blocked=a2");
    await press("Undo");
    await hasAddress("?view=explore&n=8&queens=h8,b4&blocked=a2");
  });

  test("changes of size that end where they began leave nothing to undo", async () => {
    const { page, press, hasAddress } = await open("?view=explore");
    await press(/^b4/);
    for (const n of ["3", "8"]) await page.getByLabel("Board size").selectOption(n);
    await hasAddress("?view=explore&n=8&queens=b4");
    await press("Undo");
    await hasAddress("?view=explore&n=8");
  });

  test("a pasted board that is read late loses no edit, and does not end another view", async () => {
    const { page, press, hasAddress } = await open("?view=explore");
    async function loadAfter(action) {
      const download = new Promise((resolve) => page.route(/paste-worker/, resolve, { times: 1 }));
      const isRead = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
      await press("Load");
      await action();
      await (await download).continue();
      await isRead;
    }
    await page.getByLabel("Paste a board").fill("b4");
    await loadAfter(() => press(/^c3/));
    await hasAddress("?view=explore&n=8&queens=b4");
    await press("Undo");
    await hasAddress("?view=explore&n=8&queens=c3");
    await loadAfter(() => page.getByRole("link", { name: "Learn" }).click());
    expect(await page.locator("nav [aria-current]").innerText()).toBe("Learn");
  });

  test("on a phone, the first edit of a pasted board does not move it", async () => {
    const { page, press, shows, text } = await open("?view=explore", PHONE);
    await page.getByLabel("Paste a board").fill("b4");
    await press("Load");
    await shows(/: in \d+ completions?\s+Loaded/);
    const before = await page.locator(".playable").boundingBox();
    await page.getByRole("button", { name: /^d5/ }).tap();
    await shows("d5: your queen");
    expect(await text()).not.toContain("Loaded");
    expect(await page.locator(".playable").boundingBox()).toEqual(before);
  });

  test("Undo shows the counts that it had, without counting", async () => {
    const { page, press, shows } = await open("?view=explore&n=10");
    await shows("a10: in 64 solutions");
    await press(/^b4/);
    await shows("completions");
    await page.workers()[0].evaluate(() => self.close());
    await press("Undo");
    await shows(/724 solutions\s+\w+: in \d+ solutions/);
  });

  test("a pasted board in doubt is settled by the format that its message names", async () => {
    const { page, press, shows } = await open("?view=explore");
    await page.getByLabel("Paste a board").fill("(1, 2) (5, 3)");
    await press("Load");
    await shows("use the format pairs-0");
    await page.getByLabel("Format").selectOption("pairs-0");
    await press("Load");
    await shows("Loaded 8 × 8, 2 queens, 0 blocked.");
  });

  test("draws and names a clash", async () => {
    const { page, shows } = await open("?view=explore&n=6&queens=a1,f6");
    await shows(/0 completions.*f6 and a1 attack each other along a diagonal/s);
    expect(await page.locator("svg line.clash").count()).toBe(1);
  });

  test("says how many clashes it does not name", async () => {
    const { shows } = await open("?view=explore&queens=a1,b1,c1,d1,e1,f1,g1,h1,a2");
    await shows("And 6 more, drawn on the board.");
  });

  test("keeps the marks that fit another size, and undoes a size, a Clear and a Load", async () => {
    const { page, press, hasAddress } = await open("?view=explore&n=8&queens=h8,b4&blocked=a1");
    await page.getByLabel("Board size").selectOption("5");
    await hasAddress("?view=explore&n=5&queens=b4&blocked=a1");
    await press("Clear");
    await page.getByLabel("Paste a board").fill("n = 6;");
    await press("Load");
    await hasAddress("?view=explore&n=6");
    for (let edit = 0; edit < 3; edit++) await press("Undo");
    await hasAddress("?view=explore&n=8&queens=h8,b4&blocked=a1");
  });

  test("drops a paste error with its text, and blocks nothing while inspecting", async () => {
    const { page, press, shows, text } = await open("?view=explore");
    await press("Load");
    await shows("That cannot be read");
    await page.getByLabel("Paste a board").fill("b4");
    await page.getByRole("radio", { name: "inspect" }).check();
    await page.getByRole("button", { name: /^c3/ }).click({ button: "right" });
    await shows("c3: in 4 solutions");
    expect(await text()).not.toContain("That cannot be read");
  });

  test("browses the solutions, and a link opens the same one", async () => {
    const { page, press, shows, hasAddress } = await open("?view=explore&n=4");
    await press("Next solution");
    await shows("Solution 1 of 2: b4 d3 a2 c1");
    await press("Next solution");
    await hasAddress("?view=explore&n=4&solution=2");
    await page.reload();
    await shows("Solution 2 of 2: c4 a3 d2 b1");
  });

  test.each([
    ["8/8/8/3Q4/1Q6/8/8/8", "2 completions"],
    ["b4, d5", "2 completions"],
    ["My puzzle\r\n. x . .\r\n. . . .\r\n. . . .\r\n. . . .", /\b1 solution\b/],
    ["n = 5\nnumdiags = 1\ndiags = [[0, 1]]", /\b8 solutions/],
    ["b4, d5\nBlocked: a1 a2 a3", "Loaded 8 × 8, 2 queens, 3 blocked."],
    ["n = 6;\nblocks = [| 1, 2\n| 3, 4 |];", "Loaded 6 × 6, 0 queens, 2 blocked."],
    ["int: n = 8;\narray[1..n] of var 1..n: q;", "this is a MiniZinc model"],
    ["n = 17;", "this board is 17 × 17, and the page takes 1 to 16"],
    ["....\n....\n....\n....\n<b>bold</b>", /line 5.*<b>/],
  ])("takes %j as pasted text", async (text, expected) => {
    const { page, press, shows } = await open("?view=explore");
    await page.getByLabel("Paste a board").fill(text);
    await press("Load");
    await shows(expected);
    expect(await page.locator("main b").count()).toBe(0);
  });

  test("never shows the counts of the board before", async () => {
    const { page, press, shows } = await open("?view=explore&n=15");
    await shows("2,279,184 solutions");
    await page.getByRole("radio", { name: "block" }).check();
    await page.evaluate(() => {
      const seen = new Set();
      new MutationObserver(() => {
        const numbers = [...document.querySelectorAll(".count, .figure")].map(
          (node) => node.textContent,
        );
        if (document.querySelectorAll(".cross.block").length === 2) seen.add(numbers.join());
        Object.assign(globalThis, { seen: [...seen] });
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    // The first one's count is under way when the second comes.
    await press(/^a1:/);
    await press(/^h8:/);
    await shows(
      `${(await count({ size: 15, blocked: ["a1", "h8"] })).toLocaleString("en")} solutions`,
    );
    await shows(/a1: blocked|h8: blocked/);
    expect(await page.evaluate("seen")).toEqual([
      "Counting…",
      expect.stringMatching(/^[\d,]+ solutions$/),
      expect.stringMatching(/^[\d,]+ solutions,/),
    ]);
  });

  test("goes back and forth among distant solutions", async () => {
    const { press, shows } = await open("?view=explore&n=12&solution=10000");
    const listed = [...solutions(12)];
    const at = (position) =>
      `of 14,200: ${listed[position - 1].map((column, row) => squareName([row, column], 12)).join(" ")}`;
    await shows(at(10_000));
    await press("Next solution");
    await shows(at(10_001));
    for (const position of [10_000, 9999]) {
      await press("Previous");
      await shows(at(position));
    }
  });

  test("saves a picture that stands by itself", async () => {
    const { page, press, shows } = await open("?view=explore&n=8&queens=b4");
    await shows("8 completions");
    const [download] = await Promise.all([page.waitForEvent("download"), press("Save as SVG")]);
    const svg = readFileSync(await download.path(), "utf8");
    expect(download.suggestedFilename()).toBe("queens-8.svg");
    expect(svg).toMatch(
      /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*<title>8 × 8: 8 completions<\/title>/,
    );
    expect(svg.match(/<text/g)).toHaveLength(63 + 16 + 1);
    expect(svg).toMatch(/>8 × 8: 8 completions<\/text>/);
    expect(new Set(svg.match(/fill="rgb[^"]+"/g)).size).toBeGreaterThan(5);
  });
});

describe("Count", () => {
  function watchFirstShare() {
    new MutationObserver(() => {
      globalThis.firstShare ??= /(\d+\.\d+)% done/.exec(document.body?.textContent)?.[1];
    }).observe(document, { subtree: true, childList: true, characterData: true });
  }

  test.each([
    [17, "95,815,104"],
    [18, "666,090,624"],
  ])("starts from a link to n = %i, within 150 kB", async (n, total) => {
    const { shows } = await open(`?view=count&n=${n}`);
    await shows(total);
    const bytes = [...new Set(served.map(String))].reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(150_000);
  });

  test("goes on in another view, resumes after a reload, and keeps its result", async () => {
    const { page, press, shows } = await open("?view=count&n=8");
    await shows(/\b92\b/);
    await page.getByLabel("Board size").selectOption("20");
    await press("Count");
    await page.getByLabel("Board size").selectOption("9");
    await shows("20 × 20 is still under way");
    await page.getByRole("link", { name: "Learn" }).click();
    await page.getByRole("link", { name: /Count [4-9]\d%/ }).click({ timeout: 100_000 });
    await page.addInitScript(watchFirstShare);
    await page.reload();
    await shows(/20 × 20 board\s+39,029,188,884/);
    expect(Number(await page.evaluate("firstShare"))).toBeGreaterThan(0);
    await page.reload();
    await shows(/Counted in this browser.*\b8\s+92\s.*\b20\s+39,029,188,884\s+[\d.]+ s/s);
    expect(page.workers()).toEqual([]);
  });

  test("counts n = 22 in boxes, and resumes them after a reload", async () => {
    const { page, press, shows } = await open("?view=count");
    const savedCounts = async () =>
      page.evaluate(async () => {
        const result = (request) =>
          new Promise((resolve) =>
            request.addEventListener("success", () => resolve(request.result)),
          );
        if ((await indexedDB.databases()).length === 0) return [];
        const database = await result(indexedDB.open("nqueens"));
        const records = database.transaction("autosaves-1").objectStore("autosaves-1");
        const keys = await result(records.getAllKeys());
        database.close();
        return [...new Set(keys.map(([name]) => name))];
      });
    await page.getByLabel("Board size").selectOption("22");
    await press("Count");
    await eventually(async () => expect(await savedCounts()).toEqual(["boxes 22 empty whole"]));
    await shows(/(?!0\.0)\b\d+\.\d% done/);
    await page.addInitScript(watchFirstShare);
    await page.reload();
    await shows("% done");
    expect(Number(await page.evaluate("firstShare"))).toBeGreaterThan(0);
  });

  test("asks before a count of over an hour, and offers the approximate one", async () => {
    const { page, press, shows } = await open("?view=count");
    await page.getByLabel("Board size").selectOption("27");
    await press("Count");
    await shows(/Count anyway\?.*Estimate for the exact count: about /s);
    await press("Count anyway");
    await shows(/Counting….*Estimate for the exact count/s);
    await press("Cancel");
    await press("Approximate in ten seconds");
    await shows(/about 2\.[34]\d*e17/);
    await page.reload();
    await shows(/Counted in this browser.*about 2\.[34]\d*e17/s);
  });

  test("stops an estimate that is cancelled, and starts no other", async () => {
    const { page, press, shows, text } = await open("?view=count&n=30");
    await press("Count");
    await press("Cancel");
    await shows("Cancelled");
    await eventually(() => expect(page.workers()).toHaveLength(1));
    expect(await text()).not.toContain("Estimat");
  });

  test("drops a bad link's notice and address at the first count", async () => {
    const { press, shows, text, hasAddress } = await open("?view=count&n=x");
    await press("Count");
    await shows("14,772,512");
    await hasAddress("?view=count&n=16");
    expect(await text()).not.toMatch(/cannot be opened|Estimate/);
  });

  const without = (feature) => async (route) => {
    const response = await route.fetch();
    const removal = `Object.defineProperty(self, "${feature}", { get() { throw new Error("${feature} is off"); } });`;
    await route.fulfill({ response, body: removal + (await response.text()) });
  };

  test("counts without storage, and says that nothing is saved", async () => {
    const { page, press, shows } = await open("?view=count");
    await page.route(/worker-/, without("indexedDB"));
    await page.getByLabel("Board size").selectOption("19");
    await press("Count");
    await shows("progress is not saved");
    await shows("4,968,057,848");
  });

  test.each([
    ["could not be downloaded", (route) => route.abort(), "Count"],
    ["cannot run WebAssembly", without("WebAssembly"), "Try again"],
  ])("says when its code %s, and tries again", async (message, spoil, button) => {
    const { page, press, shows, troubles } = await open("?view=count");
    await page.route(/worker-/, spoil, { times: 1 });
    await press("Count");
    await shows(message);
    troubles.length = 0;
    await press(button);
    await shows("14,772,512");
  });
});

test.each([
  ["?view=count&n=1001", 'n must be a whole number from 1 to 1000, got "1001"'],
  ["?view=learn&n=4.5", 'n must be a whole number from 1 to 10, got "4.5"'],
  ["?view=<i>x</i>", 'view must be one of learn, explore, count, got "<i>x</i>"'],
  ["?view=explore&queens=z9", "z9 is off the 8 x 8 board"],
  ["?method=split", "method must be one of brute-force"],
  ["?view=explore&n=4&solution=3", "There is no solution 3: this board has 2."],
])("the link %s gives a message", async (query, message) => {
  await (await open(query)).shows(message);
});

test("each view keeps its state, and the browser's back button returns to it", async () => {
  const { page, shows, hasAddress } = await open("?view=explore&n=6");
  await page.getByRole("link", { name: "Learn" }).click();
  await shows("Watch the search");
  await page.getByRole("link", { name: "Explore" }).click();
  await hasAddress("?view=explore&n=6");
  await page.goBack();
  await shows("Watch the search");
});

describe.each([
  ["a phone in the dark", { viewport: { width: 320, height: 640 }, colorScheme: "dark" }],
  ["a projector", { viewport: { width: 1920, height: 1080 }, colorScheme: "light" }],
])("on %s", (_, options) => {
  test.each([
    ["?view=learn&n=10&step=41", "Refuse"],
    ["?view=explore&queens=b4&blocked=a1", "completions"],
    ["?view=count&n=12", "14,200"],
    ["?view=count&n=x", "cannot be opened"],
  ])("%s passes axe, and fits the width", async (query, ready) => {
    const { page, shows } = await open(query, options);
    await shows(ready);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      options.viewport.width,
    );
  });
});

test("the development server listens on loopback, and its page counts on threads", async () => {
  const port = await freePort();
  const server = start(`${ROOT}node_modules/.bin/vite`, [`${ROOT}page`, "--port", `${port}`], {
    NO_COLOR: "1",
  });
  await server.says(`http://127.0.0.1:${port}/`);
  await (await open("?view=count&n=18", {}, `http://127.0.0.1:${port}/`)).shows("666,090,624");
});
