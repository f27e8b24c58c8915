// Reads all of the checkout that needs no state, so that this can go on while the state is restored.

import { type Advance, hasOneShotMarker, readAdvance } from '../memstead/advance.js'
import { type Binding, listSourceMems } from '../memstead/binding.js'
import { isSyncedKey, type Mem, readMems } from '../memstead/mems.js'
import { OPERATION_KINDS, type OperationKind } from '../memstead/operations.js'
import {
  getMount,
  listBindingIds,
  listMemBindingIds,
  MOUNTS_FILE,
  readWorkspace,
  type Workspace,
} from '../memstead/workspace.js'
import { hasEngine } from '../runtime/engine.js'
import { resolveBindings } from '../runtime/options.js'
import type { StepContext } from '../runtime/step-context.js'
import { getIneligibleReason } from '../schedule/due.js'
import { getPairKey, type Pair, type SchedulingPolicy, skipPair } from '../schedule/pair.js'
import { Sources, type SourcesOptions } from '../sources/sources.js'
import { catchUserError, throwIfError, toUserError, UserError } from '../util/errors.js'
import { computeDigest } from '../util/files.js'
import type { BindingFiles } from './binding-status.js'

export interface Checkout {
  workspace: Workspace
  policy: SchedulingPolicy
  agentOperations: OperationKind[]
  /** What this step is able to start. */
  canStart: OperationKind[]
  hasEngine: boolean
  /** Only the bindings that have an eligible pair. */
  bindings: Map<string, BindingFiles | UserError>
  sources: Sources
}

/** No status has been read yet, so each pair is skipped: as `blocked` if its binding is invalid, else as `filtered`. */
export function listPairs({ bindings, invalidBindings }: Workspace): Pair[] {
  const createPairId = (binding: string, operation: OperationKind) => ({
    key: getPairKey(binding, operation),
    binding,
    operation,
  })
  return OPERATION_KINDS.flatMap((operation): Pair[] => [
    ...bindings.flatMap(({ id, operations }) => {
      const trigger = operations[operation]?.trigger
      return trigger ? skipPair({ ...createPairId(id, operation), trigger }, { kind: 'filtered' }) : []
    }),
    ...invalidBindings.map(({ id, errorMessage }) =>
      skipPair({ ...createPairId(id, operation), trigger: 'loop' }, { kind: 'blocked', problem: errorMessage }),
    ),
  ])
}

function readMemStatus(workspace: Workspace, mem: Mem) {
  const memBindingIds = listMemBindingIds(workspace, mem.name)
  const advanceStores = new Map(memBindingIds.map((id) => [id, catchUserError(() => readAdvance(workspace.root, id))]))
  const advanceDigests = Object.fromEntries(
    [...advanceStores].map(([id, advanceStore]) => [id, advanceStore instanceof UserError ? '' : advanceStore.digest]),
  )
  const syncedBaselines = Object.entries(mem.baselines).filter(([key]) => isSyncedKey(key))
  const memStatus = {
    name: mem.name,
    token: mem.token,
    content: mem.content,
    bookkeeping: computeDigest(JSON.stringify([syncedBaselines.sort(), Object.values(advanceDigests).filter(Boolean)])),
    verifyPairs: memBindingIds.map((id) => getPairKey(id, 'verify')),
  }
  return { stores: advanceStores, advances: advanceDigests, memStatus }
}

export async function readBindingFiles(workspace: Workspace, selectedBindings: Binding[], mode: SourcesOptions) {
  const sources = new Sources(workspace, mode)
  const memNames = selectedBindings.flatMap((binding) => [
    binding.destination_mem,
    ...listSourceMems(binding).map(({ mem }) => mem),
  ])
  const getMem = await readMems(workspace, memNames, mode.afterRun)
  const statusByMem = new Map<string, ReturnType<typeof readMemStatus>>()

  async function readBinding(binding: Binding): Promise<BindingFiles> {
    const mem = getMem(binding.destination_mem)
    if (getMount(workspace, mem.name).capability !== 'write') {
      throw new UserError(`The mem "${mem.name}" is read-only in ${MOUNTS_FILE}. Bind ${binding.id} to a writable mem.`)
    }
    const { stores: advanceStores, ...memFields } = statusByMem.get(mem.name) ?? readMemStatus(workspace, mem)
    statusByMem.set(mem.name, { stores: advanceStores, ...memFields })
    const trackedSources = await sources.openSources(binding, getMem)
    await sources.assertMemNotSparse(mem.name)
    return {
      binding,
      mem,
      sources: trackedSources,
      declaration: computeDigest(JSON.stringify(binding)),
      advance: throwIfError(advanceStores.get(binding.id) as Advance | UserError),
      markedDone: hasOneShotMarker(workspace.root, binding),
      ...memFields,
    }
  }
  const entries = selectedBindings.map(
    async (binding) => [binding.id, await readBinding(binding).catch(toUserError)] as const,
  )
  return { sources, bindings: new Map(await Promise.all(entries)) }
}

/** `agentOperations` are those for which the step has an agent or a command. */
export async function readCheckout(context: StepContext, agentOperations: OperationKind[]): Promise<Checkout> {
  const { options } = context
  const workspace = readWorkspace(context.root)
  const hasAgent = agentOperations.some((operation) => operation !== 'verify')
  const isPreview = options.dryRun && !hasAgent
  const isAgentExternal = options.mode === 'select' || isPreview
  const policy: SchedulingPolicy = {
    filter: options.operation === 'any' && !hasAgent && !isAgentExternal ? 'verify' : options.operation,
    bindings: resolveBindings(options.bindings, listBindingIds(workspace)),
    force: options.force,
    holdsOff: options.holdHours === 0,
    restAfter: options.restAfter,
    maxRunsPerDay: options.maxRunsPerDay,
    maxUsdPerRun: options.maxUsdPerRun,
    maxUsdPerDay: options.maxUsdPerDay,
  }
  const eligibleBindingIds = new Set(
    listPairs(workspace).flatMap((pair) => (getIneligibleReason(pair, policy) ? [] : pair.binding)),
  )
  const selectedBindings = workspace.bindings.filter(({ id }) => eligibleBindingIds.has(id))
  const isEngineAvailable = await hasEngine(context)
  const startableOperations = OPERATION_KINDS.filter(
    (operation) =>
      agentOperations.includes(operation) ||
      (operation === 'verify' ? isEngineAvailable || isPreview : isAgentExternal),
  )
  const files = await readBindingFiles(workspace, selectedBindings, { readOnly: options.dryRun, token: options.token })
  return { workspace, policy, agentOperations, canStart: startableOperations, hasEngine: isEngineAvailable, ...files }
}
