/** The engine's seeds have no sign. */
export function toSeed(seed: number): bigint {
  return BigInt.asUintN(64, BigInt(seed));
}
