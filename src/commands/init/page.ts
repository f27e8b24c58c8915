// Builds `init`'s output: its changes, the first build's estimated cost, and the remaining steps.

import { dirname, join } from 'node:path'
import { getBindingFilePath } from '../../memstead/binding.js'
import { formatUsd } from '../../report/cost.js'
import { buildHealthSection } from '../../report/health.js'
import { type Page, type Section, sortDiagnosticsByLevel } from '../../report/page.js'
import type { LoopReport } from '../../report/report.js'
import type { StepOptions } from '../../runtime/options.js'
import { appendToGroup } from '../../util/collections.js'
import { getRelativePath, resolveRealPath } from '../../util/paths.js'
import { formatCount, formatTruncatedList, quoteShellArgument } from '../../util/text.js'
import type { DenyRule } from './denies.js'
import type { InitResult } from './result.js'
import { DEFAULT_ACTION, WORKFLOW_FILE } from './workflow.js'

const MAX_LISTED_DIRECTORIES = 5

function listResultRows({
  root,
  newMem,
  isNewlyBound,
  bindings,
  skippedBindings,
  hasAddedRule,
  isRerun,
  downloadedEnginePath,
}: InitResult): string[][] {
  const bindingRows = bindings.flatMap(({ id, denies, loopOperations, baselines }) => {
    const deniedCount = denies?.flatMap(({ files }) => files).length
    const parts = [
      isNewlyBound ? 'made' : [],
      loopOperations.length > 0 ? `runs ${loopOperations.join(', ')} unattended` : [],
      deniedCount === undefined ? 'left its scope alone' : `denied ${formatCount(deniedCount, 'file')}`,
      baselines.length > 0 ? `counts changes from ${baselines.map((commit) => commit.slice(0, 7)).join(', ')}` : [],
    ]
    return [[`Binding ${id}`, parts.flat().join('; ')]]
  })
  return [
    ...(downloadedEnginePath
      ? [
          [
            'Memstead',
            `downloaded; to call it yourself: export PATH=${quoteShellArgument(dirname(downloadedEnginePath))}:"$PATH"`,
          ],
        ]
      : []),
    ...(newMem ? [[`Mem ${newMem}`, `made, empty, in ${toCwdRelativePath(join(root, newMem))}/`]] : []),
    ...bindingRows,
    ...(skippedBindings.length > 0 ? [['Left as they are', formatTruncatedList(skippedBindings)]] : []),
    ...(hasAddedRule
      ? [['.gitattributes', "added a rule that keeps branches from conflicting in a mem's changelog"]]
      : []),
    [
      WORKFLOW_FILE,
      isRerun
        ? 'left as it is; delete it to have it written anew'
        : 'runs the loop every hour, and advises on pull requests',
    ],
  ]
}

const toCwdRelativePath = (path: string) => getRelativePath(resolveRealPath(process.cwd()), path) || '.'

function buildDeniesSection({ root, bindings }: InitResult): Section[] {
  return bindings.flatMap(({ id, denies = [] }) => {
    const deniesByKind = new Map<string, DenyRule[]>()
    for (const deny of denies) appendToGroup(deniesByKind, deny.kind, deny)
    const rows = [...deniesByKind].map(([kind, kindDenies]) => [
      kind,
      `${kindDenies.flatMap(({ files }) => files).length}`,
      formatTruncatedList(kindDenies.map(({ pattern }) => pattern)),
    ])
    const text = `No agent is given these. To change that, edit deny_paths in ${toCwdRelativePath(join(root, getBindingFilePath(id)))}.`
    return rows.length > 0 ? { heading: 'Denied', text, columns: ['Kind', 'Files', 'Patterns'], rows } : []
  })
}

/** Lists the directories with the most files, so that the user can find any that the built-in denies missed. */
function describeLargestDirectories({ bindings }: InitResult): string {
  const filesByDirectory = new Map<string, string[]>()
  for (const file of new Set(bindings.flatMap(({ files }) => files)))
    appendToGroup(filesByDirectory, /^.*?\//.exec(file)?.[0] ?? './', file)
  const largestDirectories = [...filesByDirectory]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_LISTED_DIRECTORIES)
  const directoryList = largestDirectories.map(([directory, files]) => `${directory} (${files.length})`).join(', ')
  return (
    directoryList && `${directoryList}. If a directory needs no description, add it to deny_paths before you commit.`
  )
}

function buildFirstBuildSection(
  initResult: InitResult,
  { health }: LoopReport,
  { maxUsdPerRun, maxUsdPerDay = 0 }: StepOptions,
): Section[] {
  const runCount = health.reduce((sum, { buildRuns = 0 }) => sum + buildRuns, 0)
  const dayCount = Math.ceil(runCount / Math.floor(maxUsdPerDay / maxUsdPerRun))
  const [runBudget, dailyBudget] = [maxUsdPerRun, maxUsdPerDay].map(formatUsd)
  const costEstimate = initResult.workflow.includes('agent: codex')
    ? `Codex reports no cost, so each counts as ${runBudget} of the ${dailyBudget} a day: that is ${formatCount(dayCount, 'day')}.`
    : `If each used all of its ${runBudget}, that would be ${formatUsd(runCount * maxUsdPerRun)}, and ${formatCount(dayCount, 'day')} at ${dailyBudget} a day.`
  const rows = [
    ['Size', `About ${formatCount(runCount, 'run')} of the agent. ${costEstimate}`],
    ['Most files', describeLargestDirectories(initResult)],
  ].filter(([, detail]) => detail)
  return runCount > 0 ? [{ heading: 'First build', columns: ['What', 'Detail'], rows }] : []
}

function buildStepsSection({ workflow, bindings, pathsToAdd, pathsToForceAdd }: InitResult): Section {
  const formatGitAdd = (flag: string, paths: string[]) =>
    paths.length > 0 ? `git add ${flag}-- ${paths.map(toCwdRelativePath).map(quoteShellArgument).join(' ')}` : []
  const externalDirectories = [...new Set(bindings.flatMap((binding) => binding.externalDirectories))].map(
    toCwdRelativePath,
  )
  const hasChanges = pathsToAdd.length + pathsToForceAdd.length > 0
  const steps = [
    workflow.includes(DEFAULT_ACTION)
      ? `In ${WORKFLOW_FILE}, replace OWNER with the account that hosts memstead-loop.`
      : [],
    externalDirectories.length > 0
      ? `In ${WORKFLOW_FILE}, check out ${formatTruncatedList(externalDirectories)} too. A binding reads that, and it is not in this repository's own tree.`
      : [],
    `On GitHub, add the secret ${/secrets\.(\w+)/.exec(workflow)?.[1] ?? 'that your agent needs'} (Settings > Secrets and variables > Actions).` +
      (workflow.includes('publish: pull-request')
        ? ' Under Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".'
        : ''),
    `${hasChanges ? 'Commit, and push' : 'Push'} or merge to the default branch. The loop starts within the hour, or at once from the Actions tab.`,
  ].flat()
  const commitCommands = [
    formatGitAdd('', pathsToAdd),
    formatGitAdd('--force ', pathsToForceAdd),
    'git commit -m "Add memstead-loop"',
  ].flat()
  return {
    heading: 'Left to do',
    columns: ['Step', 'What'],
    rows: steps.map((step, index) => [`${index + 1}.`, step]),
    commands: hasChanges ? [commitCommands.join(' && ')] : [],
  }
}

export function describeInit(initResult: InitResult, status: LoopReport, options: StepOptions): Page {
  const hasError = status.notes.some(({ level }) => level === 'error')
  return {
    severity: hasError ? 'bad' : 'good',
    headline: hasError ? 'The files are written, but the loop cannot run yet' : 'The loop is set up',
    diagnostics: sortDiagnosticsByLevel(status.notes),
    sections: [
      { heading: 'Done', columns: ['What', 'How'], rows: listResultRows(initResult) },
      ...buildDeniesSection(initResult),
      ...buildHealthSection(status.health),
      ...buildFirstBuildSection(initResult, status, options),
      buildStepsSection(initResult),
    ],
  }
}
