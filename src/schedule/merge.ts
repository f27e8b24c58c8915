// Merges two copies of the state that different jobs saved concurrently.

import { formatUtcDate } from './history.js'
import { RUN_OUTCOMES, type Run, type State } from './schemas.js'
import { createDraft, setEntry, upsertRun } from './state.js'
import { switchView } from './views.js'

const getOutcomePrecedence = (run: Run | undefined) => (run ? RUN_OUTCOMES.indexOf(run.outcome) : -1)

/**
 * Takes the later generation. Each run that it missed is added, with what that run changed for its pair and binding.
 */
export function mergeStates(firstState: State, secondState: State): State {
  const [baseState, forkedState] =
    firstState.generation >= secondState.generation ? [firstState, secondState] : [secondState, firstState]
  let draft = createDraft(baseState)
  const baseRunsById = new Map(baseState.runs.map((run) => [run.id, run]))
  const unreadByKey = new Map([...forkedState.unread, ...baseState.unread].map((entry) => [entry.key, entry]))
  draft.unread = [...unreadByKey.values()]

  for (const run of forkedState.runs) {
    if (getOutcomePrecedence(run) <= getOutcomePrecedence(baseRunsById.get(run.id))) continue
    const forkedView = switchView(forkedState, run.view ?? 'base')
    draft = createDraft(switchView(draft, run.view ?? 'base'))
    upsertRun(draft, run)
    const laterRuns = baseState.runs.filter(
      (baseRun) => baseRun.mem === run.mem && baseRun.startedAt > run.startedAt && baseRun.outcome !== 'running',
    )
    if (!laterRuns.some(({ key }) => key === run.key)) {
      setEntry(draft.pairs, run.key, forkedView.pairs[run.key])
      setEntry(draft.backoff, run.key, forkedView.backoff[run.key])
      if (run.operation === 'build') setEntry(draft.ranOnce, run.binding, forkedView.ranOnce[run.binding])
    }
    if (!laterRuns.some(({ binding }) => binding === run.binding)) {
      setEntry(draft.files, run.binding, forkedView.files[run.binding])
      const date = formatUtcDate(run.startedAt)
      const dayTotals = forkedView.days[date]?.[run.binding]
      if (dayTotals) draft.days = { ...draft.days, [date]: { ...draft.days[date], [run.binding]: dayTotals } }
    }
    const isHoldOfRun = ({ mem, job }: Pick<Run, 'mem' | 'job'>) => mem === run.mem && job === run.job
    draft.holds = [...draft.holds.filter((hold) => !isHoldOfRun(hold)), ...forkedView.holds.filter(isHoldOfRun)]
  }
  return draft
}
