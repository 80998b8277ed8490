// The kernel of `boxes`. ../bridge.ts has the types of these exports.

export { allocate } from "../../kernel/memory";
export { setColor } from "./color";
export { beginDealing } from "./deal";
export { addMember, beginFamilies, beginFamily, countFamily } from "./family";
export { addLane, beginLanes } from "./lanes";
export { addLevel, beginLevels, setStrands } from "./levels";
export { addLine, beginLines, makeLines, multiply } from "./lines";

export function freeAll(): void {
  heap.reset();
}
