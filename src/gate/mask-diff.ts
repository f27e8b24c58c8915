// Masks the possible false positives in a run's diff, so that the gate need not refuse the run for them.

import { join } from 'node:path'
import { rewriteCommits } from '../git/history.js'
import { listTreePaths, type ObjectStore, searchTree } from '../git/trees.js'
import { createDiagnostic, type Diagnostic } from '../util/errors.js'
import { writeFileAtomically } from '../util/files.js'
import { canContainCredentials, isCredentialFile } from '../util/secrets/credential-files.js'
import { addPublicValue, replaceSecrets, scanSecrets } from '../util/secrets/registry.js'
import { MIN_KEY_LENGTH, type Secret } from '../util/secrets/values.js'
import { type MovedBranch, type RunChange, type RunDiff, readBranchHistory } from './diff.js'
import type { Snapshot } from './snapshot.js'

/** Captures an anchor's artifact or hash, or a baseline, whose key is like `kb/app/src#synced`. */
const IDENTIFIER_FIELD_PATTERN = /"(?:artifact|hash|[^"\n]+#\w+)"\s*:\s*"([^"\n]*)"/g

const splitLines = (bytes: Buffer | undefined) => `${bytes ?? ''}`.split('\n')

/** The change's file name, and the lines that the file did not have before. */
export function getAddedText({ name, before, after }: RunChange): string {
  const oldLines = new Set(splitLines(before))
  return [name, ...splitLines(after).filter((line) => !oldLines.has(line))].join('\n')
}

/** The paths that `listPaths` returns for each tree of the snapshot. */
async function listSnapshotPaths(
  { workTrees, memRepos }: Snapshot,
  listPaths: (store: ObjectStore, tree: string) => Promise<string[]>,
): Promise<string[]> {
  const paths: string[][] = []
  for (const { directory, tree, env } of workTrees) paths.push(await listPaths({ directory, env }, tree))
  for (const { directory, tips } of memRepos) {
    for (const tip of Object.values(tips)) paths.push(await listPaths({ directory }, tip))
  }
  return paths.flat()
}

/** The files that contained `value` before the run. */
const searchSnapshot = (snapshot: Snapshot, value: string) =>
  listSnapshotPaths(snapshot, (store, tree) => searchTree(store, tree, value))

/** The strings by which the mem refers to the file `name`, to sources and to their versions. */
function listIdentifiers(name: string, content: Buffer | undefined): string[] {
  const fields = name.endsWith('.json') ? [...`${content ?? ''}`.matchAll(IDENTIFIER_FIELD_PATTERN)] : []
  return [name, ...fields.map(([, value = '']) => value)]
}

/** True if `value` was in a path or an identifier before the run, or is shorter than a key and in an ordinary file. */
async function isExistingName({ snapshot, inScopeChanges }: RunDiff, value: string): Promise<boolean> {
  const oldIdentifiers = inScopeChanges.flatMap(({ name, before }) => (before ? listIdentifiers(name, before) : []))
  const oldPaths = await listSnapshotPaths(snapshot, listTreePaths)
  if ([...oldIdentifiers, ...oldPaths].some((identifier) => identifier.includes(value))) return true
  return (
    value.length < MIN_KEY_LENGTH &&
    (await searchSnapshot(snapshot, value)).some((path) => !canContainCredentials(path))
  )
}

/** Masks all but `preservedLines`. Latin-1 preserves every other byte, so the gate still sees invalid UTF-8. */
function maskLines(
  bytes: Buffer,
  preservedLines: string[],
  secrets: Secret[],
  getMask?: (value: string) => string,
): Buffer {
  const toLatin1 = (text: string) => Buffer.from(text).toString('latin1')
  const encodedSecrets = secrets.map((secret) => ({ ...secret, value: toLatin1(secret.value) }))
  const preservedLineSet = new Set(preservedLines.map(toLatin1))
  const lines = bytes.toString('latin1').split('\n')
  const maskedLines = lines.map((line) =>
    preservedLineSet.has(line) ? line : replaceSecrets(line, encodedSecrets, getMask),
  )
  return Buffer.from(maskedLines.join('\n'), 'latin1')
}

/** Rewrites the run's commits, since all are published. The stream has byte counts, so masks keep the length. */
async function maskBranch({ directory, branch, from }: MovedBranch, preservedLines: string[], secrets: Secret[]) {
  const range = from ? [branch, `^${from}`] : [branch]
  await rewriteCommits(directory, range, (stream) =>
    maskLines(stream, preservedLines, secrets, (value) => '*'.repeat(value.length)),
  )
}

/** Selects the secrets in `addedText` to mask, and those to leave unmasked. The gate refuses any other. */
async function classifySecrets(diff: RunDiff, addedText: string) {
  const secretsToMask: Secret[] = []
  const exemptSecrets: Secret[] = []
  for (const secret of await scanSecrets(addedText)) {
    const identifiers = diff.inScopeChanges
      .flatMap(({ name, after }) => listIdentifiers(name, after))
      .filter((identifier) => identifier.includes(secret.value))
    // A value in a URL anchor may be a working credential.
    if (identifiers.some((identifier) => identifier.includes('://'))) continue
    if (identifiers.length > 0) {
      // Masking an identifier would break a reference.
      if (await isExistingName(diff, secret.value)) exemptSecrets.push(secret)
    } else if (
      secret.mayBeExample ||
      (await searchSnapshot(diff.snapshot, secret.value)).some((path) => !isCredentialFile(path))
    ) {
      // An agent would copy such a value again on every retry.
      secretsToMask.push(secret)
    }
  }
  return { secretsToMask, exemptSecrets }
}

const createExemptionWarning = ({ label }: Secret) =>
  createDiagnostic(
    'warning',
    `The run wrote ${label} into a file name, an anchor or a baseline. It was not masked, because the project already uses it. If it is a credential, rotate it.`,
  )

function createMaskingWarnings(location: string, addedText: string, secrets: Secret[]): Diagnostic[] {
  const labels = new Set(secrets.filter(({ value }) => addedText.includes(value)).map(({ label }) => label))
  return [...labels].map((label) =>
    createDiagnostic('warning', `The run wrote ${label} into ${location}. It was masked there.`),
  )
}

/** Returns a warning for each exemption, masked file and label. If there is any, `diff` must be collected again. */
export async function maskDiff(diff: RunDiff): Promise<Diagnostic[]> {
  const history = await readBranchHistory(diff)
  const addedText = [...diff.inScopeChanges.map(getAddedText), history].join('\n')
  const { secretsToMask: secrets, exemptSecrets } = await classifySecrets(diff, addedText)
  for (const { value } of exemptSecrets) addPublicValue(value)
  const exemptionWarnings = exemptSecrets.map(createExemptionWarning)
  if (secrets.length === 0) return exemptionWarnings
  for (const { location, path, before, after } of diff.inScopeChanges) {
    if ('branch' in location || !after) continue
    const maskedBytes = maskLines(after, splitLines(before), secrets)
    if (!maskedBytes.equals(after)) writeFileAtomically(join(location.directory, path), maskedBytes)
  }
  const diagnostics = [
    ...exemptionWarnings,
    ...diff.inScopeChanges.flatMap((change) => createMaskingWarnings(change.name, getAddedText(change), secrets)),
  ]

  const addedLines = new Set(addedText.split('\n'))
  const isAdded = (line: string) => addedLines.has(line) || addedLines.has(`+${line}`)
  const inScopeBranches = diff.movedBranches.filter(
    (branch) => branch.to && diff.inScopeChanges.some(({ location }) => location === branch),
  )
  for (const branch of inScopeBranches) {
    const oldLines = diff.inScopeChanges.flatMap(({ location, before }) =>
      location === branch ? splitLines(before) : [],
    )
    await maskBranch(
      branch,
      oldLines.filter((line) => !isAdded(line)),
      secrets,
    )
  }
  return inScopeBranches.length > 0
    ? [...diagnostics, ...createMaskingWarnings("the mem-repo's history", history, secrets)]
    : diagnostics
}
