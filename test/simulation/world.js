// Virtual time, seeded randomness, and a cache service with injected faults.
import { setImmediate as flushEventLoop } from 'node:timers/promises'
import { createEmptyState } from '../../src/schedule/state.ts'
import { GenerationStore, MAX_VISIBILITY_LAG_MS } from '../../src/state/generations.ts'
import { decodeState, encodeState } from '../../src/state/layout.ts'
import { UserError } from '../../src/util/errors.ts'
import { createSeededRandom } from '../support/random.js'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export class Timeline {
  time = Date.UTC(2030, 0, 1)
  timers = []

  now = () => this.time
  sleep = (milliseconds) => new Promise((resume) => this.schedule(milliseconds, resume))

  schedule(delay, resume) {
    this.timers.push({ dueAt: this.time + Math.ceil(delay), resume })
  }

  /** Fires the timers in order of `dueAt`, one at a time, until none remains. */
  async runUntilIdle() {
    for (await flushEventLoop(); this.timers.length > 0; await flushEventLoop()) {
      const nextTimer = this.timers.reduce((earliestTimer, timer) =>
        timer.dueAt < earliestTimer.dueAt ? timer : earliestTimer,
      )
      this.timers.splice(this.timers.indexOf(nextTimer), 1)
      this.time = nextTimer.dueAt
      await nextTimer.resume()
    }
  }
}

/** Time advances only when the active task sleeps or ends, so real I/O takes no time and a seed is reproducible. */
class TaskTimeline extends Timeline {
  sleep = (milliseconds) =>
    new Promise((resume) => {
      this.scheduleTask(milliseconds, resume)
      this.activeTask.resolve()
    })

  scheduleTask(delay, resume) {
    const activateTask = (resolve, reject) => {
      this.activeTask = { resolve, reject }
      resume()
    }
    this.schedule(delay, () => new Promise(activateTask))
  }

  start(delay, task) {
    this.scheduleTask(delay, () =>
      task().then(
        () => this.activeTask.resolve(),
        (error) => this.activeTask.reject(error),
      ),
    )
  }
}

class SimulatedCacheService {
  entries = []
  downUntil = 0
  lagUntil = 0

  constructor(world, newestBy) {
    Object.assign(this, { world, newestBy })
  }

  read(prefix) {
    const { time } = this.world.timeline
    const visibleEntries = this.entries.filter(({ key, visibleAt }) => visibleAt <= time && key.startsWith(prefix))
    const newestEntry = visibleEntries.reduce(
      (latestEntry, entry) => (latestEntry?.[this.newestBy] > entry[this.newestBy] ? latestEntry : entry),
      undefined,
    )
    return newestEntry?.state
  }

  /** The cache client of one process, which may be killed in any call of `sleep`. */
  createClient(sleep) {
    const { world } = this
    const { timeline, random } = world
    const simulateRequest = async () => {
      await sleep(20 + random() * 400)
      if (timeline.time < this.downUntil && world.countEvent('refused request')) throw new UserError('outage')
    }
    return {
      read: async (prefix) => {
        await simulateRequest()
        const state = this.read(prefix)
        await simulateRequest()
        return state
      },
      write: async (key, newState) => {
        await simulateRequest()
        if (this.entries.some((entry) => entry.key === key) && world.countEvent('taken key')) return 'taken'
        const { state } = decodeState(encodeState(newState))
        const entry = { key, state, reservedAt: timeline.time, visibleAt: Infinity }
        this.entries = [...this.entries.slice(-300), entry]
        await simulateRequest()
        if (world.shouldInjectFault('stuck key')) throw new UserError('upload failed')
        const { time } = timeline
        const lag = time < this.lagUntil ? random() * (MAX_VISIBILITY_LAG_MS - 2000) : 0
        Object.assign(entry, { finalizedAt: time, visibleAt: time + lag })
        await sleep(20)
        if (world.shouldInjectFault('lost reply')) throw new UserError('reply lost')
        return 'saved'
      },
    }
  }
}

export class World {
  timeline = new TaskTimeline()
  /** The number of occurrences of each event, by name. */
  eventCounts = {}
  isFaultFree = false
  evictedAt = -Infinity

  /** `probabilities` maps each fault's name to its probability at each injection point. */
  constructor(seed, probabilities) {
    Object.assign(this, { seed, probabilities, random: createSeededRandom(seed) })
    this.service = new SimulatedCacheService(this, seed % 2 ? 'reservedAt' : 'finalizedAt')
  }

  countEvent(name) {
    this.eventCounts[name] = (this.eventCounts[name] ?? 0) + 1
    return true
  }

  shouldInjectFault = (name) => !this.isFaultFree && this.random() < this.probabilities[name] && this.countEvent(name)
  pickRandom = (items) => items[Math.floor(this.random() * items.length)]

  openGenerations(sleep, lastSaved, entries = this.service.createClient(sleep)) {
    const clock = { now: this.timeline.now, sleep }
    return new GenerationStore({ prefix: 'line-', entries, clock, createInitialState: createEmptyState, lastSaved })
  }

  /** Reads the state with no injected faults. */
  readState() {
    return this.openGenerations(this.timeline.sleep, undefined, { read: async (key) => this.service.read(key) }).load()
  }

  /** Runs `task(sleep)` as a simulated process. Resolves to undefined if it is killed; it then never resumes. */
  runProcess(task) {
    return new Promise((resolve, reject) => {
      const sleep = (milliseconds, fault = 'kill') =>
        this.shouldInjectFault(fault) ? new Promise(() => resolve(undefined)) : this.timeline.sleep(milliseconds)
      task(sleep).then(resolve, reject)
    })
  }

  /** Injects cache faults, and starts one job or several that overlap. Returns the job count. */
  startRound(runJob) {
    const { service, timeline, random } = this
    if (this.shouldInjectFault('outage')) service.downUntil = timeline.time + random() * 30 * MINUTE
    if (this.shouldInjectFault('lag')) service.lagUntil = timeline.time + random() * HOUR
    if (this.shouldInjectFault('eviction')) {
      service.entries = []
      this.evictedAt = timeline.time
    }
    const jobCount = this.shouldInjectFault('overlap') ? 2 + Math.floor(random() * 3) : 1
    const maxDelay = random() < 0.5 ? 1000 : 3 * MINUTE
    for (let jobIndex = 0; jobIndex < jobCount; jobIndex++) timeline.start(random() * maxDelay, runJob)
    return jobCount
  }
}
