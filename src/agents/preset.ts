// Finds or installs the CLI of Claude Code or Codex, runs it on the brief, and logs its progress.

import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { PassThrough, Writable } from 'node:stream'
import { which } from '@actions/io'
import { buildChildEnvironment } from '../runtime/environment.js'
import type { StepOptions } from '../runtime/options.js'
import type { StepContext } from '../runtime/step-context.js'
import { UserError } from '../util/errors.js'
import { installCancelHandlers, type ProcessOptions, runProcessTree } from '../util/processes.js'
import { scanAndMaskSecrets } from '../util/secrets/registry.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { escapeLogLine } from '../util/text.js'
import type { AgentRun } from './agent.js'
import { CLAUDE_PRESET } from './claude.js'
import { CODEX_PRESET } from './codex.js'
import { listAgentDirectories, listProgramDirectories } from './directories.js'
import { readEvents } from './events.js'
import type { Preset } from './preset-definition.js'

const SETUP_TIMEOUT_MINUTES = 10
const MAX_LINE_LENGTH = 300
const MAX_TAIL_LENGTH = 16_000
const MAX_EXCERPT_LENGTH = 400

/** Runs a program through bash, which can start npm's shims on Windows. `failure` quotes the end of its output. */
async function runProgram(
  command: string[],
  stdinPath: string,
  launchOptions: Omit<ProcessOptions, 'stdout' | 'stderr'>,
  stdout?: Writable,
) {
  let outputTail = ''
  const stderr = new Writable({
    write(chunk, _, callback) {
      outputTail = (outputTail + chunk).slice(-MAX_TAIL_LENGTH)
      callback()
    },
  })
  const bashArguments = ['--noprofile', '--norc', '-c', 'exec "$@" < "$0"', stdinPath, ...command]
  const exitFailure = await runProcessTree('bash', bashArguments, {
    ...launchOptions,
    stdout: stdout ?? stderr,
    stderr,
  })
  const outputExcerpt = (await scanAndMaskSecrets(outputTail)).replace(/\s+/g, ' ').trim().slice(-MAX_EXCERPT_LENGTH)
  return {
    failure: exitFailure && (outputExcerpt ? `${exitFailure}, saying: ${outputExcerpt}` : exitFailure),
    tail: outputTail,
  }
}

/** Runs an install or a check outside the checkout, whose .npmrc could name another registry. */
const runSetupCommand = (step: StepContext, command: string[]) =>
  runProgram(command, '/dev/null', {
    cwd: createTemporaryDirectory(),
    env: buildChildEnvironment(step, []),
    timeoutMinutes: SETUP_TIMEOUT_MINUTES,
    cancel: installCancelHandlers(),
  })

const hasPossibleLogin = ({ login }: Preset) =>
  Object.entries(process.env).some(([name, value]) => login.variables.test(name) && value?.trim()) ||
  login.paths.some((path) => existsSync(resolve(homedir(), path)))

function explainMissingKey({ host }: StepContext, { title, login: { key, command } }: Preset): string {
  const fix = host.isRunner
    ? `in the step's env to \${{ secrets.${key} }}, and add the repository secret with: gh secret set ${key}`
    : `in the environment, or log in with: ${command}`
  return `${title} has no key or login. Set ${key} ${fix}`
}

/** Installs into a staging directory and then renames it, so that a killed install never looks complete. */
async function installCli(step: StepContext, name: string, preset: Preset, version: string): Promise<string> {
  const installDirectory = join(
    process.env.RUNNER_TOOL_CACHE ?? createTemporaryDirectory(),
    `memstead-loop-${name}`,
    version,
  )
  const program = join(installDirectory, process.platform === 'win32' ? '' : 'bin', name)
  if (existsSync(program)) return program
  // An install can take minutes, and only then could the CLI itself say that it has no key.
  if (!hasPossibleLogin(preset)) throw new UserError(explainMissingKey(step, preset))
  const packageSpec = `${preset.package}@${version}`
  step.host.log.info(`Installing ${packageSpec}.`)
  mkdirSync(dirname(installDirectory), { recursive: true })
  const stagingDirectory = mkdtempSync(`${installDirectory}-`)
  try {
    // From version 12, npm runs only the install scripts that are named.
    const flags = [
      '--global',
      '--prefix',
      stagingDirectory,
      `--allow-scripts=${preset.package}`,
      '--no-audit',
      '--no-fund',
    ]
    const { failure } = await runSetupCommand(step, ['npm', 'install', ...flags, '--no-update-notifier', packageSpec])
    if (failure)
      throw new UserError(`Could not install ${packageSpec}. Check the version, or put ${name} on PATH. npm ${failure}`)
    if (!existsSync(installDirectory)) renameSync(stagingDirectory, installDirectory)
  } finally {
    rmSync(stagingDirectory, { recursive: true, force: true })
  }
  return program
}

/** Throws if the agent cannot work here. Returns a function that executes one run. */
export async function createPresetRunner(step: StepContext, agent: string) {
  const [name = '', version] = agent.split('@')
  const preset = name === 'claude' ? CLAUDE_PRESET : CODEX_PRESET
  const program = (!version && (await which(name))) || (await installCli(step, name, preset, version ?? preset.version))
  const programDirectories = await listProgramDirectories(program)
  for (const { args, errorMessage = explainMissingKey(step, preset) } of preset.listChecks({
    read: [],
    write: [],
    programs: programDirectories,
  })) {
    const { failure } = await runSetupCommand(step, [program, ...args])
    if (failure) throw new UserError(`${errorMessage} (${name} ${failure})`)
  }
  return (agentRun: AgentRun) => runPreset(preset, program, step.options, agentRun)
}

async function runPreset(preset: Preset, program: string, options: StepOptions, agentRun: AgentRun) {
  const { cwd, log, timeoutMinutes } = agentRun
  const briefPath = agentRun.env.MEMSTEAD_BRIEF_FILE as string
  const { read: readableDirectories, write: writableDirectories } = listAgentDirectories(dirname(briefPath), agentRun)
  const TMPDIR = createTemporaryDirectory()
  const directories = {
    read: readableDirectories,
    write: [...writableDirectories, TMPDIR],
    programs: await listProgramDirectories(program),
  }
  const args = preset.listArguments({
    ...directories,
    model: options.model ?? preset.model,
    maxUsd: options.maxUsdPerRun,
  })

  const reader = preset.createReader()
  const eventStream = new PassThrough()
  const abortController = new AbortController()
  async function logEvents() {
    for await (const event of readEvents(eventStream)) {
      for (const line of reader.read(event)) {
        const logLine = escapeLogLine((await scanAndMaskSecrets(line)).replace(/\s+/g, ' ').slice(0, MAX_LINE_LENGTH))
        await new Promise((onWritten) => log.stream.write(`${logLine}\n`, onWritten))
      }
      if (reader.fatalError) abortController.abort()
    }
  }
  const env = { ...agentRun.env, ...preset.env, TMPDIR }
  const launchOptions = {
    cwd,
    env,
    timeoutMinutes,
    cancel: AbortSignal.any([installCancelHandlers(), abortController.signal]),
  }
  const [{ failure, tail: outputTail }] = await Promise.all([
    runProgram([program, ...args], briefPath, launchOptions, eventStream).finally(() => eventStream.end()),
    logEvents(),
  ])
  return (
    reader.getResult(outputTail) ?? {
      failure: `${preset.title} gave no result. It ${failure ?? 'printed none that we know'}.`,
    }
  )
}
