import { availableParallelism, cpus } from "node:os";

export function describeMachine(): string {
  const cpu = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.arch}`;
  return `CPU:   ${cpu}\nNode:  ${process.version}`;
}
