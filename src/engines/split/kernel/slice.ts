import { filledTiers, sliceTile, TIER_BYTES, TILE_TIERS } from "../../kernel/slicing";
import { Lanes } from "./lanes";
import { boardSize } from "./lattice";
import { setFilledBits, vectorAddress } from "./table";

/** Fills a tile of the table with a group's tile number `index`. */
export function slice(lanes: Lanes, group: i32, index: i32, tile: i32): void {
  const firstTier = index * TILE_TIERS;
  const tiers = lanes.tiers(group) + firstTier * TIER_BYTES;
  sliceTile(tiers, lanes.tierCount(group) - firstTier, 2 * boardSize, vectorAddress(0, tile));
  const a = lanes.fourLengths(group, 0);
  const b = lanes.fourLengths(group, 1);
  const c = lanes.fourLengths(group, 2);
  setFilledBits(tile, filledTiers(a, b, c, lanes.fourLengths(group, 3), firstTier));
}
