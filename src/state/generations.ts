// Updates the state safely in a store whose keys can be written only once, such as the Actions cache. Each save is a
// new "generation" with its number in the key, so of two jobs that read the same state only one can save the next.
// docs/state.md gives the protocol and its limits.

import { mergeStates } from '../schedule/merge.js'
import type { State } from '../schedule/schemas.js'
import type { Clock } from '../util/clock.js'
import { toUserError, UserError } from '../util/errors.js'
import { isSameState } from './layout.js'
import type { NextState, Store, UpdateResult } from './store.js'

const MINUTE_MS = 60_000
/**
 * Keys also name the ten-minute "slot" in which they are written. A job that reserves a key and then dies blocks others
 * only until that slot ends.
 */
const SLOT_DURATION_MS = 10 * MINUTE_MS
/** How late an entry may become visible without two runs claiming one mem. */
export const MAX_VISIBILITY_LAG_MS = 2 * MINUTE_MS
/** How long to wait for the entry of the run that wrote a conflicting key. */
const ENTRY_TIMEOUT_MS = 10_000
/** How long to keep looking for the entry of a key that was taken, and that a result had to skip. */
const UNREAD_KEY_RETENTION_MS = 60 * MINUTE_MS
const MAX_RESULT_ATTEMPTS = 3
/** Each skip follows an ENTRY_TIMEOUT_MS wait, so this many take twice MAX_VISIBILITY_LAG_MS. */
const MAX_SKIPPED_KEYS = 24

/** Write-once storage. Both calls throw on an outage or a refusal. */
export interface EntryStorage {
  /** The entry with this key, or else the newest whose key starts with it. */
  read(key: string): Promise<State | undefined>
  write(key: string, state: State): Promise<'saved' | 'taken'>
}

export interface GenerationStoreOptions {
  prefix: string
  entries: EntryStorage
  clock: Clock
  /** The state to start from when there is no entry. */
  createInitialState(): State | Promise<State>
  /** What this job saved last, which the service may not show yet. */
  lastSaved?: State
}

/** A key that another run wrote first. It is read by name, since the service may give another entry as its newest. */
interface KeyConflict {
  key: string
  generation: number
}

const getSlotIndex = (timestamp: number) => Math.floor(timestamp / SLOT_DURATION_MS)

export class GenerationStore implements Pick<Store, 'load' | 'update'> {
  private latestState?: State
  private readAt = 0

  constructor(private readonly settings: GenerationStoreOptions) {
    this.latestState = settings.lastSaved
  }

  async load(conflict?: KeyConflict): Promise<State> {
    const { entries, prefix, clock } = this.settings
    this.readAt = clock.now()
    const newestState = await entries.read(prefix)
    let state =
      newestState && this.latestState
        ? mergeStates(newestState, this.latestState)
        : (newestState ?? this.latestState ?? (await this.settings.createInitialState()))
    if (conflict && state.generation < conflict.generation) {
      const entry = await entries.read(conflict.key)
      if (entry) state = mergeStates(entry, state)
    }

    const pendingKeys = new Map<string, State['unread'][number]>()
    const requestedKeys = new Set<string>()
    for (
      let unreadKey = state.unread[0];
      unreadKey;
      unreadKey = state.unread.find(({ key }) => !requestedKeys.has(key))
    ) {
      requestedKeys.add(unreadKey.key)
      const entry = await entries.read(unreadKey.key)
      if (entry) state = mergeStates(entry, state)
      else if (clock.now() < unreadKey.since + UNREAD_KEY_RETENTION_MS) pendingKeys.set(unreadKey.key, unreadKey)
    }
    this.latestState = { ...state, unread: [...pendingKeys.values()] }
    return this.latestState
  }

  async update<T extends NextState>(computeNextState: (state: State) => T | Promise<T>): Promise<UpdateResult<T>> {
    const { clock } = this.settings
    let state = await this.load()
    for (let failureCount = 0, skippedKeyCount = 0; ; ) {
      const change = await computeNextState(state)
      const { state: nextState, purpose } = change
      const unsavedUpdate = { change, saved: false, state }
      if (isSameState(nextState, state)) return { change, saved: true, state }
      if (purpose === 'claim' && this.canHaveUnreadClaim(state)) {
        state = await this.loadUntil((loadedState) => !this.canHaveUnreadClaim(loadedState))
        if (this.canHaveUnreadClaim(state)) return unsavedUpdate
        continue
      }
      // A run that read in another slot would write another key, and both saves would succeed. So read again.
      if (getSlotIndex(clock.now()) !== getSlotIndex(this.readAt)) {
        state = await this.load()
        continue
      }

      let conflictingKey: string | undefined
      try {
        conflictingKey = await this.save(state, nextState)
      } catch (error) {
        if (purpose !== 'result' || ++failureCount === MAX_RESULT_ATTEMPTS) throw error
        await clock.sleep(1000)
        state = await this.load()
        continue
      }
      if (!conflictingKey) return { change, saved: true, state: this.latestState as State }
      if (purpose === 'idle') return unsavedUpdate

      const generation = state.generation + 1
      state = await this.loadUntil((loadedState) => loadedState.generation >= generation, {
        key: conflictingKey,
        generation,
      })
      if (state.generation >= generation) continue
      if (purpose === 'claim') return unsavedUpdate
      if (++skippedKeyCount > MAX_SKIPPED_KEYS) {
        throw new UserError(
          'The Actions cache did not save the state: it says that every key is taken, and shows no entry.',
        )
      }
      state = { ...state, generation, unread: [...state.unread, { key: conflictingKey, since: clock.now() }] }
      this.latestState = state
      // A result must be saved, so it skips this generation. Near a slot's end, the other run may have died before it
      // wrote the next slot's key. We write that too, or a later save under it would hide this entry.
      const nextSlotKey = this.formatKey(generation, clock.now() + MAX_VISIBILITY_LAG_MS)
      if (nextSlotKey !== conflictingKey) await this.settings.entries.write(nextSlotKey, state).catch(toUserError)
    }
  }

  private formatKey(generation: number, timestamp: number): string {
    return `${this.settings.prefix}${String(generation).padStart(9, '0')}-${getSlotIndex(timestamp)}-end`
  }

  /** Returns the key that another run took, if one did. */
  private async save(baseState: State, nextState: State): Promise<string | undefined> {
    const { entries, clock } = this.settings
    const now = clock.now()
    const state = { ...nextState, generation: baseState.generation + 1 }
    const [currentSlotKey, key] = [
      this.formatKey(state.generation, now),
      this.formatKey(state.generation, now + MAX_VISIBILITY_LAG_MS),
    ]
    if (currentSlotKey !== key) {
      // Near a slot's end we write the next slot's key too, or a run that starts then and cannot see our entry yet
      // would also save. The first entry holds the old state, in case another run takes the second key.
      const unchangedState = { ...baseState, unread: [...baseState.unread, { key, since: now }] }
      if ((await entries.write(currentSlotKey, unchangedState)) === 'taken') return currentSlotKey
    }
    if ((await entries.write(key, state)) === 'taken') return key
    this.latestState = state
    return undefined
  }

  /** Whether a skipped entry may still appear. It could hold another run's claim on the same mem. */
  private canHaveUnreadClaim({ unread: unreadKeys }: State): boolean {
    return unreadKeys.some(({ since: skippedAt }) => this.readAt < skippedAt + MAX_VISIBILITY_LAG_MS)
  }

  private async loadUntil(isSufficient: (state: State) => boolean, conflict?: KeyConflict): Promise<State> {
    const { clock } = this.settings
    const deadline = clock.now() + ENTRY_TIMEOUT_MS
    for (let delayMs = 100; ; delayMs *= 2) {
      const state = await this.load(conflict)
      if (isSufficient(state) || clock.now() >= deadline) return state
      await clock.sleep(Math.min(delayMs, deadline - clock.now()))
    }
  }
}
