import { createHash } from 'node:crypto'

/** A repeatable stream of numbers in [0, 1). */
export function createSeededRandom(seed) {
  let drawCount = 0
  return () => createHash('md5').update(`${seed} ${drawCount++}`).digest().readUInt32BE() / 2 ** 32
}
