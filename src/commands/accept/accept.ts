// `memstead-loop accept`: its caller confirms that the entities anchored on the given source files are correct.

import { trustAnyOwner } from '../../git/environment.js'
import { findWorkspace } from '../../memstead/workspace.js'
import type { StepOptions } from '../../runtime/options.js'
import type { Host } from '../../runtime/step-context.js'
import { type AcceptOptions, type AcceptResult, acceptRunFiles } from '../../task/accept.js'
import { readAcceptManifest } from '../../task/manifest.js'
import { systemClock } from '../../util/clock.js'
import { formatError, UserError } from '../../util/errors.js'
import { acceptBranch } from './branch.js'

export interface AcceptRequest extends AcceptOptions {
  base?: string
}

async function acceptInRunOrBranch(
  host: Host,
  options: StepOptions,
  { base, ...acceptance }: AcceptRequest,
): Promise<AcceptResult> {
  const manifest = readAcceptManifest(process.env.MEMSTEAD_TASK_FILE)
  if (manifest && base !== undefined)
    throw new UserError('A run is open, so --base does not apply. Name its files, or pass --all.')
  // An agent may be allowed to run only this command. It must not be able to select an engine to install and run.
  const pathEngineOptions = { ...options, engineVersion: undefined, installsEngine: false }
  // The script from `addCliToPath` sets this, because some agents drop the runner's `safe.directory` settings.
  if (manifest && process.env.MEMSTEAD_LOOP_IS_RUNNER === 'true') trustAnyOwner()
  if (manifest)
    return acceptRunFiles(
      { host, options: pathEngineOptions, clock: systemClock, root: manifest.root },
      manifest,
      acceptance,
    )
  if (base === undefined) {
    throw new UserError(
      'No run is open. Name the branch that your change is to go into: memstead-loop accept --base REF',
    )
  }
  if (acceptance.exclude !== undefined)
    throw new UserError('Outside a run, exclude files with: memstead projection exclude')
  return acceptBranch(
    { host, options, clock: systemClock, root: findWorkspace(options.workspace) },
    base,
    acceptance.paths,
  )
}

export const runAccept = (host: Host, options: StepOptions, request: AcceptRequest): Promise<AcceptResult> =>
  acceptInRunOrBranch(host, options, request).catch((error) => ({ lines: [], refusals: [formatError(error)] }))
