// Keeps a run from leaving a baseline that names the agent's own commit, which may never reach the branch.

import { isCommitId } from '../git/objects.js'
import { isAncestor } from '../git/refs.js'
import { readBaselines, writeBaselines } from '../memstead/mem-files.js'
import type { Workspace } from '../memstead/workspace.js'
import type { PreparedRun } from '../task/prepared-run.js'
import type { RunDiff } from './diff.js'

/**
 * A rebase, a squash or our own rollback drops an agent's commit, and with the baseline lost, every file would count as
 * changed. The commit that the run started from has the same sources, and stays.
 */
async function findDurableCommit(
  { snapshot, commits }: RunDiff,
  sourceCommits: Record<string, string>,
  baseline: string,
): Promise<string> {
  for (const { directory, git } of snapshot.workTrees) {
    if (!git) continue
    const runCommits = commits.get(directory)
    if (
      runCommits &&
      runCommits.pushed !== runCommits.from &&
      (await isAncestor(directory, baseline, runCommits.pushed))
    )
      return baseline
    const isRunCommit =
      baseline === git.commit || baseline === runCommits?.to || (await isAncestor(directory, git.commit, baseline))
    if (isRunCommit) return sourceCommits[git.commit] ?? git.commit
  }
  return baseline
}

/** Returns whether it rewrote the config. `sourceCommits` maps an agent's commit to the one whose sources it read. */
export async function replaceAgentCommitBaselines(
  workspace: Workspace,
  preparedRun: PreparedRun,
  diff: RunDiff,
  sourceCommits: Record<string, string>,
): Promise<boolean> {
  const { mem } = preparedRun.run
  const replacements: Record<string, string> = {}
  for (const [key, baseline] of Object.entries(await readBaselines(workspace, mem))) {
    if (baseline === preparedRun.before.baselines[key] || !isCommitId(baseline)) continue
    const durableCommit = await findDurableCommit(diff, sourceCommits, baseline)
    if (durableCommit !== baseline) replacements[key] = durableCommit
  }
  if (Object.keys(replacements).length === 0) return false
  await writeBaselines(workspace, mem, replacements, 'Name a commit that will last in the baselines')
  return true
}
