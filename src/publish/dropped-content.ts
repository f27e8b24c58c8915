// Removes what the loop derived from dropped files: the file versions that only dropped commits contain.

import { isDeepStrictEqual } from 'node:util'
import { escapeRegExp } from 'es-toolkit'
import { listCommits, listCommitTrees, listFileChanges } from '../git/history.js'
import { isCommitId, readObjects } from '../git/objects.js'
import { diffTrees, editTree, listTreePaths, resolveTree, storeFiles } from '../git/trees.js'
import { ANCHORS_FILE, CHANGELOG_FILE, CONFIG_FILE, isEntityFile } from '../memstead/mems.js'
import { getErrorMessage, UserError } from '../util/errors.js'
import type { FileContents } from '../util/files.js'
import type { Destination } from './destination.js'
import type { DroppedCommits } from './dropped-commits.js'
import { createArtifactMatcher } from './merge/anchors.js'
import { filterKeys, type JsonObject, listKeys, toArray, toJsonObject } from './merge/three-way.js'

/** One commit's or run's change. `before` and `after` are trees or commits. */
export interface WorkChange {
  before: string
  after: string
  message: string
  /** The base commit that it was made on, if that is known. */
  sourceCommit?: string
}

const REMOVAL_NOTICE = 'Entities of files that a force push removed from the base were left out of this commit.'
const SHORT_ID_LENGTH = 7

function createWordMatcher(words: string[]): (text: string) => boolean {
  const pattern = new RegExp(`(?<![\\w-])(?:${words.map(escapeRegExp).join('|')})(?![\\w-])`)
  return (text) => words.length > 0 && pattern.test(text)
}

/** Matches whole paths, so `a.ts` matches neither `web/a.ts` nor `a.ts.map`. */
function createPathMatcher(paths: string[]): (text: string) => boolean {
  const pattern = new RegExp(`(?<![\\w./-])(?:\\.?/)?(?:${paths.map(escapeRegExp).join('|')})(?![./]?[\\w-])`)
  return (text) => paths.length > 0 && pattern.test(text)
}

function parseJsonObject(path: string, text: string | undefined): JsonObject {
  try {
    return toJsonObject(JSON.parse(text?.trim() || '{}'))
  } catch (error) {
    throw new UserError(`${path} is not valid JSON (${getErrorMessage(error)}).`, "Correct it on the loop's branch.")
  }
}

/** The paths of which the dropped commits contain a version, or a deletion, that the base's history does not. */
async function listDroppedFiles(
  { remote, layout }: Destination,
  baseTip: string,
  basePaths: Set<string>,
  commits: string[],
) {
  const listVersions = (includedCommits: string[], excludedCommits: string[]) =>
    listFileChanges(remote, [...includedCommits, '--not', ...excludedCommits])
  if (commits.length === 0) return []
  const baseVersions = new Set((await listVersions([baseTip], commits)).map(({ entries }) => entries.to))
  // A squash loses the intermediate versions of a file. They count only if the loop's work was made on them.
  const usedVersions = new Set<string>()
  for (const commit of commits) {
    for (const { entries } of await diffTrees(remote, baseTip, commit)) usedVersions.add(entries.to)
  }
  const paths = (await listVersions(commits, [baseTip]))
    .filter(({ entries }) => !baseVersions.has(entries.to))
    .filter(({ path, entries }) => usedVersions.has(entries.to) || !basePaths.has(path))
    .map(({ path }) => path)
  return [...new Set(paths)].filter((path) => !layout.isWorkPath(path) || path.endsWith('.md'))
}

/** Filters a branch's changes, oldest first. An entity removed from one change is also removed from later ones. */
export class DroppedContentFilter {
  private readonly removedEntities = new Set<string>()
  /** The artifacts of the removed entities. They need another review. */
  private readonly reopenedArtifacts = new Set<string>()
  private readonly hasDroppedFileReference: (text: string) => boolean
  private readonly hasRemovedPathReference: (text: string) => boolean

  private constructor(
    private readonly destination: Destination,
    private readonly baseTip: string,
    private readonly unavailableCommits: string[],
    /** Every dropped commit that is available. */
    private readonly droppedCommits: string[],
    private readonly droppedFiles: string[],
    basePaths: Set<string>,
  ) {
    this.hasDroppedFileReference = createPathMatcher(droppedFiles.map(destination.layout.toWorkspacePath))
    // A path that the base still has discloses nothing.
    this.hasRemovedPathReference = createPathMatcher(
      droppedFiles.filter((path) => !basePaths.has(path)).map(destination.layout.toWorkspacePath),
    )
  }

  static async create(destination: Destination, baseTip: string, { available, unavailable }: DroppedCommits) {
    const { remote } = destination
    await remote.fetchDivergence(baseTip, available)
    const commits = await listCommits(remote, [...available, `^${baseTip}`])
    const basePaths = new Set(await listTreePaths(remote, baseTip))
    const files = await listDroppedFiles(destination, baseTip, basePaths, available)
    return new DroppedContentFilter(destination, baseTip, unavailable, commits, files, basePaths)
  }

  get hasDroppedFiles(): boolean {
    return this.droppedFiles.length + this.unavailableCommits.length > 0
  }

  /** Strips the same content from `before` and `after`, so that a three-way merge keeps the target's version of it. */
  async filterChange(change: WorkChange): Promise<WorkChange> {
    const { remote, layout } = this.destination
    const paths = (await diffTrees(remote, change.before, change.after))
      .map(({ path }) => path)
      .filter(layout.isWorkPath)
    const mems = new Set(paths.flatMap((path) => layout.findMemFile(path)?.mem ?? []))
    const pathsToRead = [...new Set([...paths, ...[...mems].flatMap(layout.listCoreFiles)])]
    const textsBefore = await this.readTexts(change.before, pathsToRead)
    const textsAfter = await this.readTexts(change.after, pathsToRead)

    const { sourceCommit } = change
    const isSourceUnknown = sourceCommit !== undefined && this.unavailableCommits.includes(sourceCommit)
    const isAffected =
      this.hasDroppedFiles && (!sourceCommit || isSourceUnknown || this.droppedCommits.includes(sourceCommit))
    let hasRemovals = false
    for (const entity of [...mems].flatMap((mem) => this.listChangedEntities(mem, textsBefore, textsAfter))) {
      const text = textsAfter.get(entity.path) ?? ''
      // Without anchors, only its text tells which files an entity describes.
      const isDerived = () =>
        isSourceUnknown ||
        this.droppedFiles.includes(entity.path) ||
        this.droppedFiles.some(createArtifactMatcher(entity.artifacts)) ||
        (entity.artifacts.length > 0 ? this.hasRemovedPathReference(text) : this.hasDroppedFileReference(text))
      if (!this.removedEntities.has(entity.id) && !(isAffected && isDerived())) continue
      hasRemovals = true
      this.removedEntities.add(entity.id)
      for (const artifact of entity.artifacts) this.reopenedArtifacts.add(artifact)
    }
    // The baselines must not move past a change whose entities are removed.
    const pinnedConfigs = isAffected || hasRemovals ? textsBefore : new Map<string, string>()
    return {
      before: await this.stripTree(change.before, paths, textsBefore, pinnedConfigs),
      after: await this.stripTree(change.after, paths, textsAfter, pinnedConfigs),
      message: this.filterMessage(change.message, hasRemovals),
    }
  }

  private async readTexts(tree: string, paths: string[]): Promise<Map<string, string>> {
    const { directory, env } = this.destination.remote
    const objectNames = paths.map((path) => `${tree}:${path}`)
    const blobs = await readObjects(directory, objectNames, env)
    return new Map(paths.flatMap((path, index) => (blobs[index] ? [[path, `${blobs[index].bytes}`]] : [])))
  }

  /** The entities of `mem` whose text or anchors differ between `textsBefore` and `textsAfter`. */
  private listChangedEntities(mem: string, textsBefore: Map<string, string>, textsAfter: Map<string, string>) {
    const anchorsPath = this.destination.layout.listCoreFiles(mem).find((path) => path.endsWith(ANCHORS_FILE)) as string
    const directory = anchorsPath.slice(0, -ANCHORS_FILE.length)
    const anchorMaps = [textsBefore, textsAfter].map((texts) =>
      toJsonObject(parseJsonObject(anchorsPath, texts.get(anchorsPath)).entities),
    )
    const fileIds = [...textsBefore.keys(), ...textsAfter.keys()].flatMap((path) => this.findEntityId(path) ?? [])
    const ids = [...new Set([...fileIds, ...listKeys(anchorMaps)])].filter((id) => id.startsWith(`${mem}--`))
    return ids.flatMap((id) => {
      const path = `${directory}${id.slice(`${mem}--`.length)}.md`
      const anchors = anchorMaps.map((anchorMap) => toArray(anchorMap[id]))
      const isChanged = textsBefore.get(path) !== textsAfter.get(path) || !isDeepStrictEqual(anchors[0], anchors[1])
      return isChanged ? { id, path, artifacts: anchors.flat().map((row) => String(toJsonObject(row).artifact)) } : []
    })
  }

  private findEntityId(path: string): string | undefined {
    const { mem, file = '' } = this.destination.layout.findMemFile(path) ?? {}
    return isEntityFile(file) ? `${mem}--${file.slice(0, -'.md'.length)}` : undefined
  }

  private async stripTree(tree: string, paths: string[], texts: Map<string, string>, configs: Map<string, string>) {
    const { remote } = this.destination
    const deletions: string[] = []
    const files: FileContents = {}
    for (const path of paths) {
      const text = texts.get(path)
      if (text === undefined) continue
      if (this.removedEntities.has(this.findEntityId(path) ?? '')) {
        deletions.push(`0 ${'0'.repeat(tree.length)}\t${path}`)
        continue
      }
      const strippedText = await this.stripFile(path, text, configs.get(path))
      if (strippedText !== text) files[path] = Buffer.from(strippedText)
    }
    return editTree(remote, tree, [...deletions, ...(await storeFiles(remote, files))])
  }

  private async stripFile(path: string, text: string, pinnedConfig: string | undefined): Promise<string> {
    const file = this.destination.layout.findMemFile(path)?.file
    if (file === CHANGELOG_FILE) {
      const hasRemovedReference = createWordMatcher([...this.removedEntities])
      return text.replace(/^.+\r?\n?/gm, (line) =>
        hasRemovedReference(line) || this.hasRemovedPathReference(line) ? '' : line,
      )
    }
    if (!path.endsWith('.json')) return text
    const document = parseJsonObject(path, text)
    const strippedDocument = { ...document }
    if (file === ANCHORS_FILE) {
      strippedDocument.entities = filterKeys(toJsonObject(document.entities), (id) => !this.removedEntities.has(id))
    } else if (file === CONFIG_FILE && document.syncState) {
      const baselines = {
        ...toJsonObject(document.syncState),
        ...toJsonObject(parseJsonObject(path, pinnedConfig).syncState),
      }
      // The base's own baseline is not mapped: the merge would treat that as a change by the base, which wins.
      const baseConfig = parseJsonObject(path, (await this.readTexts(this.baseTip, [path])).get(path))
      for (const [key, baseline] of Object.entries(baselines)) {
        if (baseline !== toJsonObject(baseConfig.syncState)[key]) baselines[key] = await this.mapBaseline(`${baseline}`)
      }
      strippedDocument.syncState = baselines
    } else if (!file) Object.assign(strippedDocument, this.stripAdvanceStore(document))
    return isDeepStrictEqual(strippedDocument, document)
      ? text
      : `${JSON.stringify(strippedDocument, null, 2)}${file ? '\n' : ''}`
  }

  private stripAdvanceStore(store: JsonObject): JsonObject {
    const isDropped = (artifact: unknown) => this.droppedFiles.some(createArtifactMatcher([String(artifact)]))
    const isReopened = createArtifactMatcher([...this.reopenedArtifacts])
    const stripField = (name: string, fieldValue: JsonObject) => {
      if (name === 'frozen_slice') {
        return Object.fromEntries(
          Object.entries(fieldValue).map(([kind, paths]) => [kind, toArray(paths).filter((path) => !isDropped(path))]),
        )
      }
      const isRemoved = (key: string) =>
        isDropped(key) || this.removedEntities.has(key) || (name === 'dispositions' && isReopened(key))
      return filterKeys(fieldValue, (key) => !isRemoved(key))
    }
    const objectFields = Object.entries(store).filter(([, value]) => value === toJsonObject(value))
    return Object.fromEntries(
      objectFields.map(([name, fieldValue]) => [name, stripField(name, toJsonObject(fieldValue))]),
    )
  }

  /** Maps a dropped commit to the base's commit with the same tree, else their merge base, else the base's root. */
  private async mapBaseline(baseline: string): Promise<string> {
    if (!isCommitId(baseline) || !this.droppedCommits.includes(baseline)) return baseline
    const { remote } = this.destination
    const baselineTree = await resolveTree(remote, baseline)
    const commits = await listCommitTrees(remote, [this.baseTip, `^${baseline}`])
    const sameTreeCommit = commits.find(([tree]) => tree === baselineTree)?.[1]
    return sameTreeCommit ?? (await remote.findMergeBase(this.baseTip, baseline)) ?? commits.at(-1)?.[1] ?? this.baseTip
  }

  /** Keeps the subject and the loop's trailers. A receipt's other lines name entities, and quote the agent. */
  private filterMessage(message: string, hasRemovals: boolean): string {
    const [subject, ...lines] = message.trimEnd().split('\n')
    const trailers = lines.filter((line) => line.startsWith('Memstead-'))
    if (hasRemovals) return [subject, '', REMOVAL_NOTICE, '', ...trailers].join('\n')
    const shortIds = [...this.droppedCommits, ...this.unavailableCommits].map((commit) =>
      commit.slice(0, SHORT_ID_LENGTH),
    )
    const hasRemovedReference = createWordMatcher([...this.removedEntities, ...shortIds])
    const shouldKeepLine = (line: string) =>
      trailers.includes(line) || !(hasRemovedReference(line) || this.hasRemovedPathReference(line))
    return [subject, ...lines.filter(shouldKeepLine)].join('\n')
  }
}
