// Formats each run's commit message, and the pull request's title and body.

import { unescape as decode } from 'node:querystring'
import * as z from 'zod/mini'
import type { Difference } from '../git/output.js'
import { isEntityFile } from '../memstead/mems.js'
import { buildHealthSection } from '../report/health.js'
import { listReceiptRows } from '../report/receipt.js'
import { renderSections, renderTag } from '../report/render.js'
import type { HealthReportEntry, Receipt } from '../report/report.js'
import { getCoveragePercent } from '../schedule/history.js'
import { healthSchema, type Run } from '../schedule/schemas.js'
import { catchUserError, UserError } from '../util/errors.js'
import { parseJson } from '../util/json.js'
import { escapeGitHubReferences, escapeHtml, escapeLogLine, formatCount, formatTruncatedList } from '../util/text.js'
import type { Layout } from './layout.js'

/** GitHub's limit is 65,536 characters. */
const MAX_BODY_LENGTH = 60_000
const EXPANDED_RECEIPT_COUNT = 3
/** 100 bindings, and the row of totals. */
const MAX_HEALTH_ROWS = 101
const RUN_TRAILER = 'Memstead-Run: '

export function formatCommitMessage(
  run: Run & { sources: string },
  receipt: Receipt,
  conflicts: string[],
  failure?: string,
): string {
  const { created, rewritten, repinned, deleted, excluded, before, after, usdToday, usdMonth, hasUnknownCost } = receipt
  const namesByVerb = Object.entries({ created, rewritten, 're-pinned': repinned, deleted, excluded })
  const changeSummary = namesByVerb
    .flatMap(([verb, names]) => (names.length > 0 ? `${names.length} ${verb}` : []))
    .join(', ')
  const operation = { build: 'Build', sync: 'Sync', verify: 'Verify' }[run.operation]
  const rows = [
    ...listReceiptRows(receipt),
    ...(conflicts.length > 0 ? [["Left as a person's edit had it", formatTruncatedList(conflicts)]] : []),
    ...(failure ? [['Ended early', failure]] : []),
  ]
  const { binding, declaration, sources } = run
  const health = { before, after, usdToday, usdMonth, hasUnknownCost }
  const trailer = JSON.stringify({ binding: encodeURIComponent(binding), declaration, sources, ...health })
  const lines = [
    `${operation} ${run.binding}: ${changeSummary || 'no entity changed'}`,
    '',
    ...rows.map((row) => row.join(': ')),
  ]
  return `${lines.map(escapeLogLine).map(escapeGitHubReferences).join('\n')}\n\n${RUN_TRAILER}${trailer}\n`
}

const trailerSchema = z.object({
  binding: z.string(),
  /** Digests of the binding and of the sources that the run was given. */
  declaration: z.string(),
  sources: z.string(),
  before: healthSchema,
  after: healthSchema,
  usdToday: z.optional(z.number()),
  usdMonth: z.optional(z.number()),
  hasUnknownCost: z.optional(z.boolean()),
})

type RunCommit = z.infer<typeof trailerSchema> & { subject: string; lines: string[] }

/** Parses a run's commit message, so that receipts survive cache eviction. Returns `[]` for any other commit. */
export function parseCommitMessage(message: string): RunCommit | [] {
  const [subject = '', ...lines] = message.trim().split('\n')
  const json = lines.find((line) => line.startsWith(RUN_TRAILER))?.slice(RUN_TRAILER.length)
  const run = catchUserError(() => parseJson('', Buffer.from(json ?? ''), trailerSchema))
  if (run instanceof UserError) return []
  return {
    ...run,
    binding: decode(run.binding),
    subject,
    lines: lines.filter((line) => line && !line.startsWith('Memstead-')),
  }
}

/** Each binding's health after its newest run in `runs`. `trend` is the coverage before and after each run. */
function listHealth(runs: RunCommit[]): HealthReportEntry[] {
  return [...new Set(runs.map(({ binding }) => binding))].map((binding) => {
    const bindingRuns = runs.filter((run) => run.binding === binding)
    const { after, usdToday, usdMonth, hasUnknownCost } = bindingRuns[0] as RunCommit
    const { before } = bindingRuns.at(-1) as RunCommit
    const trend = [before, ...bindingRuns.map((run) => run.after).reverse()].map(getCoveragePercent)
    return {
      ...after,
      binding: escapeGitHubReferences(binding).slice(0, 200),
      stale: after.stale ?? null,
      usdToday,
      usdMonth,
      hasUnknownCost,
      trend,
    }
  })
}

function renderReceipt({ subject, lines }: RunCommit, index: number): string {
  const listHtml = renderTag('ul', lines.map((line) => renderTag('li', escapeHtml(line))).join(''))
  return `<details${index < EXPANDED_RECEIPT_COUNT ? ' open' : ''}>${renderTag('summary', escapeHtml(subject))}${listHtml}</details>`
}

/**
 * `messages` are the branch's commit messages, newest first. The body is HTML with no blank line, so GitHub parses none
 * of it as Markdown.
 */
export function describePullRequest(
  messages: string[],
  differences: Difference[],
  layout: Layout,
): { title: string; body: string } {
  const runs = messages.flatMap(parseCommitMessage)
  const files = differences.flatMap(({ path, status }) => ({ status, ...layout.findMemFile(path) }))
  const mems = [...new Set(files.flatMap(({ mem }) => mem ?? []))]
  const counts = Object.entries({ A: 'added', M: 'changed', D: 'deleted' }).flatMap(([statusCode, verb]) => {
    const count = files.filter(({ status, file }) => status === statusCode && isEntityFile(file)).length
    return count > 0 ? `${formatCount(count, 'entity', 'entities')} ${verb}` : []
  })
  const memLabel =
    mems.length === 1 ? escapeGitHubReferences(mems[0] as string).slice(0, 100) : formatCount(mems.length, 'mem')
  const blocks = [
    renderSections(
      buildHealthSection(listHealth(runs), 'Each row is as its last run here left it.'),
      MAX_HEALTH_ROWS,
    ).trimEnd(),
    renderTag(
      'p',
      `${formatCount(runs.length, 'run')} of memstead-loop. Each passed its gate: the mem loads, and the changes hold no known secret. Whether the prose is true is yours to judge.`,
    ),
    renderTag(
      'p',
      '<b>Merge</b> or squash it. <b>Commit</b> to this branch to correct something: later runs build on that. <b>Close</b> it to say no: syncs then rest until a source changes, and builds until you force one.',
    ),
    renderTag('h4', 'Runs, newest first'),
  ]
  let bodyLength = blocks.join('\n').length
  const receipts = runs.map(renderReceipt).filter((receipt) => {
    bodyLength += receipt.length + 1
    return bodyLength <= MAX_BODY_LENGTH
  })
  const truncationBlocks =
    runs.length > receipts.length
      ? [renderTag('p', `And ${runs.length - receipts.length} more, in the commit messages.`)]
      : []
  return {
    title: `Memstead: ${counts.join(', ') || 'anchors and baselines updated'}${mems.length > 0 ? ` in ${memLabel}` : ''}`,
    body: [...blocks, ...receipts, ...truncationBlocks].join('\n'),
  }
}
