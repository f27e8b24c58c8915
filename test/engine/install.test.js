import { beforeAll, describe, expect, test } from 'vitest'
import { getAssetName } from '../../src/memstead/install.ts'
import { buildReleaseAssets, startMirror, TARGET_TRIPLE } from '../support/mirror.js'
import { createLoopOperations, createProject, createTempDirectory } from '../support/project.js'
import { createScheduledWorkflow } from '../support/runner.js'
import { ENGINE_PATH, isWindows } from '../support/tools.js'

test.each([
  ['linux', 'x64', '2.35', 'memstead-cli-x86_64-unknown-linux-gnu.tar.xz'],
  ['linux', 'x64', '2.31', 'memstead-cli-x86_64-unknown-linux-musl.tar.xz'],
  ['linux', 'x64', '2.9', 'memstead-cli-x86_64-unknown-linux-musl.tar.xz'],
  ['linux', 'arm64', undefined, 'memstead-cli-aarch64-unknown-linux-musl.tar.xz'],
  ['darwin', 'arm64', undefined, 'memstead-cli-aarch64-apple-darwin.tar.xz'],
  ['win32', 'x64', undefined, 'memstead-cli-x86_64-pc-windows-msvc.zip'],
])('the asset for %s on %s', (platform, arch, glibc, expectedName) => {
  expect(getAssetName('memstead-cli', platform, arch, glibc)).toBe(expectedName)
})

test('a platform with no release is told how to build the engine', () => {
  expect(() => getAssetName('memstead-cli', 'linux', 's390x', '2.35')).toThrow('cargo install')
})

describe.skipIf(!ENGINE_PATH || isWindows)('memstead-version', () => {
  let assets
  beforeAll(() => {
    assets = buildReleaseAssets()
  }, 120_000)

  async function createWorkflow(context, operation, mirrorAssets = assets) {
    const mirror = await startMirror(new Map(mirrorAssets))
    context.onTestFinished(mirror.close)
    const inputs = { 'memstead-version': 'v0.25.0', 'memstead-mirror': mirror.url }
    const repository = createProject({ 'kb/app': { operations: createLoopOperations(operation) } })
    return { mirror, repository, ...(await createScheduledWorkflow(repository, context, inputs)) }
  }

  test('puts both binaries on PATH beside our own, for the command and for later steps', async (context) => {
    const stepResult = await (await createWorkflow(context, 'build')).runPass({
      command: 'memstead --version; memstead-mcp',
    })
    expect(stepResult.stdout).toContain('memstead 0.25.0\nthe MCP server')
    expect([stepResult.path.length, stepResult.brief]).toEqual([3, expect.stringContaining('## Operative data')])
  })

  test('downloads no MCP server for a verify, and nothing on an idle run', async (context) => {
    const { runPass, mirror } = await createWorkflow(context, 'verify')
    expect([(await runPass()).outputs.result, (await runPass()).outputs.result]).toEqual(['verified', 'idle'])
    expect(mirror.requests).toEqual(['/v0.25.0/sha256.sum', `/v0.25.0/memstead-cli-${TARGET_TRIPLE}.tar.xz`])
  })

  test('from the CLI downloads once, and keeps the JSON clean', async (context) => {
    const { repository, mirror } = await createWorkflow(context, 'verify')
    const env = { RUNNER_TOOL_CACHE: createTempDirectory() }
    const runCli = () =>
      repository.cli(['run', '--json', '--force', '--memstead-version', '0.25.0', '--memstead-mirror', mirror.url], {
        env,
      })
    expect([(await runCli()).ran, (await runCli()).ran, mirror.requests.length]).toEqual([
      'kb/app#verify',
      'kb/app#verify',
      2,
    ])
  })

  test.for([
    [
      'a corrupt download',
      (validAssets) => new Map(validAssets).set(`memstead-cli-${TARGET_TRIPLE}.tar.xz`, 'half'),
      'is corrupt',
    ],
    ['a release that does not exist', () => new Map(), 'Check memstead-version'],
    ['checksums without the asset', (validAssets) => new Map(validAssets).set('sha256.sum', '\n'), 'does not list'],
  ])('%s fails with the cause, before any claim', async ([, corruptAssets, expectedMessage], context) => {
    const { runPass, service } = await createWorkflow(context, 'verify', corruptAssets(assets))
    expect([await runPass(), service.entries]).toMatchObject([
      { code: 1, path: [], notes: expect.stringContaining(expectedMessage) },
      [],
    ])
  })
})
