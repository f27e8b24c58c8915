// Defines the paths of the state files in a workspace, and converts between those files and a `State`.

import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type * as z from 'zod/mini'
import { FINDINGS_DIRECTORY, type FindingsStore, findingsSchema, getFindingsPath } from '../memstead/findings.js'
import { CACHE_DIRECTORY, ignoreStateDirectories } from '../memstead/state-directories.js'
import type { Rotations, State } from '../schedule/schemas.js'
import * as schemas from '../schedule/schemas.js'
import { createEmptyState } from '../schedule/state.js'
import { sortRecordByKey } from '../util/collections.js'
import { catchUserError, createDiagnostic, type Diagnostic, UserError } from '../util/errors.js'
import { type FileContents, listDifferingPaths, listFiles, MEGABYTE, mirrorFiles } from '../util/files.js'
import { encodeJson, parseJson, validateJson } from '../util/json.js'
import { migrateFormat1 } from './migrate.js'

/** `State.files` groups files by binding. This is its key for files that belong to no binding. */
export const NO_BINDING = ''
const INGEST_DIRECTORY = `${CACHE_DIRECTORY}/ingest`
const CURSOR_FILE = `${INGEST_DIRECTORY}/ingest-cursor.json`
const BACKOFF_FILE = `${INGEST_DIRECTORY}/ingest-backoff.json`
const RAN_ONCE_FILE = `${INGEST_DIRECTORY}/ingest-one-shot-runs.json`
export const LOOP_FILE = `${INGEST_DIRECTORY}/memstead-loop.json`
const SCHEDULER_FILES = [CURSOR_FILE, BACKOFF_FILE, RAN_ONCE_FILE, LOOP_FILE]
const MAX_STATE_MEGABYTES = 256

export const getRotationsPath = (binding: string): string => `${INGEST_DIRECTORY}/refinement/${binding}.json`

const BINDING_PATH_PATTERN =
  /^(?:\.memstead\/state\/findings|\.memstead\.cache\/ingest\/refinement)\/(.+)\.json$|\/source-cursor\/(.+)\//s

function getOwningBinding(path: string): string {
  const [, bindingFromFileName, bindingFromDirectory] = BINDING_PATH_PATTERN.exec(path) ?? []
  const binding = bindingFromFileName ?? bindingFromDirectory
  return binding?.includes('/') ? binding : NO_BINDING
}

export function readStateFiles(root: string): FileContents {
  const paths = [CACHE_DIRECTORY, FINDINGS_DIRECTORY]
    .flatMap((directory) => listFiles(join(root, directory)).map((path) => `${directory}/${path}`))
    .filter((path) => !path.endsWith('/.gitignore') && !path.endsWith('.tmp'))
  const files: FileContents = {}
  let totalBytes = 0
  for (const path of paths) {
    totalBytes += statSync(`${root}/${path}`).size
    if (totalBytes > MAX_STATE_MEGABYTES * MEGABYTE) {
      throw new UserError(
        `The state passes its limit of ${MAX_STATE_MEGABYTES} MB at ${path}. Keep large files out of ${CACHE_DIRECTORY}.`,
      )
    }
    files[path] = readFileSync(`${root}/${path}`)
  }
  return files
}

/** Makes the workspace hold exactly `state`, for the engine and the command to read. */
export function writeStateToWorkspace(root: string, state: State): void {
  ignoreStateDirectories(root)
  mirrorFiles(root, readStateFiles(root), encodeState(state))
}

const parseCache = new WeakMap<Uint8Array, unknown>()

function parseFileCached<T>(files: FileContents | undefined, path: string, schema: z.ZodMiniType<T>): T | undefined {
  const bytes = files?.[path]
  if (!bytes) return undefined
  if (!parseCache.has(bytes)) parseCache.set(bytes, parseJson(path, bytes, schema))
  return parseCache.get(bytes) as T
}

export const parseRotations = (files: FileContents | undefined, binding: string): Rotations =>
  parseFileCached(files, getRotationsPath(binding), schemas.rotationsSchema) ?? { verify_runs: 0, rotations: {} }

export const parseStoredFindings = (files: FileContents | undefined, binding: string): FindingsStore =>
  parseFileCached(files, getFindingsPath(binding), findingsSchema) ?? { batches: [] }

export const encodeRotations = ({ verify_runs, rotations }: Rotations): Uint8Array =>
  encodeJson({ verify_runs, rotations: sortRecordByKey(rotations) })

const createCorruptFileWarning = ({ cause }: UserError): Diagnostic =>
  createDiagnostic('warning', `A damaged state file was reset: ${cause}`)

/**
 * Groups state files by the binding that they belong to. A corrupt file is reported and omitted.
 */
export function groupFilesByBinding(files: FileContents): { files: State['files']; diagnostics: Diagnostic[] } {
  const filesByBinding: State['files'] = {}
  const diagnostics: Diagnostic[] = []
  for (const [path, bytes] of Object.entries(files)) {
    if (SCHEDULER_FILES.includes(path)) continue
    const owner = getOwningBinding(path)
    const parseFile =
      path === getRotationsPath(owner)
        ? parseRotations
        : path === getFindingsPath(owner)
          ? parseStoredFindings
          : undefined
    const content = catchUserError(() => parseFile?.(files, owner))
    if (content instanceof UserError) diagnostics.push(createCorruptFileWarning(content))
    else filesByBinding[owner] = Object.assign(filesByBinding[owner] ?? {}, { [path]: bytes })
  }
  return { files: filesByBinding, diagnostics }
}

/** The format of our own state file, or 0 if there is none to read. */
export function getFormatVersion(files: FileContents): number {
  const storedJson = catchUserError(() => parseFileCached(files, LOOP_FILE, schemas.formatSchema))
  return storedJson instanceof UserError ? 0 : (storedJson?.format ?? 0)
}

function decodeLoopFile(files: FileContents, filesByBinding: State['files']) {
  const storedJson = parseFileCached(files, LOOP_FILE, schemas.formatSchema)
  if (!storedJson) return undefined
  const migratedJson =
    storedJson.format === 1
      ? migrateFormat1(LOOP_FILE, storedJson, (bindingId) => parseRotations(filesByBinding[bindingId], bindingId))
      : storedJson
  return validateJson(LOOP_FILE, migratedJson, schemas.loopStateSchema)
}

export function decodeState(files: FileContents): { state: State; diagnostics: Diagnostic[] } {
  if (getFormatVersion(files) > schemas.STATE_FORMAT_VERSION) {
    throw new UserError(
      `${LOOP_FILE} has format ${getFormatVersion(files)}, from a newer memstead-loop; this release reads up to format ` +
        `${schemas.STATE_FORMAT_VERSION}. It was left as it is. Use the newer release in every workflow.`,
    )
  }
  const { files: filesByBinding, diagnostics } = groupFilesByBinding(files)
  const loopState = catchUserError(() => decodeLoopFile(files, filesByBinding))
  const cursor = catchUserError(() => parseFileCached(files, CURSOR_FILE, schemas.cursorSchema))
  const backoff = catchUserError(() => parseFileCached(files, BACKOFF_FILE, schemas.backoffSchema))
  const ranOnce = catchUserError(() => parseFileCached(files, RAN_ONCE_FILE, schemas.ranOnceSchema))
  const discardError = <T>(value: T | UserError) => (value instanceof UserError ? undefined : value)
  const state = {
    ...createEmptyState(),
    ...discardError(loopState),
    cursor: discardError(cursor) ?? {},
    // Older engines scheduled only builds, and their keys have no `#operation`. Those keys are dropped.
    backoff: Object.fromEntries(Object.entries(discardError(backoff) ?? {}).filter(([key]) => key.includes('#'))),
    ranOnce: discardError(ranOnce) ?? {},
    files: filesByBinding,
  }
  const parseErrors = [loopState, cursor, backoff, ranOnce].filter((parseResult) => parseResult instanceof UserError)
  return { state, diagnostics: [...parseErrors.map(createCorruptFileWarning), ...diagnostics] }
}

export function encodeState({ cursor, backoff, ranOnce, files, ...loopState }: State): FileContents {
  const serializeJson = (value: unknown) => Buffer.from(JSON.stringify(value))
  return Object.assign({}, ...Object.values(files), {
    [CURSOR_FILE]: serializeJson(cursor),
    [BACKOFF_FILE]: serializeJson(sortRecordByKey(backoff)),
    [RAN_ONCE_FILE]: serializeJson(sortRecordByKey(ranOnce)),
    [LOOP_FILE]: serializeJson({ format: schemas.STATE_FORMAT_VERSION, ...loopState }),
  })
}

export const isSameState = (a: State, b: State): boolean =>
  a === b || listDifferingPaths(encodeState(a), encodeState(b)).length === 0
