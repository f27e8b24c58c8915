// Runs a user's `command` as the agent, in bash.

import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { finished } from 'node:stream/promises'
import { installCancelHandlers, runProcessTree } from '../util/processes.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import type { AgentResult, AgentRun } from './agent.js'
import { createMaskedOutput } from './masked-output.js'
import { readUsageFile } from './usage-file.js'

export const createShellAgent = (script: string) => ({
  async run({ log, ...agentRun }: Pick<AgentRun, 'cwd' | 'env' | 'log' | 'timeoutMinutes'>): Promise<AgentResult> {
    const directory = createTemporaryDirectory()
    const scriptFile = join(directory, 'command.sh')
    const usageFile = join(directory, 'usage.json')
    writeFileSync(scriptFile, `${script.replaceAll('\r\n', '\n')}\n`)
    const bashArguments = ['--noprofile', '--norc', '-e', '-o', 'pipefail', scriptFile]
    const env = { ...agentRun.env, MEMSTEAD_USAGE_FILE: usageFile }
    // stdout and stderr go to one stream. On separate pipes, a line could reach the runner before the `stop-commands`
    // line that keeps it from being obeyed as a workflow command.
    const stdout = createMaskedOutput(log.stream)
    const stderr = createMaskedOutput(log.stream)
    const launchOptions = { ...agentRun, env, stdout, stderr, cancel: installCancelHandlers() }
    const flushOutput = () => Promise.all([finished(stdout.end()), finished(stderr.end())])
    const exitFailure = await log.withoutCommands(() =>
      runProcessTree('bash', bashArguments, launchOptions).finally(flushOutput),
    )
    const failure = exitFailure && `The command ${exitFailure}.`
    if (!existsSync(usageFile)) return { failure }
    return readUsageFile(usageFile, 'MEMSTEAD_USAGE_FILE', failure)
  },
})
