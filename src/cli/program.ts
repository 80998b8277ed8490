import { Command, CommanderError } from "commander";
import { withoutPasswords } from "../errors.ts";
import {
  INPUT_FORMATS,
  InvalidInputError,
  METHOD_NAMES,
  type Question,
  SOLUTION_FORMATS,
} from "../index.ts";
import { countCommand } from "./count.ts";
import type { Flags } from "./flags.ts";
import { parseDecimal, parseNumber } from "./numbers.ts";
import { print } from "./output.ts";
import { expandWildcards } from "./wildcards.ts";

/** scripts/build.js defines it. */
declare const VERSION: string;

const FRESH = "neither resume from nor save to the state folder";
const ONE_SIZE = "the board's size, unless --board gives it";
const BOARDS = [
  "--boards <file>",
  "answer many boards: JSON Lines in and out; - is stdin",
  onlyOnce,
] as const;
const EXAMPLES = `
Examples:
  nqueens 16                       print the count for a 16 x 16 board
  nqueens 4..12 --time             print a table, with times
  nqueens 8 --queen b4 --queen d5  count the ways to complete a board
  nqueens --board puzzle.txt       count a board from a file
  nqueens --boards many.jsonl      count a board for each line
  nqueens list 8 --limit 3         print three solutions
  nqueens solve 1000               print one solution of a large board
  nqueens approx 100               say about how many solutions there are
  nqueens squares 8                show how many solutions use each square
  nqueens check answers.txt        check some solutions
  nqueens 12 --method backtrack    count by a chosen method
  nqueens 18 --threads 1 --json    use one thread, and print JSON
  nqueens 22 --shard 3/61          sum the third of 61 shards
  nqueens 25 --chunks 4079,4088    sum two chunks
  nqueens estimate 26              say how long a count would take
  nqueens 24 --checkpoint q24.ckpt save progress; run it again to resume
  nqueens status q24.ckpt          show how far it has come
  nqueens selftest                 check this installation`;

export async function runProgram(typed: readonly string[]): Promise<void> {
  const args = hidingPasswords(typed);
  const program = defineProgram();
  const names = program.commands.map((command) => command.name());
  if (/^[a-z]{2,}$/i.test(args[0] ?? "") && !names.includes(args[0])) {
    const allowed = `a board size or one of ${names.join(", ")}`;
    throw new InvalidInputError(`expected ${allowed}, got "${args[0]}"; see nqueens --help`);
  }
  try {
    await program.parseAsync(args.length === 0 ? ["--help"] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new InvalidInputError(oneLine(error));
  }
}

/** Only the queue gets to see a password: a message could quote part of any other argument. */
function hidingPasswords(args: readonly string[]): string[] {
  const masked = args.map((arg) => (/rediss?:\/\//i.test(arg) ? withoutPasswords(arg) : arg));
  // This is what `ps` shows.
  if (masked.join() !== args.join()) process.title = ["nqueens", ...masked].join(" ");
  return args.map((arg, at) =>
    args[at - 1] === "--queue" || arg.startsWith("--queue=") ? arg : masked[at],
  );
}

function defineProgram(): Command {
  const program = new Command("nqueens")
    .description("Count the ways to place n queens on an n x n board so that no two attack.")
    .version(VERSION)
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ writeOut: print, outputError: () => {} })
    .addHelpText("afterAll", EXAMPLES);

  const count = withSelection(
    withCounting(withBoard(withSize(program.command("count", { isDefault: true }), "[n]"))),
  )
    .description('count the solutions (the word "count" may be left out)')
    .option("--unique", "count rotations and reflections of a solution as one")
    .option("--time", "report the time taken")
    .option(...BOARDS)
    .action(oneOrMany("count", countCommand));

  withCounting(withSize(program.command("symmetry"), "<n>"))
    .description("count the classes of solutions under rotation and reflection, by size")
    .action(async (size, flags) => (await import("./symmetry.ts")).symmetryCommand(size, flags));

  withThreads(withJson(withBoard(program.command("squares").argument("[n]", ONE_SIZE))))
    .description("count the solutions that use each square")
    .option("--method <name>", "search or split (default: the faster)")
    .option("--fresh", FRESH)
    .option("--format <name>", "table, csv or json (default: table)")
    .action(async (size, flags) => (await import("./squares.ts")).squaresCommand(size, flags));

  withJson(withBoard(program.command("list").argument("[n]", ONE_SIZE)))
    .description("print the solutions")
    .option("--format <name>", `${SOLUTION_FORMATS.join(", ")} (default: ${SOLUTION_FORMATS[0]})`)
    .option("--limit <count>", "stop after this many", parseNumber)
    .option("--unique", "of an empty board, one solution of each symmetry class")
    .action(async (size, flags) => (await import("./list.ts")).listCommand(size, flags));

  withJson(withBoard(program.command("solve").argument("[n]", ONE_SIZE)))
    .description("print one solution of any board, or prove that there is none")
    .option(
      "--format <name>",
      `${SOLUTION_FORMATS.join(", ")} (default: grid, or columns beyond n = 64)`,
    )
    .option("--seed <number>", "another seed gives another solution (default: 0)", parseNumber)
    .option("--seconds <time>", "give up after this long (default: 60)", parseDecimal)
    .option(...BOARDS)
    .option(
      "--threads <count>",
      "with --boards, the most threads to use (default: all cores)",
      parseNumber,
    )
    .action(
      oneOrMany("solve", async (size, flags) =>
        (await import("./solve.ts")).solveCommand(size, flags),
      ),
    );

  withThreads(withJson(withBoard(program.command("approx").argument("[n]", ONE_SIZE))))
    .description("say about how many solutions there are, if that is too many to count")
    .option(
      "--seconds <time>",
      "how long to sample; the range narrows with it (default: 10)",
      parseDecimal,
    )
    .option("--seed <number>", "another seed gives another sample (default: 0)", parseNumber)
    .option(...BOARDS)
    .action(
      oneOrMany("approximate", async (size, flags) =>
        (await import("./approx.ts")).approxCommand(size, flags),
      ),
    );

  withJson(
    withBoard(
      program.command("check").argument("<file>", "one solution or a list, or - for stdin"),
    ),
  )
    .description("check solutions for clashes and repeats")
    .option("--size <n>", "the board's size (default: that of the solutions)")
    .option("--board-format <name>", "the --input-format of the board, not of the solutions")
    .option("--complete", "also name the solutions that are missing")
    .action(async (file, flags) => (await import("./check.ts")).checkCommand(file, flags));

  withSelection(withBoard(withSize(program.command("estimate"), "[n]")))
    .description("say how much time a count would take on this machine")
    .option("--method <name>", "search, split or boxes (default: the fastest)")
    .action(async (size, flags) => (await import("./estimate.ts")).estimateCommand(size, flags));

  withSelection(withFiles(program.command("status")))
    .description("show how far the count in some checkpoints has come")
    .action(async (files, flags) => (await import("./status.ts")).statusCommand(files, flags));

  withSelection(withFiles(program.command("merge")))
    .description("print the total of some checkpoints, or list the gaps")
    .option(
      "--export <what>",
      "print the sums instead: chunks (ColorSplit's lines) or pieces (CSV)",
    )
    .action(async (files, flags) => (await import("./merge.ts")).mergeCommand(files, flags));

  withSelection(withThreads(withFiles(program.command("audit"))))
    .description("recount a sample of some checkpoints, or of the CSV files of pnqueens")
    .option("--pieces <count>", "recount exactly so many", parseNumber)
    .option("--seconds <time>", "or begin new ones for this long (default: 10)", parseDecimal)
    .option(
      "--seed <number>",
      "picks the sample (default: from a hash of the saved sums)",
      parseNumber,
    )
    .option("--against <file>", "also compare finished chunks with a ColorSplit result file")
    .action(async (files, flags) => (await import("./audit.ts")).auditCommand(files, flags));

  withSelection(withJson(program.command("drop").argument("<file>", "a checkpoint")))
    .description("copy a checkpoint without some chunks, or without a machine's work")
    .option("--machine <id>", "only this machine's work; status shows the ids", joinLists)
    .requiredOption("--output <file>", "the copy, which must not exist yet")
    .action(async (file, flags) => (await import("./drop.ts")).dropCommand(file, flags));

  withThreads(program.command("worker"))
    .description("count the jobs in a queue, until stopped")
    .option("--queue [address]", "such as redis://host:6379 (default: $NQUEENS_QUEUE)")
    .option("--idle-exit <seconds>", "end once there has been no job for this long", parseDecimal)
    .action(async (flags) => (await import("./worker.ts")).workerCommand(flags));

  withSelection(withJson(withBoard(program.command("cancel").argument("[n]", ONE_SIZE))))
    .description("remove a stopped count's jobs from a queue, and save their results")
    .option("--method <name>", "that of the count, if it named one")
    .option("--checkpoint <file>", "save the results to this file (default: the autosave)")
    .option("--queue [address]", "such as redis://host:6379 (default: $NQUEENS_QUEUE)")
    .action(async (size, flags) => (await import("./cancel.ts")).cancelCommand(size, flags));

  program
    .command("selftest")
    .description("check every method against the published counts")
    .action(async () => (await import("./selftest.ts")).selftestCommand());

  // `count` is the default command, so its options belong in the main help too.
  return program.addHelpText("after", () => `\n${optionsHelp(count)}`);
}

type Action = (size: string | undefined, flags: Flags) => Promise<void>;

function oneOrMany(question: Question, forOne: Action): Action {
  return async (size, flags) =>
    "boards" in flags
      ? (await import("./many.ts")).manyCommand(question, size, flags)
      : forOne(size, flags);
}

function withSize(command: Command, argument: "<n>" | "[n]"): Command {
  command.argument(argument, "a board size, up to 30 if it is empty, or a range such as 4..12");
  return withJson(withThreads(command));
}

function withBoard(command: Command): Command {
  return command
    .option(
      "--queen <squares>",
      "give a queen, such as b4; repeat it, or list them with commas",
      joinLists,
    )
    .option("--block <squares>", "block a square, likewise", joinLists)
    .option("--board <file>", "read the board from a file, or - for stdin", onlyOnce)
    .option(
      "--input-format <name>",
      `if the file is in doubt, or lists blocked squares: ${INPUT_FORMATS.join(", ")}`,
    )
    .option(
      "--diagonals <count>",
      "keep only the file's first so many excluded diagonals",
      parseNumber,
    );
}

function withCounting(command: Command): Command {
  return command
    .option("--method <name>", `${METHOD_NAMES.join(", ")} (default: the fastest)`)
    .option("--checkpoint <file>", "save progress to this file, and resume from it")
    .option("--fresh", FRESH)
    .option("--queue [address]", "leave the counting to workers (default: $NQUEENS_QUEUE)");
}

function withFiles(command: Command): Command {
  return withJson(
    command.argument("<files...>", "checkpoints of one count, such as q26-*.ckpt", addFiles),
  );
}

function withJson(command: Command): Command {
  return command.option("--json", "print JSON, with counts as decimal strings");
}

function withThreads(command: Command): Command {
  return command.option(
    "--threads <count>",
    "the most threads to use (default: all cores)",
    parseNumber,
  );
}

function withSelection(command: Command): Command {
  return command
    .option("--chunks <list>", "only these chunks, such as 7,100..120", joinLists)
    .option("--shard <I/K>", "only the chunks whose index modulo K is I - 1");
}

function onlyOnce(file: string, earlier: string | undefined): string {
  if (earlier !== undefined)
    throw new InvalidInputError("--board and --boards take one file, and are given two");
  return file;
}

function addFiles(name: string, earlier: string[] = []): string[] {
  return [...earlier, ...expandWildcards(name)];
}

function joinLists(list: string, earlier: string | undefined): string {
  return earlier === undefined ? list : `${earlier},${list}`;
}

function optionsHelp(command: Command): string {
  const lines = command.options.map(({ flags, description }) => {
    return `  ${flags.padEnd(23)}${description}`;
  });
  return [`Options of ${command.name()}:`, ...lines].join("\n");
}

function oneLine({ message }: CommanderError): string {
  return `${message.replace(/^error: |\.$/g, "").replaceAll("\n", " ")}; see nqueens --help`;
}
