// Lists the directories that Claude Code or Codex may read and write.

import { dirname, join, resolve } from 'node:path'
import { which } from '@actions/io'
import { isPathSource } from '../memstead/binding.js'
import { CACHE_DIRECTORY } from '../memstead/state-directories.js'
import { sortUniqueStrings } from '../util/collections.js'
import { isDirectory } from '../util/files.js'
import { resolveRealPath } from '../util/paths.js'
import type { AgentRun } from './agent.js'

export interface AgentDirectories {
  read: string[]
  /** What `memstead-loop accept` writes to, for a sandbox that must allow it. */
  write: string[]
  /** Where the agent, Node, git, the engine and memstead-loop are installed. A sandbox must let them be read. */
  programs: string[]
}

const filterExistingDirectories = (directories: string[]) =>
  sortUniqueStrings(directories.filter(isDirectory).map(resolveRealPath))

export async function listProgramDirectories(agentPath: string): Promise<string[]> {
  const programPaths = await Promise.all(['memstead-loop', 'memstead', 'git'].map((name) => which(name)))
  const files = [agentPath, process.execPath, ...programPaths].filter(Boolean)
  const directories = files.flatMap((file) => {
    const resolvedPath = resolveRealPath(file)
    // An npm package keeps its binary in a package beside it, and other programs their libraries in ../lib.
    return [
      dirname(file),
      /^.*?[\\/]node_modules(?=[\\/])/.exec(resolvedPath)?.[0] ?? dirname(resolvedPath),
      join(resolvedPath, '../../lib'),
    ]
  })
  // The action's memstead-loop is the CLI's bundle, which is in a sibling directory of the action's bundle.
  return filterExistingDirectories([...directories, join(resolveRealPath(process.argv[1] as string), '../../cli')])
}

export function listAgentDirectories(taskDirectory: string, { cwd: root, binding, mounts, repositories }: AgentRun) {
  const sourcePaths = binding.sources.filter(isPathSource).map(({ pointer }) => pointer)
  // Entities are written by the MCP server, outside the sandbox. A mem's own directory may be the whole checkout.
  const storeDirectories = mounts.flatMap(({ mem, storage }) =>
    mem === binding.destination_mem
      ? 'gitdir' in storage
        ? storage.gitdir
        : join(storage.path ?? '.', '.memstead')
      : [],
  )
  const resolveDirectories = (paths: string[]) => filterExistingDirectories(paths.map((path) => resolve(root, path)))
  return {
    read: resolveDirectories(['.', taskDirectory, ...repositories, ...sourcePaths]),
    write: resolveDirectories(['.memstead', CACHE_DIRECTORY, ...storeDirectories]),
  }
}
