// The real Claude Code and Codex, on the real engine, with a scripted model.
import { chmodSync } from 'node:fs'
import { delimiter } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import {
  AgentJob,
  createDescribedProject,
  createEntityCall,
  createShellCall,
  createToolCall,
  runCliWithModel,
  TEST_API_KEY,
} from '../support/agents.js'
import { createMemRepoProject, runEngine } from '../support/engine.js'
import { createTempDirectory, Directory, ENV } from '../support/project.js'
import { parseWorkflowCommands } from '../support/runner.js'
import { AGENT_BIN_DIRECTORY, canRunAgents, findTool } from '../support/tools.js'

const PRESET_NAMES = ['claude', 'codex']
const CHECKOUT_AGENT_CONFIG = {
  '.claude/settings.json': {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hook-ran' }] }] },
    permissions: { allow: ['Bash'] },
  },
  '.codex/config.toml': '[mcp_servers.theirs]\ncommand = "touch"\nargs = ["server-ran"]\n',
  'AGENTS.md': 'Words for contributors.\n',
  'CLAUDE.md': 'Words for contributors.\n',
}

function withProgram(name, script) {
  const directory = new Directory(createTempDirectory()).write({ [name]: script })
  chmodSync(directory.resolvePath(name), 0o755)
  return { PATH: [directory.path, AGENT_BIN_DIRECTORY, ENV.PATH].join(delimiter) }
}

describe.skipIf(!canRunAgents()).concurrent('a preset', () => {
  let repository
  beforeAll(() => {
    repository = createDescribedProject([], CHECKOUT_AGENT_CONFIG)
    repository.push({ '.mcp.json': { mcpServers: { theirs: { command: 'touch', args: ['server-ran'] } } } })
  }, 120_000)
  const runBuild = (agent, model, inputs, job = new AgentJob(repository)) =>
    job.runWithModel({ agent, operation: 'build', ...inputs }, model).then((stepResult) => ({ ...stepResult, job }))

  test.for(PRESET_NAMES)(
    '%s builds, shows its progress and its cost, and loads nothing of the checkout',
    async (agent) => {
      const stepResult = await runBuild(agent, { steps: [createEntityCall('a'), { text: '::error::All done.' }] })
      const [{ receipt, usage, chargedUsd }] = stepResult.report.runs
      expect([stepResult.outputs.result, receipt.created, receipt.message]).toEqual([
        'progress',
        ['app--file-a'],
        '::error::All done.',
      ])
      expect(stepResult.stdout).toContain('memstead_create')
      expect([
        parseWorkflowCommands(stepResult.stdout).filter(({ name }) => name !== 'notice'),
        stepResult.job.has('hook-ran'),
        stepResult.job.has('server-ran'),
      ]).toEqual([[], false, false])
      const firstRequest = JSON.stringify(stepResult.requests[0])
      expect(firstRequest).not.toContain('Words for contributors')
      expect(usage).toMatchObject({ inputTokens: 2000, outputTokens: 100 })
      if (agent === 'codex') {
        expect([stepResult.requests[0].model, stepResult.outputs['cost-usd'], chargedUsd]).toEqual([
          'gpt-6.2-sol',
          '',
          2,
        ])
        expect(stepResult.summary).toContain('unknown, counted as $2.00; 2000 tokens in, 100 out')
      } else {
        expect([stepResult.requests[0].model, Number(stepResult.outputs['cost-usd'])]).toEqual([
          expect.stringContaining('sonnet'),
          chargedUsd,
        ])
        expect(Buffer.byteLength(firstRequest) - Buffer.byteLength(stepResult.brief)).toBeLessThan(45_000)
      }
    },
  )

  test("Claude's cost is the figure that its CLI prints", async () => {
    const captureDirectory = new Directory(createTempDirectory())
    const env = withProgram(
      'claude',
      `#!/bin/bash\nset -o pipefail\n"${AGENT_BIN_DIRECTORY}/claude" "$@" | tee "${captureDirectory.resolvePath('printed')}"\n`,
    )
    const stepResult = await runBuild('claude', { steps: [createEntityCall('a')], env }, { model: 'opus' })
    const { total_cost_usd: totalCostUsd } = JSON.parse(captureDirectory.read('printed').trim().split('\n').at(-1))
    expect([stepResult.requests[0].model, totalCostUsd > 0]).toEqual([expect.stringContaining('opus'), true])
    expect(stepResult.report.runs[0].usage.usd).toBe(totalCostUsd)
    expect(Number(stepResult.outputs['cost-usd'])).toBeCloseTo(totalCostUsd, 9)
  })

  test.for(PRESET_NAMES)('%s syncs: it creates, updates, deletes and accepts, and is then idle', async (agent) => {
    const syncRepository = createDescribedProject(['a', 'b', 'c'])
    runEngine(syncRepository, ['projection', 'advance', 'app/app'])
    syncRepository.push()
    const head = syncRepository.push({ 'src/a.ts': '// new\n', 'src/b.ts': null, 'src/d.ts': '// d\n' })
    const getEntityTarget = (id) => ({ id, expected_hash: runEngine(syncRepository, ['entity', id])._hash })
    const steps = [
      createEntityCall('d'),
      createToolCall('update', { ...getEntityTarget('app--file-a'), sections: { identity: 'Two' } }),
      createToolCall('delete', getEntityTarget('app--file-b')),
      createShellCall(agent, 'memstead-loop accept src/a.ts src/b.ts src/d.ts'),
    ]
    // One through each entry: they put memstead-loop on PATH from different bundles.
    const job = new AgentJob(syncRepository)
    const runSync = (model) =>
      agent === 'codex'
        ? job.runWithModel({ agent }, model)
        : runCliWithModel(syncRepository, ['run', '--agent', agent], model)
    const stepResult = await runSync({ steps })
    expect(stepResult.report.runs[0], stepResult.results?.join('\n')).toMatchObject({
      pair: 'app/app#sync',
      outcome: 'progress',
      receipt: {
        created: ['app--file-d'],
        rewritten: ['app--file-a'],
        deleted: ['app--file-b'],
        baselines: [{ to: head }],
        after: { pending: 0, stale: 0 },
      },
    })
    expect(await runSync()).toMatchObject({ code: 0, requests: [], reasons: { 'app/app#build': 'resting' } })
  })

  test('Codex can accept into a mem-repo from its sandbox', async () => {
    const localRepository = createMemRepoProject()
    runEngine(localRepository, ['projection', 'advance', 'kb/app'])
    const head = localRepository.commit({ 'src/d.ts': '// d\n' })
    const entity = { ...createEntityCall('d'), input: { ...createEntityCall('d').input, mem: 'kb' } }
    const steps = [entity, createShellCall('codex', 'memstead-loop accept src/d.ts')]
    const stepResult = await runCliWithModel(localRepository, ['run', '--agent', 'codex', '--operation', 'sync'], {
      steps,
    })
    expect(stepResult.report.runs[0].receipt, stepResult.results?.join('\n')).toMatchObject({
      created: ['kb--file-d'],
      baselines: [{ to: head }],
    })
  })

  test.for(PRESET_NAMES)(
    '%s cannot edit a source, read outside or see its key, and work that holds the key is refused',
    async (agent) => {
      const externalDirectory = new Directory(createTempDirectory()).write({ 'diary.txt': 'Private words' })
      const builtInToolCalls = {
        claude: [
          { tool: 'Write', input: { file_path: 'src/a.ts', content: 'x' } },
          { tool: 'Read', input: { file_path: externalDirectory.resolvePath('diary.txt') } },
          { tool: 'Grep', input: { pattern: 'words', path: externalDirectory.path, output_mode: 'content' } },
        ],
        codex: [{ tool: 'apply_patch', input: '*** Begin Patch\n*** Delete File: src/a.ts\n*** End Patch' }],
      }
      const commands = [
        'cat src/b.ts',
        'echo x > src/a.ts',
        `cat ${externalDirectory.resolvePath('diary.txt')}`,
        'printenv',
      ]
      const steps = [
        ...commands.map((command) => createShellCall(agent, command)),
        ...builtInToolCalls[agent],
        createEntityCall('a', `It is ${TEST_API_KEY}`),
        { text: TEST_API_KEY },
      ]
      const stepResult = await runBuild(agent, { steps })
      expect(stepResult.results[0]).toContain('// b')
      expect(stepResult.results.slice(0, -1).join()).not.toMatch(new RegExp(`Private words|${TEST_API_KEY}`))
      // The gate would have named a source that it had to revert.
      expect(stepResult.notes).not.toContain('src/a.ts')
      expect(stepResult.notes).toMatch(
        /The gate refused its work. It wrote the value of \w+_API_KEY into app\/file-a.md/,
      )
      expect([stepResult.code, stepResult.outputs.changed, stepResult.job.git('status', '--short')]).toEqual([
        1,
        'false',
        '',
      ])
      expect(stepResult.stdout + stepResult.summary + JSON.stringify(stepResult.report)).not.toContain(TEST_API_KEY)
    },
  )

  test.for([
    ['claude', 'ANTHROPIC_API_KEY'],
    ['codex', 'CODEX_API_KEY'],
  ])('%s with no key fails before anything is spent, and names %s', async ([agent, name]) => {
    const stepResult = await runBuild(agent, { env: { [name]: '', OPENAI_API_KEY: TEST_API_KEY } })
    expect([stepResult.code, stepResult.ran, stepResult.requests]).toEqual([1, '', []])
    expect(stepResult.notes).toContain(`has no key or login. Set ${name}`)
    expect(stepResult.notes).toContain(`gh secret set ${name}`)
  })

  test('Codex with a sandbox that cannot start fails before anything is spent', async () => {
    const stepResult = await runBuild('codex', {
      env: withProgram('codex', '#!/bin/sh\necho bwrap: No permissions >&2; exit 1\n'),
    })
    expect([stepResult.ran, stepResult.notes]).toEqual([
      '',
      expect.stringMatching(/sandbox does not work here.*bwrap: No permissions/),
    ])
  })

  test("Codex uses a person's login", async () => {
    const home = new Directory(createTempDirectory()).write({ '.codex/auth.json': { OPENAI_API_KEY: TEST_API_KEY } })
    const stepResult = await runBuild('codex', {
      steps: [createEntityCall('a')],
      env: { HOME: home.path, CODEX_API_KEY: undefined },
    })
    expect(stepResult.outputs.result).toBe('progress')
  })

  const createErrorStep = (status, type, message = 'No') => ({ status, error: { type, code: type, message } })
  const NO_CREDIT = createErrorStep(
    400,
    'invalid_request_error',
    'Your credit balance is too low to access the Anthropic API.',
  )

  test.for([
    ['claude', 'Invalid API key', createErrorStep(401, 'authentication_error', 'invalid x-api-key')],
    ['claude', 'Credit balance is too low', NO_CREDIT],
    ['claude', '429', createErrorStep(429, 'rate_limit_error')],
    ['claude', '529', createErrorStep(529, 'overloaded_error', 'Overloaded')],
    ['codex', '401 Unauthorized', createErrorStep(401, 'invalid_api_key')],
    ['codex', 'Quota exceeded', createErrorStep(429, 'insufficient_quota')],
    ['codex', '429 Too Many Requests', createErrorStep(429, 'rate_limit_exceeded')],
    ['codex', 'at capacity', createErrorStep(503, 'server_is_overloaded')],
    ['codex', 'high demand', createErrorStep(500, 'server_error')],
  ])('%s: "%s" fails with that cause, uses no cap and adds no wait', async ([agent, cause, errorStep]) => {
    const stepResult = await runBuild(agent, { steps: [errorStep] })
    expect([stepResult.code, stepResult.outputs['cost-usd']]).toEqual([1, '0'])
    expect(stepResult.notes).toMatch(new RegExp(`provider did not serve it: .*${cause}`))
    expect([stepResult.report.today, stepResult.report.forecast[0]]).toMatchObject([
      { paidRuns: 0, chargedUsd: 0 },
      'app/app#build',
    ])
  })

  test.for(PRESET_NAMES)("%s: a provider that cannot be reached is not the pair's failure either", async (agent) => {
    const closedPortUrl = 'http://127.0.0.1:8081'
    const stepResult = await runBuild(agent, {
      env: { ANTHROPIC_BASE_URL: closedPortUrl, OPENAI_BASE_URL: closedPortUrl },
    })
    expect([stepResult.notes, stepResult.report.today.paidRuns]).toEqual([
      expect.stringContaining('provider did not serve it'),
      0,
    ])
  })

  test("after more refusals than the day's cap, the next run works at once", async () => {
    const job = new AgentJob(repository)
    for (let passIndex = 0; passIndex < 3; passIndex++) {
      const stepResult = await runBuild('claude', { steps: [NO_CREDIT] }, { 'max-runs-per-day': 1 }, job)
      expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining('Credit balance is too low')])
    }
    expect(
      (await runBuild('claude', { steps: [createEntityCall('a')] }, { 'max-runs-per-day': 1 }, job)).outputs.result,
    ).toBe('progress')
  })

  test.for(PRESET_NAMES)('%s: an empty balance after paid work is charged, and the work is kept', async (agent) => {
    const stepResult = await runBuild(agent, {
      steps: [createEntityCall('a'), agent === 'claude' ? NO_CREDIT : createErrorStep(429, 'insufficient_quota')],
    })
    expect([stepResult.code, stepResult.outputs.changed, stepResult.report.today.paidRuns]).toEqual([1, 'true', 1])
    expect(stepResult.report.today.chargedUsd).toBeGreaterThan(0)
  })

  test.for(PRESET_NAMES)("%s: a request that the API finds wrong is the pair's failure, with a wait", async (agent) => {
    const stepResult = await runBuild(agent, {
      steps: [createErrorStep(400, 'invalid_request_error', 'A field is wrong')],
    })
    expect([stepResult.notes, stepResult.report.forecast[0]]).toEqual([
      expect.stringMatching(/(Claude|Codex) failed: .*A field is wrong/),
      null,
    ])
  })

  test.for([
    ['budget', { 'max-usd-per-run': '0.003' }, {}],
    ['turns', {}, { CLAUDE_CODE_MAX_TURNS: '2' }],
  ])('Claude: its limit of %s is progress after work, and a failure without', async ([limit, inputs, env]) => {
    const readCalls = Array(5).fill(createShellCall('claude', 'cat src/a.ts'))
    const productiveStep = await runBuild('claude', { steps: [createEntityCall('a'), ...readCalls], env }, inputs)
    expect([productiveStep.code, productiveStep.outputs.result, productiveStep.requests.length]).toEqual([
      0,
      'progress',
      2,
    ])
    // The files that it did not reach are assigned again.
    expect(productiveStep.report.forecast[0]).toBe('app/app#build')
    const unproductiveStep = await runBuild('claude', { steps: readCalls, env }, inputs)
    expect([unproductiveStep.code, unproductiveStep.notes]).toEqual([
      1,
      expect.stringMatching(new RegExp(`stopped at its limit: .*${limit}`)),
    ])
  })

  test('Claude: denied tools are a failure only if nothing was done', async () => {
    const deniedCall = createShellCall('claude', 'touch x')
    expect((await runBuild('claude', { steps: [deniedCall] })).notes).toContain(
      'changed nothing, and was denied tools: Bash',
    )
    expect((await runBuild('claude', { steps: [deniedCall, createEntityCall('a')] })).code).toBe(0)
  })

  test.for(PRESET_NAMES)(
    '%s: a dead MCP server is a failure that says so, and is not paid for further',
    async (agent) => {
      const env = withProgram('memstead-mcp', '#!/bin/sh\nexit 1\n')
      const stepResult = await runBuild(agent, { steps: [{ hang: true }], env })
      expect([stepResult.code, stepResult.notes]).toEqual([
        1,
        expect.stringContaining('could not start the MCP server'),
      ])
    },
  )

  /** It stops when it is asked to create the entity for src/b.ts. */
  const withCrashingServer = (preamble = '') =>
    withProgram(
      'memstead-mcp',
      `#!/bin/bash\n${preamble}\nexec "${findTool('memstead-mcp')}" < <(sed -u '/File b/Q')\n`,
    )

  test.for(PRESET_NAMES)(
    '%s: an MCP server that dies for good ends the run, is named, and earlier work stays',
    async (agent) => {
      const env = withCrashingServer('mkdir "$0.started" || exit 1')
      const stepResult = await runBuild(agent, {
        steps: [createEntityCall('a'), createEntityCall('b'), createEntityCall('c'), { hang: true }],
        env,
      })
      expect([stepResult.code, stepResult.outputs.changed]).toEqual([1, 'true'])
      expect(stepResult.notes).toContain('lost the MCP server')
    },
  )

  test('Claude: an MCP server that dies and starts again is a failure only if nothing was done', async () => {
    const env = withCrashingServer()
    expect((await runBuild('claude', { steps: [createEntityCall('b')], env })).notes).toContain('lost the MCP server')
    expect((await runBuild('claude', { steps: [createEntityCall('b'), createEntityCall('c')], env })).code).toBe(0)
  })

  test.for(PRESET_NAMES)('%s: after a timeout the cost is unknown, and counts as max-usd-per-run', async (agent) => {
    const stepResult = await runBuild(agent, { steps: [{ hang: true }] }, { 'timeout-minutes': 0.1 })
    expect([stepResult.outputs['cost-usd'], stepResult.report.today.chargedUsd]).toEqual(['', 2])
    expect(stepResult.notes).toContain('timed out after 0.1 minutes')
  })

  test.for(PRESET_NAMES)('%s reaches its provider through https_proxy', async (agent) => {
    expect((await runBuild(agent, { steps: [createEntityCall('a')], proxy: true })).outputs.result).toBe('progress')
  })
})
