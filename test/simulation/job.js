// One job on a runner: a checkout, our step, the workflow's publishing step, and our post step.
import { rmSync } from 'node:fs'
import { Writable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { runPostStep } from '../../src/commands/record.ts'
import { runLoop } from '../../src/commands/run.ts'
import { updateJob } from '../../src/loop/job.ts'
import { writeStateToWorkspace } from '../../src/state/layout.ts'
import { toUserError } from '../../src/util/errors.ts'
import { Logger } from '../../src/util/logger.ts'
import { createTempDirectory } from '../support/project.js'

const logger = new Logger(new Writable({ write: (_text, _encoding, done) => done() }), 'quiet')

export class Job {
  temp = createTempDirectory('temp')

  /** `environment` holds `world`, `invariants`, `repository`, `options`, `delivery` and `createAgent`. */
  constructor(environment, id, commit) {
    Object.assign(this, environment, { id, checkout: environment.repository.checkOut(commit) })
    const host = {
      addToPath() {},
      isRunner: true,
      log: logger,
      stepVariables: [],
      getStateKey: () => 'line',
      getJobDirectory: () => this.temp,
      createOutputDirectory: () => this.temp,
      requestPostStep: (_context, isNeeded) => Object.assign(this, { needsPostStep: isNeeded }),
    }
    this.step = { host, options: this.options, root: this.checkout.path, branch: 'refs/heads/main' }
    // A name that repeats with the seed, in place of a random one.
    updateJob(this.step, { id })
  }

  openContext(step, sleep) {
    const generations = this.world.openGenerations(sleep, this.lastSaved)
    const publisher = this.delivery.openPublisher(this)
    const boundMethods = {
      confirmMem: publisher.confirmMem.bind(publisher),
      publish: publisher.publish.bind(publisher),
    }
    // A pass fetches while it waits for the state. Time must not move on meanwhile, or no seed would repeat.
    let pendingFetch
    const syncWithRemote = (context) => (pendingFetch = publisher.syncWithRemote(context))
    const store = {
      load: () => generations.load(),
      update: async (decide) => {
        await setImmediate()
        await pendingFetch?.catch(() => {})
        const update = await generations.update(decide)
        if (update.saved) {
          this.lastSaved = update.state
          this.invariants.saveResults(this.id, update.state)
        }
        return update
      },
      checkOut: (state) => writeStateToWorkspace(step.root, state),
      describe: () => ({ location: 'in the simulated cache', diagnostics: [] }),
    }
    const agent = this.createAgent(this, sleep)
    const clock = { now: this.world.timeline.now, sleep }
    const agents = { build: agent, sync: agent, verify: agent }
    return { ...step, clock, store, agents, publisher: { ...boundMethods, syncWithRemote } }
  }

  /** Returns the job's status, or undefined if its runner was lost. */
  async runSteps() {
    const { world, invariants } = this
    const report = await world.runProcess((sleep) => runLoop(this.openContext(this.step, sleep)))
    if (!report) {
      if (world.shouldInjectFault('lost runner')) return undefined
      if (this.run) invariants.endRun(this.run)
      return 'cancelled'
    }
    invariants.checkReport(this.id, report)
    if (world.shouldInjectFault('failed job') || !(await this.delivery.publish(this, report))) return 'failure'
    const hasFailedAfterPush =
      invariants.publishedWork.has(this.id) && world.shouldInjectFault('failure after the push')
    return hasFailedAfterPush || report.result === 'failed' ? 'failure' : 'success'
  }

  async execute() {
    const outcome = await this.runSteps()
    if (outcome && this.needsPostStep) {
      const step = { ...this.step, options: { ...this.options, outcome } }
      await this.world.runProcess((sleep) =>
        runPostStep(step, (postStep) => this.openContext(postStep, sleep)).catch(toUserError),
      )
    }
    // A killed step may still be reading its checkout.
    if (outcome && outcome !== 'cancelled') rmSync(this.checkout.path, { recursive: true })
  }
}
