// What an accepted run did, for the person who reads the summary or reviews the work.

import type { AgentResult } from '../agents/agent.js'
import { isCommitId } from '../git/objects.js'
import { getAdvanceStorePath, parseAdvance } from '../memstead/advance.js'
import { type Anchor, getAnchorIdentity } from '../memstead/anchors.js'
import { type AnchorChange, classifyEntityChanges, isFormattingOnlyChange } from '../memstead/integrity.js'
import { isSyncedKey } from '../memstead/mems.js'
import type { Receipt } from '../report/report.js'
import { readHistory } from '../schedule/history.js'
import { getChargedUsd } from '../schedule/spending.js'
import type { PreparedRun } from '../task/prepared-run.js'
import { maskSecrets } from '../util/secrets/registry.js'
import type { RunDiff } from './diff.js'
import type { RunProgress } from './progress.js'

const MAX_MESSAGE_LENGTH = 2000

function listRepinnedEntities({ before, after }: AnchorChange): Set<string> {
  const getAnchorKey = (anchor: Anchor) => `${getAnchorIdentity(anchor)}\0${anchor.hash}`
  const subtractAnchors = (anchors: Anchor[], otherAnchors: Anchor[]) => {
    const otherKeys = new Set(otherAnchors.map(getAnchorKey))
    return anchors.filter((anchor) => !otherKeys.has(getAnchorKey(anchor)))
  }
  return new Set([...subtractAnchors(before, after), ...subtractAnchors(after, before)].map(({ entity }) => entity))
}

export function createReceipt(
  { run, state, before: { baselines } }: PreparedRun,
  agentResult: AgentResult,
  diff: RunDiff,
  anchorChange: AnchorChange,
  progress: RunProgress,
): Receipt {
  const entityChanges = classifyEntityChanges(
    run.mem,
    diff.inScopeChanges.filter((change) => !isFormattingOnlyChange(change)),
  )
  const editedIds = new Set(Object.values(entityChanges).flatMap((changes) => changes.map(({ id }) => id)))
  const advanceChange = diff.inScopeChanges.find(({ name }) => name === getAdvanceStorePath(run.binding))
  const [excludedPathsBefore, excludedPathsAfter] = [advanceChange?.before, advanceChange?.after].map(
    (bytes) => parseAdvance('', bytes).excluded,
  )
  const chargedRun = { ...run, usage: agentResult.usage }
  const runs = state.runs.map((storedRun) => (storedRun.id === run.id ? chargedRun : storedRun))
  const { trend: _, ...spending } = readHistory({ ...state, runs }, run.binding, run.startedAt)
  return {
    created: entityChanges.created.map(({ id }) => id),
    rewritten: entityChanges.rewritten.map(({ id }) => id),
    repinned: [...listRepinnedEntities(anchorChange)].filter((id) => !editedIds.has(id)),
    deleted: entityChanges.deleted.map(({ id }) => id),
    excluded: [...(excludedPathsAfter ?? [])].filter((file) => !excludedPathsBefore?.has(file)).map(maskSecrets),
    baselines: Object.entries(progress.baselines)
      .filter(([key, to]) => isSyncedKey(key) && to !== baselines[key] && isCommitId(to))
      .map(([key, to]) => ({ key, from: baselines[key], to })),
    ...progress.result.openWork,
    usage: agentResult.usage,
    chargedUsd: getChargedUsd(chargedRun),
    ...spending,
    message: agentResult.message && maskSecrets(agentResult.message).slice(0, MAX_MESSAGE_LENGTH),
  }
}
