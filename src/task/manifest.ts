// Tells `memstead-loop accept`, which the agent calls, about the run that is open.

import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import type { StepContext } from '../runtime/step-context.js'
import { writeFileAtomically } from '../util/files.js'
import { getBundlePath } from '../util/paths.js'
import { wrapInSingleQuotes } from '../util/text.js'

export interface AssignedFile {
  /** The file's hash when the brief was written. */
  hash: string
  /** Its path before a rename. */
  from?: string
  /** The source that holds it. */
  source?: string
  /** The head of that source, if it is in git. */
  commit?: string
  /** It needs no review, so any call of `accept` accepts it. */
  free?: boolean
  /** For a file that is shown in parts: its key in the advance store, and the value to write if more parts follow. */
  part?: { key: string; next?: string }
}

/** Lists the files that a run was assigned, and so may accept. It is in the task directory until the run ends. */
export interface AcceptManifest {
  id: string
  root: string
  binding: string
  repositories: string[]
  files: Record<string, AssignedFile>
  /** Changes that must be accepted before the baselines move, whichever run they are assigned to. */
  pending: string[]
  /** Files unavailable at the start of the run. No baseline passes their changes, and no anchor is pinned to them. */
  unavailable: string[]
  /** Automatic exclusions that the advance store lacks, by path. */
  exclusions: Record<string, { reason: string; source?: string }>
  /** By path: the size to record with a file's exclusion, once the file is accepted or the baseline has passed it. */
  reviewedSizes: Record<string, number>
  /** Each file's disposition in the advance store before this run. */
  disposed: Record<string, string>
  /** The hash that each entity had at the start. */
  entities: Record<string, string>
  /** The baselines to set, by key: `seeds` are missing now, and `advances` are behind. */
  seeds: Record<string, string>
  advances: Record<string, string>
  /** The keys in `advances` whose source is a mem. */
  memBaselineKeys: string[]
}

export const getManifestPath = (taskDirectory: string): string => join(taskDirectory, 'ticket.json')

export function readAcceptManifest(taskFile: string | undefined): AcceptManifest | undefined {
  const manifestFile = taskFile && getManifestPath(dirname(taskFile))
  return manifestFile && existsSync(manifestFile) ? JSON.parse(readFileSync(manifestFile, 'utf8')) : undefined
}

/**
 * Puts a `memstead-loop` script on the PATH of commands and later steps. The script names the task file itself, because
 * some agents do not pass their environment on.
 */
export function addCliToPath({ host, root }: StepContext, taskFile: string): void {
  const binDirectory = join(host.getJobDirectory(root), 'bin')
  const [quotedTaskFile, ...command] = [taskFile, process.execPath, getBundlePath('cli')].map(wrapInSingleQuotes)
  writeFileAtomically(
    join(binDirectory, 'memstead-loop'),
    `#!/bin/sh\nMEMSTEAD_TASK_FILE=${quotedTaskFile} MEMSTEAD_LOOP_IS_RUNNER=${host.isRunner} exec ${command.join(' ')} "$@"\n`,
  )
  chmodSync(join(binDirectory, 'memstead-loop'), 0o755)
  if (!process.env.PATH?.startsWith(binDirectory + delimiter)) host.addToPath(binDirectory)
}
