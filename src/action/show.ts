// Turns a report into the step's outputs, annotations, log and summary.

import { dirname, join } from 'node:path'
import { error, notice, setOutput, summary, warning } from '@actions/core'
import { buildAnnotations } from '../report/annotations.js'
import { buildReceiptSection } from '../report/receipt.js'
import { buildPage, renderSections, renderSummary, renderText } from '../report/render.js'
import type { Report } from '../report/report.js'
import { writeFileAtomically } from '../util/files.js'
import { escapeGitHubReferences, formatJson } from '../util/text.js'
import { actionHost } from './host.js'

export function writeAnnotations(report: Report): void {
  for (const { level, message, ...properties } of buildAnnotations(report))
    ({ error, warning, notice })[level](message, properties)
}

export async function showReport(report: Report): Promise<void> {
  const reportFile = join(actionHost.createOutputDirectory(), 'report.json')
  writeFileAtomically(reportFile, `${formatJson(report)}\n`)
  const loopReport = report.kind === 'loop' ? report : undefined
  const receiptSections =
    loopReport?.runs.flatMap(({ pair, receipt }) => (receipt ? buildReceiptSection(pair, receipt) : [])) ?? []
  const receiptFile = receiptSections.length > 0 ? join(dirname(reportFile), 'receipt.md') : undefined
  if (receiptFile) writeFileAtomically(receiptFile, escapeGitHubReferences(renderSections(receiptSections)))
  const outputs = {
    result: report.result,
    changed: loopReport?.changed ?? false,
    binding: loopReport?.binding,
    operation: loopReport?.operation,
    branch: loopReport?.branch,
    'pull-request-url': loopReport?.pullRequestUrl,
    'receipt-file': receiptFile,
    'cost-usd': loopReport?.costUsd,
    'brief-file': loopReport?.briefFile,
    'task-file': loopReport?.taskFile,
    'report-file': reportFile,
  }
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? '')

  const page = buildPage(report)
  writeAnnotations(report)
  process.stdout.write(renderText({ ...page, diagnostics: [] }))
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderSummary(page)).write()
}
