// Does all of a run's preparation that can fail, before its claim is saved and anything is spent.

import { join } from 'node:path'
import { correctTreeStates } from '../memstead/clone-hashes.js'
import type { Engine } from '../memstead/engine.js'
import { CACHE_DIRECTORY } from '../memstead/state-directories.js'
import { loadSecrets } from '../runtime/checkout-secrets.js'
import type { StepContext } from '../runtime/step-context.js'
import type { ReadyPair } from '../schedule/pair.js'
import type { Run } from '../schedule/schemas.js'
import { getBaselineKey } from '../sources/baselines.js'
import { measureBacklog } from '../status/backlog.js'
import type { BindingStatus } from '../status/binding-status.js'
import type { WorkspaceStatus } from '../status/status.js'
import { UserError } from '../util/errors.js'
import { writeFileAtomically } from '../util/files.js'
import { listSecretFingerprints } from '../util/secrets/registry.js'
import { prepareTask } from './task.js'

/** Where the engine's `check-path`, and the agent hooks built on it, look for the binding whose denies apply. */
const ACTIVE_BINDING_FILE = `${CACHE_DIRECTORY}/projection/active-binding.json`

export async function prepareRun(
  context: StepContext,
  status: WorkspaceStatus,
  pair: ReadyPair,
  run: Run,
  engine?: Engine,
) {
  const { checkout, state } = status
  const { workspace } = checkout
  const bindingStatus = status.bindings.get(pair.binding) as BindingStatus
  await loadSecrets([context.root, ...checkout.sources.repositoryRoots])
  const anchorStates = engine && (await correctTreeStates(workspace, run.mem, await engine.readAnchorStates(run.mem)))
  const preparedTask = await prepareTask(context, {
    checkout,
    status: bindingStatus,
    state,
    run,
    engine,
    anchors: anchorStates,
  })
  if (preparedTask.env)
    writeFileAtomically(join(context.root, ACTIVE_BINDING_FILE), JSON.stringify({ binding: run.binding }))
  const syncStatuses = bindingStatus.synced instanceof UserError ? [] : bindingStatus.synced
  return {
    binding: bindingStatus.binding,
    mounts: workspace.mounts,
    repositories: checkout.sources.repositoryRoots,
    fingerprints: listSecretFingerprints(),
    before: {
      status: pair.status,
      openWork: (await measureBacklog(workspace, bindingStatus, anchorStates)).openWork,
      baselines: bindingStatus.mem.baselines,
      behind: syncStatuses.flatMap((sourceStatus) =>
        sourceStatus.status === 'current' ? [] : getBaselineKey(run.binding, sourceStatus.source.name, 'synced'),
      ),
      advances: bindingStatus.advances,
      digests: bindingStatus.digests,
    },
    ...preparedTask,
    diagnostics: [...(preparedTask.diagnostics ?? []), ...((await engine?.checkVersion()) ?? [])],
  }
}
