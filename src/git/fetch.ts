// Fetches history into a shallow repository.

/** The successive depths to which a shallow history is fetched. git treats the last value as unlimited. */
export const FETCH_DEPTHS = [8, 64, 1024, 2147483647]

/** A fetch that adds objects and does nothing else. */
export const QUIET_FETCH_ARGS = [
  'fetch',
  '--quiet',
  '--no-tags',
  '--no-write-fetch-head',
  '--no-recurse-submodules',
  '--no-auto-gc',
]

export const MISSING_REMOTE_REF_PATTERN = /not our ref|couldn't find remote ref/i

export const FETCH_ADVICE = 'Set github-token, so that git can reach "origin", or check out with fetch-depth: 0.'

/** Calls `findResult`, and again after each `deepenHistory`, until it returns a value or `maxDepth` is reached. */
export async function deepenHistoryUntilFound<T>(
  findResult: () => Promise<T | undefined>,
  deepenHistory: (depth: number) => Promise<void>,
  maxDepth = Infinity,
): Promise<T | undefined> {
  let result = await findResult()
  for (const depth of FETCH_DEPTHS) {
    if (result !== undefined || depth > maxDepth) break
    await deepenHistory(depth)
    result = await findResult()
  }
  return result
}
