// Preloaded with --require, it holds a process to the rules of Windows that differ from Linux's. They
// are those of libuv 1.46, which Node 20.19 has: src/win/fs.c, error.c, process.c and signal.c.

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { resolve } = require("node:path");

Object.defineProperty(process, "platform", { value: "win32" });
process.getuid = undefined;

const failure = (code, syscall) =>
  Object.assign(new Error(`${code}: not so on Windows, ${syscall}`), { code, syscall });

function wrap(object, name, wrapper) {
  const original = object[name].bind(object);
  object[name] = (...args) => wrapper(original, ...args);
}

const { existsSync } = fs;
const opened = new Map();

/** A file that is removed while it is open keeps its name, which nothing can use. */
function checkName(path, syscall) {
  const isOpen = [...opened.values()].some((file) => file.path === resolve(`${path}`));
  if (isOpen && !existsSync(path)) throw failure("EPERM", syscall);
}

wrap(fs, "openSync", (open, path, flags, mode) => {
  checkName(path, "open");
  const descriptor = open(path, flags, mode);
  opened.set(descriptor, { path: resolve(`${path}`), appends: `${flags}`.includes("a") });
  return descriptor;
});
wrap(fs, "closeSync", (close, descriptor) => {
  opened.delete(descriptor);
  close(descriptor);
});
wrap(fs, "close", (close, descriptor, done) =>
  close(descriptor, (error) => {
    opened.delete(descriptor);
    done?.(error);
  }),
);
wrap(fs, "ftruncateSync", (truncate, descriptor, bytes) => {
  if (opened.get(descriptor)?.appends) throw failure("EPERM", "ftruncate");
  truncate(descriptor, bytes);
});

/** A file's number has 64 bits. Here all differ only in those that a double drops. */
const fileNumbers = [];
for (const name of ["statSync", "fstatSync"]) {
  wrap(fs, name, (stat, file, options) => {
    checkName(file, "stat");
    const stats = stat(file, options);
    if (!stats) return stats;
    if (!fileNumbers.includes(`${stats.ino}`)) fileNumbers.push(`${stats.ino}`);
    const number = 2n ** 63n + BigInt(fileNumbers.indexOf(`${stats.ino}`));
    return Object.assign(stats, { ino: options?.bigint ? number : Number(number) });
  });
}
syncBuiltinESMExports();

wrap(process, "kill", (kill, pid, signal) => {
  if (!/^SIG(INT|TERM|KILL|QUIT)$/.test(signal)) throw failure("ENOSYS", "kill");
  return kill(pid, signal);
});

// A closed console is SIGHUP, and ends the process whatever its listeners do.
wrap(process, "emit", (emit, event, ...args) => {
  if (event === "SIGHUP") setTimeout(() => process.kill(process.pid, "SIGKILL"), 100).unref();
  return emit(event, ...args);
});

wrap(process.stdout, "write", (write, text, done) =>
  write(text, (error) => done?.(error?.code === "EPIPE" ? failure("EOF", "write") : error)),
);
