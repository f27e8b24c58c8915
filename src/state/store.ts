// The interface to where the state is kept: the Actions cache, or the disk.
import type { State } from '../schedule/schemas.js'
import type { Diagnostic } from '../util/errors.js'

export interface NextState {
  state: State
  /** On a conflict with another run's save, an `idle` save or a `claim` is aborted. A `result` is retried. */
  purpose: 'idle' | 'claim' | 'result'
}

export interface UpdateResult<T extends NextState> {
  /** The return value of the last call of `computeNextState`. */
  change: T
  saved: boolean
  /** As saved, or as read if the update was aborted. */
  state: State
}

export interface Store {
  load(): Promise<State>
  /** Calls `computeNextState` with the newest state and saves the result. Calls it again if another run saves first. */
  update<T extends NextState>(computeNextState: (state: State) => T | Promise<T>): Promise<UpdateResult<T>>
  /** Writes the state's files to the workspace. */
  checkOut(state: State): void
  /** The state's location and diagnostics, for the report. */
  describe(): { location: string; diagnostics: Diagnostic[] }
}
