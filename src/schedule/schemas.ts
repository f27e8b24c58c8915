// The schemas of the stored state. An incompatible change needs a new STATE_FORMAT_VERSION and a migration.
import * as z from 'zod/mini'
import { OPERATION_KINDS } from '../memstead/operations.js'
import type { FileContents } from '../util/files.js'
import { countSchema } from '../util/json.js'

export const STATE_FORMAT_VERSION = 3

const stringSchema = z.string()
const optionalString = z.optional(stringSchema)
const optionalCount = z.optional(countSchema)
const optionalUsd = z.optional(z.number().check(z.nonnegative()))
const createRecordSchema = <T extends z.ZodMiniType>(valueSchema: T) => z.record(stringSchema, valueSchema)
const countWithDefault = z._default(countSchema, 0)

// The engine's files. As in the engine, missing fields default.

export const cursorSchema = z.object({ last: z.nullish(stringSchema) })

const backoffEntrySchema = z.object({
  skip_remaining: countWithDefault,
  skip_level: countWithDefault,
  snapshot: z._default(stringSchema, ''),
})
export const backoffSchema = createRecordSchema(backoffEntrySchema)

export const ranOnceSchema = createRecordSchema(z.boolean())

const rotationSchema = z.object({
  rotation: countWithDefault,
  cursor: countWithDefault,
  order: z._default(z.array(stringSchema), []),
})
export const rotationsSchema = z.object({
  verify_runs: countWithDefault,
  rotations: z._default(createRecordSchema(rotationSchema), {}),
})

// Our file.

/** A digest of what each source held at a baseline. `files` is kept only where git cannot tell what changed. */
const digestsSchema = createRecordSchema(
  z.object({ digest: stringSchema, files: z.optional(z.array(z.tuple([stringSchema, stringSchema]))) }),
)

/** Digests of all that a pair reads. `content` is its mem's, and `declaration` is its binding's. */
const inputDigestFields = { sources: stringSchema, content: stringSchema, declaration: stringSchema }

/** A file that failed alone. It is retried in a batch of one. */
const isolatedFileSchema = z.object({
  path: stringSchema,
  failureCount: countSchema,
  /** No run is assigned the file while it has this version. See `status/set-aside-files.ts`. */
  setAsideVersion: optionalString,
})

/** The order in which a pair's open files are assigned. See `schedule/file-queue.ts`. */
const fileQueueSchema = z.object({
  /** Oldest first. */
  order: z.array(stringSchema),
  /** The files of the last run. Those that are still open go to the end of `order`. */
  given: z.array(stringSchema),
  /** The version of the first file in `given`. */
  givenVersion: optionalString,
  /** Halves of failed batches. Each gets a run of its own. */
  retries: z.array(z.array(stringSchema)),
  isolated: z.array(isolatedFileSchema),
  /** The kind of batch on which the last run succeeded. Absent if it failed. */
  lastSuccess: z.optional(z.enum(['untried', 'retry'])),
  /** The current retry batches were merged once. Merging again would undo a bisection with several bad files. */
  wasMerged: z.optional(z.boolean()),
})

/** A pair's stored state, in addition to the engine's backoff entry. */
const pairStateSchema = z.object({
  ranAt: optionalCount,
  /** Its last run had no agent. */
  ranFree: z.optional(z.boolean()),
  /** The mem's digest when its wait began. When the mem changes, the wait ends. */
  content: optionalString,
  /** The digest of its sources at its last run. */
  sources: optionalString,
  /** Consecutive failures, and the remaining passes to wait. */
  failure: z.optional(
    z.object({ count: countSchema, wait: countSchema, declaration: stringSchema, cause: optionalString }),
  ),
  /** Consecutive runs that achieved nothing, and the inputs that the last run left. */
  fruitless: z.optional(z.object({ count: countSchema, ...inputDigestFields, findings: stringSchema })),
  /** Consecutive runs that had a backlog and did not reduce it. */
  stalled: z.optional(z.object({ count: countSchema, declaration: stringSchema })),
  /** Build: files that a finished run was assigned, and left with no anchor or exclusion. */
  declined: z.optional(z.array(stringSchema)),
  queue: z.optional(fileQueueSchema),
  /** Verify: the anchored artifacts that were unavailable to its last run. */
  unmeasured: z.optional(z.array(stringSchema)),
  /** The last batch that a run finished. */
  batch: z.optional(z.object({ rotation: countSchema, batchIndex: countSchema })),
  /** Sync: its last run that changed the mem. */
  changedMemIn: optionalString,
  /** Verify: what it last measured. */
  measured: z.optional(
    z.object({
      ...inputDigestFields,
      /** A verify adds missing hashes to anchors. These are the mem's digests after that, which are no real change. */
      rewrites: z.array(stringSchema),
      /** The sync's `changedMemIn` at the time. */
      afterSync: optionalString,
      /** The binding's hash as the engine computed it. The engine keys findings by it. */
      bindingHash: optionalString,
    }),
  ),
  /** The closed pull request that held work on its mem, when we saw that, and the pair's inputs then. */
  rejected: z.optional(
    z.object({ pull: countSchema, at: countSchema, sources: stringSchema, declaration: stringSchema }),
  ),
  /** How many entities its mem had lost, and how many were left, after its last run that lost any. */
  loss: z.optional(z.object({ count: countSchema, entityCount: countSchema, at: countSchema })),
  /** Digests of the sources at the baselines that its last run wrote. They are needed once that work is merged. */
  baselines: z.optional(digestsSchema),
})

/** When two saved states disagree about a run, the outcome that is later in this list wins. */
export const RUN_OUTCOMES = [
  'running',
  'expired',
  'no-progress',
  'progress',
  'verified',
  'failed',
  'job-failed',
] as const

/** What a run cost. An absent field is unknown, not zero. `inputTokens` includes those read from a cache. */
export const usageSchema = z.object({
  usd: z.optional(z.number().check(z.nonnegative(), z.lte(1e6))),
  inputTokens: optionalCount,
  outputTokens: optionalCount,
})

const viewNameSchema = z.enum(['base', 'pull-request'])

/** One run of a pair. While it is `running`, it is also the claim on its mem. */
const runSchema = z.object({
  id: stringSchema,
  key: stringSchema,
  binding: stringSchema,
  operation: z.enum(OPERATION_KINDS),
  mem: stringSchema,
  job: stringSchema,
  declaration: stringSchema,
  paid: z.boolean(),
  startedAt: countSchema,
  expiresAt: countSchema,
  endedAt: optionalCount,
  outcome: z.enum(RUN_OUTCOMES),
  /** What the run may cost, which stands until `usage` gives the real figure. */
  reservedUsd: optionalUsd,
  usage: z.optional(usageSchema),
  /** Set if it worked on the mem as the open pull request has it. See `schedule/views.ts`. */
  view: z.optional(viewNameSchema),
  /** Where its work went. */
  delivery: z.optional(z.enum(['rolled-back', 'checkout', 'push', 'pull-request'])),
})

/** Digests of lines that a run added to a file. No lines: the run deleted it. `branch` is set in a mem-repo. */
const addedLinesSchema = z.object({ path: stringSchema, branch: optionalString, lines: z.array(stringSchema) })

/** Blocks other jobs from a mem until a job's work on it has landed. */
const holdSchema = z.object({
  mem: stringSchema,
  job: stringSchema,
  /** `abandoned`: the job failed or was cancelled, so the work has either landed by now or never will. */
  status: z.enum(['pending', 'landed', 'abandoned']),
  /** Fingerprints of the mem as the job found it. */
  found: z.array(stringSchema),
  /** The work has landed in a checkout that shows any one of these. */
  wrote: z.array(addedLinesSchema),
  expiresAt: countSchema,
  /** Each pair's state before the held work, which is restored if the work never lands. */
  before: createRecordSchema(pairStateSchema),
})

/** A binding's progress, counted over every file in its scope. */
export const healthSchema = z.object({
  files: countSchema,
  /** Files that an entity is anchored on. */
  covered: countSchema,
  /** Files with no anchor that are on record as needing no entity. */
  excluded: countSchema,
  /** Changed files, and changed mems that it reads, which no sync has accepted. */
  pending: countSchema,
  /** Entities with an anchor that no longer matches its file. Absent if that could not be measured. */
  stale: optionalCount,
  /** About how many builds it takes to process the remaining files. */
  buildRuns: optionalCount,
})

export const formatSchema = z.looseObject({ format: countSchema })

export const loopStateSchema = z.object({
  generation: countSchema,
  /** Cache keys that another job had reserved but not yet filled. Later loads look for their entries. */
  unread: z.array(z.object({ key: stringSchema, since: countSchema })),
  /** For each `operation` and `binding` filter, the pair that ran last. The unfiltered one is in the engine's file. */
  cursors: createRecordSchema(stringSchema),
  /** Mems that lost their turn because they were claimed, held or over a cap. Their pairs go longest-waiting first. */
  interrupted: z.array(stringSchema),
  pairs: createRecordSchema(pairStateSchema),
  runs: z.array(runSchema),
  holds: z.array(holdSchema),
  /** While a pull request is open, the view that is not in use: see `schedule/views.ts`. */
  otherView: z.optional(
    z.object({
      name: viewNameSchema,
      pairs: createRecordSchema(pairStateSchema),
      backoff: backoffSchema,
      ranOnce: ranOnceSchema,
      findings: createRecordSchema(stringSchema),
    }),
  ),
  /** The last pull request that was closed unmerged: its mems, and what each binding's last run in it had as inputs. */
  closedPull: z.optional(
    z.object({
      number: countSchema,
      mems: z.array(stringSchema),
      inputs: createRecordSchema(z.object({ sources: stringSchema, declaration: stringSchema })),
    }),
  ),
  /** By binding. Spares an idle run from listing files and fetching baselines. */
  digests: createRecordSchema(digestsSchema),
  /** By binding: how many uncovered files no build has been assigned. Spares an idle run from counting again. */
  unserved: createRecordSchema(
    z.object({
      inputs: stringSchema,
      count: countSchema,
      /** A digest of the unavailable files, if an uncovered file was among them. */
      unavailable: optionalString,
    }),
  ),
  /** By binding: its health, and a digest of what that was counted from. Spares an idle run from counting again. */
  health: z.optional(
    createRecordSchema(
      z.object({
        inputs: stringSchema,
        health: healthSchema,
        /** Anchored files that no source lists, so that no digest shows their changes. */
        unlistedFiles: z.optional(z.array(stringSchema)),
      }),
    ),
  ),
  /** By UTC date, then binding: the day's paid runs, what they were charged, and the backlog that the last run left. */
  days: createRecordSchema(
    createRecordSchema(z.object({ paidRuns: countSchema, usd: optionalUsd, health: z.optional(healthSchema) })),
  ),
})

export type BackoffEntry = z.infer<typeof backoffEntrySchema>
export type Rotation = z.infer<typeof rotationSchema>
export type Rotations = z.infer<typeof rotationsSchema>
export type Digests = z.infer<typeof digestsSchema>
export type FileQueue = z.infer<typeof fileQueueSchema>
export type PairState = z.infer<typeof pairStateSchema>
export type Usage = z.infer<typeof usageSchema>
export type ViewName = z.infer<typeof viewNameSchema>
export type Run = z.infer<typeof runSchema>
export type AddedLines = z.infer<typeof addedLinesSchema>
export type Hold = z.infer<typeof holdSchema>
export type Health = z.infer<typeof healthSchema>

export interface State extends z.infer<typeof loopStateSchema> {
  cursor: z.infer<typeof cursorSchema>
  backoff: z.infer<typeof backoffSchema>
  ranOnce: z.infer<typeof ranOnceSchema>
  /** Findings, rotations and the engine's other files, by the binding that owns them. */
  files: Record<string, FileContents>
}
