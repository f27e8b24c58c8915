// Picks the files or anchors for a run. A "rotation" goes through all of them in a shuffled order, one batch a run, and
// then starts a new round.
import type { PairState, Rotation, Rotations } from './schemas.js'

export const ROTATION_UNCOVERED_FILES = 'uncovered-files'
export const ROTATION_ANCHOR_ADJUDICATION = 'anchor-adjudication'
/** The engine has no rotation for builds, so this name is ours. */
export const ROTATION_BUILD_FILES = 'build-files'

export interface Batch {
  files: string[]
  rotation: number
  batchIndex: number
  totalBatches: number
}

/** A batch, and the rotations to save once a run has finished it. */
interface NextBatch {
  batch?: Batch
  next: Rotations
}

const getNextRandom = (randomState: bigint) =>
  BigInt.asUintN(64, randomState * 6364136223846793005n + 1442695040888963407n)

export function shuffleItems(items: readonly string[], seed: number): string[] {
  const order = [...items]
  let randomState = getNextRandom(BigInt(seed))
  for (let index = order.length - 1; index > 0; index--) {
    randomState = getNextRandom(randomState)
    const swapIndex = Number(randomState >> 33n) % (index + 1)
    ;[order[index], order[swapIndex]] = [order[swapIndex] as string, order[index] as string]
  }
  return order
}

/** Drops entries that are not in `items`, and appends new items after the pending ones. */
function updateItems(currentRotation: Rotation, items: readonly string[]): Rotation {
  const currentItems = new Set(items)
  const knownItems = new Set(currentRotation.order)
  const isCurrentItem = (item: string) => currentItems.has(item)
  const newItems = items.filter((item) => !knownItems.has(item))
  return {
    rotation: currentRotation.rotation,
    cursor: currentRotation.order.slice(0, currentRotation.cursor).filter(isCurrentItem).length,
    order: currentRotation.order.filter(isCurrentItem).concat(shuffleItems(newItems, currentRotation.rotation)),
  }
}

const INITIAL_ROTATION: Rotation = { rotation: 0, cursor: 0, order: [] }

/** Starts the next round once the cursor reaches the end of `order`. */
function startNextRound(currentRotation: Rotation, items: readonly string[]): Rotation {
  if (currentRotation.cursor < currentRotation.order.length) return currentRotation
  const rotation = currentRotation.order.length > 0 ? currentRotation.rotation + 1 : currentRotation.rotation
  return { rotation, cursor: 0, order: shuffleItems(items, rotation) }
}

const withRotation = (rotationState: Rotations, rotationName: string, rotation: Rotation): Rotations => ({
  ...rotationState,
  rotations: { ...rotationState.rotations, [rotationName]: rotation },
})

/** The engine's rotation. `items` must be sorted and unique. */
export function getNextRotationBatch(
  rotationState: Rotations,
  rotationName: string,
  items: readonly string[],
  batchSize: number,
): NextBatch {
  if (items.length === 0) return { next: rotationState }
  const effectiveBatchSize = Math.max(batchSize, 1)
  const currentRotation = rotationState.rotations[rotationName] ?? INITIAL_ROTATION
  const { rotation, cursor, order } = startNextRound(
    currentRotation.cursor < currentRotation.order.length ? updateItems(currentRotation, items) : currentRotation,
    items,
  )
  const files = order.slice(cursor, cursor + effectiveBatchSize)
  const completedBatchCount = Math.ceil(cursor / effectiveBatchSize)
  const totalBatches = completedBatchCount + Math.ceil((order.length - cursor) / effectiveBatchSize)
  return {
    batch: { files, rotation, batchIndex: completedBatchCount + 1, totalBatches },
    next: withRotation(rotationState, rotationName, { rotation, cursor: cursor + files.length, order }),
  }
}

/**
 * A build's rotation. `unassignedFiles` (uncovered, and never assigned to a finished run) come first, in separate
 * batches. After them, each round starts with the remaining `uncoveredFiles`.
 */
export function getNextBuildBatch(
  rotationState: Rotations,
  items: readonly string[],
  batchSize: number,
  { uncovered: uncoveredFiles, unserved: unassignedFiles }: Record<'uncovered' | 'unserved', ReadonlySet<string>>,
  lastBatch: PairState['batch'],
  /** The maximum number of files that fit in the brief. */
  maxFileCount = Infinity,
): NextBatch {
  if (items.length === 0) return { next: rotationState }
  const effectiveBatchSize = Math.max(batchSize, 1)
  const currentRotation = updateItems(rotationState.rotations[ROTATION_BUILD_FILES] ?? INITIAL_ROTATION, items)
  const { rotation, cursor, order } =
    unassignedFiles.size > 0 ? currentRotation : startNextRound(currentRotation, items)
  const priorityFiles = order.filter((file) => unassignedFiles.has(file))
  const processedFiles = order.slice(0, cursor).filter((file) => !unassignedFiles.has(file))
  const pendingFiles = order.slice(cursor).filter((file) => !unassignedFiles.has(file))
  const remainingFiles = [
    ...pendingFiles.filter((file) => uncoveredFiles.has(file)),
    ...pendingFiles.filter((file) => !uncoveredFiles.has(file)),
  ]
  const files = (priorityFiles.length > 0 ? priorityFiles : remainingFiles).slice(
    0,
    Math.min(effectiveBatchSize, maxFileCount),
  )
  // Files are added and removed during a round, so the cursor alone does not give the completed batch count.
  const completedBatchCount =
    lastBatch?.rotation === rotation ? lastBatch.batchIndex : Math.ceil(processedFiles.length / effectiveBatchSize)
  const [activeFiles, deferredFiles] = priorityFiles.length > 0 ? [priorityFiles, remainingFiles] : [remainingFiles, []]
  const totalBatches =
    completedBatchCount +
    1 +
    Math.ceil((activeFiles.length - files.length) / effectiveBatchSize) +
    Math.ceil(deferredFiles.length / effectiveBatchSize)
  const nextRotation = {
    rotation,
    cursor: processedFiles.length + files.length,
    order: [...processedFiles, ...priorityFiles, ...remainingFiles],
  }
  return {
    batch: { files, rotation, batchIndex: completedBatchCount + 1, totalBatches },
    next: withRotation(rotationState, ROTATION_BUILD_FILES, nextRotation),
  }
}

interface VerifySettings {
  batch_size: number
  adjudication_cap: number
  full_resync_every: number
}

interface VerifyWindows extends NextBatch {
  anchorBatch?: Batch
  verifyRun: number
  full: boolean
}

/**
 * A verify's files and anchors. As in the engine, a full resync takes all files, an `adjudication_cap` of 0 takes all
 * anchors, and neither advances its rotation.
 */
export function getNextVerifyWindows(
  rotationState: Rotations,
  files: string[],
  anchors: string[],
  settings: VerifySettings,
): VerifyWindows {
  const createFullBatch = (sourceState: Rotations, rotationName: string, items: string[]): NextBatch => ({
    batch: {
      files: items,
      rotation: sourceState.rotations[rotationName]?.rotation ?? 0,
      batchIndex: 1,
      totalBatches: 1,
    },
    next: sourceState,
  })
  const incrementedState = { ...rotationState, verify_runs: rotationState.verify_runs + 1 }
  const isFullResync = settings.full_resync_every > 0 && incrementedState.verify_runs % settings.full_resync_every === 0
  const anchorSelection =
    settings.adjudication_cap === 0
      ? createFullBatch(incrementedState, ROTATION_ANCHOR_ADJUDICATION, anchors)
      : getNextRotationBatch(incrementedState, ROTATION_ANCHOR_ADJUDICATION, anchors, settings.adjudication_cap)
  const fileSelection = isFullResync
    ? createFullBatch(anchorSelection.next, ROTATION_UNCOVERED_FILES, files)
    : getNextRotationBatch(anchorSelection.next, ROTATION_UNCOVERED_FILES, files, settings.batch_size)
  return {
    ...fileSelection,
    anchorBatch: anchorSelection.batch,
    verifyRun: incrementedState.verify_runs,
    full: isFullResync,
  }
}
