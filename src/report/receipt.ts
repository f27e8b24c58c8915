// Formats a run's receipt.
import type { Health } from '../schedule/schemas.js'
import { formatTruncatedList } from '../util/text.js'
import { describeCost } from './cost.js'
import type { Section } from './page.js'
import type { Receipt } from './report.js'

const describeCoverage = ({ files, covered, excluded }: Health) => `${covered + excluded} of ${files} files`

export function listReceiptRows(receipt: Receipt): string[][] {
  const { before, after, baselines, usage, chargedUsd, message } = receipt
  const createCountRow = (heading: string, names: string[]) => [
    `${heading} (${names.length})`,
    formatTruncatedList(names),
  ]
  const rows = [
    createCountRow('Created', receipt.created),
    createCountRow('Rewritten', receipt.rewritten),
    createCountRow('Re-pinned only', receipt.repinned),
    createCountRow('Deleted', receipt.deleted),
    createCountRow('Excluded', receipt.excluded),
    [
      'Source commits',
      baselines.map(({ from, to }) => `${from ? `${from.slice(0, 7)}..` : 'up to '}${to.slice(0, 7)}`).join(', '),
    ],
    [
      'Covered or excluded',
      after.files > 0 ? `${describeCoverage(before)} before, ${describeCoverage(after)} after` : '',
    ],
    [
      'Stale entities',
      after.stale === undefined ? '' : `${before.stale ?? 'not counted'} before, ${after.stale} after`,
    ],
    ['Cost', describeCost(usage, chargedUsd)],
    ['The agent said', message?.replace(/\s+/g, ' ') ?? ''],
  ]
  return rows.filter(([, detail]) => detail)
}

export function buildReceiptSection(pair: string, receipt: Receipt): Section {
  return {
    heading: `Receipt for ${pair}`,
    text: 'An entity that is not stale has anchors that match their files. Nothing checks that its prose is true.',
    columns: ['What', 'Detail'],
    rows: listReceiptRows(receipt),
  }
}
