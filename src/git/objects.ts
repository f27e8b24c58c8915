// Reads git objects, many in one process.
import { type GitOptions, readGitBytes, readGitRecords, tryRunGit } from './command.js'

export interface GitObject {
  id: string
  bytes: Buffer
}

/**
 * `cat-file` reads one name per line and strips a trailing CR, and its `-z` needs git 2.38. So each of `names` that
 * has a line break is replaced with its object id, or with '' if there is no such object.
 */
async function resolveMultilineNames(repository: string, names: string[], env: GitOptions['env']): Promise<string[]> {
  const resolvedNames = [...names]
  for (const [index, name] of names.entries()) {
    if (!/[\r\n]/.test(name)) continue
    const { ok, stdout } = await tryRunGit(repository, ['rev-parse', '--verify', '--quiet', name], { env })
    resolvedNames[index] = ok ? `${stdout}`.trim() : ''
  }
  return resolvedNames
}

/** Reads the objects `names` in one process. The result has undefined for each missing object. */
export async function readObjects(repository: string, names: string[], env?: GitOptions['env']) {
  const input = await resolveMultilineNames(repository, names, env)
  const output = await readGitBytes(repository, ['cat-file', '--batch'], { input, env })
  let offset = 0
  return names.map((): GitObject | undefined => {
    const headerEnd = output.indexOf('\n', offset)
    const [, id, size] = /^([0-9a-f]+) \w+ (\d+)$/.exec(output.toString('utf8', offset, headerEnd)) ?? []
    offset = headerEnd + 1
    if (!id) return undefined
    const bytes = output.subarray(offset, offset + Number(size))
    offset += bytes.length + 1
    return { id, bytes }
  })
}

/** 0 for an object that is missing. */
export async function readObjectSizes(repository: string, names: string[], env?: GitOptions['env']): Promise<number[]> {
  const input = await resolveMultilineNames(repository, names, env)
  const lines = await readGitRecords(repository, ['cat-file', '--batch-check=%(objectsize)'], { input, env })
  return lines.map((line) => Number(line) || 0)
}

export const isCommitId = (text: string): boolean => /^[0-9a-f]{40,64}$/.test(text)
