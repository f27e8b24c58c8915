// Orders a pair's open files, oldest first, bisects a failed batch, and sets aside a file that keeps failing alone, so
// that one bad file blocks no other.
import type { FileQueue } from './schemas.js'

/** Bounds the state's size. A file beyond it is queued again as the queue shortens. */
const MAX_QUEUE_LENGTH = 1000
const FAILURES_UNTIL_SET_ASIDE = 3

const EMPTY_QUEUE: FileQueue = { order: [], given: [], retries: [], isolated: [] }

/**
 * Drops the files that are in neither `openPaths` nor `setAsidePaths`. Appends new ones, then those that the last run
 * was assigned.
 */
export function refreshQueue(openPaths: string[], queue = EMPTY_QUEUE, setAsidePaths: string[] = []): FileQueue {
  const openPathSet = new Set(openPaths)
  const assignedPaths = new Set(queue.given)
  const filterOpenPaths = (paths: string[]) => paths.filter((path) => openPathSet.has(path))
  const unassignedPaths = [...queue.order, ...openPaths].filter((path) => !assignedPaths.has(path))
  return {
    order: filterOpenPaths([...new Set([...unassignedPaths, ...assignedPaths])]),
    given: [],
    retries: queue.retries.map(filterOpenPaths).filter((batch) => batch.length > 0),
    isolated: queue.isolated.filter(({ path }) => openPathSet.has(path) || setAsidePaths.includes(path)),
    lastSuccess: queue.lastSuccess,
    wasMerged: queue.retries.length > 0 ? queue.wasMerged : undefined,
  }
}

export function listRetryBatches({ retries: retryBatches, isolated: isolatedFiles }: FileQueue): string[][] {
  return [...retryBatches, ...isolatedFiles.map(({ path }) => [path])]
}

/** The files that the next run may be assigned, in order. With `isRetry`, it must be assigned no other. */
export function selectQueuedFiles(queue: FileQueue): { paths: string[]; isRetry: boolean } {
  const batches = listRetryBatches(queue)
  const retryBatch = batches.find((batch) => batch.some((path) => path === queue.order[0]))
  if (retryBatch) return { paths: retryBatch, isRetry: true }
  const failedPaths = new Set(batches.flat())
  return { paths: queue.order.filter((path) => !failedPaths.has(path)), isRetry: false }
}

/** `untried`: one of `openPaths` has been in no failed run. `batched`: one has failed, but never alone. */
export function classifyPendingFiles(openPaths: string[], queue = EMPTY_QUEUE): 'untried' | 'batched' | undefined {
  const failedPaths = new Set(listRetryBatches(queue).flat())
  if (openPaths.some((path) => !failedPaths.has(path))) return 'untried'
  const batchedPaths = new Set(queue.retries.flat())
  return openPaths.some((path) => batchedPaths.has(path)) ? 'batched' : undefined
}

export function markFilesAssigned(queue: FileQueue, assignedPaths: string[], assignedVersion?: string): FileQueue {
  return {
    ...queue,
    order: queue.order.slice(0, MAX_QUEUE_LENGTH),
    given: assignedPaths,
    givenVersion: assignedVersion,
  }
}

/** Keeps `queue.isolated`, and so each `failureCount`. `selectQueuedFiles` finds the merged batch first. */
function mergeRetryBatches(queue: FileQueue): FileQueue {
  const failedPaths = new Set(listRetryBatches(queue).flat())
  return { ...queue, retries: [queue.order.filter((path) => failedPaths.has(path))], wasMerged: true }
}

/** The queue after the run on the files in `queue.given`. `interrupted`: it failed for a cause other than its files. */
export function applyRunToQueue(queue: FileQueue, outcome: 'finished' | 'failed' | 'interrupted'): FileQueue {
  const { order, given: assignedPaths, wasMerged } = queue
  const [firstPath] = assignedPaths
  if (outcome === 'interrupted' || firstPath === undefined) return { ...queue, given: [] }
  const omitAssignedPaths = (paths: string[]) => paths.filter((path) => !assignedPaths.includes(path))
  const retryBatches = queue.retries.map(omitAssignedPaths).filter((batch) => batch.length > 0)
  const isolatedFiles = queue.isolated.filter(({ path }) => !assignedPaths.includes(path))
  if (outcome === 'finished') {
    const isRetry = listRetryBatches(queue).flat().includes(firstPath)
    const nextQueue = { order, given: assignedPaths, retries: retryBatches, isolated: isolatedFiles, wasMerged }
    // Two successful retries in a row suggest that the failures were caused by the agent. Successes on untried files
    // do not count, or frequent commits would undo each step of a bisection.
    const shouldMerge = isRetry && queue.lastSuccess === 'retry' && !wasMerged
    return { ...(shouldMerge ? mergeRetryBatches(nextQueue) : nextQueue), lastSuccess: isRetry ? 'retry' : 'untried' }
  }
  if (assignedPaths.length > 1) {
    const middleIndex = Math.ceil(assignedPaths.length / 2)
    return {
      order,
      given: assignedPaths,
      retries: [...retryBatches, assignedPaths.slice(0, middleIndex), assignedPaths.slice(middleIndex)],
      isolated: queue.isolated,
      wasMerged,
    }
  }

  const previousEntry = queue.isolated.find(({ path }) => path === firstPath)
  const failureCount = (previousEntry?.failureCount ?? 0) + 1
  // Unless the previous run succeeded, the cause may be an outage or a broken command, which must be retried.
  const isSetAside = failureCount >= FAILURES_UNTIL_SET_ASIDE && queue.lastSuccess !== undefined
  const setAsideVersion = isSetAside ? queue.givenVersion : undefined
  const file = { path: firstPath, failureCount, setAsideVersion }
  return { order, given: assignedPaths, retries: retryBatches, isolated: [...isolatedFiles, file], wasMerged }
}

/** Whether the last run's only file has failed often enough to be set aside, and also before the current streak. */
export function hasSuspectFile(streakLength: number, { given: assignedPaths, isolated } = EMPTY_QUEUE): boolean {
  const failureCount = isolated.find(({ path }) => path === assignedPaths[0])?.failureCount ?? 0
  return failureCount >= FAILURES_UNTIL_SET_ASIDE && failureCount > streakLength
}

export function countSetAsideFiles({ isolated: isolatedFiles }: FileQueue): number {
  return isolatedFiles.filter(({ setAsideVersion }) => setAsideVersion !== undefined).length
}

/** Keeps each `failureCount`, so one failure directly after a success sets a file aside again. */
export function releaseSetAsideFiles(queue: FileQueue): FileQueue {
  return { ...queue, isolated: queue.isolated.map((file) => ({ ...file, setAsideVersion: undefined })) }
}
