import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The time limit only turns a hang into a failure. */
export function run(file: string, args: readonly string[], cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(file, args, {
    cwd,
    encoding: "utf8",
    timeout: 200_000,
  });
  return { status, stdout, stderr };
}

/** Returns stdout, or throws with all that the program said. */
export function mustRun(file: string, args: readonly string[], cwd = ROOT): string {
  const { status, stdout, stderr } = run(file, args, cwd);
  if (status !== 0) throw new Error(`${file} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

export function nqueens(...args: string[]) {
  return run(process.execPath, [COMMAND, ...args]);
}

export function runModule(source: string, cwd = ROOT): string {
  return mustRun(process.execPath, ["--input-type=module", "-e", source], cwd);
}
