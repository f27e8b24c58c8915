// The workflows that release 1.0.0 showed, run with today's dist/.
import { describe, expect, test } from 'vitest'
import { createLoopingRepository, extractWorkflow, installWorkflow } from '../support/act.js'
import { buildFileAnchor, createEntity, createMemRepoProject, createQuickstartProject } from '../support/engine.js'
import { Directory } from '../support/project.js'
import { extractRelease, hasRelease } from '../support/released.js'
import { canRunAct } from '../support/tools.js'

const readWorkflow = (name) =>
  name === 'README.md' ? extractWorkflow(extractRelease().read(name)) : extractRelease().read(`examples/${name}`)
const formatOutcome = ({ code, verdict }) => `${code} ${verdict}`

describe.skipIf(!hasRelease || !canRunAct()).concurrent('the workflows of 1.0.0 under act', () => {
  test('the README builds, and then syncs a change', async () => {
    const repository = createLoopingRepository()
    const runWorkflow = installWorkflow(readWorkflow('README.md'), repository)
    expect(formatOutcome(await runWorkflow('schedule'))).toBe('0 Progress: app/app#build')
    repository.push({ 'src/a.ts': '// changed\n' })
    expect(formatOutcome(await runWorkflow('schedule'))).toBe('0 Progress: app/app#sync')
    expect(repository.pull().read('app/file-src-a-ts.md')).toContain('11 characters')
  })

  test.each(['push.yml', 'all-events.yml', 'matrix.yml', 'claude-code-action.yml', 'codex-action.yml'])(
    '%s lands a build',
    async (name) => {
      const repository = createQuickstartProject()
      // act gives the jobs of a matrix one directory when it runs them without containers.
      const { code, log } = await installWorkflow(
        readWorkflow(name).replace('[1, 2, 3]', '[1]'),
        repository,
      )('schedule')
      expect([code, repository.pull().has('app/file-src-a-ts.md')], log).toEqual([0, true])
    },
  )

  test('pull-request.yml reaches the step that opens one', async () => {
    const { code, log } = await installWorkflow(readWorkflow('pull-request.yml'), createQuickstartProject())('schedule')
    expect([code, log]).toEqual([0, expect.stringContaining('| Opened')])
  })

  test('mem-repo.yml pushes the mem', async () => {
    const repository = createMemRepoProject()
    const workflow = readWorkflow('mem-repo.yml').replace('https://github.com/OWNER/mems.git', repository.memRemote)
    expect(formatOutcome(await installWorkflow(workflow, repository)('schedule'))).toBe('0 Progress: kb/app#build')
    expect(new Directory(repository.memRemote).git('ls-tree', '--name-only', 'kb')).toContain('file-src-a-ts.md')
  })

  test('verify-only.yml verifies', async () => {
    expect(
      formatOutcome(await installWorkflow(readWorkflow('verify-only.yml'), createLoopingRepository())('schedule')),
    ).toBe('0 Verified: app/app#verify')
  })

  test('check.yml fails a pull request that makes an anchor drift', async () => {
    const repository = createQuickstartProject()
    createEntity(repository, 'Module a', [buildFileAnchor(repository, 'src/a.ts')])
    const base = { sha: repository.push() }
    const head = { sha: repository.commit({ 'src/a.ts': 'x' }) }
    repository.git('push', 'origin', 'HEAD:refs/heads/feature')
    const event = { branch: 'feature', payload: { number: 1, pull_request: { base, head } } }
    expect(formatOutcome(await installWorkflow(readWorkflow('check.yml'), repository)('pull_request', event))).toMatch(
      /^1 Failed/,
    )
  })
})
