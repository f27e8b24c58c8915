// Declares the result of a pass, from which the report is built.

import type { Receipt } from '../report/report.js'
import type { PairId, Reason } from '../schedule/pair.js'
import type { RunResult } from '../schedule/results.js'
import type { State } from '../schedule/schemas.js'
import type { WorkspaceStatus } from '../status/status.js'
import type { PreparedRun } from '../task/prepared-run.js'
import type { Diagnostic, UserError } from '../util/errors.js'

interface PassBase {
  /** Why each pair ran or did not, by its key. */
  reasons: Map<string, Reason>
  /** The workspace and the state after selection. Absent if another process made the selection. */
  status?: WorkspaceStatus
}

export interface IdlePass extends PassBase {
  kind: 'idle'
  /** The pair that a dry run would have run. */
  next?: PairId
}

/** Its run is claimed. As the result of a pass, it leaves the work to a later step of the workflow. */
export interface SelectedPass extends PassBase {
  kind: 'selected'
  preparedRun: PreparedRun
}

export interface FinishedPass extends PassBase {
  kind: 'finished'
  preparedRun: PreparedRun
  result: RunResult
  /** The state that records the run, or why it could not be saved. */
  saved: State | UserError
  diagnostics: Diagnostic[]
  receipt?: Receipt
  pullRequestUrl?: string
}

export type PassResult = IdlePass | SelectedPass | FinishedPass
