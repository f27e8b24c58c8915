#!/usr/bin/env node
import { styleText } from 'node:util'
import { Command, Option } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { runCommand } from '../commands/execute.js'
import type { Page } from '../report/page.js'
import { buildPage, renderText } from '../report/render.js'
import { type Input, parseOptions, type StepOptions } from '../runtime/options.js'
import { enableCommandLog } from '../util/command-log.js'
import { catchUserError, UserError } from '../util/errors.js'
import { exitAfterFlush } from '../util/exit.js'
import { escapeLogLine, formatJson } from '../util/text.js'
import { addDownloadsToPath } from './downloads.js'
import { FLAGS, type Flag, STATUS_FLAGS } from './flags.js'
import { cliHost, recoverableCliHost } from './host.js'

const EXIT_CODES = { ok: 0, failed: 1, usage: 2 }

type FlagValues = Record<string, string | true | undefined>

function readOptions(flags: FlagValues, command: Command): StepOptions {
  const readFlag = (name: Input) => flags[new Option(`--${name}`).attributeName()]?.toString()
  const options = catchUserError(() => parseOptions(readFlag, (name) => `--${name}`))
  return options instanceof UserError ? command.error(`error: ${escapeLogLine(options.message)}`) : options
}

function printPage(page: Page): void {
  const hasColors = process.stdout.isTTY && process.stdout.hasColors()
  process.stdout.write(renderText(page, hasColors ? styleText : undefined))
}

async function executeCommand(flags: FlagValues, command: Command): Promise<void> {
  const options = readOptions(flags, command)
  if (options.publish !== 'none') options.token = process.env.GITHUB_TOKEN?.trim() || undefined
  options.dryRun ||= command.name() === 'status'
  const base = typeof flags.base === 'string' ? { ref: flags.base, workingTree: true } : undefined

  const report = await runCommand(options.dryRun || base ? cliHost : recoverableCliHost, { options, base })
  if (flags.json) process.stdout.write(`${formatJson(report)}\n`)
  else printPage(buildPage(report))
  exitAfterFlush(report.result === 'failed' ? EXIT_CODES.failed : EXIT_CODES.ok)
}

const program = new Command('memstead-loop')
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText('after', '\nExit codes: 0 done, idle or passed; 1 failed or blocked; 2 bad flags.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT_CODES.ok : EXIT_CODES.usage))

const toOption = (flag: Flag) => new Option(`--${flag} ${FLAGS[flag][0]}`.trim(), FLAGS[flag][1])

function defineCommand(name: string, description: string, flags: Flag[]): Command {
  const command = program.command(name).description(description).action(executeCommand)
  for (const flag of flags) {
    const option = toOption(flag)
    command.addOption(flag === 'binding' ? option.argParser((id, ids) => (ids ? `${ids},${id}` : id)) : option)
  }
  return command.option('--json', 'print the report as JSON')
}

const runFlags = (Object.keys(FLAGS) as Flag[]).filter((flag) => flag !== 'fail-on')
const engineFlags: Flag[] = ['verify-command', 'timeout-minutes', 'memstead-version', 'memstead-mirror']
program
  .command('init')
  .description('set this repository up: a workspace, looping bindings and a workflow; commits nothing')
  .option('--agent <name>', 'claude (default) or codex')
  .option('--publish <how>', 'pull-request (default) or push')
  .option('--uses <owner/repo@ref>', 'where the workflow finds this action')
  .option(
    '--workspace <directory>',
    "the workspace's directory (default: the one that you are in, or the repository's root)",
  )
  .addOption(toOption('memstead-version'))
  .addOption(toOption('memstead-mirror'))
  .action(async (flags, command: Command) => {
    const options = readOptions({ agent: 'claude', publish: 'pull-request', ...flags }, command)
    const uses = flags.uses?.trim()
    if (uses !== undefined && !/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/.test(uses))
      command.error(`error: --uses is "${escapeLogLine(uses)}". Use OWNER/REPO@REF.`)
    if (options.publish === 'none') command.error('error: --publish is "none". Use pull-request or push.')
    const { runInit } = await import('../commands/init/init.js')
    const page = await runInit(cliHost, options, { ...flags, uses })
    printPage(page)
    exitAfterFlush(page.severity === 'bad' ? EXIT_CODES.failed : EXIT_CODES.ok)
  })
defineCommand('status', 'show what is due, what is not, and why; writes nothing', STATUS_FLAGS)
defineCommand('run', 'run the next due operation, with state in .memstead.cache', runFlags)
defineCommand('check', 'find the entities that a change makes out of date', [
  'workspace',
  'binding',
  'fail-on',
  ...engineFlags,
]).requiredOption('--base <ref>', 'the branch or commit that the change is to go into')

program
  .command('accept')
  .description('say that the entities anchored on changed files are right, and re-pin their anchors')
  .argument('[paths...]', 'the files that you have read against their entities')
  .option('--base <ref>', 'outside a run: take what has changed since this branch or commit')
  .option('--all', 'in a run: every file that it was given')
  .option('--exclude <reason>', 'in a run: these files need no entity, for this reason')
  .addOption(toOption('workspace'))
  .addOption(toOption('memstead-version'))
  .addOption(toOption('memstead-mirror'))
  .action(async (paths: string[], flags, command: Command) => {
    const options = { ...readOptions(flags, command), installsEngine: true }
    const { runAccept } = await import('../commands/accept/accept.js')
    const { lines, refusals } = await runAccept(cliHost, options, { ...flags, paths })
    for (const line of lines) process.stdout.write(`${escapeLogLine(line)}\n`)
    for (const refusal of refusals) process.stderr.write(`error: ${escapeLogLine(refusal)}\n`)
    exitAfterFlush(refusals.length > 0 ? EXIT_CODES.failed : EXIT_CODES.ok)
  })

for (const command of program.commands) {
  command.option('--verbose', 'print each git and Memstead command to stderr')
  command.on('option:verbose', () => enableCommandLog(cliHost.log))
}

// A reader such as `head` may close the pipe; a run must still save its state.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
addDownloadsToPath().then(() => program.parseAsync())
