// Finds or installs the engine for a step.

import { dirname, join } from 'node:path'
import { which } from '@actions/io'
import { Engine, TESTED_ENGINE_VERSION } from '../memstead/engine.js'
import { ensurePackage } from '../memstead/tool-cache.js'
import { buildChildEnvironment } from './environment.js'
import type { StepContext } from './step-context.js'

export const hasEngine = async ({ options }: StepContext): Promise<boolean> =>
  options.engineVersion !== undefined || options.installsEngine || (await which('memstead')) !== ''

/** The engine's path, if it is one that we downloaded. The user's own shell does not find that one by its name. */
export async function findDownloadedEngine(): Promise<string | undefined> {
  const enginePath = await which('memstead')
  const toolCacheDirectory = process.env.RUNNER_TOOL_CACHE
  return toolCacheDirectory && enginePath.startsWith(join(toolCacheDirectory, 'memstead-cli')) ? enginePath : undefined
}

/** Installs the engine first, if a version is set. Only agents need its MCP server. */
export async function openEngine(
  step: StepContext,
  repositories: string[],
  isForAgent = false,
): Promise<Engine | undefined> {
  const { engineMirror, timeoutMinutes } = step.options
  if (!(await hasEngine(step))) return undefined
  const needsServer = isForAgent && step.options.installsEngine
  const isInstalled = (await which('memstead')) && (!needsServer || (await which('memstead-mcp')))
  const engineVersion = step.options.engineVersion ?? (isInstalled ? undefined : TESTED_ENGINE_VERSION)
  if (engineVersion) {
    if (!(await which('memstead'))) step.host.log.info(`Installing Memstead ${engineVersion}.`)
    const packages = ['memstead-cli' as const, ...(isForAgent ? ['memstead-mcp' as const] : [])]
    const directories = await Promise.all(packages.map((name) => ensurePackage(name, engineVersion, engineMirror)))
    for (const [index, directory] of directories.entries()) {
      // `directory` may already be on PATH, behind that of another version which an earlier step installed.
      const program = await which(packages[index] === 'memstead-cli' ? 'memstead' : 'memstead-mcp')
      if (dirname(program) !== directory) step.host.addToPath(directory)
    }
  }
  return new Engine(step.root, buildChildEnvironment(step, repositories), timeoutMinutes)
}
