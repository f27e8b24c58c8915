// Writes the remote's newest mems into the checkout, so that a run builds on work that is not merged or pulled yet. The
// files written are the "overlay". HEAD does not move, because baselines must name the source commit.

import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { listCheckoutFiles, listStatusPaths } from '../git/files.js'
import { readObjects } from '../git/objects.js'
import { parseAdvance } from '../memstead/advance.js'
import { isEntityText } from '../memstead/mems.js'
import { computeDigest, writeFileAtomically } from '../util/files.js'
import { listWorkDifferences } from './branch.js'
import type { Destination } from './destination.js'

/** Digests of the files that the loop has written, keyed by their path relative to the repository root. */
export type Overlay = Record<string, string>

/** Ignores CRLF, since git may change line endings on checkout. */
const digestBytes = (bytes: Buffer | undefined) =>
  bytes ? computeDigest(bytes.toString('latin1').replaceAll('\r\n', '\n')) : ''

const readFile = (repositoryRoot: string, path: string) =>
  existsSync(join(repositoryRoot, path)) ? readFileSync(join(repositoryRoot, path)) : undefined

export const digestFile = (repositoryRoot: string, path: string): string => digestBytes(readFile(repositoryRoot, path))

/** Digests the published content, not the file on disk, which the user may have edited since. */
export const digestChanges = (changes: { path: string; after?: Buffer }[]): Overlay =>
  Object.fromEntries(changes.map(({ path, after }) => [path, digestBytes(after)]))

async function listUncommittedPaths(repositoryRoot: string, { layout }: Destination): Promise<string[]> {
  const changedPaths = await listStatusPaths(repositoryRoot, ['--untracked-files=all', '--', ...layout.pathspecs])
  // git ignores a new advance store, and it may contain a user's exclusions.
  const advanceStores = await listCheckoutFiles(repositoryRoot, ['untracked-or-ignored'], [layout.advanceStores])
  const hasDecisions = (path: string) => parseAdvance(path, readFile(repositoryRoot, path)).digest !== ''
  return [...changedPaths.filter(layout.isWorkPath), ...advanceStores.filter(layout.isWorkPath).filter(hasDecisions)]
}

/**
 * Lists the files to write so that the checkout has the mems of `commit`. `uncommittedPaths` have changes that the loop
 * did not make, and must not be overwritten.
 */
export async function planOverlay(
  repositoryRoot: string,
  destination: Destination,
  head: string,
  commit: string,
  previousOverlay: Overlay,
) {
  const differingPaths =
    head === commit ? [] : (await listWorkDifferences(destination, head, commit)).map(({ path }) => path)
  const paths = [
    ...new Set([
      ...differingPaths,
      ...Object.keys(previousOverlay),
      ...(await listUncommittedPaths(repositoryRoot, destination)),
    ]),
  ]
  const objectNames = paths.flatMap((path) => [`${head}:${path}`, `${commit}:${path}`])
  const blobs =
    paths.length > 0 ? await readObjects(destination.remote.directory, objectNames, destination.remote.env) : []
  const files = paths
    .map((path, index) => ({
      path,
      diskBytes: readFile(repositoryRoot, path),
      headBytes: blobs[2 * index]?.bytes,
      targetBytes: blobs[2 * index + 1]?.bytes,
    }))
    // In a mem at the workspace root, Markdown with no `type` is a source file, and is skipped.
    .filter(
      ({ path, diskBytes, targetBytes }) =>
        !destination.layout.canBeSource(path) || isEntityText(`${targetBytes ?? diskBytes}`),
    )
  const isUncommitted = ({ path, diskBytes, headBytes, targetBytes }: (typeof files)[number]) =>
    ![digestBytes(headBytes), digestBytes(targetBytes), previousOverlay[path]].includes(digestBytes(diskBytes))
  return {
    files: files.filter((file) => !isUncommitted(file)),
    uncommittedPaths: files.filter(isUncommitted).map(({ path }) => path),
  }
}

export function writeOverlay(repositoryRoot: string, files: Awaited<ReturnType<typeof planOverlay>>['files']): Overlay {
  for (const { path, diskBytes, targetBytes } of files) {
    if (!targetBytes) rmSync(join(repositoryRoot, path), { force: true })
    else if (digestBytes(diskBytes) !== digestBytes(targetBytes))
      writeFileAtomically(join(repositoryRoot, path), targetBytes)
  }
  const changedFiles = files.filter(({ headBytes, targetBytes }) => digestBytes(headBytes) !== digestBytes(targetBytes))
  return Object.fromEntries(changedFiles.map(({ path, targetBytes }) => [path, digestBytes(targetBytes)]))
}
