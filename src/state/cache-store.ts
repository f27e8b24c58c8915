// Keeps the state in the Actions cache.

import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { State } from '../schedule/schemas.js'
import type { Clock } from '../util/clock.js'
import { createDiagnostic, type Diagnostic, UserError } from '../util/errors.js'
import { type FileContents, listDifferingPaths, mirrorFiles, writeFileAtomically } from '../util/files.js'
import { type CacheResponse, openCacheClient } from './cache-client.js'
import { type EntryStorage, GenerationStore } from './generations.js'
import { decodeState, encodeState, getFormatVersion, readStateFiles, writeStateToWorkspace } from './layout.js'
import type { NextState, Store, UpdateResult } from './store.js'

/** The one path that we archive. The library hashes it into the cache version, so changing it loses all state. */
const ARCHIVE_PATH = 'memstead-loop-state'

const COLD_START_MESSAGE =
  'Cold start: the Actions cache holds no state for this workspace and branch. That is normal on a first run; ' +
  'later it means that the state was evicted, and waits, holds, findings and the daily count start afresh.'

const formatErrorCause = ({ errorMessage, status: httpStatus = 0 }: CacheResponse) =>
  [errorMessage, httpStatus >= 400 && `HTTP ${httpStatus}`].filter(Boolean).join('; ') || 'no cause given'

interface CacheLocation {
  root: string
  /** What all keys of this workspace and branch start with. */
  prefix: string
  /**
   * The prefix for the branch that triggered the workflow. Release 1.0.0 saved under it, whichever branch was checked
   * out.
   */
  eventPrefix: string
  jobDirectory: string
}

export class CacheStore implements Store, EntryStorage {
  private readonly client = openCacheClient()
  private readonly archiveDirectory = join(this.client.directory, ARCHIVE_PATH)
  private readonly diagnostics: Diagnostic[] = []
  private readonly keys: { restored?: string; saved?: string } = {}
  private readonly workspaceFiles: FileContents
  private readonly lastSavedFile: string
  private readonly generations: GenerationStore

  constructor(
    private readonly location: CacheLocation,
    private readonly clock: Clock,
  ) {
    const { root, prefix, jobDirectory } = location
    this.workspaceFiles = readStateFiles(root)
    this.lastSavedFile = join(jobDirectory, `${prefix}last-saved`)
    const lastSavedState = existsSync(this.lastSavedFile) ? deserialize(readFileSync(this.lastSavedFile)) : undefined
    this.generations = new GenerationStore({
      prefix,
      entries: this,
      clock,
      createInitialState: () => this.createInitialState(),
      lastSaved: lastSavedState,
    })
  }

  load(): Promise<State> {
    return this.generations.load()
  }

  async update<T extends NextState>(computeNextState: (state: State) => T | Promise<T>): Promise<UpdateResult<T>> {
    const update = await this.generations.update(computeNextState)
    if (update.saved && this.keys.saved) writeFileAtomically(this.lastSavedFile, serialize(update.state))
    return update
  }

  checkOut(state: State): void {
    writeStateToWorkspace(this.location.root, state)
  }

  describe() {
    const { restored: restoredKey = 'nothing', saved: savedKey = 'nothing' } = this.keys
    return {
      location: `in the Actions cache; restored ${restoredKey}, saved ${savedKey}`,
      diagnostics: this.diagnostics,
    }
  }

  async read(key: string): Promise<State | undefined> {
    const entry = await this.restore(key)
    if (!entry) return undefined
    // The report names the entry that we started from. After a save, a read would only find our own entry.
    if (!this.keys.saved) this.keys.restored = entry.key
    const state = this.decode(entry.files)
    // If our state file was damaged, its generation is 0, and counting on from there would hit keys that are already
    // taken. The entry's key holds the real number.
    return { ...state, generation: state.generation || Number(/-(\d+)-\d+-end$/.exec(entry.key)?.[1] ?? 0) }
  }

  async write(key: string, state: State): Promise<'saved' | 'taken'> {
    const files = encodeState(state)
    mirrorFiles(this.archiveDirectory, readStateFiles(this.archiveDirectory), files)
    const response = await this.client.send({ call: 'save', path: ARCHIVE_PATH, key })
    if (response.status === 409 && !response.errorMessage) return 'taken'
    if (response.errorMessage || response.value === -1) {
      // The entry may have been stored even though the reply was lost, so we read it back before failing.
      const storedEntry = await this.restore(key).catch(() => undefined)
      if (!storedEntry || listDifferingPaths(storedEntry.files, files).length > 0) {
        throw new UserError(
          `The Actions cache did not save the state (${formatErrorCause(response)}). If this lasts, check that the job may ` +
            "write the cache (its event and cache-mode) and that the repository's cache budget is not used up.",
        )
      }
    }
    this.keys.saved = key
    // Servers with the older cache protocol order entries by whole seconds. We wait for the next second, or a later
    // restore could pick this entry instead of the next one that we save.
    if (!process.env.ACTIONS_CACHE_SERVICE_V2) await this.clock.sleep(1000 - (this.clock.now() % 1000))
    return 'saved'
  }

  private async restore(key: string) {
    rmSync(this.archiveDirectory, { recursive: true, force: true })
    const response = await this.client.send({ call: 'restore', path: ARCHIVE_PATH, key })
    if (response.value) return { key: String(response.value), files: readStateFiles(this.archiveDirectory) }
    if (!response.errorMessage) return undefined
    throw new UserError(
      `The Actions cache is unavailable (${formatErrorCause(response)}). The saved state is untouched, and the next run tries again. ` +
        `If only this workflow keeps failing, delete the newest cache entry that starts with ${key}.`,
    )
  }

  private async createInitialState(): Promise<State> {
    const { prefix, eventPrefix } = this.location
    const legacyEntry = eventPrefix === prefix ? undefined : await this.restore(eventPrefix)
    if (legacyEntry && getFormatVersion(legacyEntry.files) === 1) return this.decode(legacyEntry.files)
    this.diagnostics.push(createDiagnostic('notice', COLD_START_MESSAGE))
    return this.decode({})
  }

  private decode(files: FileContents): State {
    const { state, diagnostics } = decodeState({ ...this.workspaceFiles, ...files })
    this.diagnostics.push(...diagnostics)
    return state
  }
}
