// How the action differs from the CLI: its logger, its directories, and state in the Actions cache.

import { mkdirSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addPath, exportVariable, saveState } from '@actions/core'
import { INPUTS } from '../runtime/options.js'
import type { Host } from '../runtime/step-context.js'
import { hasCache } from '../state/cache-client.js'
import { CacheStore } from '../state/cache-store.js'
import { DiskStore } from '../state/disk-store.js'
import { createDiagnostic } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import { Logger } from '../util/logger.js'
import { getRelativePath, resolveRealPath } from '../util/paths.js'

/** action.yml starts the post step only if this variable is true, so a job with nothing left to record skips it. */
const POST_STEP_VARIABLE = 'MEMSTEAD_LOOP_SETTLE'
const NO_CACHE_MESSAGE = 'This runner has no cache service, so the state stays on disk and is lost with the checkout.'

const { env } = process
const isRequestedByEarlierStep = env[POST_STEP_VARIABLE] === 'true'
const temporaryDirectory = join(env.RUNNER_TEMP ?? tmpdir(), 'memstead-loop')
const workspaceDirectory = resolveRealPath(env.GITHUB_WORKSPACE ?? '.')

export const actionHost: Host = {
  isRunner: true,
  log: new Logger(process.stdout, 'groups'),
  stepVariables: INPUTS.map((name) => `INPUT_${name.toUpperCase()}`),
  getStateKey: ({ root, branch }) =>
    computeDigest(`${getRelativePath(workspaceDirectory, root)}\0${branch ?? env.GITHUB_REF}`),
  getJobDirectory: (root) =>
    join(temporaryDirectory, computeDigest([root, env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join())),
  createOutputDirectory() {
    mkdirSync(temporaryDirectory, { recursive: true })
    return mkdtempSync(join(temporaryDirectory, 'files-'))
  },
  openStore({ root, branch }, clock) {
    if (!hasCache) return new DiskStore(root, [createDiagnostic('notice', NO_CACHE_MESSAGE)])
    const getKeyPrefix = (branch?: string) => `memstead-loop-${this.getStateKey({ root, branch })}-`
    return new CacheStore(
      { root, prefix: getKeyPrefix(branch), eventPrefix: getKeyPrefix(), jobDirectory: this.getJobDirectory(root) },
      clock,
    )
  },
  addToPath: addPath,
  exportVariable,
  requestPostStep({ root, branch }, isNeeded) {
    if (isNeeded) saveState('settling', { root, branch })
    if (!isRequestedByEarlierStep && isNeeded !== (env[POST_STEP_VARIABLE] === 'true'))
      exportVariable(POST_STEP_VARIABLE, isNeeded)
  },
}
