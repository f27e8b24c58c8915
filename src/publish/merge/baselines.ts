// Merges sync progress: the baselines in a mem's config, and the advance stores.

import { isDeepStrictEqual as isSame } from 'node:util'
import { isSyncedKey } from '../../memstead/mems.js'
import { sortRecordByKey } from '../../util/collections.js'
import {
  CONFLICT,
  filterKeys,
  isEmpty,
  type JsonObject,
  type MergeState,
  mapSides,
  mergeKeys,
  readJson,
  readObjectFields,
  selectChangedSide,
  selectChangedSideOrTheirs,
  type ThreeWay,
  toArray,
  toJsonObject,
  writeJson,
} from './three-way.js'

export interface MergedMem {
  /** The `#synced` baselines on each side, and after the merge. */
  baselines: ThreeWay<JsonObject>
  merged: JsonObject
  /** Set if an entity conflicts. True for the source files that such an entity is anchored on. */
  needsReview: ((file: string) => boolean) | undefined
}

export function mergeConfig(merge: MergeState, path: string, hasConflict: boolean): Omit<MergedMem, 'needsReview'> {
  const documents = readJson(merge, path)
  const syncStates = readObjectFields(documents, 'syncState')
  // If both sides moved a baseline, theirs is kept. All of their changes are kept too, so it is still valid.
  const mergedSyncState = mergeKeys(syncStates, (sides, key) => {
    // A conflict keeps a baseline from moving, but not from being set for the first time. Set later, it would skip the
    // commits in between.
    const shouldKeepBaseline = hasConflict && isSyncedKey(key) && sides[0] !== undefined
    return shouldKeepBaseline ? sides[2] : selectChangedSideOrTheirs(sides)
  })
  const config = mergeKeys(mapSides(documents, toJsonObject), (sides, key) => {
    if (key === 'syncState') return isEmpty(mergedSyncState) && !sides[2] ? undefined : sortRecordByKey(mergedSyncState)
    if (key !== 'mutationStamp' && selectChangedSide(sides) === CONFLICT) merge.conflicts.add(path)
    return selectChangedSideOrTheirs(sides)
  })
  writeJson(merge, path, documents, selectChangedSideOrTheirs(mapSides(documents, Boolean)) ? config : undefined, '\n')

  const filterSyncedBaselines = (baselines: JsonObject) => filterKeys(baselines, (key) => isSyncedKey(key))
  return { baselines: mapSides(syncStates, filterSyncedBaselines), merged: filterSyncedBaselines(mergedSyncState) }
}

export function mergeAdvanceStore(
  merge: MergeState,
  path: string,
  binding: string,
  mem: MergedMem | undefined,
  syncedDispositions: JsonObject,
): void {
  const documents = readJson(merge, path)
  const [base, ours, theirs] = mapSides(documents, toJsonObject)
  const filterBindingBaselines = (baselines: JsonObject = {}) =>
    filterKeys(baselines, (key) => key.startsWith(`${binding}/`))
  const [isBaseCurrent, isOursCurrent, isTheirsCurrent] = mapSides(mem?.baselines ?? [{}, {}, {}], (baselines) =>
    isSame(filterBindingBaselines(baselines), filterBindingBaselines(mem?.merged)),
  )
  // A partial sync's dispositions are valid only for the baseline that it started from. With another baseline they
  // would hide later changes.
  const dropProgress = (store: JsonObject) => ({ ...store, frozen_slice: undefined, dispositions: undefined })
  let ourStore: JsonObject = isOursCurrent ? ours : dropProgress(ours)
  if (!isOursCurrent && isBaseCurrent) {
    // Our sync finished, but a conflict kept its baseline from moving. So it is stored as a partial sync.
    const dispositions = {
      ...toJsonObject(base.dispositions),
      ...syncedDispositions,
      ...toJsonObject(ours.dispositions),
    }
    ourStore = { ...ours, frozen_slice: base.frozen_slice, dispositions }
  }
  const stores: ThreeWay<JsonObject> = [
    isBaseCurrent ? base : dropProgress(base),
    ourStore,
    isTheirsCurrent ? theirs : dropProgress(theirs),
  ]

  const mergeField = (fieldName: string, needsReview?: MergedMem['needsReview']) =>
    sortRecordByKey(
      mergeKeys(readObjectFields(stores, fieldName), (sides, key) =>
        needsReview?.(key) ? sides[2] : selectChangedSideOrTheirs(sides),
      ),
    )
  const slices = readObjectFields(stores, 'frozen_slice')
  const [added, modified, deleted] = ['added', 'modified', 'deleted'].map((changeKind) =>
    mergeSets(mapSides(slices, (slice) => toArray(slice[changeKind]).map(String))),
  )
  const dispositions = mergeField('dispositions', mem?.needsReview)
  const exclusions = {
    // An exclusion also marks its file as handled, so ours is dropped too if the file needs another review.
    exclusions: mergeField('exclusions', mem?.needsReview),
    exclusion_sources: mergeField('exclusion_sources', mem?.needsReview),
    entity_exclusions: mergeField('entity_exclusions'),
  }
  const requiredFields = { binding, frozen_slice: { added, modified, deleted }, dispositions }
  const otherFields = filterKeys(
    mergeKeys(stores, selectChangedSideOrTheirs),
    (key) => !(key in requiredFields || key in exclusions),
  )

  // The engine omits an empty exclusions object, and deletes an empty store.
  const optionalFields = {
    ...Object.fromEntries(Object.entries(exclusions).filter(([, entries]) => !isEmpty(entries))),
    ...otherFields,
  }
  const isStoreEmpty = [added, modified, deleted, dispositions, optionalFields].every((collection) =>
    isEmpty(collection ?? {}),
  )
  const isDeleted = isStoreEmpty && !selectChangedSideOrTheirs(mapSides(documents, Boolean))
  writeJson(merge, path, documents, isDeleted ? undefined : { ...requiredFields, ...optionalFields }, '')
}

function mergeSets(sides: ThreeWay<string[]>): string[] {
  const membershipMaps = mapSides(sides, (list) => Object.fromEntries(list.map((item) => [item, true])))
  return Object.keys(sortRecordByKey(mergeKeys(membershipMaps, selectChangedSideOrTheirs)))
}
