// The steps that only a run needs. They are imported on demand as one chunk, so an idle pass does not load them.

export { acceptRun } from '../gate/accept-run.js'
export { diffSnapshot, maskExampleSecrets } from '../gate/diff-snapshot.js'
export { normalizeMem } from '../gate/normalize.js'
export { revertOutOfScopeChanges } from '../gate/out-of-scope.js'
export { measureProgress } from '../gate/progress.js'
export { rollBackRun } from '../gate/rollback.js'
export { createSnapshot } from '../gate/snapshot.js'
export { loadRunSecrets, validateDiff } from '../gate/validate.js'
export { finalizeTask } from '../task/finalize.js'
export { prepareRun } from '../task/prepare-run.js'
export { saveResult, saveUncheckedResult, saveUnstartedResult } from './record.js'
export { runAgent } from './run-agent.js'
