// What a step of the loop shows.
import { ROTATION_ANCHOR_ADJUDICATION, ROTATION_BUILD_FILES, ROTATION_UNCOVERED_FILES } from '../schedule/rotation.js'
import { formatCount } from '../util/text.js'
import { describeCost, formatUsd } from './cost.js'
import { buildHealthSection } from './health.js'
import { type Page, type Section, sortDiagnosticsByLevel } from './page.js'
import { formatUtcTime, REASON_DESCRIPTIONS } from './reasons.js'
import { buildReceiptSection } from './receipt.js'
import type { LoopReport, RunReportEntry } from './report.js'

const BAR_WIDTH = 12
const ROTATION_NAMES: Record<string, string> = {
  [ROTATION_BUILD_FILES]: 'build',
  [ROTATION_UNCOVERED_FILES]: 'verify',
  [ROTATION_ANCHOR_ADJUDICATION]: 'verify, stale anchors',
}
const ROUTINE_REASONS = ['backing-off', 'resting', 'up-to-date', 'one-shot-done', 'filtered']

function formatHeadline(report: LoopReport): string {
  const { result, runs, binding, operation, pairs, dryRun, changed } = report
  const pair = `${binding}#${operation}`
  if (result === 'failed') {
    const lastRun = runs.at(-1)
    if (!lastRun) return 'Failed: nothing ran'
    if (lastRun.failure) return `Failed: ${pair}`
    return `Failed: ${pair} ran, and ${lastRun.saved ? 'a problem needs fixing' : 'its result was not saved'}`
  }
  if (dryRun && binding) return `Next: ${pair} (nothing was run)`
  if (result === 'selected') return `Selected: ${pair}, for the next step`
  const pushedSuffix = runs.some(({ delivery }) => delivery === 'push') ? '; pushed' : undefined
  const hasUnpublishedChanges = changed && report.branch !== undefined
  const publishSuffix = report.pullRequestUrl
    ? `; to review: ${report.pullRequestUrl}`
    : (pushedSuffix ?? (hasUnpublishedChanges ? '; the checkout has work to publish' : ''))
  if (result === 'idle') {
    const waitingPair = pairs.find(({ reason }) =>
      ['held', 'daily-cap', 'failure-wait', 'contended', 'claimed', 'stale-checkout', 'rejected'].includes(reason),
    )
    if (waitingPair)
      return `Idle: ${waitingPair.pair} is not running (${REASON_DESCRIPTIONS[waitingPair.reason][0].toLowerCase()})`
    return `Idle: ${pairs.length > 0 ? 'no pair needs this pass' : 'nothing was waiting to be recorded'}${publishSuffix}`
  }
  if (runs.length > 1) return `Made ${runs.length} runs${publishSuffix}`
  return `${{ progress: 'Progress', 'no-progress': 'No progress', verified: 'Verified' }[result]}: ${pair}${publishSuffix}`
}

function formatDuration(seconds: number | undefined): string {
  if (seconds === undefined) return ''
  return seconds < 90 ? `${seconds.toFixed(1)} s` : `${Math.round(seconds / 60)} min`
}

const RUN_COLUMNS = ['Pair', 'Outcome', 'Took', 'Cost']
const toRunRow = (run: RunReportEntry) => [
  run.pair,
  run.outcome,
  formatDuration(run.seconds),
  describeCost(run.usage, run.chargedUsd),
]

function buildReasonSections({ pairs, runs, dryRun }: LoopReport): Section[] {
  return Object.entries(REASON_DESCRIPTIONS).flatMap(([kind, [heading, remedy]]) => {
    const group = pairs.filter(({ reason }) => reason === kind)
    if (group.length === 0 || (kind === 'selected' && runs.length > 0)) return []
    return {
      heading: `${heading} (${group.length})`,
      text: kind === 'selected' && dryRun ? 'The next pass goes to it.' : remedy,
      columns: ['Pair', 'Why'],
      rows: group.map(({ pair, detail }) => [pair, kind === 'blocked' ? '' : detail]),
      commands: [...new Set(group.flatMap(({ command }) => command ?? []))],
      isCollapsed: ROUTINE_REASONS.includes(kind) && group.length > 5,
    }
  })
}

function buildFindingsSection({ findings }: LoopReport): Section[] {
  const rows = findings.map(({ binding, count }) => [binding, formatCount(count, 'finding')])
  const text = 'The last verify found these in the files that it sampled. A sync works on them.'
  return rows.length > 0 ? [{ heading: 'Open findings', text, columns: ['Binding', 'Open'], rows }] : []
}

function buildForecastSection({ forecast }: LoopReport): Section[] {
  if (forecast.length === 0) return []
  const rows = forecast.flatMap((pair, index) =>
    pair ? [[pair, `in ${formatCount(index + 1, 'pass', 'passes')}`]] : [],
  )
  const text = `A pass is one look for work, as each job makes. If nothing changes and no run achieves anything, ${rows.length || 'none'} of the next ${forecast.length} passes will run something.`
  return [{ heading: 'Coming up', text, columns: ['Pair', 'When'], rows }]
}

function buildRotationSection({ rotations }: LoopReport): Section[] {
  const rows = rotations.map(({ binding, name, rotation, served: assignedCount, total }) => {
    const bar = '█'.repeat(Math.round((BAR_WIDTH * assignedCount) / Math.max(total, 1))).padEnd(BAR_WIDTH, '░')
    return [binding, ROTATION_NAMES[name] ?? name, `${bar} ${assignedCount}/${total}`, `round ${rotation + 1}`]
  })
  const columns = ['Binding', 'For', 'Handed out', 'Round']
  const text =
    'Runs take the files a batch at a time, and then start over. This is how far each round is, not what is covered.'
  return rows.length > 0 ? [{ heading: 'Rotations', text, columns, rows, isCollapsed: true }] : []
}

function buildRecentRunsSection({ recent: recentRuns, today }: LoopReport): Section[] {
  if (!today) return []
  const runCapText = today.cap === undefined ? 'with no cap' : `of ${today.cap} allowed`
  const costCapText = today.capUsd === undefined ? 'with no cap' : `of ${formatUsd(today.capUsd)} allowed`
  const assumedCostText =
    today.assumedUsd > 0 ? ` Of that, ${formatUsd(today.assumedUsd)} stands for runs of unknown cost.` : ''
  const spendingText = `They count as ${formatUsd(today.chargedUsd)}, ${costCapText}.${assumedCostText}`
  return [
    {
      heading: 'Recent runs',
      text: `${formatCount(today.paidRuns, 'run')} of your agent or commands in the last 24 hours, ${runCapText}. ${spendingText}`,
      columns: [...RUN_COLUMNS, 'Started'],
      rows: recentRuns.map((run) => [...toRunRow(run), formatUtcTime(run.startedAt)]),
    },
  ]
}

export function buildLoopPage(report: LoopReport): Page {
  const { result, runs, notes: diagnostics, state } = report
  const errorCount = result === 'failed' ? 0 : diagnostics.filter(({ level }) => level === 'error').length
  return {
    severity:
      result === 'failed' || errorCount > 0 ? 'bad' : result === 'progress' || result === 'verified' ? 'good' : 'quiet',
    headline: formatHeadline(report) + (errorCount > 0 ? `; ${formatCount(errorCount, 'problem')} to fix` : ''),
    diagnostics: sortDiagnosticsByLevel(diagnostics),
    sections: [
      ...buildHealthSection(report.health, report.pullRequestUrl && 'This includes the open pull request.'),
      ...(runs.length > 0 ? [{ heading: 'Ran', columns: RUN_COLUMNS, rows: runs.map(toRunRow) }] : []),
      ...runs.flatMap(({ pair, receipt }) => (receipt ? buildReceiptSection(pair, receipt) : [])),
      ...buildFindingsSection(report),
      ...buildReasonSections(report),
      ...buildForecastSection(report),
      ...buildRotationSection(report),
      ...buildRecentRunsSection(report),
      ...(state ? [{ heading: 'State', text: `Kept ${state}.`, isCollapsed: true }] : []),
    ],
  }
}
