// Finds a workspace, and reads its list of mems and its bindings.

import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import * as z from 'zod/mini'
import { type Diagnostic, getErrorMessage, UserError } from '../util/errors.js'
import { isDirectory, readFileWithLimit } from '../util/files.js'
import { parseJson } from '../util/json.js'
import { findAncestorDirectory, resolveRealPath } from '../util/paths.js'
import { type Binding, type InvalidBinding, readBindings } from './binding.js'

export const WORKSPACE_FILE = '.memstead/workspace.toml'
export const MOUNTS_FILE = '.memstead/state/mounts.json'
const WORKSPACE_FORMAT = 'memstead-git-branch-2'

const mountSchema = z.object({
  mem: z.string(),
  capability: z.string(),
  storage: z.discriminatedUnion('type', [
    z.object({ type: z.literal('folder'), path: z.string() }),
    z.object({ type: z.literal('git-branch'), gitdir: z.string(), branch: z.string() }),
    z.object({ type: z.enum(['archive', 'cached-archive', 'in-memory']), path: z.optional(z.string()) }),
  ]),
})

const mountsSchema = z.object({
  format: z.enum(
    ['memstead-mounts-3', 'memstead-mounts-4'],
    'expected "memstead-mounts-3" or "-4"; a newer format needs a newer memstead-loop',
  ),
  mounts: z._default(z.array(mountSchema), []),
})

export type Mount = z.infer<typeof mountSchema>

export interface Workspace {
  root: string
  mounts: Mount[]
  bindings: Binding[]
  invalidBindings: InvalidBinding[]
  /** Warnings about bindings, such as a misspelt key, which the engine would ignore. */
  diagnostics: Diagnostic[]
}

/** The nearest workspace at or above `start`, as the engine finds it. */
export function findWorkspace(startPath: string): string {
  const startDirectory = resolve(startPath)
  const root =
    isDirectory(startDirectory) &&
    findAncestorDirectory(startDirectory, (directory) => existsSync(join(directory, WORKSPACE_FILE)))
  if (root) return resolveRealPath(root)
  const cause = isDirectory(startDirectory)
    ? `No ${WORKSPACE_FILE} in or above ${startDirectory}`
    : `The workspace ${startDirectory} is not a directory`
  throw new UserError(
    `${cause}. Check out the repository first, set "workspace" to the directory that holds .memstead, ` +
      'or make one: memstead-loop init',
  )
}

function readSettings(root: string) {
  const text = new TextDecoder().decode(readFileWithLimit(root, WORKSPACE_FILE, 1))
  try {
    return parseToml(text)
  } catch (error) {
    const [cause] = getErrorMessage(error).split('\n')
    throw new UserError(`${WORKSPACE_FILE} is not valid TOML (${cause}).`, 'Correct it, or restore it from git.')
  }
}

export function readWorkspace(root: string): Workspace {
  const { format } = readSettings(root)
  if (format !== WORKSPACE_FORMAT) {
    throw new UserError(
      `${WORKSPACE_FILE} has ${format ? `the format "${format}"` : 'no format line'}, and this release reads only ` +
        `"${WORKSPACE_FORMAT}". Update memstead-loop if a newer engine wrote it; else restore it from git.`,
    )
  }
  const mountsBytes = readFileWithLimit(root, MOUNTS_FILE, 16)
  const readResults = readBindings(root)
  const declaredBindings = readResults.map(({ binding }) => binding)
  return {
    root,
    mounts: mountsBytes ? parseJson(MOUNTS_FILE, mountsBytes, mountsSchema).mounts : [],
    bindings: declaredBindings.filter((binding): binding is Binding => 'operations' in binding),
    invalidBindings: declaredBindings.filter((binding): binding is InvalidBinding => !('operations' in binding)),
    diagnostics: readResults.flatMap(({ diagnostics }) => diagnostics),
  }
}

export const listBindingIds = ({ bindings, invalidBindings }: Workspace): string[] =>
  [...bindings, ...invalidBindings].map(({ id }) => id)

export const listMemBindingIds = ({ bindings }: Workspace, mem: string): string[] =>
  bindings.filter(({ destination_mem }) => destination_mem === mem).map(({ id }) => id)

export function getMount({ mounts }: Workspace, mem: string): Mount {
  const mount = mounts.find((candidate) => candidate.mem === mem)
  if (mount) return mount
  const memList =
    mounts
      .slice(0, 10)
      .map((candidate) => `"${candidate.mem}"`)
      .join(', ') + (mounts.length > 10 ? ' and more' : '')
  throw new UserError(
    `The mem "${mem}" is not in ${MOUNTS_FILE}, which lists ${memList || 'none'}. Create it, or correct the name.`,
  )
}
