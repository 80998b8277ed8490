import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { count, solutions, squareName } from "nqueens";
import { describe, expect, test } from "vitest";
import { usePage } from "../support/browser.ts";
import { eventually, freePort, ROOT, start } from "../support/process.ts";

const { open, served } = usePage();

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
    const { page, press, shows } = await open("");
    await shows(/2,057 nodes.*40,320 permutations/);
    await page.getByRole("slider").press("End");
    await press("Play");
    await shows(/The search is over: 92 solutions.\s+Nodes\s+2,057/);
  });

  test("jumps to a solution far away, and steps back from there", async () => {
    const { page, press, shows } = await open("?view=learn&n=10");
    await page.getByRole("radio", { name: "brute-force" }).check();
    await press("Next solution");
    await shows(/A solution: no two.*Solutions\s+1\b/s);
    await press("Back");
    await shows(/Place a queen on \w1\..*Solutions\s+0\b/s);
  });

  test.each([
    ["bitmask", /A solution: no two.*Solutions\s+1\b/s],
    ["mirror", /will double it.*Solutions\s+2\b/s],
  ])("shows what %s makes of a solution", async (method, expected) => {
    const { page, press, shows } = await open("?n=6");
    await page.getByRole("radio", { name: method }).check();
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

  test("can be paused on the way to a link's distant step", async () => {
    const { page, press, text } = await open("?view=learn&n=10&method=brute-force&step=999999999");
    await press("Pause");
    await page.getByRole("button", { name: "Play" }).waitFor();
    expect(await text()).not.toContain("The search is over");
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

  test("draws and names a clash", async () => {
    const { page, shows } = await open("?view=explore&n=6&queens=a1,f6");
    await shows(/0 completions\s+f6 and a1 attack each other along a diagonal/);
    expect(await page.locator("svg line.clash").count()).toBe(1);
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
    expect(await page.evaluate("seen")).toEqual(["Counting…", expect.stringMatching(/solutions$/)]);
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
    expect(svg.match(/<text/g)).toHaveLength(63 + 16);
    expect(new Set(svg.match(/fill="rgb[^"]+"/g)).size).toBeGreaterThan(5);
  });
});

describe("Count", () => {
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

  test("waits for a click on a long count, shows its progress, and cancels", async () => {
    const { page, press, shows, text } = await open("?view=count&n=22");
    await shows(/Estimate: about \d/);
    expect(await text()).toContain("Not counted yet");
    await press("Count");
    await shows(/% done, about .* left/);
    await press("Cancel");
    await shows("Cancelled");
    await eventually(() => expect(page.workers()).toHaveLength(1));
    await page.getByLabel("Board size").selectOption("8");
    await press("Count");
    await shows(/\b92\b/);
  });

  test("ends when its view is left", async () => {
    const { page, press, shows } = await open("?view=count&n=23");
    await press("Count");
    await shows("% done");
    await page.getByRole("link", { name: "Learn" }).click();
    await eventually(() => expect(page.workers()).toHaveLength(1));
  });
});

test.each([
  ["?view=count&n=31", 'n must be a whole number from 1 to 30, got "31"'],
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
