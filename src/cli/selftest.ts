import { count, METHOD_NAMES, type MethodName } from "../index.ts";
import { checkTotal, PUBLISHED_COUNTS } from "../published.ts";
import { printLine } from "./output.ts";

/** Each takes under a second or so, and the largest boards are big enough to start workers. */
const LARGEST_N: Record<MethodName, number> = {
  "brute-force": 10,
  backtrack: 12,
  bitmask: 14,
  mirror: 14,
  search: 13,
  split: 18,
  boxes: 17,
};
const SHARDS = 3;
const LARGEST_SHARDED_N = 14;

type CountOf = (n: number) => Promise<bigint>;

/** All methods meet the same values, so passing also means that they agree with each other. */
export async function selftestCommand(): Promise<void> {
  const passed: boolean[] = [];
  for (const method of METHOD_NAMES) {
    passed.push(await check(method, LARGEST_N[method], (n) => count(n, { method })));
  }
  passed.push(await check(`${SHARDS} shards`, LARGEST_SHARDED_N, sumOfShards));

  if (passed.includes(false)) throw new Error("the self-test failed: do not trust these counts");
  printLine("All methods agree with each other and with OEIS A000170.");
}

async function check(name: string, largestN: number, countOf: CountOf): Promise<boolean> {
  const label = name.padEnd(12);
  for (let n = 0; n <= largestN; n++) {
    // A count rejects if its own checks find a fault.
    const fault = await countOf(n).then(
      (total) => total !== PUBLISHED_COUNTS[n] && checkTotal(n, total).message,
      (error: Error) => error.message,
    );
    if (fault === false) continue;
    printLine(`FAIL  ${label} n = ${n}: ${fault}`);
    return false;
  }
  printLine(`ok    ${label} n = 0..${largestN}`);
  return true;
}

async function sumOfShards(n: number): Promise<bigint> {
  let total = 0n;
  for (let index = 1; index <= SHARDS; index++) {
    total += await count(n, { shard: { index, of: SHARDS } });
  }
  return total;
}
