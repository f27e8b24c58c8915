// A repository with a Memstead workspace and a remote, made of real files and real git.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { PATH_WITHOUT_ENGINE, ROOT } from './tools.js'

export const createTempDirectory = (name = 'x') => mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), `${name}-`))

const inheritedVariables = Object.entries(process.env).filter(
  ([name]) => !/^(GITHUB_|ACTIONS_|RUNNER_|GIT_|MEMSTEAD_|INPUT_)/.test(name),
)
export const ENV = {
  ...Object.fromEntries(inheritedVariables),
  GIT_CONFIG_GLOBAL: join(import.meta.dirname, 'gitconfig'),
  GIT_CONFIG_NOSYSTEM: '1',
  NODE: process.execPath,
  // Keeps out an engine that the developer's own use of the CLI has downloaded.
  RUNNER_TOOL_CACHE: createTempDirectory('tools'),
}

/** Starts a process. `done` gives its exit code, output and milliseconds. */
export function startProcess(file, args, options) {
  const startTime = performance.now()
  const child = spawn(file, args, { stdio: ['pipe', 'pipe', 'pipe'], ...options })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] = (output[name] + text).slice(-1_000_000)
    })
  }
  return {
    child,
    done: once(child, 'close').then(([code]) => ({ code, ...output, elapsed: performance.now() - startTime })),
  }
}

export class Directory {
  constructor(path, env = { PATH: PATH_WITHOUT_ENGINE }) {
    this.path = path
    this.env = env
  }

  resolvePath = (path) => join(this.path, path)
  has = (path) => existsSync(this.resolvePath(path))
  read = (path) => readFileSync(this.resolvePath(path), 'utf8')
  json = (path) => JSON.parse(this.read(path))
  exec = (file, args, cwd = '.') =>
    execFileSync(file, args, {
      cwd: this.resolvePath(cwd),
      env: ENV,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    }).trim()
  git = (...args) => this.exec('git', args)

  /** Objects are written as JSON; null deletes. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.resolvePath(path)), { recursive: true })
      if (content === null) rmSync(this.resolvePath(path), { recursive: true })
      else writeFileSync(this.resolvePath(path), content.constructor === Object ? JSON.stringify(content) : content)
    }
    return this
  }

  edit(path, mutate) {
    const value = this.json(path)
    mutate(value)
    return this.write({ [path]: value })
  }

  commit(files = {}) {
    this.write(files).git('add', '--all')
    this.git('commit', '--allow-empty', '--message', 'A change')
    return this.git('rev-parse', 'HEAD')
  }

  async cli(args, { cwd = '.', env } = {}) {
    const options = { cwd: this.resolvePath(cwd), env: { ...ENV, ...this.env, ...env } }
    const processResult = await startProcess(process.execPath, [join(ROOT, 'dist/cli/index.js'), ...args], options).done
    return args.includes('--json') ? { ...processResult, ...readReport(processResult.stdout) } : processResult
  }
}

export function readReport(text) {
  const report = JSON.parse(text)
  const reasons = Object.fromEntries((report.pairs ?? []).map(({ pair, reason }) => [pair, reason]))
  return {
    report,
    reasons,
    ran: report.runs?.map(({ pair }) => pair).join(' '),
    notes: report.notes.map((diagnostic) => diagnostic.message).join('\n'),
  }
}

const createOperation = (operation, trigger = 'loop') => ({
  trigger,
  batch_size: 2,
  ...(operation === 'build' && { mode: 'discovery' }),
})
export const createLoopOperations = (...operations) =>
  Object.fromEntries(operations.map((operation) => [operation, createOperation(operation)]))
export const ONE_SHOT = { build: { ...createOperation('build'), mode: 'one-shot' } }

export const createSource = (pattern = 'src/**', overrides = {}) => ({
  name: 'code',
  type: 'codebase',
  pointer: '.',
  scope: [pattern].flat().map((path) => ({ path, mode: 'allow' })),
  ...overrides,
})

export const getBindingPath = (id) => `.memstead/projections/${id}.json`
export const MOUNTS_PATH = '.memstead/state/mounts.json'

/** The files of a workspace with a folder mem for each destination. */
export function createWorkspaceFiles(bindings, extraMems = []) {
  const getMemName = (id) => bindings[id].destination_mem ?? id.split('/')[0]
  const mems = [...new Set([...Object.keys(bindings).map(getMemName), ...extraMems])]
  const schema = 'default@1.3.0'
  const mount = { schema, capability: 'write', lifecycle: 'eager', cross_linkable: true }
  return Object.fromEntries([
    [
      '.memstead/workspace.toml',
      'format = "memstead-git-branch-2"\n\n[persistence_adapter]\nname = "file-two-layer"\n',
    ],
    [
      MOUNTS_PATH,
      {
        format: 'memstead-mounts-3',
        mounts: mems.map((mem) => ({ mem, ...mount, storage: { type: 'folder', path: mem } })),
      },
    ],
    ...mems.map((mem) => [`${mem}/.memstead/config.json`, { format: 1, version: '0.1.0', schema }]),
    ...Object.entries(bindings).map(([id, binding]) => [
      getBindingPath(id),
      {
        version: 2,
        destination_mem: getMemName(id),
        sources: [createSource()],
        operations: createLoopOperations('build'),
        ...binding,
      },
    ]),
  ])
}

export const SOURCE_FILES = { 'src/a.ts': '// a\n', 'src/b.ts': '// b\n', 'src/c.ts': '// c\n' }

/** A developer's clone. `push` lands its commits on the remote's main. */
export class Project extends Directory {
  constructor(files, env) {
    const home = createTempDirectory('project')
    super(join(home, 'app'), env)
    this.remote = new Directory(join(home, 'remote.git'))
    this.url = pathToFileURL(this.remote.path).href
    mkdirSync(this.path)
    this.git('init', '--bare', this.remote.path)
    this.git('init')
    this.git('remote', 'add', 'origin', this.url)
    this.commit(files)
    this.git('push', '--set-upstream', 'origin', 'main')
  }

  pull() {
    this.git('pull', '--rebase', '--autostash')
    return this
  }

  push(files) {
    const commit = this.pull().commit(files)
    this.git('push')
    return commit
  }

  /** Sets `#synced` to the present commit, as the engine's advance does, and lands that. */
  seed(...ids) {
    const head = this.pull().git('rev-parse', 'HEAD')
    for (const id of ids) {
      this.edit(`${id.split('/')[0]}/.memstead/config.json`, (config) => {
        config.syncState = { ...config.syncState, [`${id}/code#synced`]: head }
      })
    }
    this.push()
    return this
  }
}

export const createProject = (bindings = { 'kb/app': {} }, files = {}) =>
  new Project({ ...SOURCE_FILES, ...createWorkspaceFiles(bindings), ...files })

/** Scripts that stand in for agents. */
export const AGENT_COMMANDS = {
  /** Describes its batch, or the changed files, and advances the baseline. */
  working: `"$NODE" "${join(import.meta.dirname, 'working-agent.js')}"`,
  /** Changes the mem on every run. */
  productive: String.raw`printf -- '---\ntype: spec\n---\n%s\n' "$RANDOM$RANDOM$$" >> "$(dirname "$MEMSTEAD_BINDING")/notes.md"`,
  apologetic: 'echo Sorry, I could not do that.',
}
