// Installs the package as users do, outside the checkout.

import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { KERNELS } from "../src/engines/kernels.generated.ts";
import { launchChromium } from "./support/browser.ts";
import { mustRun, ROOT, run, runModule } from "./support/process.ts";

const scratch = mkdtempSync(join(tmpdir(), "nqueens-"));
const repository = join(scratch, "repository");
let tarball: string;
let project: string;

// A repository of the working tree, so that uncommitted changes are tested too.
beforeAll(() => {
  const files = mustRun("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  mustRun("git", ["init", "--quiet"], repository);
  mustRun("git", ["add", "."], repository);
  mustRun("git", [...author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test"], repository);

  const packed = mustRun("npm", ["pack", "--ignore-scripts", "--pack-destination", scratch]);
  tarball = join(scratch, packed.trim().split("\n").at(-1) ?? "");
  project = install("tarball", tarball);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  mustRun("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source], folder);
  return folder;
}

const tool = (name) => join(ROOT, "node_modules/.bin", name);
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file))
    .filter((file) => lstatSync(file).isFile());

test.each([
  ["tarball", () => project],
  ["git URL", () => install("git-url", `git+${pathToFileURL(repository)}`)],
])("installed from its %s, the package counts", (_, installed) => {
  const folder = installed();
  expect(mustRun(join(folder, "node_modules/.bin/nqueens"), ["13"], folder)).toBe("73712\n");
  const script = `
    import { count, totalNQueens } from "nqueens";
    console.log(totalNQueens(8), await count(17, { threads: 2 }));`;
  expect(runModule(script, folder)).toBe("92 95815104n\n");
});

test("a plain install is small, runs no script, and holds a kernel once for each platform", () => {
  const files = filesIn(join(project, "node_modules"));
  const onDisk = (file) => 4096 * Math.ceil(lstatSync(file).size / 4096);
  expect(files.reduce((bytes, file) => bytes + onDisk(file), 0)).toBeLessThan(4e6);
  expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toContain(
    "hasInstallScript",
  );
  expect(files.filter((file) => readFileSync(file, "utf8").includes(KERNELS.split))).toHaveLength(
    2,
  );
});

test.each([["8"], ["worker"]])("nqueens %s --queue names the packages that it needs", (first) => {
  expect(
    run(
      join(project, "node_modules/.bin/nqueens"),
      [first, "--queue", "redis://127.0.0.1"],
      project,
    ),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("npm install bullmq@6 ioredis@6"),
  });
});

test("no link in the installed manual is dead", () => {
  const pages = filesIn(join(project, "node_modules/nqueens")).filter((file) =>
    file.endsWith(".md"),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(
      ([, path, anchor]) => [path ? join(dirname(page), path) : page, anchor],
    ),
  );
  const anchorsOf = (page) =>
    readFileSync(page, "utf8")
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  expect(links.length).toBeGreaterThan(30);
  expect(
    links.filter(
      ([file, anchor]) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    ),
  ).toEqual([]);
});

describe("with no configuration", () => {
  const APP =
    'import { count } from "nqueens"; count(18).then((total) => console.log(String(total)));';

  /** Into a folder with no node_modules. */
  function bundle(name, ...flags) {
    const file = join(scratch, "bundles", name);
    writeFileSync(join(project, "app.js"), APP);
    mustRun(tool("esbuild"), ["app.js", "--bundle", `--outfile=${file}`, ...flags], project);
    return file;
  }

  test.each([
    ["app.mjs", "--format=esm"],
    ["app.cjs", "--format=cjs"],
  ])("the bundle %s counts on threads in Node", (name, format) => {
    expect(mustRun(process.execPath, [bundle(name, "--platform=node", "--minify", format)])).toBe(
      "666090624\n",
    );
  });

  test("a bundle, and the ready file by itself, count on threads in a browser", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    for (const [script, file] of [
      ['import "./file.js";', bundle("app.js")],
      [
        APP.replace('"nqueens"', '"./file.js"'),
        join(project, "node_modules/nqueens/dist/browser.js"),
      ],
    ]) {
      const page = await browser.newPage();
      await page.route("**/", (route) =>
        route.fulfill({
          contentType: "text/html",
          body: `<script type="module">${script}</script>`,
        }),
      );
      await page.route("**/file.js", (route) => route.fulfill({ path: file }));
      const printed = page.waitForEvent("console");
      await page.goto("http://localhost/");
      expect((await printed).text()).toBe("666090624");
    }
  });

  test("TypeScript finds the types with --module commonjs", () => {
    const source =
      'import { count } from "nqueens"; import { status } from "nqueens/node"; const wrong: Promise<string>[] = [count(8), status([])];';
    writeFileSync(join(project, "app.ts"), source);
    const { stdout } = run(
      tool("tsc"),
      ["--noEmit", "--strict", "--module", "commonjs", "--target", "es2022", "app.ts"],
      project,
    );
    expect(stdout.match(/error TS\d+: Type '\w+<\w+>'|error TS\d+/g)).toEqual([
      "error TS2322: Type 'Promise<bigint>'",
      "error TS2322: Type 'Promise<Status>'",
    ]);
  });
});

// attw also resolves the types as older TypeScript does. Node 20.19 can require an ES module.
test.each([
  ["publint", ["--strict"]],
  ["attw", ["--ignore-rules", "cjs-resolves-to-esm"]],
])("%s finds no fault in the tarball", (name, args) => {
  const { status, stdout, stderr } = run(tool(name), [tarball, ...args]);
  expect(status, stdout + stderr).toBe(0);
});
