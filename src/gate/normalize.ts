// Corrects the mem after validation: hashes its new anchors, and replaces baselines that may not last.

import { join } from 'node:path'
import type { AgentResult } from '../agents/agent.js'
import { type Anchor, getAnchorIdentity, getAnchorPath, isPathAnchor } from '../memstead/anchors.js'
import { hashAnchors } from '../memstead/edit-anchors.js'
import type { AnchorState } from '../memstead/engine.js'
import { assertNoLoadErrors } from '../memstead/integrity.js'
import { openEngine } from '../runtime/engine.js'
import type { StepContext } from '../runtime/step-context.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { getRelativePath } from '../util/paths.js'
import { replaceAgentCommitBaselines } from './agent-commit-baselines.js'
import { type RunChange, type RunDiff, refreshDiff } from './diff.js'
import { writeMemBaselines } from './mem-baselines.js'
import type { ValidatedDiff } from './validate.js'

export interface NormalizedDiff extends ValidatedDiff {
  /** Absent if there is no engine, or the mem did not change. */
  anchorStates?: AnchorState[]
}

/** The files whose content on disk is not what the run was shown. Hashing them would mark unread text as reviewed. */
function listUnreviewedFiles(
  root: string,
  { manifest }: PreparedRun,
  { snapshot }: RunDiff,
  unrevertedChanges: RunChange[],
): Set<string> {
  const committedPaths = snapshot.workTrees.flatMap(({ directory, userCommits }) =>
    (userCommits?.paths ?? []).map((path) => getRelativePath(root, join(directory, path))),
  )
  const editedPaths = unrevertedChanges.filter(({ status }) => status !== 'A').map(({ name }) => name)
  return new Set([...committedPaths, ...editedPaths, ...(manifest?.unavailable ?? [])])
}

/** Has the engine hash the run's new anchors. The same call tells whether the mem loads, and each anchor's state. */
async function hashNewAnchors(
  context: StepContext,
  preparedRun: PreparedRun,
  validatedDiff: ValidatedDiff,
  unrevertedChanges: RunChange[],
) {
  const { workspace, diff, anchors } = validatedDiff
  const { root } = workspace
  const engine = await openEngine(context, preparedRun.repositories)
  if (!engine || !diff.inScopeChanges.some(({ mem }) => mem !== undefined)) return undefined
  const previousHashlessIds = new Set(anchors.before.filter(({ hash }) => !hash).map(getAnchorIdentity))
  const unreviewedPaths = listUnreviewedFiles(root, preparedRun, diff, unrevertedChanges)
  const shouldHashAnchor = (anchor: Anchor) =>
    !previousHashlessIds.has(getAnchorIdentity(anchor)) &&
    !(isPathAnchor(anchor) && unreviewedPaths.has(getAnchorPath(root, anchor, preparedRun.binding)))
  const hashResult = await hashAnchors(workspace, preparedRun.run.mem, engine, shouldHashAnchor)
  if (hashResult.entity_end_unreconciled) await assertNoLoadErrors(engine, root, diff.inScopeChanges)
  return hashResult
}

interface NormalizeOptions {
  /** The out-of-scope changes that are still on disk. */
  unrevertedChanges: RunChange[]
  sourceCommits: Record<string, string>
  agentResult: AgentResult
}

/** Throws if the engine cannot load a changed entity: a separate call to find that out would load the mem twice. */
export async function normalizeMem(
  step: StepContext,
  preparedRun: PreparedRun,
  validatedDiff: ValidatedDiff,
  { unrevertedChanges, sourceCommits, agentResult }: NormalizeOptions,
): Promise<NormalizedDiff> {
  const { workspace, diff } = validatedDiff
  const hashResult = await hashNewAnchors(step, preparedRun, validatedDiff, unrevertedChanges)
  const hasReplacedBaselines = await replaceAgentCommitBaselines(workspace, preparedRun, diff, sourceCommits)
  const hasWrittenMemBaselines = !agentResult.failure && (await writeMemBaselines(workspace, preparedRun, diff))
  // Removing a scratch file from a mem-repo has added a commit, which must be published too.
  const isOutdated =
    hasReplacedBaselines || hasWrittenMemBaselines || hashResult?.hash_backfilled || diff.scratchFiles.length > 0
  const currentDiff = isOutdated ? await refreshDiff(step.root, preparedRun.writeScope, diff) : diff
  return { ...validatedDiff, diff: currentDiff, anchorStates: hashResult?.anchors }
}
