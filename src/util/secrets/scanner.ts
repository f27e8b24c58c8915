// Finds secrets by their format, with secretlint's recommended rules. They are called through their plugin interface,
// because the profiler in @secretlint/core cannot be turned off and is quadratic in the scan count (14 s for 600).
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintRuleReportDescriptor, SecretLintSourceCode } from '@secretlint/types'
import { listUrlSecrets, MIN_SECRET_LENGTH, type Secret } from './values.js'

const OMITTED_RULES = [
  // It obeys `secretlint-disable` comments, which any file or agent could write.
  '@secretlint/secretlint-rule-filter-comments',
  // It reports prose between a PEM header and footer, and misses keys in diffs. `listKeysByFormat` replaces it.
  '@secretlint/secretlint-rule-privatekey',
]
const scanners = rules.filter(({ meta }) => !OMITTED_RULES.includes(meta.id))

async function runRules(content: string): Promise<SecretLintRuleReportDescriptor[]> {
  const reports: SecretLintRuleReportDescriptor[] = []
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
    report: (report) => reports.push(report),
    ignore() {},
  }
  // These rules read only these fields.
  const source = { content, filePath: 'text', ext: '' } as SecretLintSourceCode
  for (const scanner of scanners) await scanner.create(context, {}).file?.(source)
  return reports
}

export async function runSecretlint(content: string): Promise<Secret[]> {
  const secrets = (await runRules(content)).flatMap(({ message: { messageId, data }, range: [start, end] }) => {
    const label = `what looks like a credential (${messageId})`
    // The AWS rule's `range` has the value's length but the wrong offset, so the value is taken from `data`.
    const reportedValue = Object.values(data ?? {}).find(
      (field) => typeof field === 'string' && field.length === end - start,
    )
    const match = String(reportedValue ?? content.slice(start, end))
    if (/:\/\/[^/]*@/.test(match)) return listUrlSecrets(label, match)
    return match.split(/\s+/).flatMap((value) => (value.length >= MIN_SECRET_LENGTH ? { label, value } : []))
  })
  return secrets.map((secret) => ({ ...secret, mayBeExample: true }))
}
