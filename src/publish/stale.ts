// Detects that a mem has changed on the remote since the checkout's commit, as when an old job is re-run, so that no
// paid run repeats finished work.

import { join } from 'node:path'
import { findRepository } from '../git/environment.js'
import { findMemFile } from '../memstead/mem-locations.js'
import { isEntityFile } from '../memstead/mems.js'
import type { WriteScope } from '../memstead/write-scope.js'
import type { StepContext } from '../runtime/step-context.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { Checkout } from '../status/checkout.js'
import { toUserError, UserError } from '../util/errors.js'
import { getRelativePath } from '../util/paths.js'

/** False when the remote cannot be reached, and for a detached HEAD, which the workflow checked out intentionally. */
export async function isMemBehindRemote(
  step: StepContext,
  { sources }: Checkout,
  status: BindingStatus,
  writeScope: WriteScope,
) {
  const { host, root, branch } = step
  const repositoryRoot = findRepository(root)
  if (!host.isRunner || !branch || !repositoryRoot) return false
  const newerHistory = await (await sources.openRepository(repositoryRoot)).readNewerCommits(branch).catch(toUserError)
  if (!newerHistory || newerHistory instanceof UserError) return false

  // A mem-repo is always cloned at its newest, so its baseline may name a commit that the checkout lacks.
  if (Object.values(status.mem.baselines).some((baseline) => newerHistory.commits.includes(baseline))) return true
  return newerHistory.paths.some((path) => {
    const workspacePath = getRelativePath(root, join(repositoryRoot, path))
    const { mem, file } = findMemFile(writeScope, workspacePath) ?? {}
    // If the mem is at the workspace root, most Markdown there is a source. Its changelog shows any real write.
    return (
      writeScope.files.includes(workspacePath) ||
      (mem === writeScope.mem && !(file === workspacePath && isEntityFile(file)))
    )
  })
}
