// Adds up what runs cost, and checks the two daily caps.

import type { Reason, SchedulingPolicy } from './pair.js'
import type { Run, State } from './schemas.js'

export const DAY_MS = 24 * 60 * 60_000

/** Rounded to a billionth, so that three runs of $0.10 fit a cap of $0.30. */
export const sumUsd = (amounts: number[]): number => Number(amounts.reduce((sum, usd) => sum + usd, 0).toFixed(9))

export const hasUnknownCost = ({ paid, usage }: Run): boolean => paid && usage?.usd === undefined

/** A run that reported no cost is charged what was reserved for it, which is `max-usd-per-run`. */
export const getChargedUsd = ({ paid, usage, reservedUsd }: Run): number =>
  paid ? sumUsd([usage?.usd ?? reservedUsd ?? 0]) : 0

export const sumCharges = (runs: Run[]): number => sumUsd(runs.map(getChargedUsd))

export const listPaidRunsToday = (state: State, now: number): Run[] =>
  state.runs.filter((run) => run.paid && run.startedAt > now - DAY_MS)

/**
 * The time at which `nextRunAmount` will fit under `cap`, or 0 if it fits now. `runs` are those of the last 24 hours,
 * newest first.
 */
function findTimeUnderCap(runs: Run[], cap: number, nextRunAmount: number, getRunAmount: (run: Run) => number): number {
  if (cap === 0) return Infinity
  let totalAmount = nextRunAmount
  for (const run of runs) {
    totalAmount = sumUsd([totalAmount, getRunAmount(run)])
    if (totalAmount > cap) return run.startedAt + DAY_MS
  }
  return 0
}

/** Set if one more paid run could exceed a daily cap. */
export function getDailyCapReason(state: State, now: number, policy: SchedulingPolicy): Reason | undefined {
  const { maxRunsPerDay = Infinity, maxUsdPerDay = Infinity, maxUsdPerRun = 0 } = policy
  const runs = listPaidRunsToday(state, now).sort((a, b) => b.startedAt - a.startedAt)
  const runCapEndTime = findTimeUnderCap(runs, maxRunsPerDay, 1, () => 1)
  const capEndTime = Math.max(runCapEndTime, findTimeUnderCap(runs, maxUsdPerDay, maxUsdPerRun, getChargedUsd))
  if (capEndTime === 0) return undefined
  const capName = capEndTime === runCapEndTime ? 'max-runs-per-day' : 'max-usd-per-day'
  return { kind: 'daily-cap', cap: capName, until: capEndTime === Infinity ? undefined : capEndTime }
}
