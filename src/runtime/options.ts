// Parses the action's inputs, which are also the CLI's flags.

import { OPERATION_KINDS, type OperationKind } from '../memstead/operations.js'
import { sortUniqueStrings } from '../util/collections.js'
import { UserError } from '../util/errors.js'
import { findClosestMatch } from '../util/text.js'

export const INPUTS = [
  'agent',
  'model',
  'command',
  'build-command',
  'sync-command',
  'verify-command',
  'workspace',
  'mode',
  'operation',
  'binding',
  'force',
  'allow-mass-deletion',
  'dry-run',
  'max-runs',
  'max-runs-per-day',
  'max-usd-per-run',
  'max-usd-per-day',
  'rest-after',
  'timeout-minutes',
  'hold-hours',
  'publish',
  'github-token',
  'fail-on',
  'memstead-version',
  'memstead-mirror',
  'outcome',
  'usage-file',
] as const

export type Input = (typeof INPUTS)[number]
export type StepOptions = ReturnType<typeof parseOptions>

/** Five days: the longest that a self-hosted job may run. */
const MAX_TIMEOUT_MINUTES = 7200
const MAX_USD = 100_000

/** An empty value means the default: that is how dispatch inputs arrive on a schedule. */
export function parseOptions(readInput: (name: Input) => string | undefined, formatInputName: (name: Input) => string) {
  const readText = (name: Input) => readInput(name)?.trim() || undefined
  const throwInvalidValue = (name: Input, expectedFormat: string): never => {
    throw new UserError(`${formatInputName(name)} is "${readText(name)}". Use ${expectedFormat}.`)
  }
  function readChoice<const T extends readonly string[]>(name: Input, values: T): T[number] {
    const inputValue = readText(name)?.toLowerCase() ?? values[0]
    return values.find((value) => value === inputValue) ?? throwInvalidValue(name, `one of: ${values.join(', ')}`)
  }
  function readMatchingText(name: Input, pattern: RegExp, expectedFormat: string, isInRange = (_: number) => true) {
    const inputValue = readText(name)
    return inputValue === undefined || (pattern.test(inputValue) && isInRange(Number(inputValue)))
      ? inputValue
      : throwInvalidValue(name, expectedFormat)
  }
  const readNumber = (...args: Parameters<typeof readMatchingText>) => {
    const inputValue = readMatchingText(...args)
    return inputValue === undefined ? undefined : Number(inputValue)
  }
  const readInteger = (name: Input, minimum: number) =>
    readNumber(name, /^\d{1,9}$/, `a whole number of ${minimum} or more`, (value) => value >= minimum)
  const readDecimal = (name: Input, expectedFormat: string, isInRange: (value: number) => boolean) =>
    readNumber(name, /^(\d+\.?\d*|\.\d+)$/, expectedFormat, isInRange)

  const scripts: Partial<Record<OperationKind, string>> = {
    build: readText('build-command') ?? readText('command'),
    sync: readText('sync-command') ?? readText('command'),
    verify: readText('verify-command'),
  }
  const mode = readChoice('mode', ['auto', 'run', 'select', 'record', 'check'])
  const agent = readMatchingText(
    'agent',
    /^(claude|codex)(@\d+\.\d+\.\d+(-[\w.]+)?)?$/i,
    'claude or codex, with @ and an exact version if you want one. For another agent, set command',
  )?.toLowerCase()
  const assertNoConflict = (name: Input, hasConflict: unknown, advice: string) => {
    if (readText(name) && hasConflict) throw new UserError(`${formatInputName(name)} ${advice}.`)
  }
  assertNoConflict('agent', readText('command'), 'takes the place of command. Remove one of the two')
  assertNoConflict(
    'agent',
    mode === 'select',
    'starts an agent, and "mode: select" leaves that to a later step. Remove one',
  )
  assertNoConflict('model', !agent, 'needs agent. Set that, or name the model in your command')
  assertNoConflict('usage-file', mode !== 'record', 'is for "mode: record". A command writes to $MEMSTEAD_USAGE_FILE')
  const readUsd = (name: Input, minimum: number) =>
    readDecimal(
      name,
      `a number of US dollars from ${minimum} to ${MAX_USD}, such as 2.50`,
      (usd) => usd >= minimum && usd <= MAX_USD,
    )
  const maxUsdPerDay = readUsd('max-usd-per-day', 0) ?? (agent ? 10 : undefined)
  return {
    agent,
    model: readMatchingText('model', /^\w\S*$/, "a model's name or alias, with no spaces"),
    scripts,
    workspace: readText('workspace') ?? '.',
    mode,
    operation: readChoice('operation', ['any', ...OPERATION_KINDS]),
    bindings: sortUniqueStrings((readText('binding') ?? '').split(/[,\n]/).flatMap((id) => id.trim() || [])),
    force: readChoice('force', ['false', 'true']) === 'true',
    allowMassDeletion: readChoice('allow-mass-deletion', ['false', 'true']) === 'true',
    dryRun: readChoice('dry-run', ['false', 'true']) === 'true',
    maxRuns: readInteger('max-runs', 1) ?? 1,
    maxRunsPerDay: readInteger('max-runs-per-day', 0),
    maxUsdPerRun: Math.min(readUsd('max-usd-per-run', 0.001) ?? 2, maxUsdPerDay ?? Infinity),
    maxUsdPerDay,
    restAfter: readInteger('rest-after', 0) ?? (agent ? 0 : undefined),
    timeoutMinutes:
      readDecimal(
        'timeout-minutes',
        `a number above 0, up to ${MAX_TIMEOUT_MINUTES}`,
        (minutes) => minutes > 0 && minutes <= MAX_TIMEOUT_MINUTES,
      ) ?? 60,
    holdHours: readDecimal('hold-hours', 'a number from 0 to 8760', (hours) => hours <= 8760) ?? 72,
    publish: readChoice('publish', ['none', 'push', 'pull-request']),
    token: readText('github-token'),
    failOn: readChoice('fail-on', ['drift', 'findings', 'all', 'never']),
    engineVersion: readMatchingText(
      'memstead-version',
      /^v?\d+\.\d+\.\d+(-[\w.]+)?$/i,
      'an exact release, such as 0.25.0',
    )?.replace(/^v/i, ''),
    /** Install the tested engine if none is on PATH. */
    installsEngine: agent !== undefined,
    engineMirror: readMatchingText('memstead-mirror', /^https?:\/\/\S+$/i, 'an http or https URL'),
    outcome: readChoice('outcome', ['success', 'failure', 'cancelled', 'skipped']),
    usageFile: readText('usage-file'),
  }
}

/** Maps each of `requestedIds` to its match in `knownIds`, ignoring case if there is no exact match. */
export function resolveBindings(requestedIds: readonly string[], knownIds: readonly string[]): string[] {
  return requestedIds.map((id) => {
    const matchingIds = knownIds.includes(id)
      ? [id]
      : knownIds.filter((knownId) => knownId.toLowerCase() === id.toLowerCase())
    if (matchingIds.length === 1) return matchingIds[0] as string
    const suggestion = findClosestMatch(id, knownIds)
    const formattedIds =
      knownIds.slice(0, 20).join(', ') + (knownIds.length > 20 ? `, and ${knownIds.length - 20} more` : '')
    throw new UserError(
      `The binding "${id}" is not in this workspace.${suggestion ? ` Did you mean "${suggestion}"?` : ''} ` +
        `Its bindings: ${formattedIds || 'none'}.`,
    )
  })
}
