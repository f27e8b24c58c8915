// Simulates a scheduled workflow on the real commands and real git: first with injected faults, then without.
import { parseOptions } from '../../src/runtime/options.ts'
import { createSimulatedAgent } from './agent.js'
import { Invariants } from './invariants.js'
import { Job } from './job.js'
import { MEMS, Repository } from './repository.js'
import { DAY, HOUR, World } from './world.js'

/** Far above real rates, since real git allows few jobs. */
export const FAULT_PROBABILITIES = {
  commit: 0.8,
  discovery: 0.5,
  overlap: 0.35,
  're-run': 0.2,
  outage: 0.06,
  lag: 0.2,
  eviction: 0.03,
  'stuck key': 0.02,
  'lost reply': 0.02,
  kill: 0.003,
  'kill in a run': 0.06,
  'lost runner': 0.4,
  'slow start': 0.1,
  'failed command': 0.06,
  'cut anchors': 0.05,
  'conflict markers': 0.05,
  'leaked key': 0.05,
  'stray file': 0.15,
  'failed job': 0.06,
  'failure after the push': 0.3,
  'pull request': 0.4,
  'edit while held': 0.6,
  'late merge': 0.2,
  closed: 0.25,
}

/** More than the longest wait after failures. */
const FAULT_FREE_JOB_LIMIT = 50

/** `inputs` are the step's inputs. `createDelivery` is from deliveries.js or publishers.js. */
export async function runSimulation({
  seed,
  jobs,
  inputs,
  createDelivery,
  probabilities = FAULT_PROBABILITIES,
  createAgent = createSimulatedAgent,
}) {
  const options = parseOptions((name) => inputs[name], String)
  const world = new World(seed, probabilities)
  const { timeline, random } = world
  const invariants = new Invariants(world, options)
  const repository = new Repository()
  const delivery = createDelivery({ world, invariants, repository })
  const environment = { world, invariants, repository, options, delivery, createAgent }
  const oldCommits = []
  let nextJobNumber = 0

  async function runJob() {
    const commit = world.shouldInjectFault('re-run') ? world.pickRandom(oldCommits.slice(-8)) : undefined
    const job = new Job(environment, `job-${nextJobNumber++}`, commit)
    if (!commit) oldCommits.push(job.checkout.git('rev-parse', 'HEAD'))
    await job.execute()
  }

  timeline.start(0, async () => {
    for (let startedCount = 0; startedCount < jobs; ) {
      if (world.shouldInjectFault('commit')) repository.changeSource(world.pickRandom(MEMS))
      startedCount += world.startRound(runJob)
      await timeline.sleep(random() * 3 * HOUR)
      invariants.checkState(await world.readState())
    }
    world.isFaultFree = true
    await timeline.sleep(DAY)
    delivery.onFaultsStopped?.()
    for (let jobIndex = 0; jobIndex < FAULT_FREE_JOB_LIMIT && repository.listUnsyncedMems().length > 0; jobIndex++) {
      await runJob()
      await timeline.sleep(4 * HOUR)
    }
  })
  await timeline.runUntilIdle()
  delivery.finish?.()
  invariants.checkRepository(repository)
  return { violations: invariants.violations, eventCounts: world.eventCounts }
}
