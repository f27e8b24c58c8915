import { describe, expect, test } from 'vitest'
import { createClockOptions } from '../support/clock.js'
import {
  buildFileAnchor,
  createEntity,
  createQuickstartProject,
  enableAllLoops,
  runEngine,
  SCRIPTED_AGENT,
} from '../support/engine.js'
import { AGENT_COMMANDS, createLoopOperations, createProject, createSource } from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'
import { ENGINE_PATH, PATH_WITHOUT_ENGINE } from '../support/tools.js'

const WITHOUT_ENGINE = { env: { PATH: PATH_WITHOUT_ENGINE } }
const readHealth = async (directory, options) => (await directory.cli(['status', '--json'], options)).report.health[0]

function countByEngine(repository) {
  const { coverage } = runEngine(repository, ['projection', 'verify', 'app/app', '--full']).report
  const { findings } = repository.json('.memstead/state/findings/app/app.json').batches.at(-1)
  const staleFindings = findings.filter((finding) => ['drifted', 'unresolvable-anchor'].includes(finding.class))
  return {
    files: coverage.denominator.count,
    covered: coverage.covered_artifacts,
    excluded: coverage.excluded,
    stale: new Set(staleFindings.map(({ target }) => target.entity)).size,
  }
}

describe.skipIf(!ENGINE_PATH).concurrent('health', () => {
  test("with no engine installed, its counts equal the engine's full verify", async () => {
    const names = ['crlf', 'gone', 'unstable', 'informed', 'dangling', 'excluded', 'same/x', 'moved/x', 'moved/y']
    const repository = createQuickstartProject(
      Object.fromEntries(names.map((name) => [`src/${name}.ts`, `// ${name}\n`])),
    )
    const createFileAnchor = (name, overrides) => buildFileAnchor(repository, `src/${name}.ts`, overrides)
    const createTreeAnchor = (artifact) => ({ artifact, grain: 'tree', class: 'anchored', source: 'app' })
    const anchors = {
      Twice: [createFileAnchor('a'), createFileAnchor('b')],
      Crlf: [createFileAnchor('crlf')],
      Gone: [createFileAnchor('gone')],
      Unstable: [createFileAnchor('unstable', { hash_stability: 'unstable' })],
      Informed: [{ artifact: 'src/informed.ts', grain: 'file', class: 'informed-by' }],
      Dangling: [createFileAnchor('dangling')],
      Same: [createTreeAnchor('src/same')],
      Moved: [createTreeAnchor('src/moved')],
    }
    for (const [title, rows] of Object.entries(anchors)) createEntity(repository, title, rows)
    runEngine(repository, ['verify-anchors', '--mem', 'app'])
    runEngine(repository, ['projection', 'exclude', 'app/app', '--exclusions', '{"src/excluded.ts":"trivial"}'])
    repository.commit()
    runEngine(repository, ['projection', 'advance', 'app/app'])
    const changedEntries = ['a', 'b', 'unstable', 'informed', 'dangling', 'moved/y'].map((name) => [
      `src/${name}.ts`,
      'new\n',
    ])
    repository.commit({
      ...Object.fromEntries(changedEntries),
      'src/crlf.ts': '// crlf\r\n',
      'src/gone.ts': null,
      'app/dangling.md': null,
    })
    const health = await readHealth(repository, WITHOUT_ENGINE)
    expect(health).toMatchObject({ ...countByEngine(repository), stale: 3, excluded: 1, pending: 8 })
  })

  test("a directory's hash is of its own source's files", async () => {
    const repository = createQuickstartProject({ 'src/notes.md': 'x' })
    const sources = [createSource('**/*.ts'), createSource('src/*.md', { name: 'docs' })]
    runEngine(repository, ['projection', 'edit', 'app/app', '--patch', JSON.stringify({ sources })])
    createEntity(repository, 'Code', [{ artifact: 'src', grain: 'tree', class: 'anchored', source: 'code' }])
    runEngine(repository, ['verify-anchors', '--mem', 'app'])
    repository.commit({ 'src/notes.md': 'y' })
    expect([(await readHealth(repository)).stale, countByEngine(repository).stale]).toEqual([0, 0])
  })

  test("so a pin on that directory does not spare another source's change from an agent", async () => {
    const repository = createQuickstartProject({ 'src/schema.sql': 'x' })
    enableAllLoops(repository, 'app/app', {
      sources: [createSource('src/*.ts'), createSource('src/*.sql', { name: 'sql' })],
    })
    createEntity(repository, 'Code', [{ artifact: 'src', grain: 'tree', class: 'anchored', source: 'code' }])
    repository.commit()
    runEngine(repository, ['projection', 'advance', 'app/app'])
    const runSync = async (files) => {
      repository.commit(files)
      return (await repository.cli(['run', '--operation', 'sync', '--command', 'memstead-loop accept --all'])).stderr
    }
    expect(await runSync({ 'src/a.ts': 'y' })).toContain('Accepted 1 file')
    expect(await runSync({ 'src/schema.sql': 'y' })).toContain('Accepted 1 file')
  })

  test('a quoted passage is measured by the engine, or said to be unmeasured', async () => {
    const repository = createQuickstartProject()
    createEntity(repository, 'Quote', [buildFileAnchor(repository, 'src/a.ts', { span: '// a' })])
    repository.commit({ 'src/a.ts': 'gone\n' })
    expect([(await readHealth(repository)).stale, (await readHealth(repository, WITHOUT_ENGINE)).stale]).toEqual([
      1,
      null,
    ])
    expect((await repository.cli(['status'], WITHOUT_ENGINE)).stdout).toMatch(/unknown +no baseline/)
  })

  test('an edit that is not committed counts, until it is undone', async () => {
    const repository = createQuickstartProject()
    await repository.cli(['run', '--command', SCRIPTED_AGENT])
    repository.commit()
    const cacheCounts = () => repository.cli(['run', '--command', 'false', '--max-runs-per-day', '0'])
    await cacheCounts()
    expect((await readHealth(repository.write({ 'src/a.ts': 'draft\n' }))).stale).toBe(1)
    await cacheCounts()
    repository.git('checkout', 'src')
    expect((await readHealth(repository)).stale).toBe(0)
  })

  test('the builds that it forecasts are about those that it then takes', async () => {
    const sizes = [100_000, 45_000, 30_000, 30_000, 20_000, ...Array(8).fill(4000)]
    const repository = createQuickstartProject(
      Object.fromEntries(sizes.map((size, index) => [`src/${index}.ts`, 'word\n'.repeat(size / 5)])),
    )
    const { buildRuns } = await readHealth(repository)
    const anchor = `{artifact: .path, grain: "file", class: "anchored"}`
    const command = `for anchor in $(jq -c '.given[] | ${anchor}' "$MEMSTEAD_TASK_FILE"); do set -- "$@" --anchor "$anchor"; done
      memstead create --type spec --title "E $RANDOM$$" --section identity=a --section purpose=b "$@"; memstead-loop accept --all`
    const { report } = await repository.cli([
      'run',
      '--json',
      '--command',
      command,
      '--rest-after',
      '0',
      '--max-runs',
      '20',
    ])
    expect(report.health).toMatchObject([{ files: 17, covered: 17, buildRuns: 0 }])
    expect(Math.abs(report.runs.length - buildRuns)).toBeLessThanOrEqual(2)
  })
})

test('health leads an idle summary, and follows a commit that the cap keeps from being synced', async (context) => {
  const repository = createProject({ 'kb/app': { operations: createLoopOperations('sync') } }).seed('kb/app')
  const { runPass } = await createScheduledWorkflow(repository, context)
  const cappedInputs = { command: 'false', 'max-runs-per-day': 0 }
  expect((await runPass(cappedInputs)).summary).toMatch(/^<h3>.*Idle.*\n(<p>.*\n)?<h4>Health<\/h4>[\s\S]*0% of 3</)
  repository.push({ 'src/a.ts': 'x', 'src/d.ts': 'x' })
  for (const _ of ['counted', 'remembered']) {
    expect((await runPass(cappedInputs)).report.health).toMatchObject([
      { binding: 'kb/app', files: 4, covered: 0, excluded: 0, stale: 0, pending: 2 },
    ])
  }
})

test('spending is shown for 24 hours and for 30 days', async () => {
  const repository = createProject()
  const DAY_MS = 86_400_000
  const command = `${AGENT_COMMANDS.working}; echo '{"usd":0.25}' > "$MEMSTEAD_USAGE_FILE"`
  for (const daysAgo of [31, 5, 0]) {
    await repository.cli(['run', '--force', '--command', command], createClockOptions(Date.now() - daysAgo * DAY_MS))
    repository.commit()
  }
  expect(await readHealth(repository)).toMatchObject({ usdToday: 0.25, usdMonth: 0.5, hasUnknownCost: false })
  const { stdout } = await repository.cli(['run', '--force', '--command', 'true'])
  expect(stdout).toMatch(/\* A run that reports no cost[\s\S]*\$2\.25\* +\$2\.50\*/)
})
