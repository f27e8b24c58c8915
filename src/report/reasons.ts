// The messages that explain why a pair ran, or did not.

import type { Binding } from '../memstead/binding.js'
import type { DueCause, Reason } from '../schedule/pair.js'
import { quoteShellArgument } from '../util/text.js'

/** For each reason, in the order shown: its heading, then what it means and what the reader can do. */
export const REASON_DESCRIPTIONS: Record<Reason['kind'], [heading: string, remedy: string]> = {
  blocked: ['Blocked', 'These cannot run until you fix the error that is reported for their binding.'],
  selected: ['Selected', 'This one was chosen to run.'],
  contended: [
    'Stood down',
    "Another job began to save the loop's state, and the cache does not show it yet. A later job tries again.",
  ],
  'stale-checkout': [
    'Stale checkout',
    'The branch has a newer version of the mem than this checkout, as when a job is re-run. Start the workflow anew, or pull.',
  ],
  'failure-wait': [
    'Waiting after a failure',
    'Their last run failed, so they wait before they try again. To try now, use force.',
  ],
  rejected: [
    'Turned down',
    'Their pull request was closed without a merge. A sync tries again when a source changes. A build waits until you use force or edit the binding.',
  ],
  'waiting-for-files': [
    'Waiting for files',
    'All that is left is in files that have uncommitted changes, are only Git LFS pointers, or are set aside. A warning or error names them.',
  ],
  'no-baseline': [
    'No baseline yet',
    'A sync finds changes by comparing with a baseline: the version of the source that the mem describes. The next build sets one, and so does the command below.',
  ],
  held: [
    'Held',
    "An earlier run's work on this mem is not in this checkout, and running now would pay for it again. Push, merge or pull that work. If you threw it away, use force.",
  ],
  'daily-cap': [
    'Over the daily cap',
    'These run when earlier runs are 24 hours old, or when you raise the cap. A run starts only if all of max-usd-per-run fits under max-usd-per-day.',
  ],
  claimed: ['Claimed', 'Another run is working on the same mem. These wait until it ends, or until the time shown.'],
  queued: [
    'Due',
    'These have work to do, and are waiting for their turn. Raise max-runs to run more of them in one step.',
  ],
  'awaiting-verify': [
    'Awaiting a verify',
    'The last sync changed the mem. A verify must now show which findings are left.',
  ],
  'backing-off': [
    'Backing off',
    'Their last runs achieved nothing, so they run less often. The wait ends when the mem changes, or with force.',
  ],
  resting: [
    'Resting',
    'These have nothing left to do, or have achieved nothing too often (rest-after). They start again with new work, an edited binding or force.',
  ],
  'not-looping': [
    'Not looping',
    'An operation runs unattended only if its binding says "trigger": "loop". The command below sets that.',
  ],
  'up-to-date': ['Up to date', 'These have nothing to do until a commit changes something.'],
  'one-shot-done': [
    'Done',
    'These builds have "mode": "one-shot", and have had their one run. To run one again, use force.',
  ],
  filtered: [
    'Left out',
    'The operation or binding input leaves these out, or there is no agent or command to run them.',
  ],
}

const CAUSE_DESCRIPTIONS: Record<DueCause, string> = {
  forced: 'forced',
  'one-shot': 'this one-shot build has not run',
  discovery: 'it looks for more to add to the mem',
  'source-moved': 'its sources changed',
  findings: 'the last verify found problems',
  unmeasured: 'something is new since the last verify',
  retry: 'it tries again after a failure',
}

export const formatUtcTime = (time: number | string): string =>
  `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`

export function explainReason(reason: Reason): string {
  if ('cause' in reason) return CAUSE_DESCRIPTIONS[reason.cause]
  if ('passes' in reason)
    return reason.passes > 1 ? `sits out this pass and ${reason.passes - 1} more` : 'sits out this pass'
  if ('cap' in reason)
    return `${reason.cap}${reason.until === undefined ? ' is 0' : `, until ${formatUtcTime(reason.until)}`}`
  if ('until' in reason) return `until ${formatUtcTime(reason.until)} at the latest`
  if ('pull' in reason) return `pull request ${reason.pull} was closed without a merge`
  if ('trigger' in reason) return `its trigger is ${reason.trigger}`
  return 'problem' in reason ? reason.problem : ''
}

/** The engine command that sets a missing baseline, or makes a binding's operations loop. New workspaces need both. */
export function getFixCommand(reason: Reason, binding: Binding | undefined): string | undefined {
  if (!binding) return undefined
  const id = quoteShellArgument(binding.id)
  if (reason.kind === 'no-baseline') return `memstead projection advance ${id}`
  if (reason.kind !== 'not-looping') return undefined
  // The engine replaces the whole block, so every operation is restated.
  const blocks = Object.entries(binding.operations).flatMap(([name, block]) =>
    block ? [[name, { ...block, trigger: 'loop' }]] : [],
  )
  return `memstead projection edit ${id} --patch ${quoteShellArgument(JSON.stringify({ operations: Object.fromEntries(blocks) }))}`
}
