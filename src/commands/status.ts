// A dry run, and `status`: the decision of a pass, with nothing run or saved.
import type { LoopContext } from '../loop/context.js'
import { readJob, updateJob } from '../loop/job.js'
import { buildLoopReport } from '../loop/report.js'
import { checkOutView, readViewStatus } from '../loop/view.js'
import type { LoopReport } from '../report/report.js'
import { selectNextDueOperation } from '../schedule/selection.js'

export async function showStatus(context: LoopContext): Promise<LoopReport> {
  // A record step that follows must find that there was a select step.
  const job = context.options.mode === 'select' ? updateJob(context, {}) : readJob(context)
  const [state, view] = await Promise.all([context.store.load(), checkOutView(context)])
  const status = await readViewStatus(context, view, state)
  const selectionContext = { job: job.id, now: context.clock.now() }
  const { selected, reasons } = selectNextDueOperation(
    status.pairs,
    status.state,
    view.checkout.policy,
    selectionContext,
  )
  return buildLoopReport(context, [{ kind: 'idle', next: selected, status, reasons }])
}
