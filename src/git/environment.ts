// Builds the environment of every git process, and decides which repositories it trusts.

import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { UserError } from '../util/errors.js'
import { isDirectory } from '../util/files.js'
import { findAncestorDirectory } from '../util/paths.js'
import { quoteShellArgument, wrapInSingleQuotes } from '../util/text.js'

/**
 * Variables that select a repository or part of one, which git exports to hooks, and those that change the meaning of
 * a pathspec or a diff. It has all of `git rev-parse --local-env-vars` except the user's GIT_CONFIG_* settings.
 */
const REPOSITORY_VARIABLES = new Set([
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
  'GIT_ATTR_SOURCE',
  'GIT_COMMON_DIR',
  'GIT_CONFIG',
  'GIT_DIFF_OPTS',
  'GIT_DIR',
  'GIT_EXTERNAL_DIFF',
  'GIT_GLOB_PATHSPECS',
  'GIT_GRAFT_FILE',
  'GIT_ICASE_PATHSPECS',
  'GIT_IMPLICIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_INTERNAL_SUPER_PREFIX',
  'GIT_LITERAL_PATHSPECS',
  'GIT_NAMESPACE',
  'GIT_NOGLOB_PATHSPECS',
  'GIT_NO_REPLACE_OBJECTS',
  'GIT_OBJECT_DIRECTORY',
  'GIT_PREFIX',
  'GIT_QUARANTINE_PATH',
  'GIT_REPLACE_REF_BASE',
  'GIT_SHALLOW_FILE',
  'GIT_WORK_TREE',
])

/** The entries of `process.env` that a child process may inherit. Its git finds the repository from its `cwd`. */
export function listInheritedVariables(): [name: string, value: string][] {
  const variables = Object.entries(process.env as Record<string, string>)
  return variables.filter(([name]) => !REPOSITORY_VARIABLES.has(name.toUpperCase()))
}

let trustsAnyOwner = false

/**
 * From this call on, each repository that we use is a `safe.directory`. Call it only on a runner: a repository's config
 * can name programs that git runs, such as `filter.*.clean`.
 */
export function trustAnyOwner(): void {
  trustsAnyOwner = true
}

/**
 * Settings for every git that we, the engine or the agent start. They mark `repositories` as safe after
 * `trustAnyOwner`, and keep git from quoting a non-ASCII path, which the engine would then not recognise.
 */
export function buildGitEnvironment(repositories: readonly string[]): Record<string, string> {
  const safeDirectorySettings = trustsAnyOwner
    ? repositories.map((path) => `safe.directory=${path.replaceAll('\\', '/')}`)
    : []
  const settings = ['core.quotePath=false', ...safeDirectorySettings].map(wrapInSingleQuotes)
  // This is the variable behind `git -c`. The other way needs GIT_CONFIG_KEY_0, which Codex would drop as a secret.
  return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS || [], ...settings].flat().join(' ') }
}

/** The error for a repository that git refused because another user owns it. Undefined for any other `stderr`. */
export function findOwnershipError(stderr: string): UserError | undefined {
  const path = /^fatal: (?:detected dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1]
  if (path === undefined) return undefined
  return new UserError(
    `git refuses the repository ${path}, because another user owns it.`,
    trustsAnyOwner
      ? 'Such a checkout needs git 2.38 or later.'
      : `Its config can make git run programs. If you trust its owner, run: git config --global --add safe.directory ${quoteShellArgument(path)}`,
  )
}

/** In a linked worktree or a submodule, `.git` is a file that names the directory. */
export function findGitDirectory(repository: string): string {
  const gitPath = join(repository, '.git')
  return isDirectory(gitPath)
    ? gitPath
    : resolve(repository, readFileSync(gitPath, 'utf8').replace('gitdir:', '').trim())
}

export const findRepository = (startDirectory: string): string | undefined =>
  findAncestorDirectory(startDirectory, (directory) => existsSync(join(directory, '.git')))
