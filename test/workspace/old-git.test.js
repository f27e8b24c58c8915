import { chmodSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createProject, createTempDirectory, Directory } from '../support/project.js'
import { Job } from '../support/runner.js'
import { findTool, isRoot, PATH_WITHOUT_ENGINE } from '../support/tools.js'

test.skipIf(!isRoot)("a git too old to trust another user's checkout is told which it must be", async () => {
  // Before 2.38, git does not read safe.directory from this variable.
  const shimDirectory = new Directory(createTempDirectory()).write({
    git: `#!/bin/sh\nunset GIT_CONFIG_PARAMETERS\nexec "${findTool('git')}" "$@"\n`,
  })
  chmodSync(shimDirectory.resolvePath('git'), 0o755)
  const job = new Job(createProject(), undefined, { env: { PATH: `${shimDirectory.path}:${PATH_WITHOUT_ENGINE}` } })
  job.exec('chown', ['-R', '12345', '.'])
  const stepResult = await job.step({ command: 'true' })
  expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('needs git 2.38 or later')])
})
