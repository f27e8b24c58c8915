// What a pull-request check shows.

import { formatCount } from '../util/text.js'
import { type Page, type Section, sortDiagnosticsByLevel } from './page.js'
import type { CheckFinding, CheckReport } from './report.js'

/** The findings that `fail-on: drift` counts. Only a verify-command reports `wrong`. */
export const STALE_CLASSES = ['unresolvable-anchor', 'drifted', 'wrong']
export const isStaleClass = (findingClass: string): boolean => STALE_CLASSES.includes(findingClass)

/** What to do about a finding. */
export function getFindingAdvice(finding: CheckFinding): string {
  const { entity, entityFile, artifact } = finding
  const entityLabel = entityFile ? `${entity} (${entityFile})` : entity
  if (finding.class === 'uncovered')
    return `No entity is anchored on ${artifact}. Describe it in the mem, or exclude it.`
  if (finding.class === 'unresolvable-anchor') return `${artifact} is gone. Check that ${entityLabel} is still right.`
  if (finding.class === 'drifted') return `${artifact} has changed. Check that ${entityLabel} is still right.`
  return `${entityLabel ?? artifact}: ${finding.detail}`
}

function formatHeadline({
  result,
  findings,
  checked: checkedBindings,
  dryRun,
  failOn,
  loopRepairs,
  base,
}: CheckReport): string {
  const failingCount = findings.filter(({ fails }) => fails).length
  if (failingCount > 0) return `Failed: ${formatCount(failingCount, 'finding')} to repair`
  if (result === 'failed' && !base) return 'Failed: the change could not be checked'
  if (result === 'failed') return 'Failed: the change breaks a mem, or could not be checked in full'
  if (checkedBindings.length === 0) return 'Passed: the change touches no binding that has a verify'
  if (dryRun) return `Would check ${formatCount(checkedBindings.length, 'binding')} (nothing was run)`
  const newFindingCount = findings.filter(({ isTheChanges }) => isTheChanges).length
  if (newFindingCount === 0) return 'Passed: no finding is from this change'
  if (failOn !== 'never') return `Passed, with ${formatCount(newFindingCount, 'finding')} from this change`
  const pronoun = newFindingCount === 1 ? 'it' : 'them'
  const repairMessage = loopRepairs
    ? `The loop will repair ${pronoun} after the merge`
    : `No looping sync will repair ${pronoun}`
  return `Advice: ${formatCount(newFindingCount, 'finding')} from this change. ${repairMessage}`
}

function buildFindingSection(heading: string, findings: CheckFinding[]): Section[] {
  // Two bindings over one file report the same finding, so each row then names its binding.
  const hasMultipleBindings = new Set(findings.map(({ binding }) => binding)).size > 1
  const rows = findings.map((finding) => [
    finding.file ?? finding.artifact,
    finding.class + (hasMultipleBindings ? ` in ${finding.binding}` : '') + (finding.fails ? ' (fails)' : ''),
    getFindingAdvice(finding),
  ])
  const columns = ['File', 'Finding', 'What to do']
  return rows.length > 0 ? [{ heading: `${heading} (${rows.length})`, columns, rows }] : []
}

export function buildCheckPage(report: CheckReport): Page {
  const { findings, checked: checkedBindings, untouched: untouchedCount, base, failOn, repair, result } = report
  const existingFindings = findings.filter(({ isTheChanges }) => !isTheChanges)
  const countSection: Section = {
    heading: 'Already there',
    text: `${formatCount(existingFindings.length, 'finding')} that this change did not cause, listed in the JSON report.`,
  }
  const scopeSection: Section = {
    heading: 'Checked',
    text: `Against ${base?.slice(0, 12)}, with fail-on ${failOn}. ${formatCount(untouchedCount, 'other binding')} not touched.`,
    columns: ['Binding'],
    rows: checkedBindings.map((id) => [id]),
  }
  const repairSection: Section = {
    heading: result === 'failed' ? 'To repair' : 'To repair it now, if you wish',
    text: 'Read each entity against the change, and edit what is no longer true. Commit, run this on your branch, and commit again.',
    commands: repair ? [repair] : [],
  }
  return {
    severity: result === 'failed' ? 'bad' : 'good',
    headline: formatHeadline(report),
    diagnostics: sortDiagnosticsByLevel(report.notes),
    sections: [
      ...buildFindingSection(
        'From this change',
        findings.filter(({ isTheChanges }) => isTheChanges),
      ),
      ...(existingFindings.length > 0 && failOn !== 'all'
        ? [countSection]
        : buildFindingSection('Already there', existingFindings)),
      ...(base ? [scopeSection] : []),
      ...(repair ? [repairSection] : []),
    ],
  }
}
