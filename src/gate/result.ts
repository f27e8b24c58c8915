// Declares the gate's result: the accepted run, or the reason to roll it back.

import type { Receipt } from '../report/report.js'
import { OutageError, toUserError, UserError } from '../util/errors.js'
import type { RunDiff } from './diff.js'
import type { RunProgress } from './progress.js'

export interface AcceptedRun extends RunProgress {
  /** With the hashes and baselines that the gate wrote. */
  diff: RunDiff
  receipt: Receipt
}

/** The run broke one of the gate's rules. The error suggests no fix, since the rollback repairs the mem. */
export class RejectedDiffError extends UserError {
  constructor(cause: string) {
    super(`The gate refused its work. ${cause}`)
  }
}

/** An outage of git, the engine or the disk kept the gate from checking the run. */
export class UncheckedDiffError extends OutageError {
  constructor({ message }: OutageError) {
    super(`Its work could not be checked, so it is not kept. ${message}`)
  }
}

export type GateResult = AcceptedRun | RejectedDiffError | UncheckedDiffError

/** The mem was readable before the run, so a file that cannot be read now was corrupted by the run. Rethrows a bug. */
export function toGateError(error: unknown): RejectedDiffError | UncheckedDiffError {
  const userError = toUserError(error)
  return userError instanceof OutageError ? new UncheckedDiffError(userError) : new RejectedDiffError(userError.cause)
}
