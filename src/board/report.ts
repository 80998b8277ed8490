// The result of a check, as lines for a person.

import { counted } from "../reports/amounts.ts";
import { squaresOf } from "./board.ts";
import { type CheckReport, MAX_LISTED } from "./check.ts";
import { describePlace } from "./faults.ts";
import { squareName } from "./square.ts";

/** The report as lines for a person, the verdict last. */
export function describeReport(report: CheckReport): string[] {
  const { faulty, faultyBoards, missing } = report;
  const lines = faulty.flatMap((board) => {
    const messages = board.faults.map(({ message }) => message);
    if (board.hasMoreFaults) messages.push("it has more faults");
    if (board.attackingPairs)
      messages.push(`it has ${counted(board.attackingPairs, "attacking pair")}`);
    return messages.map((message) => `${describePlace(board)}: ${message}`);
  });
  const unlisted = faultyBoards - faulty.length;
  if (unlisted > 0) lines.push(`and ${counted(unlisted, "more faulty board")}`);
  for (const solution of missing?.solutions ?? []) {
    // Names, unlike a column list, do not depend on how the file counts.
    const names = squaresOf(solution).map((square) => squareName(square, solution.length));
    lines.push(`missing: ${names.join(" ") || "the board with no squares"}`);
  }
  return [...lines, verdictOf(report)];
}

function verdictOf(report: CheckReport): string {
  const { passed, boards, faultyBoards, missing, size, format, base, linesPassedOver } = report;
  const parts = [`${counted(boards, "board")} read`, `${faultyBoards || "none"} faulty`];
  if (missing) {
    const { length } = missing.solutions;
    const amount = length ? counted(length, "solution") : "none";
    const bound = length === MAX_LISTED ? "more than " : "at least ";
    parts.push(`${missing.hasMore ? bound : ""}${amount} missing`);
  }
  const reading = [
    size !== undefined && `${size} x ${size}`,
    base === undefined ? format : `${format} from ${base}`,
    `${counted(linesPassedOver, "line")} passed over`,
  ];
  return `${passed ? "passed" : "failed"}: ${parts.join(", ")} (${reading.filter(Boolean).join(", ")})`;
}
