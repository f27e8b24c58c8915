// Fills a brief with files and their entities, until it is full.

import { type Advance, getPartKey } from '../memstead/advance.js'
import { hashText } from '../memstead/hash.js'
import { FILE_OVERHEAD_BYTES, MAX_BRIEF_CONTENT_BYTES, MAX_BRIEF_FILES, PREVIEW_BYTES } from '../status/brief-size.js'
import { appendToGroup } from '../util/collections.js'
import { formatTruncatedList } from '../util/text.js'
import { type BriefFile, readBriefFileText } from './file-text.js'

/** The size limit for one file's entities. The rest go into a separate file in the task directory. */
const MAX_ENTITY_BYTES = 24_000

const getByteLength = (text: string) => Buffer.byteLength(text)
const quoteString = (text: string) => JSON.stringify(text)

/** Wraps text in tags that mark it as data. They hold the run's id, so no file can contain the closing tag. */
export const wrapInDataTags = (runId: string, text: string): string =>
  `<data-${runId}>\n${text.replace(/\n$/, '')}\n</data-${runId}>`

/** The end offset of at most `maxBytes` from `start`: a line boundary if possible, and else a character boundary. */
function findSplitOffset(bytes: Buffer, start: number, maxBytes: number): number {
  let end = start + maxBytes
  if (end >= bytes.length) return bytes.length
  const lineEnd = bytes.lastIndexOf('\n', end - 1) + 1
  if (lineEnd > start + maxBytes / 2) return lineEnd
  while (((bytes[end] as number) & 0xc0) === 0x80) end--
  return end
}

export class BriefFiles {
  readonly assignedFiles: BriefFile[] = []
  readonly sections: string[] = []
  /** The sections of the entities that exceed MAX_ENTITY_BYTES. */
  readonly overflowSections: string[] = []
  private renderedEntityIds = new Set<string>()
  private remainingBytes = MAX_BRIEF_CONTENT_BYTES

  constructor(
    private readonly root: string,
    private readonly runId: string,
    private readonly entities: Map<string, string>,
    private readonly advance: Advance,
  ) {}

  /** Adds as many of `files` as fit, in order, and returns their count. */
  async addInOrder(files: BriefFile[]): Promise<number> {
    for (const [index, file] of files.entries()) if (!(await this.addFile(file))) return index
    return files.length
  }

  /** Adds `files` in order, but an entity's files together or not at all, unless they alone exceed a brief. */
  async addByEntity(files: BriefFile[]): Promise<void> {
    const groups = new Map<string, BriefFile[]>()
    for (const file of files) appendToGroup(groups, file.entities[0] ?? `\0${file.path}`, file)
    for (const group of groups.values()) {
      const fileCount = this.assignedFiles.length
      const overflowCount = this.overflowSections.length
      if ((await this.addInOrder(group)) === group.length) continue
      if (fileCount > 0)
        [this.assignedFiles.length, this.sections.length, this.overflowSections.length] = [
          fileCount,
          fileCount,
          overflowCount,
        ]
      return
    }
  }

  private renderEntities(ids: string[]) {
    const inlineSections: string[] = []
    const overflowSections: string[] = []
    let totalBytes = 0
    for (const id of ids.filter((entityId) => !this.renderedEntityIds.has(entityId))) {
      const text = this.entities.get(id) as string
      const undatedText = text.replace(/^(created_date|last_modified): .*\r?\n/gm, '')
      const section = `### Entity ${quoteString(id)}, expected_hash ${hashText(text)}\n${wrapInDataTags(this.runId, undatedText)}`
      totalBytes += getByteLength(section) + 2
      ;(totalBytes <= MAX_ENTITY_BYTES ? inlineSections : overflowSections).push(section)
    }
    return { inlineSections, overflowSections }
  }

  private async addFile(file: BriefFile): Promise<boolean> {
    if (this.assignedFiles.length >= MAX_BRIEF_FILES) return false
    const { path, from, how: changeKind, entities } = file
    const { inlineSections, overflowSections } = this.renderEntities(entities)
    const truncationSuffix = entities.length > 10 ? `, and ${entities.length - 10} more` : ''
    const heading = [
      `### File ${quoteString(path)}: ${changeKind}${from ? ` from ${quoteString(from)}` : ''}`,
      entities.length > 0 ? `Entities: ${entities.slice(0, 10).map(quoteString).join(', ')}${truncationSuffix}.` : [],
      file.remainingPaths?.length
        ? `Still anchored on: ${formatTruncatedList(file.remainingPaths.map(quoteString))}.`
        : [],
      /[@#]/.test(path) && changeKind !== 'deleted'
        ? 'The engine cannot anchor a path with "@" or "#", so exclude it.'
        : [],
    ].flat()
    const overheadBytes = getByteLength([...inlineSections, ...heading].join('\n\n')) + FILE_OVERHEAD_BYTES
    const { caption, text } = await readBriefFileText(this.root, file)
    const body = text === undefined ? { lines: caption } : this.renderPart(file, caption, text, overheadBytes)
    if (!body) return false
    const section = [...inlineSections, [...heading, body.lines].join('\n').trimEnd()].join('\n\n')
    if (getByteLength(section) + 2 > this.remainingBytes && this.assignedFiles.length > 0) return false

    this.remainingBytes -= getByteLength(section) + 2
    this.sections.push(section)
    this.overflowSections.push(...overflowSections)
    this.assignedFiles.push({ path, from, how: changeKind, entities, part: 'part' in body ? body.part : undefined })
    for (const id of entities) this.renderedEntityIds.add(id)
    return true
  }

  /** A text too large for a brief is split into parts. Each starts where the last accepted one ended. */
  private renderPart(
    { path, how: changeKind, entities }: BriefFile,
    caption: string,
    text: string,
    overheadBytes: number,
  ) {
    const bytes = Buffer.from(text)
    const digest = hashText(text)
    const key = getPartKey(path, changeKind === 'uncovered' ? 'file' : 'change')
    const [, readBytes, readDigest] = /^read (\d+) bytes of (\w+)$/.exec(this.advance.dispositions[key] ?? '') ?? []
    const start = readDigest === digest ? Number(readBytes) : 0
    if (start === 0 && overheadBytes + bytes.length <= MAX_BRIEF_CONTENT_BYTES)
      return { lines: `${caption}:\n${wrapInDataTags(this.runId, text)}`, part: readBytes ? { key } : undefined }

    const maxBytes = start === 0 && entities.length === 0 ? PREVIEW_BYTES : this.remainingBytes - overheadBytes
    if (maxBytes < Math.min(PREVIEW_BYTES, bytes.length - start)) return undefined
    const end = findSplitOffset(bytes, start, maxBytes)
    const nextDisposition = end < bytes.length ? `read ${end} bytes of ${digest}` : undefined
    const partInstruction = nextDisposition
      ? `Judge this part and accept the file. Later runs get the rest${entities.length > 0 ? '' : '. If it is generated or plain data, give it no anchor, and exclude it'}`
      : 'This is the last part'
    const lines = `${caption}, bytes ${start} to ${end} of ${bytes.length}. ${partInstruction}:\n${wrapInDataTags(this.runId, bytes.toString('utf8', start, end))}`
    return { lines, part: { key, next: nextDisposition } }
  }
}
