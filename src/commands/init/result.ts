// Declares what `init` has done, for its page.
import type { PreparedBinding } from './bindings.js'

export interface InitResult {
  root: string
  /** The name of the mem, if `init` created one. */
  newMem?: string
  /** The workspace had a mem and no binding, and `init` added one. */
  isNewlyBound: boolean
  bindings: PreparedBinding[]
  /** The ids of the bindings that an earlier `init` had prepared. */
  skippedBindings: string[]
  /** It added the changelog's merge rule to .gitattributes. */
  hasAddedRule: boolean
  /** An earlier `init` had written the workflow. */
  isRerun: boolean
  workflow: string
  /** Absolute paths for `git add`, and for `git add --force`. */
  pathsToAdd: string[]
  pathsToForceAdd: string[]
  /** The engine's path, if the CLI downloaded it. */
  downloadedEnginePath?: string
}
