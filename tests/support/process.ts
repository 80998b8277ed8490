import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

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

/** Starts a program that is killed, at the latest, when the test ends. */
export function start(file: string, args: readonly string[], env = {}) {
  const child = spawn(file, args, { env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].on("data", (data) => {
      output[stream] += data;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  function kill(signal: NodeJS.Signals = "SIGKILL") {
    child.kill(signal);
    return ended;
  }
  onTestFinished(async () => void (await kill()));
  const says = (text) => eventually(() => expect(output.stdout + output.stderr).toContain(text));
  return { pid: child.pid, ended, kill, says };
}

export function startNqueens(args: readonly string[], env = {}) {
  return start(process.execPath, [COMMAND, ...args], env);
}

export function eventually<T>(check: () => T) {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
