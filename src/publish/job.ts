// Stores what the publisher must know in a job's later steps.

import { getBranchFileName, readJobFile, writeJobFile } from '../runtime/job-files.js'
import type { StepContext } from '../runtime/step-context.js'
import type { CurrentPullRequest } from './destination.js'
import type { Overlay } from './overlay.js'

interface PublishJob {
  /** By repository, the URL of its `origin` before any agent ran. */
  origins: Record<string, string>
  /** Set once a step has written the remote's work to the checkout. */
  published?: {
    overlay: Overlay
    /** Mems that had changed on the base at this job's first fetch. */
    staleMems: string[]
    pull?: CurrentPullRequest
  }
}

export function readPublishJob(step: StepContext): PublishJob {
  return readJobFile(step, getBranchFileName(step, 'publish')) ?? { origins: {} }
}

export function updatePublishJob(step: StepContext, changes: Partial<PublishJob>): void {
  writeJobFile(step, getBranchFileName(step, 'publish'), { ...readPublishJob(step), ...changes })
}
