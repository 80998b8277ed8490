// Compiles the two kernels, which also checks their types, and embeds the binaries in a module.
// As base64 they need no file access in Node and no configuration in a bundler.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

let module = "// Generated from src/kernel by scripts/build-kernel.js.\n";
for (const name of ["split", "search"]) {
  const binary = `build/${name}.wasm`;
  const { error } = await asc.main(
    [`src/kernel/${name}/index.ts`, "--config", "src/kernel/asconfig.json", "--outFile", binary],
    { stdout: process.stdout, stderr: process.stderr },
  );
  if (error) {
    console.error(`The ${name} kernel did not compile: ${error.message}`);
    process.exit(1);
  }
  module += `export const ${name.toUpperCase()}_BASE64: string = "${readFileSync(binary, "base64")}";\n`;
}
writeFileSync("src/methods/kernel-binary.ts", module);
