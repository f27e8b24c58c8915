// Renders a page as HTML for the job's summary, or as text for the log and the terminal.

import { escapeHtml, escapeLogLine } from '../util/text.js'
import { buildCheckPage } from './check-page.js'
import { buildLoopPage } from './loop-page.js'
import type { Page, Section } from './page.js'
import type { Report } from './report.js'

export const buildPage = (report: Report): Page =>
  report.kind === 'check' ? buildCheckPage(report) : buildLoopPage(report)

// GitHub drops a summary of more than 1 MiB.
const MAX_SUMMARY_BYTES = 1_000_000
const MAX_SUMMARY_ROWS = 300
const MAX_EXPANDED_ROWS = 10
const MAX_COMMANDS = 5

const formatOverflowLines = (omittedCount: number) =>
  omittedCount > 0 ? [`and ${omittedCount} more, in the JSON report`] : []

/** Drops columns that are empty in every row. */
function getTable({ columns = [], rows = [] }: Section) {
  const isColumnUsed = (_: string, index: number) => rows.some((row) => row[index])
  return { columns: columns.filter(isColumnUsed), rows: rows.map((row) => row.filter(isColumnUsed)) }
}

export const renderTag = (name: string, innerHtml: string) => `<${name}>${innerHtml}</${name}>`
const renderCommandBlock = (command: string) => renderTag('pre', escapeHtml(command))
const renderDetails = (summary: string, innerHtml: string) =>
  renderTag('details', renderTag('summary', summary) + innerHtml)

function renderHtmlSection(section: Section, maxRows: number): string {
  const { columns, rows } = getTable(section)
  const cellStartTag = section.isNumeric ? '<td nowrap>' : '<td>'
  const renderTable = (tableRows: string[][]) => {
    const renderCells = (row: string[]) =>
      row.map(
        (cell, index) => `${cellStartTag}${index === 0 ? renderTag('code', escapeHtml(cell)) : escapeHtml(cell)}</td>`,
      )
    const headerRows = columns.length > 1 ? [columns.map((column) => renderTag('th', column))] : []
    return tableRows.length > 0
      ? renderTag(
          'table',
          [...headerRows, ...tableRows.map(renderCells)].map((cells) => renderTag('tr', cells.join(''))).join('\n'),
        )
      : ''
  }
  const visibleRows = rows.slice(0, maxRows)
  const splitIndex =
    section.isCollapsed || visibleRows.length <= MAX_EXPANDED_ROWS + 2 ? visibleRows.length : MAX_EXPANDED_ROWS
  const commands = section.commands ?? []
  const body = [
    section.text ? renderTag('p', escapeHtml(section.text)) : '',
    renderTable(visibleRows.slice(0, splitIndex)),
    splitIndex < visibleRows.length
      ? renderDetails(`${visibleRows.length - splitIndex} more`, renderTable(visibleRows.slice(splitIndex)))
      : '',
    ...formatOverflowLines(rows.length - visibleRows.length).map((line) => renderTag('p', line)),
    ...commands.slice(0, MAX_COMMANDS).map(renderCommandBlock),
    ...formatOverflowLines(commands.length - MAX_COMMANDS).map((line) => renderTag('p', line)),
  ].join('')
  return section.isCollapsed
    ? renderDetails(renderTag('b', escapeHtml(section.heading)), body)
    : renderTag('h4', escapeHtml(section.heading)) + body
}

export const renderSections = (sections: Section[], maxRows = MAX_SUMMARY_ROWS): string =>
  `${sections.map((section) => renderHtmlSection(section, maxRows)).join('\n')}\n`

/** One block of HTML with no blank line, so that nothing in it is read as Markdown. */
export function renderSummary(page: Page, maxRows = MAX_SUMMARY_ROWS): string {
  const icons = { good: '✅', quiet: '💤', bad: '❌', error: '❌', warning: '⚠️', notice: 'ℹ️' }
  const diagnostics = page.diagnostics.slice(0, Math.min(maxRows, 2 * MAX_EXPANDED_ROWS))
  const summary = [
    renderTag('h3', `${icons[page.severity]} ${escapeHtml(page.headline)}`),
    ...diagnostics.map(
      ({ level, message, command }) =>
        renderTag('p', `${icons[level]} ${escapeHtml(message)}`) + (command ? renderCommandBlock(command) : ''),
    ),
    ...formatOverflowLines(page.diagnostics.length - diagnostics.length).map((line) => renderTag('p', line)),
    ...page.sections.map((section) => renderHtmlSection(section, maxRows)),
  ].join('\n')
  return Buffer.byteLength(summary) > MAX_SUMMARY_BYTES && maxRows > 0
    ? renderSummary(page, maxRows >> 1)
    : `${summary}\n\n`
}

export type TextStyler = (style: 'bold' | 'dim' | 'red' | 'green' | 'yellow', text: string) => string

export function renderText(page: Page, applyStyle: TextStyler = (_, text) => text): string {
  const colours = { good: 'green', quiet: 'bold', bad: 'red', error: 'red', warning: 'yellow', notice: 'dim' } as const
  const lines = [applyStyle(colours[page.severity], escapeLogLine(page.headline))]
  const formatCommand = (text: string) => `  $ ${escapeLogLine(text)}`
  for (const { level, message, command } of page.diagnostics) {
    lines.push(
      `${applyStyle(colours[level], `${level}:`)} ${escapeLogLine(message)}`,
      ...(command ? [formatCommand(command)] : []),
    )
  }
  for (const section of page.sections) {
    const { columns, rows } = getTable(section)
    const commands = section.commands ?? []
    const visibleRows = rows
      .slice(0, section.isCollapsed ? MAX_EXPANDED_ROWS : MAX_SUMMARY_ROWS)
      .map((row) => row.map(escapeLogLine))
    const table = section.isNumeric ? [columns, ...visibleRows] : visibleRows
    const widths = columns.map((_, index) => Math.max(...table.map((row) => row[index]?.length ?? 0)))
    lines.push(
      '',
      applyStyle('bold', escapeLogLine(section.heading)) +
        (section.text ? `  ${applyStyle('dim', escapeLogLine(section.text))}` : ''),
      ...table.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd()),
      ...formatOverflowLines(rows.length - visibleRows.length).map((line) => `  ${line}`),
      ...commands.slice(0, MAX_COMMANDS).map(formatCommand),
      ...formatOverflowLines(commands.length - MAX_COMMANDS).map((line) => `  ${line}`),
    )
  }
  return `${lines.join('\n')}\n`
}
