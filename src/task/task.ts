// Prepares a run's task, which is its changes, findings and batch, and writes the files that tell an agent about it.

import { join } from 'node:path'
import type { Changes } from '../git/changes.js'
import { AnchorIndex } from '../memstead/anchor-index.js'
import { type Anchor, getAnchorIdentity, isHashedAnchor, isPathAnchor, readAnchors } from '../memstead/anchors.js'
import type { HashlessAnchors } from '../memstead/edit-anchors.js'
import { getRunDirectory, type StepContext } from '../runtime/step-context.js'
import { getNextVerifyWindows } from '../schedule/rotation.js'
import { describeLostBaseline, listChanges, listSourceFiles } from '../sources/baselines.js'
import { assertEffectiveDenies } from '../sources/ineffective-denies.js'
import { UNKNOWN_DIGEST } from '../sources/tracker.js'
import { parseRotations } from '../state/layout.js'
import { listPendingChanges } from '../status/backlog.js'
import { getSourceStatuses } from '../status/binding-status.js'
import { isAutomaticallyExcluded } from '../status/exclusions.js'
import {
  createUnavailableWarnings,
  describeUnavailableFiles,
  listUnavailableFiles,
  type UnavailableFiles,
} from '../status/unavailable-files.js'
import { sortUniqueStrings } from '../util/collections.js'
import { UserError } from '../util/errors.js'
import { writeFileAtomically } from '../util/files.js'
import { maskTaskFiles, renderBrief, renderVerifyBrief, type Task } from './brief.js'
import { describeEntityTypes, readGuidance } from './brief-context.js'
import { addCliToPath, getManifestPath } from './manifest.js'
import type { PreparedTask, TaskInput } from './prepared-run.js'
import { selectTaskFiles } from './select-files.js'

/** Writes the task and its brief into `directory`, and returns the variables that tell a command about them. */
export function writeTask(directory: string, task: Task, texts?: Record<string, string>) {
  const briefFile = join(directory, 'brief.md')
  const taskFile = join(directory, 'task.json')
  writeFileAtomically(taskFile, `${JSON.stringify(task, null, 2)}\n`)
  for (const [name, text] of Object.entries(texts ?? { 'brief.md': renderVerifyBrief(undefined, task, taskFile) })) {
    writeFileAtomically(join(directory, name), text)
  }
  return {
    MEMSTEAD_BINDING: task.binding,
    MEMSTEAD_OPERATION: task.operation,
    MEMSTEAD_BRIEF_FILE: briefFile,
    MEMSTEAD_TASK_FILE: taskFile,
  }
}

async function writeMaskedTask(directory: string, task: Task, texts: Record<string, string>) {
  const maskedFiles = await maskTaskFiles(task, texts)
  return writeTask(directory, maskedFiles.task, maskedFiles.texts)
}

/** A script reads every file that its task lists, so the task lists none that may not be assigned to a run. */
function filterAssignableFiles(paths: string[], unavailableFiles: UnavailableFiles): string[] {
  return paths.filter((path) => !unavailableFiles.has(path) && !isAutomaticallyExcluded(path))
}

function filterAssignableChanges({ added, modified, deleted }: Changes, unavailableFiles: UnavailableFiles): Changes {
  return {
    added: filterAssignableFiles(added, unavailableFiles),
    modified: filterAssignableFiles(modified, unavailableFiles),
    deleted: filterAssignableFiles(deleted, unavailableFiles),
  }
}

/**
 * The engine's verify fills in each missing hash from the disk. For an unavailable file it would record content that is
 * in no commit, and for a file with a pending change it would hide that change.
 */
async function classifyHashlessAnchors(
  { checkout, status }: TaskInput,
  anchors: Anchor[],
  unavailableFiles: UnavailableFiles,
): Promise<HashlessAnchors | undefined> {
  const hashlessAnchors = anchors.filter((anchor) => isHashedAnchor(anchor) && !anchor.hash)
  if (hashlessAnchors.length === 0) return undefined
  const { changes } = await listPendingChanges(checkout.workspace.root, status)
  const paths = [...unavailableFiles.keys(), ...Object.values(changes).flat()]
  const anchorIndex = await AnchorIndex.read(checkout.workspace, status.binding, paths)
  const withheldIds = new Set([...anchorIndex.findByPaths(paths)].map(getAnchorIdentity))
  const isWithheld = (anchor: Anchor) => withheldIds.has(getAnchorIdentity(anchor))
  return {
    allowed: hashlessAnchors.filter((anchor) => !isWithheld(anchor)),
    withheld: hashlessAnchors.filter(isWithheld),
  }
}

async function prepareVerify(directory: string, taskInput: TaskInput): Promise<PreparedTask> {
  const { checkout, status, state, run, engine } = taskInput
  const { binding, mem } = run
  const settings = status.binding.operations.verify
  const unavailableFiles = await listUnavailableFiles(status)
  const allAnchors = await readAnchors(checkout.workspace, mem)
  const hashlessAnchors = await classifyHashlessAnchors(taskInput, allAnchors, unavailableFiles)
  if (!run.paid || !settings) return { hashlessAnchors }

  const anchors = allAnchors
    .filter((anchor) => !isPathAnchor(anchor) || status.sources.some(({ scope }) => scope?.containsAnchor(anchor)))
    .map(({ entity, artifact }) => `${entity}\u001f${artifact}`)
  const rotations = parseRotations(state.files[binding], binding)
  const { next: nextRotations, ...windows } = getNextVerifyWindows(
    rotations,
    await listSourceFiles(status),
    sortUniqueStrings(anchors),
    settings,
  )
  if (windows.batch) windows.batch.files = filterAssignableFiles(windows.batch.files, unavailableFiles)
  const changes = filterAssignableChanges(
    (await listChanges(getSourceStatuses(status, 'verify'))).changes,
    unavailableFiles,
  )
  const task: Task = { binding, operation: 'verify', mem, changes, findings: status.findings, ...windows }
  const brief = renderVerifyBrief(await engine?.readBrief(binding, 'verify'), task, join(directory, 'task.json'))
  return {
    hashlessAnchors,
    task,
    nextRotations,
    diagnostics: createUnavailableWarnings(binding, unavailableFiles),
    env: await writeMaskedTask(directory, task, { 'brief.md': brief }),
  }
}

async function prepareBuildOrSync(directory: string, taskInput: TaskInput): Promise<PreparedTask> {
  const { status, run, engine } = taskInput
  const { binding, operation, mem } = run
  const {
    changes,
    lostBaselines,
    files,
    entities,
    assignedBatch,
    manifest,
    otherWork,
    movedMems,
    unavailableFiles,
    queue,
  } = await selectTaskFiles(taskInput)
  if (!run.paid) return { manifest }

  // Selection has ruled this out, unless a file has become unavailable since.
  const isEmpty = files.assignedFiles.length + otherWork.length === 0 && !assignedBatch?.batch
  const hasWaitingFiles =
    operation === 'build' ? unavailableFiles.size > 0 : manifest.pending.some((path) => unavailableFiles.has(path))
  if (isEmpty && hasWaitingFiles) throw new UserError(describeUnavailableFiles(unavailableFiles))

  const sourceStatuses = getSourceStatuses(status, operation)
  const task: Task = {
    binding,
    operation,
    mem,
    changes: filterAssignableChanges(changes, unavailableFiles),
    findings: status.findings,
    batch: assignedBatch?.batch,
    baselines: sourceStatuses.flatMap(({ source, token }) =>
      source.token ? { source: source.name, from: token, to: source.token } : [],
    ),
    given: files.assignedFiles.map(({ part, ...file }) => ({ ...file, partial: part?.next ? true : undefined })),
  }
  const canCreateEntities =
    operation === 'build' || movedMems.length > 0 || files.assignedFiles.some((file) => file.entities.length === 0)
  const [guidance, types] = await Promise.all([
    readGuidance(engine, status.binding, operation === 'build', movedMems.length > 0),
    canCreateEntities ? describeEntityTypes(engine, mem) : '',
  ])
  const existingEntities = [...entities].map(([id, text]) => `${id}: ${/^# (.*)/m.exec(text)?.[1] ?? ''}`)
  const sourceNames = status.sources.flatMap(({ name, scope }) => (scope ? name : []))
  const isOneShot = operation === 'build' && status.binding.operations.build?.mode === 'one-shot'
  const authoring = canCreateEntities ? { types, existingEntities } : undefined
  const texts = renderBrief({
    task,
    runId: manifest.id,
    directory,
    files,
    guidance,
    authoring,
    sourceNames,
    isOneShot,
    otherWork,
  })
  writeFileAtomically(getManifestPath(directory), JSON.stringify(manifest))

  const newlyLostBaselines = lostBaselines.filter(
    ({ baselineDigest: storedBaseline }) => storedBaseline?.digest !== UNKNOWN_DIGEST,
  )
  return {
    task,
    manifest,
    env: await writeMaskedTask(directory, task, texts),
    nextRotations: assignedBatch?.next,
    hasUncovered: assignedBatch?.hasUncovered,
    // A one-shot build has only one successful run, so its batch is never split.
    queue: isOneShot ? undefined : queue,
    diagnostics: [
      ...newlyLostBaselines.map((sourceStatus) => describeLostBaseline(binding, sourceStatus)),
      ...createUnavailableWarnings(binding, unavailableFiles),
    ],
  }
}

export async function prepareTask(step: StepContext, taskInput: TaskInput): Promise<PreparedTask> {
  const { checkout, status, run } = taskInput
  await assertEffectiveDenies(checkout.sources, status.binding)
  // Installing the agent takes time, in which a person may have edited a file.
  for (const { repository } of status.sources) repository?.clearWorkTreeCache()
  const prepareOperation = run.operation === 'verify' ? prepareVerify : prepareBuildOrSync
  const preparedTask = await prepareOperation(getRunDirectory(step, run.id), taskInput)
  if (preparedTask.env) addCliToPath(step, preparedTask.env.MEMSTEAD_TASK_FILE)
  return preparedTask
}
