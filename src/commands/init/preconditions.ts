// Resolves `init`'s paths and validates its preconditions, before anything is written.

import { existsSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { findRepository } from '../../git/environment.js'
import { listCheckoutFiles } from '../../git/files.js'
import { Repository } from '../../git/repository.js'
import { WORKSPACE_FILE, type Workspace } from '../../memstead/workspace.js'
import { UserError } from '../../util/errors.js'
import { isDirectory, readFileWithLimit } from '../../util/files.js'
import { findAncestorDirectory } from '../../util/paths.js'
import { formatTruncatedList } from '../../util/text.js'
import { WORKFLOW_FILE, WORKFLOW_HEADER } from './workflow.js'

/** The first name that does not exist as a path becomes the new mem's name and directory. */
const MEM_NAMES = ['kb', 'knowledge', 'memstead-kb']

export async function requireRepositoryRoot(directory: string): Promise<string> {
  if (!isDirectory(directory))
    throw new UserError(`--workspace is ${directory}, which is not a directory. Create it, or correct the name.`)
  const repositoryRoot = findRepository(directory)
  if (!repositoryRoot)
    throw new UserError(`${directory} is in no git repository. Run init in a clone of yours, or start one: git init`)
  await Repository.open(repositoryRoot, 'HEAD')
  return repositoryRoot
}

/** Returns the root of the workspace that contains `directory`, or else the directory to create one in. */
export async function selectWorkspaceRoot(
  repositoryRoot: string,
  directory: string,
  isExplicit: boolean,
): Promise<string> {
  const nearestRoot = findAncestorDirectory(
    directory,
    (candidate) => candidate === repositoryRoot || existsSync(join(candidate, WORKSPACE_FILE)),
  ) as string
  if (existsSync(join(nearestRoot, WORKSPACE_FILE))) return nearestRoot
  if (isExplicit) return directory
  const files = await listCheckoutFiles(repositoryRoot, ['tracked', 'untracked'], [`*/${WORKSPACE_FILE}`])
  const workspaceRoots = files.map((file) => dirname(dirname(file)))
  if (workspaceRoots.length === 0) return repositoryRoot
  throw new UserError(
    `This repository has a workspace in ${formatTruncatedList(workspaceRoots)}. Name that with --workspace, or "--workspace ." at the top for a new one.`,
  )
}

/** The workflow that an earlier `init` wrote for this workspace, if any. Throws if another file has its path. */
export function readExistingWorkflow(repositoryRoot: string, workspace: string): string | undefined {
  const text = readFileWithLimit(repositoryRoot, WORKFLOW_FILE, 1)?.toString()
  if (text === undefined) return undefined
  const workspaceInputs = [...text.matchAll(/^ +workspace: *["']?(.*?)["']?\s*$/gm)].map(([, input = '']) =>
    posix.join(input, '.'),
  )
  const isGenerated = text.includes(WORKFLOW_HEADER)
  if (isGenerated && (workspaceInputs.length > 0 ? workspaceInputs : ['.']).includes(workspace || '.')) return text
  const reason = isGenerated ? 'it runs another workspace' : 'init did not write it'
  throw new UserError(`${WORKFLOW_FILE} exists, and ${reason}. Rename or delete it, and run init again.`)
}

export function assertWorkspaceSupported({ mounts, bindings, invalidBindings: broken }: Workspace): void {
  if (broken[0]) throw new UserError(broken[0].errorMessage)
  if (mounts.some(({ storage }) => storage.type === 'git-branch')) {
    throw new UserError(
      'This workspace keeps mems in a mem-repo, which the workflow must clone. Start from examples/mem-repo.yml.',
    )
  }
  if (bindings.length === 0 && mounts.filter(({ capability }) => capability === 'write').length !== 1) {
    throw new UserError(
      'This workspace has no binding, and no one mem to bind. Add a binding with: memstead projection init',
    )
  }
}

export function chooseMemName(root: string): string {
  const name = MEM_NAMES.find((candidate) => !existsSync(join(root, candidate)))
  if (name) return name
  throw new UserError(
    `${formatTruncatedList(MEM_NAMES)} all exist. Name the mem yourself: memstead quickstart --repo . --name NAME`,
  )
}

/** An existing workflow is never changed, so this throws if one of `flags` contradicts it. */
export function assertFlagsMatchWorkflow(workflow: string, flags: Record<string, string | undefined>): void {
  const settings = [...workflow.matchAll(/^[ -]+([\w-]+): *["']?([^\s"']+)/gm)].map(
    ([, name, value]) => `${name} ${value}`,
  )
  const ignoredFlags = Object.entries(flags).filter(([name, value]) => value && !settings.includes(`${name} ${value}`))
  if (ignoredFlags.length === 0) return
  const flagList = ignoredFlags.map(([name, value]) => `"${name}: ${value}"`).join(' or ')
  throw new UserError(
    `${WORKFLOW_FILE} exists, and does not have ${flagList}. Edit it, or delete it and run init again.`,
  )
}
