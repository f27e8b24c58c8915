// Passes values between the steps of one job, post steps included, through files in the job's directory.

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { computeDigest, writeFileAtomically } from '../util/files.js'
import type { StepContext } from './step-context.js'

export function readJobFile<T>({ host, root }: StepContext, name: string): T | undefined {
  const file = join(host.getJobDirectory(root), name)
  return existsSync(file) ? deserialize(readFileSync(file)) : undefined
}

export function writeJobFile({ host, root }: StepContext, name: string, value: unknown): void {
  writeFileAtomically(join(host.getJobDirectory(root), name), serialize(value))
}

/** A job may check out several branches in turn, and has a file of each `kind` for each. */
export function getBranchFileName({ branch }: StepContext, kind: string): string {
  return `${kind}-${computeDigest(branch ?? '')}`
}
