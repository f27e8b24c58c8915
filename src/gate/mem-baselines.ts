// Writes the baselines of the source mems for which the engine keeps none, also if the run did not call `accept`.

import { readBaselines, writeBaselines } from '../memstead/mem-files.js'
import { CHANGELOG_FILE, CONFIG_FILE } from '../memstead/mems.js'
import type { Workspace } from '../memstead/workspace.js'
import { CONTENT_TOKEN_PREFIX } from '../sources/baselines.js'
import type { PreparedRun } from '../task/prepared-run.js'
import type { RunDiff } from './diff.js'

/**
 * Call it for a run that finished. If that made progress, the baselines go into its `diff`, so that they are published
 * or discarded with it. Returns whether it rewrote the mem's config.
 */
export async function writeMemBaselines(
  workspace: Workspace,
  preparedRun: PreparedRun,
  diff: RunDiff,
): Promise<boolean> {
  const { run, manifest, before } = preparedRun
  if (!manifest) return false
  const currentBaselines = await readBaselines(workspace, run.mem)
  const hasProgress =
    diff.inScopeChanges.some(({ file }) => file !== CONFIG_FILE && file !== CHANGELOG_FILE) ||
    before.behind.some((key) => currentBaselines[key] !== before.baselines[key])
  const outdatedBaselines = Object.entries({ ...manifest.seeds, ...currentBaselines, ...manifest.advances }).filter(
    ([key, token]) => token.startsWith(CONTENT_TOKEN_PREFIX) && token !== currentBaselines[key],
  )
  if (!hasProgress || outdatedBaselines.length === 0) return false
  await writeBaselines(workspace, run.mem, Object.fromEntries(outdatedBaselines), 'Set the baselines of source mems')
  return true
}
