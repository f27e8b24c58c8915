// Finds the files that no entity is anchored on, and those that an entity names without an anchor on them.

import { join, posix } from 'node:path'
import { readAdvance } from '../../memstead/advance.js'
import { type Anchor, createCoverageMatcher } from '../../memstead/anchors.js'
import { type Binding, getCoverageSemantics } from '../../memstead/binding.js'
import { computeBindingHash } from '../../memstead/binding-hash.js'
import type { Engine } from '../../memstead/engine.js'
import { listPathTokens } from '../../memstead/entity-text.js'
import type { Finding } from '../../memstead/findings.js'
import type { Review } from '../../review/review.js'
import type { TrackedSource } from '../../sources/sources.js'
import { isExcluded } from '../../status/exclusions.js'
import { appendToGroup } from '../../util/collections.js'
import { listFiles } from '../../util/files.js'
import { compileGlob } from '../../util/glob.js'

/** The sources' files after the change, committed or not. A submodule's count only when it has changed. */
async function listFilesInScope(
  { workspace: { root }, changedPaths }: Review,
  binding: Binding,
  trackedSources: TrackedSource[],
) {
  const files = new Set((await Promise.all(trackedSources.map((source) => source.listFiles()))).flat())
  const { added, modified, deleted } = changedPaths.getScopeChanges(binding)
  for (const path of deleted) files.delete(path)
  for (const path of [...added, ...modified]) {
    const nestedFiles = listFiles(join(root, path), (name) => name === '.git').filter(
      (nestedFile) => posix.basename(nestedFile) !== '.git',
    )
    if (changedPaths.isLink(path)) files.delete(path)
    else if (!changedPaths.paths.get(path)?.submodule) files.add(path)
    else
      for (const file of nestedFiles.map((nestedFile) => `${path}/${nestedFile}`))
        if (changedPaths.getScopes(binding).some((scope) => scope.findArtifactInScope(scope.fromArtifact(file))))
          files.add(file)
  }
  return files
}

/** A graph source selects entities by `*`, `type:<type>` or `id:<glob>`. */
async function listEntitiesInScope(engine: Engine, { sources }: Binding): Promise<string[]> {
  const ids: string[][] = []
  for (const { pointer, scope } of sources.filter(({ type, scope }) => type === 'graph' && scope.length > 0)) {
    const rules = scope.map(({ path, mode }) => {
      const [, field, value = '*'] = /^(type|id):\s*(.*)$/.exec(path.trim()) ?? []
      return { mode, byType: field === 'type', matches: compileGlob(value) }
    })
    const selectedEntities = (await engine.listEntities(pointer)).filter(({ id, entity_type }) => {
      const modes = rules.filter((rule) => rule.matches(rule.byType ? entity_type : id)).map(({ mode }) => mode)
      return modes.includes('allow') && !modes.includes('deny')
    })
    ids.push(selectedEntities.map(({ id }) => id))
  }
  return ids.flat()
}

export interface MemContent {
  /** Entity text, keyed by id. */
  entities: Map<string, string>
  /** The anchors of entities that exist. */
  anchors: Anchor[]
}

export async function findCoverageGaps(
  review: Review,
  engine: Engine,
  binding: Binding,
  trackedSources: TrackedSource[],
  { entities, anchors }: MemContent,
): Promise<Finding[]> {
  const { root } = review.workspace
  const artifacts = await listFilesInScope(review, binding, trackedSources)
  for (const id of await listEntitiesInScope(engine, binding)) artifacts.add(id)
  const advance = readAdvance(root, binding.id)
  for (const artifact of artifacts) if (isExcluded(advance, artifact)) artifacts.delete(artifact)

  const hash = computeBindingHash(binding)
  const bindingAnchors = anchors.filter((anchor) => (anchor.binding ?? hash) === hash)
  const isCovered =
    getCoverageSemantics(binding) === 'curated' ? () => true : createCoverageMatcher(root, binding, bindingAnchors)
  const findings = [...artifacts]
    .filter((artifact) => !isCovered(artifact))
    .map(
      (artifact): Finding => ({
        class: 'uncovered',
        detail: 'in scope, with no anchor',
        target: { kind: 'artifact', artifact },
      }),
    )

  const anchorsByEntity = new Map<string, Anchor[]>()
  for (const anchor of anchors) appendToGroup(anchorsByEntity, anchor.entity.normalize(), anchor)
  const listCandidatePaths = (word: string) => [
    word,
    ...binding.sources.map(({ pointer }) => `${pointer.replace(/\/$/, '')}/${word}`),
  ]
  for (const [entity, text] of entities) {
    const mentionedArtifacts = new Set(
      listPathTokens(text).flatMap(
        (word) => listCandidatePaths(word).find((candidate) => artifacts.has(candidate)) ?? [],
      ),
    )
    if (mentionedArtifacts.size === 0) continue
    const isAnchored = createCoverageMatcher(root, binding, anchorsByEntity.get(entity) ?? [])
    for (const artifact of [...mentionedArtifacts].filter((path) => !isAnchored(path))) {
      const detail = `it names ${artifact}, and has no anchor on it`
      findings.push({ class: 'unanchored-mention', detail, target: { kind: 'mention', entity, artifact } })
    }
  }
  return findings
}
