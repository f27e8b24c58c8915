// The health table. The summary, `status` and the pull request all lead with it.

import { getCoveragePercent } from '../schedule/history.js'
import { sumUsd } from '../schedule/spending.js'
import { formatUsd } from './cost.js'
import type { Section } from './page.js'
import type { HealthReportEntry } from './report.js'

const BAR_WIDTH = 5
const SPARKLINE_CHARACTERS = '▁▂▃▄▅▆▇█'
const MAX_TREND_POINTS = 8
/** The units are in the headers, so that a row fits the width of a pull request. */
const COLUMNS = [
  'Binding',
  'Files covered',
  'Trend',
  'Stale entities',
  'Changes to sync',
  'Builds left',
  'Cost, 24 h',
  'Cost, 30 d',
]

const drawBar = (percent: number) => '█'.repeat(Math.floor((BAR_WIDTH * percent) / 100)).padEnd(BAR_WIDTH, '░')

/** Takes evenly spaced points, the first and the last among them. Empty if coverage has not moved. */
function drawTrend(trend: number[]): string {
  if (new Set(trend).size < 2) return ''
  const length = Math.min(trend.length, MAX_TREND_POINTS)
  const points = Array.from(
    { length },
    (_, index) => trend[Math.round((index * (trend.length - 1)) / (length - 1))] ?? 0,
  )
  return `${points.map((percent) => SPARKLINE_CHARACTERS[Math.floor((percent * (SPARKLINE_CHARACTERS.length - 1)) / 100)]).join('')} from ${trend[0]}%`
}

function toRow(line: HealthReportEntry): string[] {
  const { binding, files, stale, pending, lacksBaseline, usdToday, usdMonth, trend, buildRuns } = line
  const percent = getCoveragePercent(line)
  return [
    binding,
    files > 0 ? `${drawBar(percent)} ${percent}% of ${files}` : 'no files',
    drawTrend(trend),
    `${stale ?? 'unknown'}`,
    pending === 0 && lacksBaseline ? 'no baseline' : `${pending}`,
    buildRuns ? `about ${buildRuns}` : '',
    ...[usdToday, usdMonth].map((usd) =>
      usd === undefined ? '' : formatUsd(usd) + (usd > 0 && line.hasUnknownCost ? '*' : ''),
    ),
  ]
}

function sumHealthLines(lines: HealthReportEntry[]): HealthReportEntry {
  const sumField = (getField: (line: HealthReportEntry) => number | null | undefined) =>
    sumUsd(lines.map((line) => getField(line) ?? 0))
  const sumFieldIfDefined = (getField: (line: HealthReportEntry) => number | undefined) =>
    lines.some((line) => getField(line) === undefined) ? undefined : sumField(getField)
  const staleCount = sumField((line) => line.stale)
  return {
    binding: 'Total',
    files: sumField((line) => line.files),
    covered: sumField((line) => line.covered),
    excluded: sumField((line) => line.excluded),
    // A zero must not hide a binding that nobody measured.
    stale: staleCount === 0 && lines.some((line) => line.stale === null) ? null : staleCount,
    pending: sumField((line) => line.pending),
    lacksBaseline: lines.some((line) => line.lacksBaseline),
    usdToday: sumFieldIfDefined((line) => line.usdToday),
    usdMonth: sumFieldIfDefined((line) => line.usdMonth),
    hasUnknownCost: lines.some((line) => line.hasUnknownCost),
    trend: [],
    buildRuns: sumField((line) => line.buildRuns),
  }
}

/** Bindings with stale entities come first, because wrong text is worse than missing text. */
const sortBySeverity = (lines: HealthReportEntry[]): HealthReportEntry[] =>
  lines.toSorted(
    (a, b) => (b.stale ?? 0) - (a.stale ?? 0) || b.pending - a.pending || getCoveragePercent(a) - getCoveragePercent(b),
  )

/** `revisionText` says which state of the mems was counted, where that is not the branch's. */
export function buildHealthSection(lines: HealthReportEntry[], revisionText = ''): Section[] {
  if (lines.length === 0) return []
  const rows = [...(lines.length > 1 ? [sumHealthLines(lines)] : []), ...sortBySeverity(lines)].map(toRow)
  const assumedCostFootnote = lines.some((line) => line.hasUnknownCost)
    ? '* A run that reports no cost counts as max-usd-per-run.'
    : ''
  const legend = 'A covered file has an entity, or needs none. A stale entity describes a file that has changed.'
  const text = [legend, revisionText, assumedCostFootnote].filter(Boolean).join(' ')
  return [{ heading: 'Health', text, columns: COLUMNS, rows, isNumeric: true }]
}
