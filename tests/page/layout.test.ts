import { describe, expect, test } from "vitest";
import { usePage } from "../support/browser.ts";
import { eventually } from "../support/process.ts";

const { open } = usePage();

/** Those that are not wholly on the screen, or are cut off by a box that scrolls. */
function outOfView(page, selectors) {
  return page.evaluate(async (selectors) => {
    const shareOf = (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element),
      );
    const shares = await Promise.all(selectors.map((one) => shareOf(document.querySelector(one))));
    return selectors.filter((_, at) => shares[at] < 0.99 || scrollY > 0);
  }, selectors);
}

/** The buttons on the screen whose text spills out of them, or whose end lies under something else. */
function clippedButtons(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("button.button")]
      .filter((button) => {
        const { right, top, height } = button.getBoundingClientRect();
        const atEnd = document.elementFromPoint(right - 2, top + height / 2) ?? button;
        return atEnd !== button || button.scrollWidth > button.clientWidth;
      })
      .map((button) => button.textContent),
  );
}

/** Of the first board, in pixels. */
function smallestText(page) {
  return page.evaluate(() =>
    Math.min(
      ...[...document.querySelector(".board").querySelectorAll("text")]
        .filter((text) => getComputedStyle(text).visibility === "visible")
        .map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    ),
  );
}

test("Learn fits a phone on its side", async () => {
  const { page, press } = await open("");
  await page.setViewportSize({ width: 640, height: 360 });
  await press("Step");
  const parts = [".stage .board", ".narration", ".code [aria-current]", ".transport"];
  expect(await outOfView(page, parts)).toEqual([]);
  expect(await clippedButtons(page)).toEqual([]);
});

describe.each([
  [360, 512, 16],
  [640, 280, 16],
  [360, 640, 20],
  [360, 640, 24],
  [640, 360, 24],
  [1280, 720, 24],
])("on a screen of %i x %i with text of %i px", (width, height, standard) => {
  test.each(["?n=10&step=41", "?view=explore&queens=b4", "?view=count&n=31"])(
    "%s fits the width, with its buttons whole",
    async (query) => {
      const { page } = await open(query);
      await page.setViewportSize({ width, height });
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard } });
      const sizes = () => [
        document.documentElement.scrollWidth,
        Number.parseFloat(getComputedStyle(document.body).fontSize),
      ];
      await eventually(async () => expect(await page.evaluate(sizes)).toEqual([width, standard]));
      expect(await clippedButtons(page)).toEqual([]);
      if (query.includes("view")) return;
      const parts = height > 360 ? [".transport", ".stage .board"] : [".transport"];
      expect(await outOfView(page, parts)).toEqual([]);
    },
  );
});

describe.each([
  [360, 640],
  [390, 720],
  [1280, 800],
  [1366, 650],
])("on a screen of %i x %i", (width, height) => {
  async function openAtSize(query) {
    const opened = await open(query);
    await opened.page.setViewportSize({ width, height });
    return opened;
  }

  test("Learn has the board, the narration, the line and the buttons in one view", async () => {
    const { page, press } = await openAtSize("?n=10");
    const parts = [".stage .board", ".narration", ".code [aria-current]", ".transport", ".memory"];
    for (const method of ["backtrack", "mirror"]) {
      await page.getByLabel("Method").selectOption(method);
      for (const button of ["Step", "Next solution", "Step", "Step", "End", "Restart"]) {
        await press(button);
        expect(await outOfView(page, parts)).toEqual([]);
      }
    }
    expect(await smallestText(page)).toBeGreaterThanOrEqual(10);
  });

  test.each(["", "?view=explore", "?view=count&n=31"])(
    "no button is clipped at %j",
    async (query) => {
      const { page } = await openAtSize(query);
      expect(await clippedButtons(page)).toEqual([]);
    },
  );

  test("Explore answers a tap in view, and draws nothing too small to read", async () => {
    const { page, press, shows } = await openAtSize("?view=explore&n=16&queens=a1,c5");
    await press(/^g8: in/);
    await shows(/\d completions/);
    expect(await outOfView(page, [".board", ".figure", ".pointed"])).toEqual([]);
    expect(await smallestText(page)).toBeGreaterThanOrEqual(10);
    await press("Next solution");
    await shows(/Solution 1 of [\d,]+: \w16/);
    expect(await outOfView(page, [".board", ".position"])).toEqual([]);
    expect(await page.locator(".legend").count()).toBe(0);
  });
});
