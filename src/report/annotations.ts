// Chooses the errors and warnings that GitHub shows on the job and beside changed lines.
import type { Diagnostic } from '../util/errors.js'
import { escapeLogLine } from '../util/text.js'
import { getFindingAdvice, isStaleClass } from './check-page.js'
import { DIAGNOSTIC_LEVELS } from './page.js'
import type { Report } from './report.js'

/** GitHub shows no more than this for each level of a step. */
const MAX_ANNOTATIONS_PER_LEVEL = 10
/** A longer command is shown once, in the summary. */
const MAX_COMMAND_LENGTH = 300

export interface Annotation {
  level: Diagnostic['level']
  message: string
  title?: string
  file?: string
  startLine?: number
  endLine?: number
}

export function buildAnnotations(report: Report): Annotation[] {
  const diagnosticAnnotations = report.notes.map(({ level, message, command }) => ({
    level,
    message: [message, command ?? []].flat().map(escapeLogLine).join('\n'),
  }))
  const findings = (report.kind === 'check' ? report.findings : []).filter(
    (finding) => finding.fails || finding.isTheChanges,
  )
  const command = report.kind === 'check' ? report.repair : undefined
  const repairLines = command && command.length <= MAX_COMMAND_LENGTH ? [`Then run: ${command}`] : []
  const annotations: Annotation[] = [
    ...diagnosticAnnotations,
    ...findings.map((finding) => ({
      level: finding.fails ? ('error' as const) : ('warning' as const),
      message: [getFindingAdvice(finding), ...(isStaleClass(finding.class) || finding.fails ? repairLines : [])]
        .map(escapeLogLine)
        .join('\n'),
      title: escapeLogLine(`${finding.binding}: ${finding.class}`),
      file: finding.file,
      startLine: finding.startLine,
      endLine: finding.endLine,
    })),
  ]
  return DIAGNOSTIC_LEVELS.flatMap((level) => {
    const levelAnnotations = annotations.filter((annotation) => annotation.level === level)
    if (levelAnnotations.length <= MAX_ANNOTATIONS_PER_LEVEL) return levelAnnotations
    const message = `${levelAnnotations.length} ${level}s in all. The summary and the report file list them.`
    return [...levelAnnotations.slice(0, MAX_ANNOTATIONS_PER_LEVEL - 1), { level, message }]
  })
}
