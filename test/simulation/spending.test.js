import { expect, test, vi } from 'vitest'
import { readJob } from '../../src/loop/job.ts'
import { ENV } from '../support/project.js'
import { PATH_WITHOUT_ENGINE } from '../support/tools.js'
import { createSimulatedAgent } from './agent.js'
import { createWorkflowDelivery } from './deliveries.js'
import { FAULT_PROBABILITIES, runSimulation } from './simulate.js'
import { DAY } from './world.js'

const MAX_USD_PER_RUN = 2
const MAX_USD_PER_DAY = 9
const inputs = { 'max-runs': '2', 'max-usd-per-day': `${MAX_USD_PER_DAY}`, 'timeout-minutes': '20', 'hold-hours': '6' }
const BILLING_PROBABILITIES = { 'turned away': 0.1, overshoot: 0.25, 'unknown cost': 0.15 }
const probabilities = {
  ...FAULT_PROBABILITIES,
  ...BILLING_PROBABILITIES,
  overlap: 0.6,
  'kill in a run': 0.2,
  eviction: 0,
}

vi.stubEnv('PATH', PATH_WITHOUT_ENGINE)
for (const name of ['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_NOSYSTEM']) vi.stubEnv(name, ENV[name])

/** An agent whose provider bills each run as it starts, whether or not it lives to report. */
const createBilledAgentFactory = (charges) => (job, sleep) => {
  const { world } = job
  const agent = createSimulatedAgent(job, sleep)
  return {
    ...agent,
    async run(request) {
      const { startedAt } = readJob(job.step).started.pass.preparedRun.run
      if (world.shouldInjectFault('turned away'))
        return { failure: 'No credit.', stoppedBy: 'provider', usage: { usd: 0 } }
      const usd = MAX_USD_PER_RUN * (world.shouldInjectFault('overshoot') ? 1.2 : 0.5 + world.random() / 2)
      charges.push({ startedAt, usd })
      return { ...(await agent.run(request)), usage: world.shouldInjectFault('unknown cost') ? undefined : { usd } }
    },
  }
}

test.for([0, 1])(
  "with overlaps and kills, a day's bills pass the cap only by runs' own overshoot (seed %d)",
  async (seed) => {
    const charges = []
    const simulationOptions = {
      seed,
      jobs: 60,
      inputs,
      probabilities,
      createDelivery: createWorkflowDelivery,
      createAgent: createBilledAgentFactory(charges),
    }
    const { violations, eventCounts } = await runSimulation(simulationOptions)
    const dailyTotals = charges.map(({ startedAt: windowEnd }) =>
      charges
        .filter(({ startedAt }) => startedAt <= windowEnd && startedAt > windowEnd - DAY)
        .reduce((sum, { usd }) => sum + Math.min(usd, MAX_USD_PER_RUN), 0),
    )
    expect(violations).toEqual([])
    expect(Math.max(...dailyTotals)).toBeLessThanOrEqual(MAX_USD_PER_DAY)
    expect(Math.max(...dailyTotals)).toBeGreaterThan(MAX_USD_PER_DAY - MAX_USD_PER_RUN)
    expect(Object.keys(eventCounts)).toEqual(expect.arrayContaining(['overlap', 'kill in a run', 'reason daily-cap']))
  },
)
