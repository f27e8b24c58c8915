// A preset's own install, from stand-ins for npm's registry and the engine's releases that only a proxy can reach.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { CLAUDE_PRESET } from '../../src/agents/claude.ts'
import { CODEX_PRESET } from '../../src/agents/codex.ts'
import { AgentJob, createDescribedProject, createEntityCall } from '../support/agents.js'
import { TARGET_TRIPLE } from '../support/mirror.js'
import { createTempDirectory, Directory } from '../support/project.js'
import { AGENT_BIN_DIRECTORY, canRunAgents, findTool, ROOT } from '../support/tools.js'

const SERVICE_URL = 'https://service.test'

function createArchive(name, files, compression) {
  const directory = new Directory(createTempDirectory('pack'))
  new Directory(directory.resolvePath(name)).write(files).exec('chmod', ['-R', '+x', '.'])
  directory.exec('tar', [`-c${compression}f`, 'archive', name])
  return readFileSync(directory.resolvePath('archive'))
}
const formatWrapperScript = (program) => `#!/bin/sh\nexec "${program}" "$@"\n`

/** Like the real package, it exits 126 unless its install script has run. Then it executes the real CLI. */
function createClaudeRegistryFiles() {
  const { package: name, version } = CLAUDE_PRESET
  const manifest = { name, version, bin: { claude: 'claude' }, scripts: { postinstall: 'cp real claude' } }
  const files = {
    'package.json': manifest,
    claude: '#!/bin/sh\nexit 126\n',
    real: formatWrapperScript(join(AGENT_BIN_DIRECTORY, 'claude')),
  }
  const versions = {
    [version]: { ...manifest, hasInstallScript: true, dist: { tarball: `${SERVICE_URL}/claude.tgz` } },
  }
  return { [`/${name}`]: { name, versions }, '/claude.tgz': createArchive('package', files, 'z') }
}

function createEngineReleaseFiles() {
  const assets = Object.entries({ cli: 'memstead', mcp: 'memstead-mcp' }).map(([part, program]) => {
    const name = `memstead-${part}-${TARGET_TRIPLE}`
    return [`${name}.tar.xz`, createArchive(name, { [program]: formatWrapperScript(findTool(program)) }, 'J')]
  })
  const checksums = assets
    .map(([name, bytes]) => `${createHash('sha256').update(bytes).digest('hex')} *${name}\n`)
    .join('')
  return Object.fromEntries([...assets, ['sha256.sum', checksums]].map(([name, bytes]) => [`/v0.25.0/${name}`, bytes]))
}

test('.ci/run installs the versions that the presets do', () => {
  const expectedPackages = [CLAUDE_PRESET, CODEX_PRESET].map((preset) => `${preset.package}@${preset.version}`)
  expect(new Directory(ROOT).read('.ci/run')).toContain(`agents=(${expectedPackages.join(' ')})`)
})

describe.skipIf(!canRunAgents()).concurrent('with nothing on PATH', () => {
  const inputs = { agent: 'claude', operation: 'build', 'memstead-mirror': SERVICE_URL }
  let repository
  let model
  beforeAll(() => {
    repository = createDescribedProject([], { '.npmrc': '@anthropic-ai:registry=http://127.0.0.1:1/\n' })
    const binDirectory = new Directory(createTempDirectory('bin'))
    // The engine may share a directory with other programs, and a developer's own Claude must not be found.
    for (const name of ['node', 'npm', 'npx', 'git', 'xz']) binDirectory.exec('ln', ['-s', findTool(name), name])

    model = {
      proxy: true,
      files: { ...createClaudeRegistryFiles(), ...createEngineReleaseFiles() },
      env: { PATH: `${binDirectory.path}:/usr/bin:/bin` },
    }
  }, 120_000)

  test('the agent and the engine are installed once a pair needs them, once, outside the checkout', async () => {
    const job = new AgentJob(repository)
    expect(await job.runWithModel({ ...inputs, 'max-usd-per-day': 0 }, model)).toMatchObject({ code: 0, downloads: [] })

    const firstStep = await job.runWithModel(inputs, { ...model, steps: [createEntityCall('a')] })
    expect(firstStep.outputs.result, firstStep.notes).toBe('progress')
    expect(firstStep.downloads).toEqual(
      expect.arrayContaining(['/claude.tgz', `/v0.25.0/memstead-mcp-${TARGET_TRIPLE}.tar.xz`]),
    )
    expect(job.git('status', '--short', '--', '.', ':!app')).toBe('')

    const secondStep = await job.runWithModel({ ...inputs, force: true }, { ...model, steps: [createEntityCall('b')] })
    expect([secondStep.outputs.result, secondStep.downloads]).toEqual(['progress', []])
  })

  const withNoKey = (env) => ({ ...model, env: { ...model.env, ANTHROPIC_API_KEY: '', CODEX_API_KEY: ' ', ...env } })

  test.for([
    ['claude', 'ANTHROPIC_API_KEY'],
    ['codex', 'CODEX_API_KEY'],
  ])('%s with an empty secret installs nothing, and names the secret', async ([agent, key]) => {
    const stepResult = await new AgentJob(repository).runWithModel({ ...inputs, agent }, withNoKey())
    expect([stepResult.code, stepResult.ran, stepResult.downloads]).toEqual([1, '', []])
    expect(stepResult.notes).toContain(`add the repository secret with: gh secret set ${key}`)
  })

  test.for([
    ['an OAuth token', () => ({ CLAUDE_CODE_OAUTH_TOKEN: 'token' })],
    ['Bedrock', () => ({ CLAUDE_CODE_USE_BEDROCK: '1' })],
    ['Vertex', () => ({ CLAUDE_CODE_USE_VERTEX: '1' })],
    [
      'a login file',
      () => ({ HOME: new Directory(createTempDirectory()).write({ '.claude/.credentials.json': {} }).path }),
    ],
  ])('with %s in place of a key, the install is tried', async ([, createEnv]) => {
    // The registry lacks this version, so no agent starts.
    const stepResult = await new AgentJob(repository).runWithModel(
      { ...inputs, agent: 'claude@0.0.1' },
      withNoKey(createEnv()),
    )
    expect(stepResult.notes).toContain('Could not install')
  })

  test('the command line in the docs runs, and reports its cost', async () => {
    const [, documentedYaml] = /```yaml\n(command: [\s\S]*?)```/.exec(new Directory(ROOT).read('docs/agents.md'))
    const job = new AgentJob(repository).write({ '.npmrc': null })
    const inputs = {
      ...parse(documentedYaml),
      operation: 'build',
      'memstead-version': '0.25.0',
      'memstead-mirror': SERVICE_URL,
    }
    const stepResult = await job.runWithModel(inputs, { ...model, steps: [createEntityCall('a')] })
    expect(stepResult.outputs, stepResult.stdout).toMatchObject({
      result: 'progress',
      'cost-usd': expect.stringMatching(/^0\.00\d+$/),
    })
  })

  test('a version that does not exist fails before anything is spent, though another is on PATH, and leaves nothing', async () => {
    const job = new AgentJob(repository)
    const stepResult = await job.runWithModel({ ...inputs, agent: 'claude@0.0.1' }, { ...model, env: {} })
    expect([stepResult.code, stepResult.ran]).toEqual([1, ''])
    expect(stepResult.notes).toMatch(/Could not install @anthropic-ai\/claude-code@0.0.1.*No matching version/)
    expect(readdirSync(join(job.env.RUNNER_TOOL_CACHE, 'memstead-loop-claude'))).toEqual([])
  })
})
