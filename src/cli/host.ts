// How the CLI differs from the action: its logger, its directories, and state on disk.

import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import type { Host } from '../runtime/step-context.js'
import { DiskStore } from '../state/disk-store.js'
import { Logger } from '../util/logger.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { adoptOrphanedJobs, createJobDirectory } from './job-directory.js'

const { env, stderr } = process
let jobDirectory: string | undefined

export const cliHost: Host = {
  isRunner: false,
  // A script that reads stderr expects the command's output there, and nothing else.
  log: new Logger(stderr, env.GITHUB_ACTIONS === 'true' ? 'groups' : stderr.isTTY ? 'lines' : 'quiet'),
  stepVariables: [],
  getStateKey: ({ root }) => root,
  getJobDirectory: () => (jobDirectory ??= createTemporaryDirectory()),
  createOutputDirectory: () => mkdtempSync(join(tmpdir(), 'memstead-loop-saved-')),
  openStore: ({ root }) => new DiskStore(root),
  addToPath(directory) {
    env.PATH = directory + delimiter + env.PATH
  },
}

/** For `run`, which changes the checkout: if it is killed, the next one finds its job directory. */
export const recoverableCliHost: Host = {
  ...cliHost,
  getJobDirectory: (root) => (jobDirectory ??= createJobDirectory(root)),
  adoptOrphanedJobs,
}
