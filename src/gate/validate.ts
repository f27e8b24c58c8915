// The gate decides whether a run's work may be published. It checks the run's diff, never its exit code.

import type { AgentResult } from '../agents/agent.js'
import { parseAnchors, readAnchors } from '../memstead/anchors.js'
import { type AnchorChange, assertFileIntegrity, classifyEntityChanges } from '../memstead/integrity.js'
import { ANCHORS_FILE, CHANGELOG_FILE, CONFIG_FILE } from '../memstead/mems.js'
import { readWorkspace, type Workspace } from '../memstead/workspace.js'
import { loadSecrets } from '../runtime/checkout-secrets.js'
import type { StepContext } from '../runtime/step-context.js'
import type { PairState } from '../schedule/schemas.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { UserError } from '../util/errors.js'
import { findSecret, registerSecrets } from '../util/secrets/registry.js'
import { formatTruncatedList } from '../util/text.js'
import { type RunDiff, readBranchHistory } from './diff.js'
import { getAddedText } from './mask-diff.js'
import { checkEntityLoss } from './mass-deletion.js'

async function assertNoSecrets(diff: RunDiff): Promise<void> {
  const addedTexts = diff.inScopeChanges.map(getAddedText)
  const secret = await findSecret([...addedTexts, await readBranchHistory(diff)].join('\n'))
  if (!secret) return
  // Messages name the changed files, and a name may contain a secret that only the scanner finds.
  await registerSecrets(addedTexts)
  const historyName = diff.movedBranches.length > 0 ? "the mem-repo's history" : 'a commit'
  const location = diff.inScopeChanges[addedTexts.findIndex((text) => text.includes(secret.value))]?.name ?? historyName
  throw new UserError(`It wrote ${secret.label} into ${location}.`)
}

async function readAnchorChange(workspace: Workspace, mem: string, { inScopeChanges }: RunDiff): Promise<AnchorChange> {
  const change = inScopeChanges.find((candidate) => candidate.mem === mem && candidate.file === ANCHORS_FILE)
  const anchorsAfter = await readAnchors(workspace, mem)
  return { before: change ? parseAnchors(change.name, change.before) : anchorsAfter, after: anchorsAfter }
}

/** What validation has read, for the later steps. */
export interface ValidatedDiff {
  diff: RunDiff
  workspace: Workspace
  anchors: AnchorChange
  loss: PairState['loss']
}

/** A record step, a post step or a recovery is a new process, which does not know the run's secrets yet. */
export async function loadRunSecrets(
  { root }: StepContext,
  { repositories, fingerprints }: PreparedRun,
  agentResult: AgentResult,
) {
  await loadSecrets([root, ...repositories], fingerprints)
  await registerSecrets([agentResult.message ?? '', agentResult.failure ?? '', agentResult.denial ?? ''])
}

/** Throws if the run must be rolled back. It only reads. */
export async function validateDiff(
  { root, options }: StepContext,
  preparedRun: PreparedRun,
  diff: RunDiff,
): Promise<ValidatedDiff> {
  const { run } = preparedRun
  await assertNoSecrets(diff)
  for (const change of diff.inScopeChanges) assertFileIntegrity(change)
  // A person may blank a file to delete its entity, so the check above allows that. In a run, it is a truncated write.
  const entityChanges = classifyEntityChanges(run.mem, diff.inScopeChanges)
  const emptiedEntity = entityChanges.deleted.find(({ after: anchorsAfter }) => anchorsAfter)
  if (emptiedEntity) throw new UserError(`${emptiedEntity.name} is empty.`)
  // If it had files to describe, these were meant as their entities. Its baseline would claim work that is not there.
  const hasNewFiles = preparedRun.task?.given?.some((file) => file.entities.length === 0 && file.how !== 'deleted')
  const hasOnlyMetadataChanges = diff.inScopeChanges.every(
    ({ file }) => file === CONFIG_FILE || file === CHANGELOG_FILE,
  )
  if (diff.scratchFiles.length > 0 && hasNewFiles && hasOnlyMetadataChanges) {
    const names = formatTruncatedList(diff.scratchFiles.map(({ name }) => name))
    throw new UserError(`It wrote no entity, only Markdown with no front matter: ${names}.`)
  }
  const workspace = readWorkspace(root)
  const anchors = await readAnchorChange(workspace, run.mem, diff)
  const loss = await checkEntityLoss(workspace, preparedRun, diff, entityChanges, anchors, options.allowMassDeletion)
  return { diff, workspace, anchors, loss }
}
