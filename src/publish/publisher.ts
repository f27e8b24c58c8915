// Declares the `Publisher` interface, implemented by none.ts and, for pushes and pull requests, remote-publisher.ts.

import type { AcceptedRun } from '../gate/result.js'
import type { WriteScope } from '../memstead/write-scope.js'
import type { StepContext } from '../runtime/step-context.js'
import type { AddedLines, Run, State, ViewName } from '../schedule/schemas.js'
import type { RemoteWork } from '../schedule/views.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { Checkout } from '../status/checkout.js'
import type { PreparedRun } from '../task/prepared-run.js'
import type { Diagnostic } from '../util/errors.js'

/** What the remote has of the loop's work. */
export interface RemoteStatus {
  /** Absent when this step does not publish, and so does not know. */
  work?: RemoteWork
  /** Needs another fetch, so it is called only when a pull request is first observed as closed. */
  readClosedPull?(): Promise<State['closedPull']>
  pullRequestUrl?: string
  diagnostics: Diagnostic[]
}

/** The result of publishing a run's changes. */
export interface PublishResult {
  /** Absent if no change needed publishing. */
  to?: Run['delivery']
  diagnostics: Diagnostic[]
  /** Why it could not be published. */
  failure?: string
  pullRequestUrl?: string
  /** Set if the work went to the pull request, so that the result is saved in its view (see schedule/views.ts). */
  view?: ViewName
  /** Set if later checkouts may lack the work. A hold then blocks the mem until the checkout has these lines. */
  wrote?: AddedLines[]
  /** The run's own commit, if it stays as HEAD. */
  head?: string
}

export interface Publisher {
  /** Before a pass: writes unmerged work to the checkout, and updates its pull request. */
  syncWithRemote(context: StepContext): Promise<RemoteStatus>
  /** Before a claim: false if the remote has newer work on the mem. Throws if publishing would fail. */
  confirmMem(context: StepContext, checkout: Checkout, binding: BindingStatus, writeScope: WriteScope): Promise<boolean>
  /** `earlierPaths` are the files that the gate accepted in the job's earlier runs. */
  publish(
    context: StepContext,
    preparedRun: PreparedRun,
    accepted: AcceptedRun,
    earlierPaths: string[],
  ): Promise<PublishResult>
  /** After the step: removes published work from the checkout. */
  cleanUp?(context: StepContext): Promise<void>
}
