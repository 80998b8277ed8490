// Installs the package as users do, outside the checkout.

import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { mustRun, ROOT, run, runModule } from "./support/process.ts";

const scratch = mkdtempSync(join(tmpdir(), "nqueens-"));
const repository = join(scratch, "repository");
let tarball: string;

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
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test.each([
  ["tarball", () => tarball],
  ["git-url", () => `git+${pathToFileURL(repository)}`],
])("installed from its %s, the package counts", (name, source) => {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  mustRun("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source()], project);

  expect(mustRun(join(project, "node_modules/.bin/nqueens"), ["13"], project)).toBe("73712\n");
  const script = `
    import { count, totalNQueens } from "nqueens";
    console.log(totalNQueens(8), await count(17, { threads: 2 }));`;
  expect(runModule(script, project)).toBe("92 95815104n\n");
});

test.each([
  ["publint", ["--strict"]],
  ["attw", ["--profile", "esm-only"]],
])("%s finds no fault in the tarball", (tool, args) => {
  const { status, stdout, stderr } = run(join(ROOT, "node_modules/.bin", tool), [tarball, ...args]);
  expect(status, stdout + stderr).toBe(0);
});
