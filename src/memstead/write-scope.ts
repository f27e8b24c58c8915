// Determines which changed files a run was allowed to change.
import * as z from 'zod/mini'
import { catchUserError, UserError } from '../util/errors.js'
import { parseJson } from '../util/json.js'
import { getAdvanceStorePath, getOneShotMarkerPath } from './advance.js'
import { type Binding, listSourceMems, shouldArchiveSource } from './binding.js'
import { listLinks } from './entity-text.js'
import { stripWhitespace } from './integrity.js'
import { getEntityId } from './mem-files.js'
import { type FileChange, locateMems, type MemLocations } from './mem-locations.js'
import { CHANGELOG_FILE, CONFIG_FILE, isEntityFile, isEntityText } from './mems.js'
import { listMemBindingIds, MOUNTS_FILE, WORKSPACE_FILE, type Workspace } from './workspace.js'

/**
 * The files that a run may change: its destination mem, and the advance stores of that mem's bindings.
 */
export interface WriteScope extends MemLocations {
  mem: string
  /** The mems that the run may change: the destination, and any source that a one-shot build is to archive. */
  mems: string[]
  /** Other files that it may change, from the workspace root. */
  files: string[]
  /** Set in a shared checkout if the run writes entities only through the MCP server. Other edits are the user's. */
  isMcpOnly?: boolean
}

export function getWriteScope(workspace: Workspace, binding: Binding): WriteScope {
  const mem = binding.destination_mem
  const archivedMems = shouldArchiveSource(binding)
    ? listSourceMems({ ...binding, reference_mems: [] }).map((source) => source.mem)
    : []
  return {
    mem,
    mems: [mem, ...archivedMems],
    files: [
      ...listMemBindingIds(workspace, mem).map(getAdvanceStorePath),
      getOneShotMarkerPath(binding.id),
      ...(archivedMems.length > 0 ? [MOUNTS_FILE, WORKSPACE_FILE] : []),
    ],
    ...locateMems(workspace),
  }
}

const mcpEntrySchema = z.object({ actor: z.literal('agent'), kind: z.string(), entity: z.string() })

const LINK_PATTERN = /\[\[[^[\]]*\]\]/g

/**
 * Renaming an entity makes the engine rewrite the links to it in other mems. It re-renders each such file, so the
 * front matter, the headings and the order of the lines may change too.
 */
function isLinkRewrite({ file, before, after }: FileChange, mem: string): boolean {
  if (!isEntityFile(file) || !before || !after) return false
  const isLinkToMem = (link: string) => ['--', ':'].some((separator) => link.startsWith(`[[${mem}${separator}`))
  const extractLinks = (bytes: Buffer) => `${`${bytes}`.match(LINK_PATTERN)?.filter(isLinkToMem) ?? ''}`
  const extractProse = (bytes: Buffer) =>
    `${bytes}`
      .replace(/^\uFEFF?---\r?\n[\s\S]*?\n---/, '')
      .replace(LINK_PATTERN, (link) => (isLinkToMem(link) ? '[[]]' : link))
      .split('\n')
      .map(stripWhitespace)
      .filter((line) => line !== '' && !line.startsWith('#'))
      .sort()
      .join('\n')
  return extractLinks(before) !== extractLinks(after) && extractProse(before) === extractProse(after)
}

/** With any write to a mem, the engine adds to its changelog and records its own version in the config. */
function isEngineMetadataChange({ file, before, after }: FileChange): boolean {
  if (file === CHANGELOG_FILE) return `${after}`.startsWith(`${before ?? ''}`)
  const extractSettings = (bytes?: Buffer) => stripWhitespace(`${bytes}`).replace(/,"mutationStamp":\{[^}]*\}/, '')
  return file === CONFIG_FILE && extractSettings(before) === extractSettings(after)
}

/** Returns a function that tells whether the MCP server made an entity's change, according to the mem's changelog. */
function createMcpEditMatcher(mem: string, changes: FileChange[]): (change: FileChange) => boolean {
  const { before, after } = changes.find((change) => change.mem === mem && change.file === CHANGELOG_FILE) ?? {}
  const earlierLines = new Set(`${before ?? ''}`.split('\n'))
  const entries = `${after ?? ''}`
    .split('\n')
    .filter((line) => !earlierLines.has(line))
    .flatMap((line) => {
      const entry = catchUserError(() => parseJson('', Buffer.from(line), mcpEntrySchema))
      return entry instanceof UserError ? [] : { ...entry, entity: entry.entity.normalize() }
    })
  const editedIds = new Set(entries.map(({ entity }) => entity))
  // A rename is logged under the new id only. It also removes the old file, and rewrites the links to it.
  const newIds = new Set(entries.filter(({ kind }) => kind === 'rename').map(({ entity }) => entity))
  return ({ file = '', after: text }) =>
    editedIds.has(getEntityId(mem, file)) ||
    (newIds.size > 0 && (!text || listLinks(mem, `${text}`).some((id) => newIds.has(id))))
}

/** Those of `changes` that are inside `writeScope`. */
export function selectInScopeChanges<T extends FileChange>(writeScope: WriteScope, changes: T[]): T[] {
  const rootMem = writeScope.folderMems.find(([, prefix]) => prefix === '')?.[0]
  // A mem at the workspace root shares its directory with the sources. There, Markdown with no `type` is a source.
  const isSource = ({ mem, file, before, after }: T) =>
    mem === rootMem && file?.endsWith('.md') && !isEntityText(`${before ?? after}`)
  const linkRewrites = new Set(
    changes.filter((change) => change.mem !== writeScope.mem && isLinkRewrite(change, writeScope.mem)),
  )
  const relinkedMems = new Set([...linkRewrites].map(({ mem }) => mem))
  const isRelinkedMemMetadata = (change: T) => relinkedMems.has(change.mem) && isEngineMetadataChange(change)
  const isMcpEdit =
    writeScope.isMcpOnly &&
    writeScope.folderMems.some(([mem]) => mem === writeScope.mem) &&
    createMcpEditMatcher(writeScope.mem, changes)
  return changes.filter((change) => {
    if (isMcpEdit && change.mem === writeScope.mem && isEntityFile(change.file)) return isMcpEdit(change)
    if (change.mem === undefined) return writeScope.files.includes(change.name)
    return (
      !isSource(change) &&
      (writeScope.mems.includes(change.mem) || linkRewrites.has(change) || isRelinkedMemMetadata(change))
    )
  })
}

/**
 * New Markdown files with no front matter, such as an agent's notes.md. The engine would load each as an entity. If the
 * run also deleted such a file, the new one may be that entity under another name, so none is returned.
 */
export function findNewNonEntityFiles<T extends FileChange>(changes: T[]): T[] {
  const filesWithoutFrontMatter = changes.filter(
    ({ file, before, after }) => isEntityFile(file) && (before ?? after) && !/^\uFEFF?---\s/.test(`${before ?? after}`),
  )
  return filesWithoutFrontMatter.some(({ after }) => !after)
    ? []
    : filesWithoutFrontMatter.filter(({ before }) => !before)
}
