import { describe, expect, test } from 'vitest'
import { createQuickstartProject, enableAllLoops } from './support/engine.js'
import { createProject } from './support/project.js'
import { createScheduledWorkflow } from './support/runner.js'
import { ENGINE_PATH } from './support/tools.js'

describe.concurrent('the debug log', () => {
  test('is off by default, and --verbose writes it to stderr only', async () => {
    const repository = createProject()
    const quietRun = await repository.cli(['status', '--json'])
    const verboseRun = await repository.cli(['status', '--json', '--verbose'])
    expect(quietRun.stderr).toBe('')
    expect(verboseRun.reasons).toEqual(quietRun.reasons)
    expect(verboseRun.stderr).toMatch(/^(debug: git .* \(in .*\)\n)+$/)
  })

  test('is on in the action if RUNNER_DEBUG is 1', async (context) => {
    const { job } = await createScheduledWorkflow(createProject(), context)
    const countGitLines = async (env) => {
      const { stdout } = await job({ env }).step({ 'dry-run': true })
      return stdout.match(/^::debug::git /gm)?.length ?? 0
    }
    expect(await countGitLines({})).toBe(0)
    expect(await countGitLines({ RUNNER_DEBUG: '1' })).toBeGreaterThan(0)
  })

  test.skipIf(!ENGINE_PATH)("shows the engine's commands", async () => {
    const repository = createQuickstartProject()
    enableAllLoops(repository, 'app/app')
    const { stderr } = await repository.cli(['run', '--verbose', '--operation', 'verify'])
    expect(stderr).toContain('debug: memstead --json --quiet projection verify -- ')
  })

  test("masks a variable's value that needs quoting, and a URL's credentials", async () => {
    const repository = createProject()
    repository.git('remote', 'set-url', 'origin', "http://made-up-0123@127.0.0.1:1/it's-made-up-4567.git")
    const env = { DEPLOY_PASSWORD: "it's-made-up-4567", no_proxy: '127.0.0.1' }
    const { stderr } = await repository.cli(['run', '--verbose', '--publish', 'push', '--command', 'true'], { env })
    expect(stderr).toContain("'http://***@127.0.0.1:1/***.git'")
    expect(stderr).not.toContain('made-up')
  })
})
