// Sets the CLI's download cache, so that every later command uses the engine that `init` downloaded.

import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { which } from '@actions/io'
import { TESTED_ENGINE_VERSION } from '../memstead/engine.js'
import { findCachedPackage } from '../memstead/tool-cache.js'

export async function addDownloadsToPath(): Promise<void> {
  const { env } = process
  env.RUNNER_TOOL_CACHE ??= join(homedir(), '.cache', 'memstead-loop')
  const engineDirectory = findCachedPackage('memstead-cli', TESTED_ENGINE_VERSION)
  if (engineDirectory && !(await which('memstead'))) env.PATH += delimiter + engineDirectory
}
