// `memstead-loop init`: sets up the loop in a repository. It commits nothing, and rolls back on failure.

import { appendFileSync, cpSync, existsSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { listCheckoutFiles, listIgnoredPaths, listStatusPaths, readAttribute } from '../../git/files.js'
import { getAdvanceStorePath, readAdvance } from '../../memstead/advance.js'
import { getBindingFilePath } from '../../memstead/binding.js'
import type { Engine } from '../../memstead/engine.js'
import { locateMems } from '../../memstead/mem-locations.js'
import { CHANGELOG_FILE, CONFIG_FILE, getMaxMegabytes } from '../../memstead/mems.js'
import { CACHE_DIRECTORY } from '../../memstead/state-directories.js'
import { MOUNTS_FILE, readWorkspace, WORKSPACE_FILE, type Workspace } from '../../memstead/workspace.js'
import type { Page } from '../../report/page.js'
import type { LoopReport } from '../../report/report.js'
import { findDownloadedEngine, openEngine } from '../../runtime/engine.js'
import type { StepOptions } from '../../runtime/options.js'
import type { Host } from '../../runtime/step-context.js'
import { systemClock } from '../../util/clock.js'
import { createDiagnostic, formatError, UserError } from '../../util/errors.js'
import { readFileWithLimit, writeFileAtomically } from '../../util/files.js'
import { findAncestorDirectory, getRelativePath, isAtOrUnder, resolveRealPath } from '../../util/paths.js'
import { installCancelHandlers, isCancelled } from '../../util/processes.js'
import { createTemporaryDirectory } from '../../util/temporary-directory.js'
import { formatTruncatedList } from '../../util/text.js'
import { runCommand } from '../execute.js'
import { prepareBindings } from './bindings.js'
import { describeInit } from './page.js'
import {
  assertFlagsMatchWorkflow,
  assertWorkspaceSupported,
  chooseMemName,
  readExistingWorkflow,
  requireRepositoryRoot,
  selectWorkspaceRoot,
} from './preconditions.js'
import type { InitResult } from './result.js'
import { DEFAULT_ACTION, renderWorkflow, WORKFLOW_FILE } from './workflow.js'

const ATTRIBUTES_FILE = '.gitattributes'
/** Every write to a mem adds a line to its changelog, so without this any two branches would conflict there. */
const MERGE_RULE = `**/${CHANGELOG_FILE} merge=union`

/** The flags from the command line, with no defaults. */
export interface InitFlags {
  uses?: string
  agent?: string
  publish?: string
  workspace?: string
}

/** Restores `paths` from backups if `action` throws or is cancelled. */
async function withRollback<T>(paths: string[], action: () => Promise<T>): Promise<T> {
  const backups = paths.map((path) => {
    if (!existsSync(path))
      return { path: findAncestorDirectory(path, (candidate) => existsSync(dirname(candidate))) as string }
    const backupPath = join(createTemporaryDirectory(), 'copy')
    cpSync(resolveRealPath(path), backupPath, { recursive: true, verbatimSymlinks: true })
    return { path: resolveRealPath(path), backupPath }
  })
  installCancelHandlers()
  try {
    const result = await action()
    if (isCancelled()) throw new UserError('Cancelled.')
    return result
  } catch (error) {
    for (const { path, backupPath } of backups) {
      if (existsSync(path)) rmSync(path, { recursive: true })
      if (backupPath) cpSync(backupPath, path, { recursive: true, verbatimSymlinks: true })
    }
    throw error
  }
}

/** Returns whether the rule was missing. */
async function addMergeRule(repositoryRoot: string, changelogs: string[]): Promise<boolean> {
  if (!(await readAttribute(repositoryRoot, 'merge', changelogs)).includes('unspecified')) return false
  const text = `${readFileWithLimit(repositoryRoot, ATTRIBUTES_FILE, 16) ?? ''}`
  const lineEnding = text.includes('\r\n') ? '\r\n' : '\n'
  appendFileSync(
    join(repositoryRoot, ATTRIBUTES_FILE),
    (/(^|\n)$/.test(text) ? '' : lineEnding) + MERGE_RULE + lineEnding,
  )
  return true
}

/** A runner has only what is committed. */
async function assertNotIgnored(repositoryRoot: string, paths: string[]): Promise<void> {
  const ignoredPaths = await listIgnoredPaths(repositoryRoot, paths)
  if (ignoredPaths.length === 0) return
  throw new UserError(
    `git ignores ${formatTruncatedList(ignoredPaths)}, which the workflow needs. "git check-ignore -v FILE" shows the rule to remove.`,
  )
}

/** A mem at the workspace root shares it with other files, so this lists only those that its changelog names. */
async function listUncommittedEntities(root: string): Promise<string[]> {
  const changelog = `${readFileWithLimit(root, CHANGELOG_FILE, getMaxMegabytes(CHANGELOG_FILE)) ?? ''}`
  const files = await listCheckoutFiles(root, ['modified', 'untracked'], ['*.md'])
  return files
    .filter((file) => changelog.includes(`--${file.slice(0, -'.md'.length)}"`))
    .map((file) => join(root, file))
}

async function filterUncommittedPaths(repositoryRoot: string, paths: string[], ...flags: string[]): Promise<string[]> {
  if (paths.length === 0) return []
  const pathspecs = paths.map((path) => `:(literal)${getRelativePath(repositoryRoot, path)}`)
  const changedPaths = await listStatusPaths(repositoryRoot, ['--untracked-files=all', ...flags, '--', ...pathspecs])
  return paths.filter((path) =>
    changedPaths.some((changedPath) => isAtOrUnder(changedPath, getRelativePath(repositoryRoot, path))),
  )
}

async function initializeWorkspace(host: Host, options: StepOptions, flags: InitFlags): Promise<InitResult> {
  const directory = resolveRealPath(resolve(options.workspace))
  const repositoryRoot = await requireRepositoryRoot(directory)
  const root = await selectWorkspaceRoot(repositoryRoot, directory, flags.workspace !== undefined)
  const existingWorkflow = readExistingWorkflow(repositoryRoot, getRelativePath(repositoryRoot, root))
  const isRerun = existingWorkflow !== undefined
  if (isRerun)
    assertFlagsMatchWorkflow(existingWorkflow, {
      uses: flags.uses,
      agent: flags.agent && options.agent,
      publish: flags.publish && options.publish,
      'memstead-version': options.engineVersion,
      'memstead-mirror': options.engineMirror,
    })
  const workflow =
    existingWorkflow ?? renderWorkflow(flags.uses ?? DEFAULT_ACTION, getRelativePath(repositoryRoot, root), options)
  const existingWorkspace = existsSync(join(root, WORKSPACE_FILE)) ? readWorkspace(root) : undefined
  if (existingWorkspace) assertWorkspaceSupported(existingWorkspace)
  const newMem = existingWorkspace ? undefined : chooseMemName(root)
  const engine = (await openEngine({ host, options, clock: systemClock, root }, [repositoryRoot])) as Engine

  const listMemDirectories = (workspace: Workspace) =>
    locateMems(workspace).folderMems.map(([, prefix]) => join(root, prefix))
  const toRepositoryPath = (...path: string[]) => getRelativePath(repositoryRoot, join(...path))
  const generatedFiles = [WORKFLOW_FILE, ATTRIBUTES_FILE].map((file) => join(repositoryRoot, file))
  const memPaths = existingWorkspace
    ? listMemDirectories(existingWorkspace).map((memDirectory) => join(memDirectory, '.memstead'))
    : [join(root, newMem as string)]
  return withRollback(
    [...generatedFiles, join(root, '.memstead'), join(root, CACHE_DIRECTORY), ...memPaths],
    async () => {
      const unboundMount =
        existingWorkspace?.bindings.length === 0 &&
        existingWorkspace.mounts.find(({ capability }) => capability === 'write')
      if (newMem) await engine.quickstart(newMem)
      if (unboundMount) await engine.addBinding(unboundMount.mem)
      const workspace = readWorkspace(root)
      const workspaceGeneratedFiles = generatedFiles
        .map((file) => getRelativePath(root, file))
        .filter((candidate) => !candidate.startsWith('../'))
      const bindings = await prepareBindings(workspace, workspaceGeneratedFiles, isRerun)

      const memDirectories = listMemDirectories(workspace).filter(
        (memDirectory) => !toRepositoryPath(memDirectory).startsWith('../'),
      )
      const hasAddedRule = await addMergeRule(
        repositoryRoot,
        memDirectories.map((memDirectory) => toRepositoryPath(memDirectory, CHANGELOG_FILE)),
      )
      if (!isRerun) writeFileAtomically(join(repositoryRoot, WORKFLOW_FILE), workflow)
      const requiredFiles = [WORKSPACE_FILE, MOUNTS_FILE, ...workspace.bindings.map(({ id }) => getBindingFilePath(id))]
      await assertNotIgnored(repositoryRoot, [
        ...generatedFiles.map((file) => toRepositoryPath(file)),
        ...requiredFiles.map((file) => toRepositoryPath(root, file)),
        ...memDirectories.map((memDirectory) => toRepositoryPath(memDirectory, CONFIG_FILE)),
      ])
      // git ignores these, and without them the runner's agent would be assigned files that a user has excluded.
      const advanceStores = workspace.bindings
        .filter(({ id }) => readAdvance(root, id).digest)
        .map(({ id }) => getAdvanceStorePath(id))
      const writtenPaths = [
        ...generatedFiles,
        join(root, '.memstead'),
        ...memDirectories.filter((memDirectory) => memDirectory !== root),
      ]
      if (memDirectories.includes(root)) writtenPaths.push(...(await listUncommittedEntities(root)))
      return {
        root,
        newMem,
        isNewlyBound: Boolean(unboundMount),
        bindings,
        skippedBindings: workspace.bindings
          .map(({ id }) => id)
          .filter((id) => !bindings.some((binding) => binding.id === id)),
        hasAddedRule,
        isRerun,
        workflow,
        pathsToAdd: await filterUncommittedPaths(repositoryRoot, writtenPaths),
        pathsToForceAdd: await filterUncommittedPaths(
          repositoryRoot,
          advanceStores.map((candidate) => join(root, candidate)),
          '--ignored',
        ),
        downloadedEnginePath: await findDownloadedEngine(),
      }
    },
  )
}

/** Every error is returned on the page. */
export async function runInit(host: Host, options: StepOptions, flags: InitFlags): Promise<Page> {
  try {
    const initResult = await initializeWorkspace(host, options, flags)
    const status = await runCommand(host, {
      options: { ...options, workspace: initResult.root, publish: 'none', dryRun: true },
    })
    return describeInit(initResult, status as LoopReport, options)
  } catch (error) {
    return {
      severity: 'bad',
      headline: 'Nothing was changed',
      diagnostics: [createDiagnostic('error', formatError(error))],
      sections: [],
    }
  }
}
