import { drop } from "../node.ts";
import { counted } from "../reports/amounts.ts";
import { parseSelection } from "./arguments.ts";
import type { Flags } from "./flags.ts";
import { printJson, printLine, printNotice } from "./output.ts";

export async function dropCommand(
  file: string,
  flags: Flags & { readonly output: string },
): Promise<void> {
  const machines = flags.machine?.toLowerCase().split(",");
  const options = { ...parseSelection(flags), machines, onNotice: printNotice };
  const { dropped, kept } = await drop(file, flags.output, options);
  if (flags.json) printJson({ dropped, kept });
  else printLine(`wrote ${flags.output}: kept ${counted(kept, "piece")}, left out ${dropped}`);
}
