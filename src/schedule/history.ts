// Records each binding's daily cost and coverage for the last 30 days.

import { sortRecordByKey } from '../util/collections.js'
import type { Health, Run, State } from './schemas.js'
import { DAY_MS, getChargedUsd, hasUnknownCost, listPaidRunsToday, sumCharges, sumUsd } from './spending.js'

const RETENTION_DAYS = 30

export const formatUtcDate = (timestamp: number): string => new Date(timestamp).toISOString().slice(0, 10)

const isRetained = (date: string, now: number) => date > formatUtcDate(now - RETENTION_DAYS * DAY_MS)

/**
 * Adds a finished `run` to the totals of its start date, and drops days beyond RETENTION_DAYS. `expiredRun` is how the
 * run was counted when its claim expired, if it reported after that.
 */
export function addRunToHistory(draft: State, run: Run, health?: Health, expiredRun?: Run): void {
  const date = formatUtcDate(run.startedAt)
  const previousTotals = draft.days[date]?.[run.binding]
  const dayTotals = {
    paidRuns: Math.max((previousTotals?.paidRuns ?? 0) - Number(expiredRun?.paid ?? false), 0) + Number(run.paid),
    usd: sumUsd([
      Math.max((previousTotals?.usd ?? 0) - (expiredRun ? getChargedUsd(expiredRun) : 0), 0),
      getChargedUsd(run),
    ]),
    health: health ?? previousTotals?.health,
  }
  const retainedDays = Object.entries(draft.days).filter(([entryDate]) => isRetained(entryDate, run.startedAt))
  draft.days = { ...Object.fromEntries(retainedDays), [date]: { ...draft.days[date], [run.binding]: dayTotals } }
}

/** Rounded down, so that 100 means every file. */
export const getCoveragePercent = ({
  files,
  covered,
  excluded,
}: Pick<Health, 'files' | 'covered' | 'excluded'>): number =>
  files > 0 ? Math.floor((100 * (covered + excluded)) / files) : 100

/** What a binding has cost, and how much of it was covered at the end of each day with a run. */
export function readHistory(state: State, binding: string, now: number) {
  const dailyTotals = Object.entries(sortRecordByKey(state.days)).flatMap(
    ([date, totalsByBinding]) => (isRetained(date, now) && totalsByBinding[binding]) || [],
  )
  const todaysRuns = listPaidRunsToday(state, now).filter((run) => run.binding === binding)
  // A run joins its day's total only when it ends.
  const runningUsd = sumCharges(todaysRuns.filter(({ outcome }) => outcome === 'running'))
  return {
    usdToday: sumCharges(todaysRuns),
    usdMonth: sumUsd([runningUsd, ...dailyTotals.map(({ usd }) => usd ?? 0)]),
    hasUnknownCost: state.runs.some(
      (run) => run.binding === binding && isRetained(formatUtcDate(run.startedAt), now) && hasUnknownCost(run),
    ),
    trend: dailyTotals.flatMap(({ health }) => (health ? getCoveragePercent(health) : [])),
  }
}
