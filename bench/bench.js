// npm run bench -- [idle] [status] [check] [shapes] [publish] [commands] [gate] [paid]
//   [--actions-cache DIR] [--history GITDIR] [--rounds N] [--only REGEX]
import { rmSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createTempDirectory } from '../test/support/project.js'
import { ENGINE_PATH } from '../test/support/tools.js'
import { benchmarkCheck } from './check.js'
import { benchmarkCommands, benchmarkPublishers } from './commands.js'
import { benchmarkPaidRuns } from './paid.js'
import { benchmarkGate, benchmarkIdlePass, benchmarkShapes, benchmarkStatus } from './time.js'

const PARTS = {
  idle: benchmarkIdlePass,
  status: benchmarkStatus,
  check: benchmarkCheck,
  shapes: benchmarkShapes,
  publish: benchmarkPublishers,
  commands: benchmarkCommands,
  gate: benchmarkGate,
  paid: benchmarkPaidRuns,
}
const stringOption = { type: 'string' }
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'actions-cache': stringOption, history: stringOption, rounds: stringOption, only: stringOption },
})
const unknownPart = positionals.find((name) => !(name in PARTS))
if (unknownPart) throw new Error(`There is no part "${unknownPart}". Choose from: ${Object.keys(PARTS).join(', ')}.`)
if (!ENGINE_PATH) throw new Error('The benchmark needs the engine: cargo install memstead-cli --version 0.25.0')

process.env.TEST_SCRATCH = createTempDirectory('loop-bench')
process.on('exit', () => rmSync(process.env.TEST_SCRATCH, { recursive: true, force: true }))
const resolveArgumentPath = (value) => value && resolve(process.env.INIT_CWD ?? '.', value)
const options = {
  rounds: Number(values.rounds ?? 7),
  actionsCache: resolveArgumentPath(values['actions-cache']),
  history: resolveArgumentPath(values.history),
  nameFilter: new RegExp(values.only ?? ''),
}

console.log(
  `Node ${process.version}; ${cpus().length} × ${cpus()[0].model}; ${Math.round(totalmem() / 2 ** 30)} GiB; medians of ${options.rounds}`,
)
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name](options)
