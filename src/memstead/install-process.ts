// The entry of the process that installs a package. The download library logs to stdout, where the CLI prints its
// report.

import { formatError } from '../util/errors.js'
import { exitAfterFlush } from '../util/exit.js'
import { installPackage } from './install.js'
import type { EnginePackage } from './tool-cache.js'

const [packageName, version, mirror] = process.argv.slice(2) as [EnginePackage, string, string?]

installPackage(packageName, version, mirror).then(
  () => exitAfterFlush(0),
  (error) => process.send?.(formatError(error), () => exitAfterFlush(1)),
)
