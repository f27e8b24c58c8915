import type { Diagnostic } from '../util/errors.js'

/** The format-independent content of the summary, the log and the terminal output. */
export interface Page {
  severity: 'good' | 'quiet' | 'bad'
  headline: string
  diagnostics: Diagnostic[]
  sections: Section[]
}

export interface Section {
  heading: string
  text?: string
  /** The first column holds ids or paths. */
  columns?: string[]
  rows?: string[][]
  /** A table of numbers. Its cells do not wrap, and the terminal shows its column names too. */
  isNumeric?: boolean
  commands?: string[]
  /** Secondary content, which the summary collapses and the terminal truncates. */
  isCollapsed?: boolean
}

export const DIAGNOSTIC_LEVELS: Diagnostic['level'][] = ['error', 'warning', 'notice']

export const sortDiagnosticsByLevel = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.toSorted((a, b) => DIAGNOSTIC_LEVELS.indexOf(a.level) - DIAGNOSTIC_LEVELS.indexOf(b.level))
