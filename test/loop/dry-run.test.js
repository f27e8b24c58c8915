import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AGENT_COMMANDS, createLoopOperations, createProject } from '../support/project.js'

test('a dry run predicts the real pass, and writes nothing', async () => {
  const editedPathArbitrary = fc.constantFrom('src/a.ts', 'notes.txt', 'a/by-hand.md', undefined, undefined)
  const commandArbitrary = fc.constantFrom(AGENT_COMMANDS.working, AGENT_COMMANDS.apologetic, 'false')
  const stepArbitrary = fc.record({
    edit: editedPathArbitrary,
    command: commandArbitrary,
    operation: fc.constantFrom('any', 'any', 'build', 'sync'),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(stepArbitrary, { minLength: 10, maxLength: 10 }), async (steps) => {
      const repository = createProject({
        'a/app': { operations: createLoopOperations('build', 'sync', 'verify') },
        'b/app': {},
      })
      const listChecksums = () =>
        repository.exec('bash', ['-c', 'find . -type f -exec cksum {} + | sort; find . -type d | sort'])
      for (const [index, { edit, command, operation }] of steps.entries()) {
        repository.commit(edit && { [edit]: `// ${index}\n` })
        const flags = ['run', '--json', '--operation', operation, '--command', command, '--verify-command', 'true']
        const checksumsBefore = listChecksums()
        const dryRun = await repository.cli([...flags, '--dry-run'])
        expect(listChecksums()).toBe(checksumsBefore)
        const realRun = await repository.cli(flags)
        expect([realRun.reasons, realRun.ran || null]).toEqual([dryRun.reasons, dryRun.report.forecast[0]])
      }
    }),
    { numRuns: 3, endOnFailure: true },
  )
})
