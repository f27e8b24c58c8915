// Saves changes as a patch outside the checkout, before they are reverted.

import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { updateRef } from '../git/refs.js'
import { commitToBranch, formatPatch } from '../git/trees.js'
import { restoreFiles } from '../git/work-tree.js'
import { readJobFile, writeJobFile } from '../runtime/job-files.js'
import type { StepContext } from '../runtime/step-context.js'
import { scanAndMaskSecrets } from '../util/secrets/registry.js'
import type { MovedBranch, RunChange } from './diff.js'

export const listChangeLocations = (changes: RunChange[]) => [...new Set(changes.map(({ location }) => location))]

export const filterChangesByLocation = (location: RunChange['location'], changes: RunChange[]) =>
  changes.filter((change) => change.location === location)

export const listPathsInLocation = (location: RunChange['location'], changes: RunChange[]) =>
  filterChangesByLocation(location, changes).map(({ path }) => path)

export const listSavedPatches = (step: StepContext): string[] => readJobFile(step, 'patches') ?? []

export async function savePatch(step: StepContext, changes: RunChange[], fileName: string): Promise<string> {
  const patchFile = join(step.host.createOutputDirectory(), fileName)
  for (const location of listChangeLocations(changes)) {
    const patch = await formatPatch(location, location.tree, filterChangesByLocation(location, changes))
    const heading = `# In ${location.directory}${'branch' in location ? `, on ${location.branch}` : ''}\n`
    appendFileSync(patchFile, heading)
    // Latin-1 keeps every byte as it is.
    appendFileSync(patchFile, await scanAndMaskSecrets(patch.toString('latin1')), 'latin1')
  }
  // If this process is killed before its report, the next one names the patch.
  writeJobFile(step, 'patches', [...listSavedPatches(step), patchFile])
  return patchFile
}

export const resetBranch = ({ directory, branch, from }: MovedBranch) => updateRef(directory, branch, from)

/** Reverts `changes`, and keeps `preservedChanges`. */
export async function revertChanges(changes: RunChange[], preservedChanges: RunChange[]): Promise<void> {
  for (const location of listChangeLocations(changes)) {
    const entries = filterChangesByLocation(location, changes).map((change) => change.entries.from)
    if (!('branch' in location)) await restoreFiles(location, filterChangesByLocation(location, changes))
    else if (filterChangesByLocation(location, preservedChanges).length === 0) await resetBranch(location)
    else await commitToBranch(location, location.branch, entries, 'Put back what a run should not have changed')
  }
}
