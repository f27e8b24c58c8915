// Declares a run that is ready to start, and the input from which its task is prepared.

import type { Binding } from '../memstead/binding.js'
import type { HashlessAnchors } from '../memstead/edit-anchors.js'
import type { AnchorState, Engine } from '../memstead/engine.js'
import type { Mem } from '../memstead/mems.js'
import type { Mount } from '../memstead/workspace.js'
import type { WriteScope } from '../memstead/write-scope.js'
import type { Backlog } from '../schedule/backlog.js'
import type { PairStatus } from '../schedule/pair.js'
import type { Digests, FileQueue, Rotations, Run, State } from '../schedule/schemas.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { Checkout } from '../status/checkout.js'
import type { Diagnostic } from '../util/errors.js'
import type { Fingerprint } from '../util/secrets/fingerprints.js'
import type { Task } from './brief.js'
import type { AcceptManifest } from './manifest.js'

/** A run that is ready to start. Its claim is in the saved state, so that no other job pays for the same work. */
export interface PreparedRun extends PreparedTask {
  run: Run
  /** The state in which it was claimed. */
  state: State
  binding: Binding
  mounts: Mount[]
  writeScope: WriteScope
  /** The git repositories that the workspace reads. */
  repositories: string[]
  /** Of the secrets that were known before the agent started. The job file holds no value. */
  fingerprints: Fingerprint[]
  /** The status of the pair and its mem at the start of the run. */
  before: {
    status: PairStatus
    openWork: Backlog
    baselines: Mem['baselines']
    /** The keys of the `#synced` baselines that were behind or missing. */
    behind: string[]
    advances: Record<string, string>
    digests: Digests
  }
  diagnostics: Diagnostic[]
}

export interface TaskInput {
  checkout: Checkout
  status: BindingStatus
  state: State
  run: Run
  engine?: Engine
  /** The state of each anchor, if there is an engine to ask. */
  anchors?: AnchorState[]
}

/** The part of a prepared run that describes its work. A run with no agent has only `manifest` or `hashlessAnchors`. */
export interface PreparedTask {
  task?: Task
  env?: TaskVariables
  manifest?: AcceptManifest
  /** The binding's rotations once the task's batches have been assigned. */
  nextRotations?: Rotations
  /** For a build: its batch has files with no anchor or exclusion. */
  hasUncovered?: boolean
  queue?: FileQueue
  /** For a verify, which fills in their hashes. */
  hashlessAnchors?: HashlessAnchors
  diagnostics?: Diagnostic[]
}

/** The variables that tell a command about its task. */
export type TaskVariables = Record<`MEMSTEAD_${'BINDING' | 'OPERATION' | 'BRIEF_FILE' | 'TASK_FILE'}`, string>
