import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')
export const isWindows = process.platform === 'win32'
export const isRoot = process.getuid?.() === 0

const pathDirectories = process.env.PATH.split(delimiter)
const getExecutableName = (name) => (isWindows ? `${name}.exe` : name)
export const findTool = (name) =>
  pathDirectories.map((directory) => join(directory, getExecutableName(name))).find(existsSync)

export const ENGINE_PATH = findTool('memstead')
export const PATH_WITHOUT_ENGINE = pathDirectories
  .filter((directory) => !existsSync(join(directory, getExecutableName('memstead'))))
  .join(delimiter)

const canIsolate = () => spawnSync('unshare', ['-n', 'ip', 'link', 'set', 'lo', 'up']).status === 0

/** act opens a socket towards a public address as it starts, so it only runs in a network namespace of its own. */
export const canRunAct = () => Boolean(ENGINE_PATH && findTool('act')) && canIsolate()

/** Where .ci/run installs the agents' CLIs. Those on PATH are not used: they may be logged in, and of any version. */
export const AGENT_BIN_DIRECTORY = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'memstead-loop-ci/agents/bin',
)
export const canRunAgents = () =>
  Boolean(ENGINE_PATH && findTool('memstead-mcp') && findTool('openssl')) &&
  ['claude', 'codex'].every((name) => existsSync(join(AGENT_BIN_DIRECTORY, name))) &&
  canIsolate()
