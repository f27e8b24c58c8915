// Declares a binding's files and its status, which the other files in this directory read.

import type { Advance } from '../memstead/advance.js'
import type { Finding } from '../memstead/findings.js'
import type { OperationKind } from '../memstead/operations.js'
import type { MemStatus } from '../schedule/pair.js'
import type { BaselineComparison, BindingSources, SourceStatus } from '../sources/baselines.js'
import { throwIfError } from '../util/errors.js'

export interface BindingFiles extends BindingSources {
  /** Digest of the binding. */
  declaration: string
  memStatus: Omit<MemStatus, 'showsWorkOf'>
  advance: Advance
  /** A digest of each advance store of the mem's bindings. */
  advances: Record<string, string>
  markedDone: boolean
}

export interface BindingStatus extends BindingFiles, BaselineComparison {
  /** Open findings that call for a sync. */
  findings: Finding[]
  /** Further findings, on files that are unavailable or set aside. */
  waitingFindings: Finding[]
  /** Files that the agent keeps failing on, and that have not changed since. */
  setAsidePaths: string[]
  showsWorkOf: string[]
}

export const getSourceStatuses = (comparison: BaselineComparison, operation: OperationKind): SourceStatus[] =>
  throwIfError(operation === 'verify' ? comparison.verified : comparison.synced)
