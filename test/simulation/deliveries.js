// A workflow that publishes by itself. `openPublisher` serves the pass, and `publish` is the workflow's next step.
import { checkoutPublisher } from '../../src/publish/none.ts'
import { HOUR } from './world.js'

/** People merge or close a pull request hours later, and may edit its mems meanwhile. */
function scheduleReview({ id, world, invariants, repository }, branch, mems) {
  invariants.setWorkStatus(id, 'waiting')
  if (world.shouldInjectFault('edit while held')) repository.editMem(world.pickRandom(mems))
  const hours = world.shouldInjectFault('late merge') ? invariants.options.holdHours + 2 : world.random() * 5
  world.timeline.start(hours * HOUR, async () => {
    invariants.setWorkStatus(id, !world.shouldInjectFault('closed') && repository.merge(branch) ? 'landed' : 'closed')
  })
}

export const createWorkflowDelivery = () => ({
  openPublisher: () => checkoutPublisher,

  /** The worst case: pushes every change in the checkout, even after a failed step. Returns false on failure. */
  publish(job) {
    const { id, world, invariants, checkout } = job
    const statusOutput = checkout.git('status', '--porcelain')
    if (!statusOutput) return true
    checkout.commit()
    if (world.shouldInjectFault('pull request')) {
      checkout.git('push', 'origin', `HEAD:refs/heads/${id}`)
      const mems = invariants.runs.filter((run) => run.job === id).map(({ mem }) => mem)
      scheduleReview(job, id, mems)
      return true
    }
    try {
      checkout.git('pull', '--rebase')
    } catch {
      return false
    }
    checkout.git('push')
    invariants.setWorkStatus(id, 'landed')
    return true
  },
})
