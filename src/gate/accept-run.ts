// The gate's last step: marks a finished one-shot build, and creates the receipt.

import type { AgentResult } from '../agents/agent.js'
import { writeOneShotMarker } from '../memstead/advance.js'
import type { StepContext } from '../runtime/step-context.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { refreshDiff } from './diff.js'
import type { NormalizedDiff } from './normalize.js'
import type { RunProgress } from './progress.js'
import { createReceipt } from './receipt.js'
import type { AcceptedRun } from './result.js'

export async function acceptRun(
  { root }: StepContext,
  preparedRun: PreparedRun,
  { diff, anchors, progress }: NormalizedDiff & { progress: RunProgress },
  agentResult: AgentResult,
): Promise<AcceptedRun> {
  if (progress.finishedOneShot) writeOneShotMarker(root, preparedRun.run.binding)
  const finalDiff = progress.finishedOneShot ? await refreshDiff(root, preparedRun.writeScope, diff) : diff
  return {
    ...progress,
    diff: finalDiff,
    receipt: createReceipt(preparedRun, agentResult, finalDiff, anchors, progress),
  }
}
