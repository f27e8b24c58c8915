// Declares what every step has: its host, options, clock, workspace and branch.

import { join } from 'node:path'
import type { Store } from '../state/store.js'
import type { Clock } from '../util/clock.js'
import type { Logger } from '../util/logger.js'
import type { StepOptions } from './options.js'

/** A workspace, and the branch that is checked out there, as `refs/heads/…`. It has none if HEAD is detached. */
export interface WorkspaceLocation {
  root: string
  branch?: string
}

/** All that differs between the action and the CLI. */
export interface Host {
  /** True in GitHub Actions. Nobody else uses that checkout, so a run's changes outside its mem can be reverted. */
  isRunner: boolean
  log: Logger
  /** The variables that the runner set for our own step. */
  stepVariables: readonly string[]
  /** The name under which state is saved. Each workspace and branch has its own. */
  getStateKey(location: WorkspaceLocation): string
  /** A directory outside the checkout that the steps of one job share. */
  getJobDirectory(root: string): string
  /** The job directories that killed processes left, which this process must now finish and delete. */
  adoptOrphanedJobs?(root: string): string[]
  /** A new directory outside the checkout that outlasts this process. */
  createOutputDirectory(): string
  openStore(location: WorkspaceLocation, clock: Clock): Store
  addToPath(directory: string): void
  /** Sets a variable for the job's later steps. */
  exportVariable?(name: string, value: string): void
  /** Enables or disables the action's post step. */
  requestPostStep?(location: WorkspaceLocation, isNeeded: boolean): void
}

/** One step of a job, or one call of the CLI. */
export interface StepContext extends WorkspaceLocation {
  host: Host
  options: StepOptions
  clock: Clock
}

export const getRunDirectory = ({ host, root }: StepContext, runId: string): string =>
  join(host.getJobDirectory(root), runId)
