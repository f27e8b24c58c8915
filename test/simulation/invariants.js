// Checks the loop's invariants against the simulation's events. It does not affect the simulation.
import { MAX_VISIBILITY_LAG_MS } from '../../src/state/generations.ts'
import { DAY, HOUR, MINUTE } from './world.js'

/** Jobs that began before an eviction may write from the evicted state for this long. */
const EVICTION_GRACE_MS = 2 * HOUR

export class Invariants {
  violations = []
  runs = []
  saved = new Map()
  /** By job, the work that left its checkout. */
  publishedWork = new Map()

  constructor(world, options) {
    Object.assign(this, { world, options })
  }

  /** State saved before this time may be lost, so no invariant applies to it. */
  get trustedSince() {
    return this.world.evictedAt + EVICTION_GRACE_MS
  }

  addViolation(invariant, detail) {
    this.violations.push(`${invariant}: ${detail} (seed ${this.world.seed})`)
  }

  /** A paid run begins. A sync names the `version` of the source that it was assigned. */
  startRun({ job, mem, version, published: publishedLog = '' }) {
    const { maxRunsPerDay, timeoutMinutes, holdHours } = this.options
    const { time } = this.world.timeline
    this.world.countEvent('run')
    const earlierRuns = this.runs.slice(-400).filter(({ startedAt }) => startedAt > this.trustedSince)
    const memRuns = earlierRuns.filter((otherRun) => otherRun.mem === mem)
    if (memRuns.some(({ liveUntil }) => liveUntil > time)) this.addViolation('one live claim', `${mem}, ${job}`)

    // The cap counts from the claim, which comes a moment before the run.
    const dailyRunCount = earlierRuns.filter(({ startedAt }) => startedAt > time - DAY + MINUTE).length
    if (dailyRunCount >= maxRunsPerDay) this.addViolation('daily cap', `run ${dailyRunCount + 1}, ${job}`)
    if (dailyRunCount === maxRunsPerDay - 1) this.world.countEvent('cap reached')

    const isHeld = (otherRun) =>
      otherRun.wrote &&
      otherRun.job !== job &&
      this.publishedWork.get(otherRun.job)?.status === 'waiting' &&
      [...this.saved.values()].some(
        ({ run }) => run.job === otherRun.job && run.mem === mem && run.outcome === 'progress',
      ) &&
      time < otherRun.startedAt + holdHours * HOUR
    const heldRun = memRuns.find(isHeld)
    if (heldRun) this.addViolation('held work', `${mem}, of ${heldRun.job}, by ${job}`)

    // This needs no state, so it holds after an eviction too.
    const isPublished = (otherRun) =>
      this.publishedWork.get(otherRun.job)?.landedAt < time - MINUTE ||
      (publishedLog.includes(otherRun.stamp) && otherRun.liveUntil < time - MINUTE)
    const hasLanded = (otherRun) =>
      otherRun.wrote && otherRun.mem === mem && otherRun.version >= version && isPublished(otherRun)
    if (this.runs.some(hasLanded))
      this.addViolation('landed work', `version ${version} of ${mem}, bought again by ${job}`)

    const stamp = `"ts":"${new Date(time).toISOString()}","kind":"update","entity":"${mem}--`
    const run = { job, mem, version, stamp, startedAt: time, liveUntil: time + timeoutMinutes * MINUTE }
    this.runs.push(run)
    return run
  }

  /** `wrote` is true if the run wrote valid changes. */
  endRun(run, wrote = false) {
    Object.assign(run, { liveUntil: Math.min(run.liveUntil, this.world.timeline.time), wrote })
  }

  /** The store has confirmed `state`, with the results of this job. */
  saveResults(job, state) {
    for (const run of state.runs.filter(
      (otherRun) => otherRun.job === job && !['running', 'expired'].includes(otherRun.outcome),
    ))
      if (!this.saved.has(run.id)) this.saved.set(run.id, { run, savedAt: this.world.timeline.time })
  }

  /** A job's work is `waiting` in a pull request, has `landed`, or was `closed`. */
  setWorkStatus(job, status) {
    this.publishedWork.set(job, { status, landedAt: status === 'landed' ? this.world.timeline.time : undefined })
  }

  /** `run` reports any error and continues, which would hide a crash from the simulation. */
  checkReport(job, { notes, pairs }) {
    for (const { reason } of pairs) this.world.countEvent(`reason ${reason}`)
    for (const { message } of notes.filter((diagnostic) =>
      /An error in memstead-loop|cannot be judged/.test(diagnostic.message),
    ))
      this.addViolation('no crash', `${job}: ${message}`)
  }

  checkState({ runs }) {
    const { time } = this.world.timeline
    const outcomeById = new Map(runs.map(({ id, outcome }) => [id, outcome]))
    for (const { run, savedAt } of [...this.saved.values()].slice(-200)) {
      if (run.startedAt < Math.max(this.trustedSince, time - DAY) || savedAt > time - MAX_VISIBILITY_LAG_MS) continue
      if (['running', 'expired', undefined].includes(outcomeById.get(run.id)))
        this.addViolation('saved result', `${run.key}, ${run.job}`)
    }
    for (const { job, key } of runs.filter(
      ({ job, outcome }) => outcome === 'job-failed' && this.publishedWork.has(job),
    ))
      this.addViolation('pushed work stands', `${key}, ${job}`)
  }

  /** Once the faults have stopped, and the loop has had time to catch up. */
  checkRepository(repository) {
    for (const mem of repository.listUnsyncedMems()) this.addViolation('every change', `${mem} is behind its source`)
    for (const commit of repository.listRejectedCommits()) this.addViolation('refused work', `${commit} was pushed`)
  }
}
