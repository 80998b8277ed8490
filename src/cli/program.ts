import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { InvalidInputError, METHOD_NAMES } from "../index.ts";
import { countCommand } from "./count.ts";

const EXAMPLES = `
Examples:
  nqueens 16                       print the count for a 16 x 16 board
  nqueens 4..12 --time             print a table, with times
  nqueens 12 --method backtrack    count by a chosen method
  nqueens 18 --threads 1 --json    use one thread, and print JSON
  nqueens 22 --shard 3/61          sum the third of 61 shards
  nqueens 25 --chunks 4079,4088    sum two chunks
  nqueens estimate 26              say how long a count would take
  nqueens selftest                 check this installation`;

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = defineProgram();
  try {
    await program.parseAsync(args.length === 0 ? ["--help"] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new InvalidInputError(oneLine(error));
  }
}

function defineProgram(): Command {
  const { version } = createRequire(import.meta.url)("../../package.json");
  const program = new Command("nqueens")
    .description("Count the ways to place n queens on an n x n board so that no two attack.")
    .version(version)
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText("afterAll", EXAMPLES);

  const count = withSelection(program.command("count", { isDefault: true }))
    .description('count the solutions (the word "count" may be left out)')
    .option("--method <name>", `${METHOD_NAMES.join(", ")} (default: the fastest)`)
    .option("--json", "print JSON, with counts as decimal strings")
    .option("--time", "report the time taken")
    .action(countCommand);

  withSelection(program.command("estimate"))
    .description("say how long a count would take on this machine")
    .option("--json", "print JSON")
    .action(async (size, flags) => (await import("./estimate.ts")).estimateCommand(size, flags));

  program
    .command("selftest")
    .description("check every method against the published counts")
    .action(async () => (await import("./selftest.ts")).selftestCommand());

  // `count` is the default command, so its options belong in the main help too.
  return program.addHelpText("after", () => `\n${optionsHelp(count)}`);
}

function withSelection(command: Command): Command {
  return command
    .argument("<n>", "a board size from 0 to 30, or a range such as 4..12")
    .option("--threads <count>", "the most threads to use (default: one for each core)")
    .option("--chunks <list>", "only these chunks, such as 7,100..120")
    .option("--shard <I/K>", "only the chunks whose index modulo K is I - 1");
}

function optionsHelp(command: Command): string {
  const lines = command.options.map(({ flags, description }) => {
    return `  ${flags.padEnd(19)}${description}`;
  });
  return [`Options of ${command.name()}:`, ...lines].join("\n");
}

function oneLine({ message }: CommanderError): string {
  return `${message.replace(/^error: |\.$/g, "").replaceAll("\n", " ")}; see nqueens --help`;
}
