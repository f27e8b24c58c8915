// Reads and validates the bindings. A binding says which sources a mem describes, and which operations keep it current.

import { join } from 'node:path'
import * as z from 'zod/mini'
import { compareText } from '../util/collections.js'
import { catchUserError, createDiagnostic, type Diagnostic, UserError } from '../util/errors.js'
import { listFiles, readFileWithLimit } from '../util/files.js'
import { compileGlob } from '../util/glob.js'
import { countSchema, parseJson, validateJson } from '../util/json.js'
import { findClosestMatch } from '../util/text.js'
import { assertValidDenies, findOverbroadDenies } from './deny-patterns.js'

const PROJECTIONS_DIRECTORY = '.memstead/projections'
const MAX_BINDINGS = 2000
const MAX_BINDING_MEGABYTES = 1

const operationShape = { trigger: z.enum(['loop', 'manual', 'on-event']), batch_size: countSchema }
const stringListSchema = z._default(z.array(z.string()), [])

const sourceSchema = z.object({
  name: z.string(),
  type: z.enum(['codebase', 'filesystem', 'git', 'graph', 'web']),
  pointer: z.string(),
  scope: z._default(z.array(z.object({ path: z.string(), mode: z.enum(['allow', 'deny']) })), []),
  change_detection: z.nullish(z.string()),
  preparation: z.nullish(z.string()),
})

export const bindingScopeSchema = z.object({
  destination_mem: z.string(),
  sources: z._default(z.array(sourceSchema), []),
  reference_mems: stringListSchema,
  deny_paths: stringListSchema,
})

const declarationSchema = z.object({
  version: z.literal(2, 'expected 2; migrate an older binding with the engine, and update memstead-loop for a newer'),
  ...bindingScopeSchema.shape,
  intent: z.nullish(z.string()),
  rules: z.optional(z.unknown()),
  prune: z.nullish(z.object({})),
  coverage_semantics: z.nullish(z.enum(['exhaustive', 'curated'])),
  operations: z.object({
    build: z.nullish(
      z.object({ mode: z.enum(['discovery', 'one-shot']), ...operationShape, post_actions: z.optional(z.unknown()) }),
    ),
    sync: z.nullish(z.object(operationShape)),
    verify: z.nullish(
      z.object({
        ...operationShape,
        adjudication_cap: z._default(countSchema, 50),
        full_resync_every: z._default(countSchema, 20),
      }),
    ),
  }),
})

export type Source = z.infer<typeof sourceSchema>
/** The part of a binding that declares what it reads and which mem it writes. */
export type BindingScope = z.infer<typeof bindingScopeSchema>
export type Binding = z.infer<typeof declarationSchema> & { id: string }

export interface InvalidBinding {
  id: string
  errorMessage: string
  /** Set if the error is in another part of the file. */
  bindingScope?: BindingScope
}

export const getBindingFilePath = (id: string): string => `${PROJECTIONS_DIRECTORY}/${id}.json`

export const isPathSource = ({ type }: Source): boolean => type !== 'graph' && type !== 'web'

/** Throws for sources that the engine accepts and then silently never runs. */
function assertUsableSources(file: string, { sources }: BindingScope): void {
  for (const source of sources) {
    const throwSourceError = (cause: string) => {
      throw new UserError(`${file}: source "${source.name}": ${cause}`)
    }
    if (sources.find(({ name }) => name === source.name) !== source)
      throwSourceError('its name is used twice. Rename one.')
    for (const { path } of source.scope) {
      if (source.type === 'web') throwSourceError('a web source takes no scope. Remove it.')
      if (source.type === 'graph' && !/^(\*|(type|id):\s*\S.*)$/.test(path.trim())) {
        throwSourceError(`"${path}" does not select entities. Write *, type:<type> or id:<glob>.`)
      }
      const matcher = isPathSource(source) && catchUserError(() => compileGlob(path))
      if (matcher instanceof UserError) throwSourceError(matcher.message)
    }
  }
}

/** The engine ignores unknown keys, so a misspelt one quietly changes what runs. */
function findMisspeltKeys(file: string, json: unknown): Diagnostic[] {
  const { sources = [], operations } = json as { sources?: object[]; operations: object }
  const objectsWithShapes: [object, object][] = [
    [json as object, declarationSchema.shape],
    [operations, declarationSchema.shape.operations.shape],
    ...sources.map((source): [object, object] => [source, sourceSchema.shape]),
  ]
  return objectsWithShapes.flatMap(([actualObject, expectedShape]) =>
    Object.keys(actualObject).flatMap((key) => {
      const suggestedKey = key in expectedShape ? undefined : findClosestMatch(key, Object.keys(expectedShape))
      if (!suggestedKey) return []
      // The files that the key lists would go to an agent before anyone reads a warning.
      const level = suggestedKey === 'deny_paths' ? 'error' : 'warning'
      return createDiagnostic(level, `${file}: "${key}" is ignored. Did you mean "${suggestedKey}"?`)
    }),
  )
}

interface BindingReadResult {
  binding: Binding | InvalidBinding
  diagnostics: Diagnostic[]
}

function readBinding(root: string, id: string): BindingReadResult {
  const file = getBindingFilePath(id)
  const createErrorResult = ({ message }: UserError, bindingScope?: BindingScope) => ({
    binding: { id, errorMessage: message, bindingScope },
    diagnostics: [],
  })
  const json = catchUserError(() =>
    parseJson(file, readFileWithLimit(root, file, MAX_BINDING_MEGABYTES) ?? Buffer.of(), z.unknown()),
  )
  if (json instanceof UserError) return createErrorResult(json)
  const declaration = catchUserError(() => validateJson(file, json, declarationSchema))
  const bindingScope = declaration instanceof UserError ? bindingScopeSchema.safeParse(json).data : declaration
  const sourceError = bindingScope && catchUserError(() => assertUsableSources(file, bindingScope))
  if (sourceError instanceof UserError) return createErrorResult(sourceError)
  if (/[:\\]/.test(id)) {
    return createErrorResult(
      new UserError(`${file}: the engine never runs an id with ":" or "\\". Rename the file.`),
      bindingScope,
    )
  }
  if (declaration instanceof UserError) return createErrorResult(declaration, bindingScope)
  const { deny_paths } = declaration
  const denyError = catchUserError(() => assertValidDenies(deny_paths))
  if (denyError instanceof UserError)
    return createErrorResult(new UserError(`${file}: deny_paths: ${denyError.message}`), bindingScope)
  const misspeltKeys = findMisspeltKeys(file, json)
  const keyError = misspeltKeys.find(({ level }) => level === 'error')
  if (keyError) return createErrorResult(new UserError(keyError.message), bindingScope)
  const warnings = findOverbroadDenies(root, deny_paths).map((message) =>
    createDiagnostic('warning', `${file}: ${message}`),
  )
  return { binding: { ...declaration, id }, diagnostics: [...misspeltKeys, ...warnings] }
}

export function readBindings(root: string): BindingReadResult[] {
  const files = listFiles(join(root, PROJECTIONS_DIRECTORY)).filter(
    (path) => path.includes('/') && path.endsWith('.json'),
  )
  if (files.length > MAX_BINDINGS) {
    throw new UserError(
      `${PROJECTIONS_DIRECTORY} holds ${files.length} bindings; the limit is ${MAX_BINDINGS}. Split the workspace.`,
    )
  }
  const ids = files.map((path) => path.slice(0, -'.json'.length)).sort(compareText)
  return ids.map((id) => readBinding(root, id))
}

export const getCoverageSemantics = ({ coverage_semantics, sources }: Binding) =>
  coverage_semantics ?? (sources.some(({ type }) => type === 'web') ? 'curated' : 'exhaustive')

/** A one-shot build that is configured to archive its source mem when it is done. */
export const shouldArchiveSource = ({ operations: { build } }: Binding): boolean =>
  build?.mode === 'one-shot' && (build.post_actions as { archive_source?: unknown } | null)?.archive_source === true

/** The mems that a binding reads, each under its name in baseline keys. A mem is never its own source. */
export function listSourceMems({
  sources,
  reference_mems,
  destination_mem,
}: BindingScope): { name: string; mem: string }[] {
  const graphSources = sources.filter(
    ({ type, scope }) => type === 'graph' && scope.some(({ mode }) => mode === 'allow'),
  )
  return [
    ...graphSources.map(({ name, pointer }) => ({ name, mem: pointer })),
    ...reference_mems.map((mem) => ({ name: mem, mem })),
  ].filter(({ mem }) => mem !== destination_mem)
}
