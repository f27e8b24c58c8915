// Runs random destructive commands in a checkout that has uncommitted changes. SEED selects other cases.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  ADVANCE_COMMAND,
  ANCHORS_PATH,
  COMMIT_COMMAND,
  CONFIG_PATH,
  createPopulatedProject,
  formatCreateCommand,
  getLoadErrors,
  listPublishablePaths,
  TEST_SECRET,
  VALID_ENTITY_COMMAND,
  WRITE_OTHER_MEM_COMMAND,
} from '../support/populated-project.js'
import { getBindingPath } from '../support/project.js'
import { Job } from '../support/runner.js'
import { ENGINE_PATH } from '../support/tools.js'

const CASE_COUNT = Number(process.env.CASES ?? 10)
const SPECIAL_FILE_NAMES = [
  "'a b '",
  "'*'",
  "'#x'",
  "'!x'",
  "':x'",
  "$'x\\ny'",
  'é',
  "$'\\xff'",
  "$'\\xff'.md",
  'keep.log',
  'x.log',
]

const commandArbitrary = fc.array(
  fc.oneof(
    fc.constantFrom(
      VALID_ENTITY_COMMAND,
      ADVANCE_COMMAND,
      formatCreateCommand('Ignored one'),
      WRITE_OTHER_MEM_COMMAND,
      'echo More >> kb/module-b.md',
    ),
    fc.constantFrom(
      ...[ANCHORS_PATH, CONFIG_PATH, 'kb/module-a.md', 'kb/module-b.md'].map((file) => `truncate -s 7 ${file}`),
      ...['kb', 'kb/*.md', 'kb/.memstead', 'kb/module-a.md', 'other', 'src/c.ts'].map((path) => `rm -r ${path}`),
      'echo "$A_TOKEN" >> kb/module-c.md',
      'echo Prose > kb/prose.md',
      'mv kb/module-d.md src/',
    ),
    fc
      .tuple(fc.constantFrom('.', 'src', 'kb'), fc.constantFrom(...SPECIAL_FILE_NAMES))
      .map(([directory, name]) => `echo x > ${directory}/${name}`),
    fc.constantFrom(
      'echo x >> src/d.ts',
      `echo >> ${getBindingPath('kb/app')}`,
      ': > .gitignore',
      "echo '*' >> .gitignore",
      "echo '*.md' > kb/.gitignore",
      "echo '!*' > src/.gitignore",
    ),
    fc.constantFrom(
      COMMIT_COMMAND,
      'git add --all',
      'git add --force .',
      'git reset',
      'git checkout -b mine',
      'git checkout --detach',
      'git commit --all --amend --message Mine',
    ),
  ),
  { minLength: 3, maxLength: 8, size: 'max' },
)

/** Generates a kill target and a line index. shared-checkout.test.js sends the CLI a SIGKILL. */
const createKillArbitrary = (targets) => fc.option(fc.tuple(fc.constantFrom(...targets), fc.nat(8)), { freq: 2 })
const toScript = (lines, killPoint) =>
  ['set +e', ...(killPoint ? lines.toSpliced(killPoint[1], 0, `kill ${killPoint[0]}; sleep 5; exit`) : lines)].join(
    '\n',
  )

const UNCOMMITTED_FILES = {
  'src/a.ts': 'unstaged\n',
  'notes.txt': 'untracked\n',
  'new.txt': 'staged\n',
  'private.log': 'ignored\n',
}
const createRepository = () => createPopulatedProject({ '.gitignore': '*.log\n!keep.log\nignored*\n' })

function writeUncommittedChanges(directory) {
  directory.write({ 'src/a.ts': 'staged\n', 'new.txt': 'staged\n' }).git('add', '--all')
  directory.write({ ...UNCOMMITTED_FILES, 'kb/module-e.md': `${directory.read('kb/module-e.md')}\nMy own words.\n` })
  return directory.git('diff', '--cached')
}

function expectIntact(directory, stagedDiff) {
  for (const [path, text] of Object.entries(UNCOMMITTED_FILES)) expect(directory.read(path)).toBe(text)
  expect(directory.read('kb/module-e.md')).toContain('My own words.')
  if (stagedDiff) expect(directory.git('diff', '--cached', '--', 'src/a.ts', 'new.txt')).toBe(stagedDiff)
  expect(getLoadErrors(directory)).toEqual([])
  expect(Object.keys(directory.json(ANCHORS_PATH).entities).length).toBeGreaterThanOrEqual(5)
  expect(directory.json(CONFIG_PATH).schema).toBeDefined()
  expect(directory.exec('sh', ['-c', 'cat kb/*.md'])).not.toContain(TEST_SECRET)
}

const isOutOfScope = (path) => !/^(kb\/[^/]+\.md|kb\/\.memstead\/.+|\.memstead\/state\/advance\/kb\/.+)$/.test(path)
const assertProperty = (targets, runScript) =>
  fc.assert(
    fc.asyncProperty(commandArbitrary, createKillArbitrary(targets), (...args) => runScript(toScript(...args))),
    { numRuns: CASE_COUNT, endOnFailure: true },
  )

describe
  .skipIf(!ENGINE_PATH)
  .concurrent('whatever a command does, the mem loads and only its changes can be committed', () => {
    test('on a runner', () => {
      const remote = createRepository()
      return assertProperty(['-KILL $$', '-TERM $PPID', '-KILL $PPID'], async (script) => {
        const job = new Job(remote, undefined, { env: { A_TOKEN: TEST_SECRET } })
        const stagedDiff = writeUncommittedChanges(job)
        const steps = [await job.step({ command: script }), ...(await job.end())]
        expect(steps.map(({ stdout }) => stdout).join()).not.toMatch(/cannot be judged|An error in memstead-loop/)
        expectIntact(job, stagedDiff)
        expect(job.git('branch', '--show-current')).toBe('main')
        expect(listPublishablePaths(job).filter(isOutOfScope)).toEqual(['new.txt', 'notes.txt', 'src/a.ts'])
      })
    })

    test('in the CLI', () =>
      assertProperty(['-KILL $$', '-INT $PPID'], async (script) => {
        const directory = createRepository()
        writeUncommittedChanges(directory)
        const { report, notes } = await directory.cli(['run', '--json', '--command', script], {
          env: { A_TOKEN: TEST_SECRET },
        })
        expect(notes).not.toMatch(/cannot be judged|An error in memstead-loop/)
        // The index is not compared: the command's "git add" is indistinguishable from the user's.
        expectIntact(directory)
        expect(report.paths.filter(isOutOfScope)).toEqual([])
      }))
  })
