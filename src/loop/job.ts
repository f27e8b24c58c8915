// Stores a job's open run, unsaved result and accepted work, for its later steps and its post step.

import { randomUUID } from 'node:crypto'
import type { Snapshot } from '../gate/snapshot.js'
import { getBranchFileName, readJobFile, writeJobFile } from '../runtime/job-files.js'
import type { StepOptions } from '../runtime/options.js'
import type { StepContext } from '../runtime/step-context.js'
import type { RunResult } from '../schedule/results.js'
import type { AddedLines } from '../schedule/schemas.js'
import type { SelectedPass } from './pass-result.js'

/** A run that has started, and has not been through the gate. */
export interface StartedRun {
  pass: SelectedPass
  snapshot: Snapshot
  /** The inputs of the step that claimed it. The gate uses these, whichever step it runs in. */
  options: StepOptions
  hadToken: boolean
}

export interface Job {
  id: string
  branch?: string
  started?: StartedRun
  /** A result that is not in the saved state yet. */
  unsaved?: RunResult
  /** Mems with work in the checkout that is worth publishing, and its paths relative to the repository root. */
  changedMems: string[]
  paths: string[]
  /** By mem, the work that this job placed a hold for. A hold pauses the mem until that work shows on the branch. */
  held: Record<string, AddedLines[]>
  /** For each commit by an agent that was kept, the commit whose sources it read. */
  sourceCommits: Record<string, string>
}

const LATEST_JOB_FILE = 'job-latest'

export const readJob = (step: StepContext): Job =>
  readJobFile(step, getBranchFileName(step, 'job')) ?? {
    id: randomUUID(),
    branch: step.branch,
    changedMems: [],
    paths: [],
    held: {},
    sourceCommits: {},
  }

/** The job as the last step left it. An agent may have checked out another branch since. */
export function readLatestJob(step: StepContext): Job | undefined {
  const latestJob: Pick<Job, 'branch'> | undefined = readJobFile(step, LATEST_JOB_FILE)
  return latestJob && readJob({ ...step, branch: latestJob.branch })
}

export function updateJob(step: StepContext, changes: Partial<Job>): Job {
  const job = { ...readJob(step), ...changes }
  writeJobFile(step, getBranchFileName(step, 'job'), job)
  writeJobFile(step, LATEST_JOB_FILE, { branch: step.branch })
  step.host.requestPostStep?.(step, Boolean(job.started ?? job.unsaved ?? Object.keys(job.held).length))
  return job
}

/** From here on, a record step or the post step can finish the run. The token stays out of the file. */
export function saveStartedRun(
  step: StepContext,
  { kind, reasons, preparedRun }: SelectedPass,
  snapshot: Snapshot,
): void {
  const options = { ...step.options, scripts: {}, token: undefined }
  const pass = { kind, reasons, preparedRun }
  updateJob(step, { started: { pass, snapshot, options, hadToken: Boolean(step.options.token) } })
}
