// dist/ with the real agents' CLIs, which start only inside model-api.js's network namespace.
import { delimiter, join } from 'node:path'
import { buildFileAnchor, createEntity, createQuickstartProject, enableAllLoops } from './engine.js'
import { createTempDirectory, Directory, ENV, readReport, startProcess } from './project.js'
import { ACTION_METADATA, Job } from './runner.js'
import { AGENT_BIN_DIRECTORY, ROOT } from './tools.js'

export const MODEL_API_SCRIPT = 'test/support/model-api.js'
export const TEST_API_KEY = 'a-key-that-only-the-tests-use'

export function setUpModelApi(command, { steps = [], env, proxy, files = {} }) {
  const apiDirectory = new Directory(createTempDirectory('model'))
  const defaults = {
    HOME: createTempDirectory('home'),
    PATH: AGENT_BIN_DIRECTORY + delimiter + ENV.PATH,
    ANTHROPIC_API_KEY: TEST_API_KEY,
    CODEX_API_KEY: TEST_API_KEY,
    CLAUDE_CODE_MAX_RETRIES: '0',
  }
  apiDirectory.write({ 'setup.json': { command, steps, proxy, env: { ...defaults, ...env } }, 'requests.jsonl': '' })
  for (const [url, content] of Object.entries(files))
    apiDirectory.write({ [`files/${url.replaceAll('/', '_')}`]: content })
  function readLog() {
    const lines = apiDirectory.read('requests.jsonl').split('\n').filter(Boolean).map(JSON.parse)
    const requests = lines.filter(({ body }) => body)
    return {
      requests: requests.map(({ body }) => body),
      results: requests.at(-1)?.results,
      downloads: lines.flatMap(({ file }) => file ?? []),
    }
  }
  return { directory: apiDirectory.path, readLog }
}

/** A job with no cache service, so its steps share their state on disk. */
export class AgentJob extends Job {
  /** The returned `results` are the tool results that the model received. */
  async runWithModel(inputs, model = {}) {
    const { directory, readLog } = setUpModelApi([join(ROOT, ACTION_METADATA.runs.main)], model)
    this.env.MODEL_API = directory
    return { ...(await this.launch(MODEL_API_SCRIPT, inputs).finished), ...readLog() }
  }
}

export async function runCliWithModel(repository, args, model = {}) {
  const { directory, readLog } = setUpModelApi([join(ROOT, 'dist/cli/index.js'), ...args, '--json'], model)
  const options = { cwd: repository.path, env: { ...ENV, MODEL_API: directory } }
  const processResult = await startProcess(process.execPath, [join(ROOT, MODEL_API_SCRIPT)], options).done
  return { ...processResult, ...readReport(processResult.stdout), ...readLog() }
}

/** The mem `app`, with an entity for each of `describedNames`. */
export function createDescribedProject(describedNames = [], files = {}) {
  const repository = createQuickstartProject(files)
  enableAllLoops(repository, 'app/app', {
    sources: [{ name: 'app', type: 'codebase', pointer: '.', scope: [{ path: 'src/**', mode: 'allow' }] }],
  })
  for (const name of describedNames)
    createEntity(repository, `File ${name}`, [buildFileAnchor(repository, `src/${name}.ts`)])
  repository.push()
  return repository
}

export const createToolCall = (tool, input) => ({ tool: `mcp__memstead__memstead_${tool}`, input })

export const createEntityCall = (name, identity = 'One') =>
  createToolCall('create', {
    mem: 'app',
    title: `File ${name}`,
    entity_type: 'spec',
    sections: { identity, purpose: 'Demo' },
    anchors: [{ artifact: `src/${name}.ts`, grain: 'file', class: 'anchored' }],
  })

export const createShellCall = (agent, command) =>
  agent === 'claude'
    ? { tool: 'Bash', input: { command } }
    : { tool: 'exec_command', input: { cmd: command, yield_time_ms: 30_000 } }
