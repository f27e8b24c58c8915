// Writes the one shell command that clears a change's findings.

import { join, posix } from 'node:path'
import { listPathsChangedInBase } from '../../git/branch-diff.js'
import { type Anchor, getArtifactPath, isPathAnchor, isTruncatedByEngine } from '../../memstead/anchors.js'
import { type Binding, getBindingFilePath } from '../../memstead/binding.js'
import { TESTED_ENGINE_VERSION } from '../../memstead/engine.js'
import { hashFile } from '../../memstead/hash.js'
import { findMemFile } from '../../memstead/mem-locations.js'
import { ANCHORS_FILE } from '../../memstead/mems.js'
import { type Review, readRenames } from '../../review/review.js'
import { findDownloadedEngine } from '../../runtime/engine.js'
import { appendToGroup } from '../../util/collections.js'
import { getRelativePath, listAncestors, resolveRealPath } from '../../util/paths.js'
import { quoteShellArgument } from '../../util/text.js'
import type { FindingAttribution } from './attribution.js'
import type { AttributedFinding, UnmeasuredAnchor } from './measure.js'
import { orderDeletions } from './referrers.js'

/** The most entities or paths that one part of the command names. The next check shows the rest. */
const MAX_LISTED_ITEMS = 300

export interface RepairInput {
  findings: AttributedFinding[]
  unmeasured: UnmeasuredAnchor[]
  sourcelessEntities: string[]
  /** Whether an entity's file was moved without its anchors. */
  hasMovedEntity: boolean
}

const limitItems = <T>(items: T[]): T[] => [...new Set(items)].slice(0, MAX_LISTED_ITEMS)
const formatCommand = (...args: string[]) =>
  args.map((argument) => (/^--[\w-]*$/.test(argument) ? argument : quoteShellArgument(argument))).join(' ')

/** Re-pinning on the branch has no effect if the base has since changed the same files, or the mem's anchors. */
async function shouldMergeBase({ repository, changedPaths, mergedHead }: Review, paths: string[]) {
  if (!mergedHead) return false
  const mergedPaths = await listPathsChangedInBase(repository, mergedHead)
  const affectedPaths = new Set(paths.flatMap((path) => [path, changedPaths.resolveLinks(path)]))
  const isRelevant = (path: string) =>
    findMemFile(changedPaths.memLocations, path)?.file === ANCHORS_FILE ||
    listAncestors(path).some((ancestor) => affectedPaths.has(ancestor))
  return mergedPaths?.some((path) => isRelevant(changedPaths.toWorkspacePath(path))) ?? true
}

type RepinTarget = FindingAttribution & { binding: Binding; anchor: Anchor }

/** Whether `accept` with no paths selects the anchor. It selects only the anchors on changed files. */
function isOnChangedFile(
  { changedPaths }: Review,
  { path, changedFile, binding }: AttributedFinding | RepinTarget,
): boolean {
  if (changedFile === undefined || changedFile === getBindingFilePath(binding.id)) return false
  return !changedPaths.isLink(changedFile) || changedPaths.findChangedAncestor(path) !== undefined
}

async function planRepair(review: Review, { findings, unmeasured, sourcelessEntities, hasMovedEntity }: RepairInput) {
  const { changedPaths } = review
  const truncatedPathItems = unmeasured.filter(({ cause }) => cause === 'cut')
  const truncatedPathAnchors = new Set(truncatedPathItems.map(({ anchor }) => anchor))
  const shouldRepin = <T extends AttributedFinding | UnmeasuredAnchor>(item: T): item is T & RepinTarget =>
    item.anchor !== undefined && item.anchor.grain !== 'url' && !truncatedPathAnchors.has(item.anchor)
  const repinTargets = [
    ...findings.filter(shouldRepin),
    ...unmeasured.filter(({ cause }) => cause !== 'unobserved').filter(shouldRepin),
  ]

  const missingPaths = new Set(
    findings
      .filter((finding) => finding.class === 'unresolvable-anchor')
      .map(({ path }) => changedPaths.resolveLinks(path)),
  )
  const renames =
    missingPaths.size > 0
      ? [...(await readRenames(review))].filter(
          ([oldPath, newPath]) =>
            !isTruncatedByEngine(newPath) && listAncestors(oldPath).some((ancestor) => missingPaths.has(ancestor)),
        )
      : []
  const renamedPaths = new Set(renames.flatMap(([oldPath]) => listAncestors(oldPath)))
  const renamedSourceEntities = new Set(
    repinTargets
      .filter(({ path }) => renamedPaths.has(changedPaths.resolveLinks(path)))
      .map(({ anchor }) => anchor.entity),
  )
  // `accept` never drops an unedited entity's last anchor. Unless its file was renamed, the entity must be deleted.
  const repinnedEntities = new Set(repinTargets.map(({ anchor }) => anchor.entity))
  const entitiesToDelete = new Set(
    sourcelessEntities.filter(
      (entity) =>
        repinnedEntities.has(entity) && !renamedSourceEntities.has(entity) && !changedPaths.isEntityChanged(entity),
    ),
  )
  const explicitPaths = findings
    .filter(shouldRepin)
    .filter((finding) => !isOnChangedFile(review, finding) && !entitiesToDelete.has(finding.anchor.entity))
    .map(({ anchor, path }) => (isPathAnchor(anchor) ? path : getArtifactPath(anchor.artifact)))

  const mentionsToAnchor = findings.filter(
    (finding) => finding.class === 'unanchored-mention' && !isTruncatedByEngine(finding.path),
  )
  const coveredPaths = new Set([
    ...[...repinTargets, ...mentionsToAnchor].map(({ path }) => path),
    ...renames.map(([, newPath]) => newPath),
  ])
  const exclusionsByBinding = new Map<string, string[]>()
  for (const { binding, target, path, anchor } of findings) {
    if (!anchor && !coveredPaths.has(path)) appendToGroup(exclusionsByBinding, binding.id, target.artifact)
  }
  for (const { binding, path } of truncatedPathItems)
    if (changedPaths.paths.get(path)?.how !== 'deleted') appendToGroup(exclusionsByBinding, binding.id, path)
  const shouldAccept =
    hasMovedEntity || [...repinTargets, ...mentionsToAnchor].some((item) => isOnChangedFile(review, item))
  return {
    entitiesToDelete,
    anchorsToRemove: [...truncatedPathAnchors],
    mentionsToAnchor,
    shouldAccept,
    explicitPaths,
    exclusionsByBinding,
  }
}

/** `ref` names the base as the reader's clone knows it. */
export async function describeRepair(review: Review, ref: string, repairInput: RepairInput) {
  const { step, workspace, repository, base } = review
  // A reader of a job's summary is assumed to be in the root of their clone.
  const directory = getRelativePath(
    step.host.isRunner ? repository.root : resolveRealPath(process.cwd()),
    workspace.root,
  )
  const workspaceArgs = /^(\.\.(\/|$))*$/.test(directory) ? [] : ['--workspace', directory]
  const { engineVersion = TESTED_ENGINE_VERSION } = step.options
  const versionArgs = engineVersion === TESTED_ENGINE_VERSION ? [] : ['--memstead-version', engineVersion]
  const program = (!step.host.isRunner && (await findDownloadedEngine())) || 'memstead'
  const formatEngineCommand = (...args: string[]) => formatCommand(program, ...workspaceArgs, ...args)
  const formatAcceptCommand = (...args: string[]) =>
    formatCommand('memstead-loop', 'accept', '--base', ref, ...workspaceArgs, ...versionArgs, ...args)
  const serializeExclusions = (paths: string[]) =>
    JSON.stringify(Object.fromEntries(limitItems(paths).map((path) => [path, 'Needs no entity'])))
  // An anchor with no hash would fail the next change to its file.
  const serializeAnchor = ({ target: { artifact }, path }: AttributedFinding) => {
    const [hash] = /^[\da-f]{16}$/.exec(hashFile(join(workspace.root, path))) ?? []
    return JSON.stringify({ artifact, grain: 'file', class: 'anchored', hash })
  }
  // The reader is told to edit entities first, so the command deletes only one that is unmodified.
  const formatDeleteCommand = (entity: string) => {
    const file = review.changedPaths.getEntityPath(entity)
    if (!file) return formatEngineCommand('delete', entity)
    const diffCommand = formatCommand('git', 'diff', '--quiet', '--merge-base', ref, '--', posix.join(directory, file))
    return `{ ! ${diffCommand} || ${formatEngineCommand('delete', entity)}; }`
  }

  const { entitiesToDelete, anchorsToRemove, mentionsToAnchor, shouldAccept, explicitPaths, exclusionsByBinding } =
    await planRepair(review, repairInput)
  const { orderedEntities, diagnostics } = await orderDeletions(workspace, entitiesToDelete)
  const commands = [
    ...limitItems(anchorsToRemove).map(({ entity, artifact }) =>
      formatEngineCommand('update', entity, '--anchor-unset', JSON.stringify({ artifact })),
    ),
    ...limitItems(mentionsToAnchor).map((finding) =>
      formatEngineCommand('update', finding.target.entity ?? '', '--anchor', serializeAnchor(finding)),
    ),
    ...limitItems(orderedEntities).map(formatDeleteCommand),
    ...(shouldAccept ? [formatAcceptCommand()] : []),
    ...(explicitPaths.length > 0 ? [formatAcceptCommand('--', ...limitItems(explicitPaths))] : []),
    ...[...exclusionsByBinding].map(([id, paths]) =>
      formatEngineCommand('projection', 'exclude', id, '--exclusions', serializeExclusions(paths)),
    ),
  ]
  if (commands.length === 0) return { diagnostics }
  const paths = [...repairInput.findings, ...repairInput.unmeasured].map(({ path }) => path)
  const pullCommand = formatCommand('git', 'pull', '--no-rebase', '--no-edit', 'origin', base)
  // The reader's clone may lack the job's base. `accept` fetches it, and the `git diff` before a deletion does not.
  const fetchCommands =
    step.host.isRunner && ref === base && orderedEntities.length > 0
      ? [formatCommand('git', 'fetch', 'origin', base)]
      : []
  return {
    diagnostics,
    command: [...((await shouldMergeBase(review, paths)) ? [pullCommand] : fetchCommands), ...commands].join(' && '),
  }
}
