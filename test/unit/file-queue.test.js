import { expect, test } from 'vitest'
import { applyRunToQueue, markFilesAssigned, refreshQueue, selectQueuedFiles } from '../../src/schedule/file-queue.ts'

test('a run that is interrupted, as by a provider outage, leaves its batch whole and first', () => {
  const paths = ['a', 'b', 'c']
  const queue = applyRunToQueue(markFilesAssigned(refreshQueue(paths), ['a', 'b']), 'interrupted')
  expect(selectQueuedFiles(refreshQueue(paths, queue))).toEqual({ paths, isRetry: false })
})

const createPaths = (pathCount) => Array.from({ length: pathCount }, (_, index) => `file${index}`)

/** The number of runs until only `badPaths` are open. The first `outageLength` runs fail, and are not counted. */
function countRuns(paths, { outageLength = 0, badPaths = [], hasFrequentCommits }) {
  let openPaths = paths
  let queue
  for (let runIndex = 0; runIndex < 100; runIndex++) {
    if (openPaths.every((path) => badPaths.includes(path))) return runIndex - outageLength
    queue = refreshQueue(hasFrequentCommits && queue ? [...openPaths, 'hot'] : openPaths, queue)
    const batch = selectQueuedFiles(queue).paths
    const hasFailed = runIndex < outageLength || badPaths.some((path) => batch.includes(path))
    queue = applyRunToQueue(markFilesAssigned(queue, batch), hasFailed ? 'failed' : 'finished')
    if (!hasFailed) openPaths = openPaths.filter((path) => !batch.includes(path))
  }
  return Infinity
}

test.each([7, 30])('the batches that %i failures have split are merged after two successes', (outageLength) => {
  expect(countRuns(createPaths(8), { outageLength })).toBe(3)
})

test.each([
  [false, 11],
  [true, 17],
])('one bad file of 32 is isolated in a bounded number of runs (frequent commits: %s)', (hasFrequentCommits, limit) => {
  const paths = createPaths(32)
  for (const badPath of paths)
    expect(countRuns(paths, { badPaths: [badPath], hasFrequentCommits })).toBeLessThanOrEqual(limit)
})

test('retry batches are merged only once, so several bad files do not restart the bisection', () => {
  expect(countRuns(createPaths(64), { badPaths: ['file5', 'file40', 'file60'] })).toBeLessThanOrEqual(34)
})
