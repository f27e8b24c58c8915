// Reads the text that a brief shows for one file: its content or its diff, with secrets masked.

import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readObjects } from '../git/objects.js'
import type { SourceChange } from '../status/changes.js'
import { decodeText, detectEncoding } from '../util/encoding.js'
import { MEGABYTE } from '../util/files.js'
import { getRelativePath, resolveRealPath } from '../util/paths.js'
import { isCredentialFile } from '../util/secrets/credential-files.js'
import { maskSecrets, registerSecrets } from '../util/secrets/registry.js'
import type { AssignedFile } from './manifest.js'

/** A diff is shown instead of the content unless it exceeds the content's size by this many bytes. */
const DIFF_MARGIN_BYTES = 1000
const MAX_TEXT_BYTES = 16 * MEGABYTE

/** A hunk may lack the context that identifies a secret, so the whole file at the baseline is scanned too. */
async function maskHunks(hunks: string, { repository, baseline, paths }: NonNullable<BriefFile['history']>) {
  const [blob] = await readObjects(repository.root, [`${baseline}:${paths[0]}`])
  const oldText = blob ? decodeText(blob.bytes) : ''
  await registerSecrets([oldText, hunks])
  // git truncates the source line in a hunk header, which may leave a prefix of a secret.
  const maskedOldText = maskSecrets(oldText)
  return maskSecrets(hunks).replace(/^(@@ [^@]+ @@) (.*)/gm, (header, range, sourceLine) =>
    maskedOldText.includes(sourceLine) ? header : range,
  )
}

/** Returns the file's content or diff with a caption, or only a caption that says why there is no text. */
export async function readBriefFileText(
  root: string,
  { path, from, how: changeKind, history, entities, excluded }: BriefFile,
) {
  if (changeKind === 'changed entity') return { caption: 'It is an entity: read it with memstead_entity.' }
  const file = join(root, path)
  if (!existsSync(file)) return { caption: changeKind === 'stale' ? 'There is no such file.' : '' }
  const stats = lstatSync(file)
  if (!stats.isFile()) return { caption: 'It is a folder, a submodule or a link: read there what you need.' }
  if ([path, from ?? path, getRelativePath(root, resolveRealPath(file))].some(isCredentialFile))
    return { caption: 'It holds credentials, so it is not shown. Do not read it.' }
  if (excluded) return { caption: 'It is excluded, so it is not shown.' }
  if (stats.size > MAX_TEXT_BYTES) return { caption: `It is too large to show (${stats.size} bytes).` }
  const bytes = readFileSync(file)
  const content = decodeText(bytes)
  if (content.includes('\0')) return { caption: `It is binary (${stats.size} bytes), so it is not shown.` }
  await registerSecrets([content])
  // git splits lines at the byte 0x0A, so its diff of UTF-16 cannot be decoded.
  const isDiffable = detectEncoding(bytes) === 'utf-8' && entities.length > 0
  if (history && isDiffable && (await history.repository.ensureCommit(history.baseline))) {
    const hunks = await history.repository.readHunks(history.baseline, history.paths)
    if (hunks === '') return { caption: 'Its content is the same.' }
    if (Buffer.byteLength(hunks) < Buffer.byteLength(content) + DIFF_MARGIN_BYTES && !hunks.includes('\0'))
      return { caption: 'Its diff', text: await maskHunks(hunks, history) }
  }
  return content ? { caption: 'Its content', text: maskSecrets(content) } : { caption: 'It is empty.' }
}

/** A file to review. `stale` has an anchor that no longer fits, and `uncovered` has none. */
export interface BriefFile extends Pick<SourceChange, 'path' | 'from' | 'history' | 'entities' | 'excluded'> {
  how: SourceChange['how'] | 'stale' | 'changed entity' | 'uncovered'
  /** For a deleted file: the files that its entities are still anchored on. */
  remainingPaths?: string[]
  /** Set when the file is added to a brief that shows only a part of it. */
  part?: AssignedFile['part']
}
