import { expect, test, vi } from 'vitest'
import { ENV } from '../support/project.js'
import { PATH_WITHOUT_ENGINE } from '../support/tools.js'
import { createWorkflowDelivery } from './deliveries.js'
import { createLoopDeliveryFactory } from './publishers.js'
import { FAULT_PROBABILITIES, runSimulation } from './simulate.js'

const INPUTS = { 'max-runs': '2', 'max-runs-per-day': '16', 'timeout-minutes': '20', 'hold-hours': '6' }
const {
  'failed job': _,
  'failure after the push': _failureAfterPush,
  'pull request': _pullRequest,
  'late merge': _lateMerge,
  ...sharedProbabilities
} = FAULT_PROBABILITIES
const PUBLISHING_PROBABILITIES = {
  ...sharedProbabilities,
  eviction: 0.1,
  'edit while held': 0.2,
  review: 0.3,
  closed: 0.3,
  'API outage': 0.04,
}

/** `expectedEvents` must all occur, which shows that the injected faults reached the safeguards. */
const WORKFLOWS = [
  {
    name: 'the workflow publishes',
    inputs: INPUTS,
    createDelivery: createWorkflowDelivery,
    seeds: 4,
    jobs: 80,
    expectedEvents: [
      ...Object.keys(FAULT_PROBABILITIES),
      'cap reached',
      'taken key',
      'refused request',
      'reason claimed',
      'reason held',
    ],
  },
  {
    name: 'the loop pushes, until main is protected',
    inputs: { ...INPUTS, publish: 'push' },
    createDelivery: createLoopDeliveryFactory({ protectMainAtJob: 20 }),
    probabilities: PUBLISHING_PROBABILITIES,
    seeds: 1,
    jobs: 45,
    expectedEvents: ['to push', 'to pull-request', 'merged', 'overlap', 're-run', 'eviction'],
  },
  {
    name: 'the loop keeps a pull request',
    inputs: { ...INPUTS, publish: 'pull-request' },
    createDelivery: createLoopDeliveryFactory(),
    probabilities: { ...PUBLISHING_PROBABILITIES, review: 0.45, closed: 0.5 },
    seeds: 1,
    jobs: 45,
    expectedEvents: [
      'to pull-request',
      'merged',
      'closed',
      'API outage',
      'overlap',
      're-run',
      'eviction',
      'kill in a run',
    ],
  },
].map((workflow) => ({
  ...workflow,
  seeds: Math.max(workflow.seeds, Math.ceil(Number(process.env.SIMULATED_JOBS ?? 0) / workflow.jobs)),
}))

vi.stubEnv('PATH', PATH_WITHOUT_ENGINE)
for (const name of ['GIT_CONFIG_GLOBAL', 'GIT_CONFIG_NOSYSTEM']) vi.stubEnv(name, ENV[name])

test.for(WORKFLOWS)(
  'no invariant is violated when $name',
  { timeout: Math.max(...WORKFLOWS.map(({ seeds }) => seeds)) * 300_000 },
  async (workflow) => {
    const observedEvents = new Set()
    for (let seed = 0; seed < workflow.seeds; seed++) {
      const { violations, eventCounts } = await runSimulation({ ...workflow, seed })
      expect(violations.slice(0, 5)).toEqual([])
      expect(eventCounts.run).toBeGreaterThan(workflow.jobs / 4)
      for (const name of Object.keys(eventCounts)) observedEvents.add(name)
    }
    const expectedEvents = [...workflow.expectedEvents, 'reason stale-checkout']
    expect(expectedEvents.filter((name) => !observedEvents.has(name))).toEqual([])
  },
)
