// Workflows in which the loop publishes by itself, and the people who review its pull requests.

import { RemotePublisher } from '../../src/publish/remote-publisher.ts'
import { UserError } from '../../src/util/errors.ts'
import { PullRequests } from '../support/github.js'
import { MEMS } from './repository.js'
import { HOUR } from './world.js'

/** The API as the loop sees it, with outages. */
function createPullRequestApi({ world }, pulls) {
  const toPull = ({ number, state, merged }) => ({ number, state: merged ? 'merged' : state, url: `${number}` })
  const withOutages =
    (operation) =>
    async (...args) => {
      if (world.shouldInjectFault('API outage')) throw new UserError('The API is down.')
      return operation(...args)
    }
  return {
    findLatest: withOutages(() => pulls.list().map(toPull).at(-1)),
    open: withOutages((branch, base, text) => toPull(pulls.open({ branch, base, ...text }))),
    update: withOutages((number, text) => pulls.update(number, text)),
  }
}

/** Each run that writes adds a line of its own to a changelog, so the lines tell where its work is. */
function readChangelogPatches({ remote }, ref) {
  const changelogs = MEMS.map((mem) => `${mem}/.memstead/changes.jsonl`)
  return remote.git('log', '--format=', '--patch', ref, '--', ...changelogs)
}

/** Pushes to main are rejected from job number `protectMainAtJob` on. */
export const createLoopDeliveryFactory =
  ({ protectMainAtJob } = {}) =>
  ({ world, invariants, repository }) => {
    const pulls = new PullRequests(repository.clone.remote)
    const findOpenPull = () => pulls.list().find(({ state }) => state === 'open')
    /** The changelog patches of pull requests that were closed unmerged. */
    let rejectedLog = ''
    let jobCount = 0

    function mergePull({ number }) {
      const method = world.pickRandom(['merge', 'squash'])
      try {
        pulls.merge(number, method, { deleteBranch: world.random() < 0.5 })
        world.countEvent('merged')
      } catch {
        // A person has changed the mem since the last pass, and the next pass fixes the conflict.
        world.countEvent('not mergeable')
      }
    }
    function reviewOpenPull() {
      const pull = findOpenPull()
      if (pull && world.shouldInjectFault('closed')) pulls.update(pull.number, { state: 'closed' })
      else if (pull) mergePull(pull)
    }
    function recordRejectedWork() {
      const lastPull = pulls.list().at(-1)
      const isClosed = lastPull?.state === 'closed' && !lastPull.merged
      for (const ref of isClosed ? [`refs/pull/${lastPull.number}/head`, lastPull.branch] : []) {
        // After a fresh start the branch no longer holds the closed pull request's work.
        if (pulls.remote.git('rev-list', '--max-count=1', lastPull.head, `^${ref}`) === '')
          rejectedLog += readChangelogPatches(pulls, ref)
      }
    }

    return {
      openPublisher: (job) => new RemotePublisher(createPullRequestApi(job, pulls)),
      /** A run in progress adds its work to a closed pull request's branch, which the job's next run may replace. */
      onRunStart: recordRejectedWork,
      /** Work that is on main or in the open pull request must not be paid for again. */
      listPublished: () =>
        readChangelogPatches(pulls, 'main') +
        (findOpenPull() ? readChangelogPatches(pulls, findOpenPull().branch) : ''),

      publish({ id }, report) {
        if (protectMainAtJob && ++jobCount === protectMainAtJob) {
          pulls.protect('main')
          repository.clone.git('config', 'push.pushOption', 'bypass')
        }
        const runs = invariants.runs.filter(({ job }) => job === id)
        for (const [index, { delivery, failure }] of report.runs.entries()) {
          if (runs[index]?.wrote && !failure && world.countEvent(`to ${delivery}`)) runs[index].isAccepted = true
        }
        recordRejectedWork()
        if (world.shouldInjectFault('edit while held')) repository.editMem(world.pickRandom(MEMS))
        if (world.isFaultFree) reviewOpenPull()
        else if (world.shouldInjectFault('review'))
          world.timeline.start(world.random() * 0.3 * HOUR, async () => [reviewOpenPull(), recordRejectedWork()])
        return true
      },

      /** A sync whose pull request was closed waits for a source change. */
      onFaultsStopped: () => MEMS.map((mem) => repository.changeSource(mem)),
      finish() {
        const retainedLog = this.listPublished() + rejectedLog
        for (const run of invariants.runs.filter(({ isAccepted, stamp }) => isAccepted && !retainedLog.includes(stamp)))
          invariants.addViolation('accepted work', `${run.mem}, of ${run.job}, is lost`)
      },
    }
  }
