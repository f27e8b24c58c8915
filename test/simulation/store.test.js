// The cache protocol alone, which is fast enough for thousands of updates: workers claim and release mems.
import { expect, test } from 'vitest'
import { addClaim, createRun, expireClaims, findActiveClaim } from '../../src/schedule/claims.ts'
import { getDailyCapReason } from '../../src/schedule/spending.ts'
import { createDraft, upsertRun } from '../../src/schedule/state.ts'
import { toUserError } from '../../src/util/errors.ts'
import { createPair } from '../support/pairs.js'
import { Invariants } from './invariants.js'
import { MINUTE, World } from './world.js'

const WORKERS_PER_SEED = 1000
const SEEDS = Math.max(4, Math.ceil(Number(process.env.SIMULATED_JOBS ?? 0) / 100))
const OPTIONS = { maxRunsPerDay: 50, timeoutMinutes: 20 }
const FAULT_PROBABILITIES = {
  overlap: 0.5,
  outage: 0.02,
  lag: 0.15,
  eviction: 0.003,
  'stuck key': 0.01,
  'lost reply': 0.01,
  kill: 0.004,
}

async function runClaimCycle(world, invariants, job, sleep) {
  const { now } = world.timeline
  const mem = world.pickRandom(['a', 'b', 'c', 'd', 'e'])
  const generations = world.openGenerations(sleep)
  const { saved, change } = await generations.update((storedState) => {
    const state = createDraft(storedState)
    expireClaims(state, now())
    if (findActiveClaim(state, mem) || getDailyCapReason(state, now(), OPTIONS)) return { state, purpose: 'idle' }
    const run = createRun(`${job} ${now()}`, createPair(`${mem}/app`, 'build'), { job, now: now() }, OPTIONS)
    return { state: addClaim(state, run), purpose: 'claim', run }
  })
  if (!saved || !change.run) return

  const startedRun = invariants.startRun({ job, mem })
  await sleep(world.random() < 0.5 ? 3000 : world.random() * OPTIONS.timeoutMinutes * MINUTE)
  invariants.endRun(startedRun)
  const { state } = await generations.update((storedState) => {
    const state = createDraft(storedState)
    upsertRun(state, { ...change.run, outcome: 'no-progress' })
    return { state, purpose: 'result' }
  })
  invariants.saveResults(job, state)
}

test(
  'no two runs share a mem and no result is lost, in thousands of updates on a faulty cache',
  async () => {
    const observedEvents = new Set()
    for (let seed = 0; seed < SEEDS; seed++) {
      const world = new World(seed, FAULT_PROBABILITIES)
      const invariants = new Invariants(world, OPTIONS)
      let nextJobNumber = 0
      const runWorker = () =>
        world.runProcess((sleep) =>
          runClaimCycle(world, invariants, `job-${nextJobNumber++}`, sleep).catch(toUserError),
        )
      world.timeline.start(0, async () => {
        for (let startedCount = 0; startedCount < WORKERS_PER_SEED; ) {
          startedCount += world.startRound(runWorker)
          // Rounds come in bursts, since a lagging entry can hide a claim only for a minute or two.
          await world.timeline.sleep(world.random() * (world.random() < 0.8 ? MINUTE : 240 * MINUTE))
          invariants.checkState(await world.readState())
        }
      })
      await world.timeline.runUntilIdle()
      expect(invariants.violations.slice(0, 5)).toEqual([])
      expect(world.eventCounts.run).toBeGreaterThan(WORKERS_PER_SEED / 4)
      for (const name of Object.keys(world.eventCounts)) observedEvents.add(name)
    }
    expect(
      [...Object.keys(FAULT_PROBABILITIES), 'cap reached', 'taken key'].filter((name) => !observedEvents.has(name)),
    ).toEqual([])
  },
  SEEDS * 60_000,
)
