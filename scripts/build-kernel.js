// Compiles the kernel, which also checks its types, and embeds the binary in a module.
// As base64 it needs no file access in Node and no configuration in a bundler.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const { error } = await asc.main(["--config", "src/kernel/asconfig.json"], {
  stdout: process.stdout,
  stderr: process.stderr,
});
if (error) {
  console.error(`The kernel did not compile: ${error.message}`);
  process.exit(1);
}

const base64 = readFileSync("build/kernel.wasm", "base64");
writeFileSync(
  "src/methods/split/kernel-binary.ts",
  `// Generated from src/kernel by scripts/build-kernel.js.
export const KERNEL_BASE64: string = "${base64}";
`,
);
