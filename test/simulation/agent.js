// An agent that writes real files, takes virtual time, and sometimes corrupts the mem.
import { appendFileSync, readFileSync } from 'node:fs'
import { getSourcePath, getSummaryPath, REJECTED_MARKER } from './repository.js'
import { MINUTE } from './world.js'

const FRONT_MATTER = '---\ntype: spec\n---\n'

/** Changes that the gate must reject. */
const CORRUPTIONS = {
  'cut anchors': (mem) => ({ [`${mem}/.memstead/anchors.json`]: `{"version": 2, "entities": {"${REJECTED_MARKER}` }),
  'conflict markers': (mem) => ({
    [`${mem}/torn.md`]: `${FRONT_MATTER}<<<<<<< ours\n${REJECTED_MARKER}\n=======\n>>>>>>> theirs\n`,
  }),
  'leaked key': (mem) => ({ [`${mem}/log.md`]: `${FRONT_MATTER}${REJECTED_MARKER} ghp_${'x'.repeat(36)}\n` }),
}

function logChange({ checkout, world }, mem, entity) {
  const entry = { ts: new Date(world.timeline.time).toISOString(), kind: 'update', entity: `${mem}--${entity}` }
  appendFileSync(checkout.resolvePath(`${mem}/.memstead/changes.jsonl`), `${JSON.stringify(entry)}\n`)
}

/** Each returns whether it wrote to the mem. */
const OPERATIONS = {
  verify: () => false,
  build(job, { mem }) {
    if (!job.world.shouldInjectFault('discovery')) return false
    job.checkout.write({ [`${mem}/found.md`]: `${FRONT_MATTER}Found by ${job.id} at ${job.world.timeline.time}\n` })
    logChange(job, mem, 'found')
    return true
  },
  sync(job, { mem, binding, changes }) {
    const { checkout } = job
    // It reads only `changes`, so a change that is not assigned to it is never synced.
    if (Object.values(changes).flat().includes(getSourcePath(mem)))
      checkout.write({ [getSummaryPath(mem)]: `Version ${checkout.read(getSourcePath(mem))}\n` })
    logChange(job, mem, 'summary')
    checkout.edit(`${mem}/.memstead/config.json`, ({ syncState }) => {
      syncState[`${binding}/code#synced`] = checkout.git('rev-parse', 'HEAD')
    })
    return true
  },
}

export function createSimulatedAgent(job, sleep) {
  const { world, invariants, checkout } = job
  return {
    async prepare() {
      if (world.shouldInjectFault('slow start')) await sleep(world.random() * 40_000)
    },
    async run({ env, timeoutMinutes }) {
      const task = JSON.parse(readFileSync(env.MEMSTEAD_TASK_FILE, 'utf8'))
      const { mem, operation } = task
      const version = operation === 'sync' ? Number(checkout.read(getSourcePath(mem))) : undefined
      job.delivery.onRunStart?.()
      job.run = invariants.startRun({ job: job.id, mem, version, published: job.delivery.listPublished?.() })

      const hasFailed = world.shouldInjectFault('failed command')
      const hasWritten = !hasFailed && OPERATIONS[operation](job, task)
      const corruption = Object.keys(CORRUPTIONS).find(world.shouldInjectFault)
      if (corruption) checkout.write(CORRUPTIONS[corruption](mem))
      if (world.shouldInjectFault('stray file')) checkout.write({ 'stray.txt': REJECTED_MARKER })

      await sleep(world.random() < 0.5 ? 3000 : world.random() * timeoutMinutes * MINUTE, 'kill in a run')
      invariants.endRun(job.run, hasWritten && !corruption)
      job.run = undefined
      return hasFailed ? { failure: 'The command exited with code 1.' } : {}
    },
  }
}
