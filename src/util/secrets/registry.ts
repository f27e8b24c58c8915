// Holds the secrets that this process knows of, and finds and masks them in text.

import { existsSync } from 'node:fs'
import { computeDigest } from '../files.js'
import { createFingerprint, type Fingerprint, findByFingerprint } from './fingerprints.js'
import { listKeysByFormat, listVariableSecrets, type Secret } from './values.js'

/** By value: the secrets of credential files, and those found in a brief's sources. */
const knownSecrets = new Map<string, Secret>()
/** Weak passwords that are also part of the project's vocabulary. Masking them would corrupt ordinary text. */
const publicValues = new Set<string>()
/** The secrets that an earlier process of this run knew, and that the checkout no longer holds. */
let missingSecrets: Fingerprint[] = []
/** Undefined until `initializeSecrets` is called, so an idle run or a check never loads secretlint. */
let runScanner: ((text: string) => Promise<Secret[]>) | undefined

export const listEnvironmentSecrets = () =>
  Object.entries(process.env).flatMap(([name, value = '']) => listVariableSecrets(name, value))

/** For equal values, a certain secret takes precedence over a possible example. */
function addSecrets(secretsByValue: Map<string, Secret>, secrets: Secret[]): void {
  for (const secret of secrets) {
    const existingSecret = secretsByValue.get(secret.value)
    if (!existingSecret || (existingSecret.mayBeExample && !secret.mayBeExample))
      secretsByValue.set(secret.value, secret)
  }
}

export interface CheckoutSecrets {
  secrets: Secret[]
  /** Values that the project also uses as ordinary text. */
  publicValues: string[]
}

/** Enables `scanner`, and adds the `checkouts`' secrets. `fingerprints` come from an earlier process. */
export function initializeSecrets(
  scanner: typeof runScanner,
  checkouts: CheckoutSecrets[],
  fingerprints: Fingerprint[],
) {
  runScanner = scanner
  for (const checkout of checkouts) {
    addSecrets(knownSecrets, checkout.secrets)
    for (const value of checkout.publicValues) publicValues.add(value)
  }
  const knownDigests = new Set([...knownSecrets.keys()].map(computeDigest))
  missingSecrets = fingerprints.filter(({ digest }) => !knownDigests.has(digest))
}

/** From now on, `value` is neither masked nor refused. */
export function addPublicValue(value: string): void {
  publicValues.add(value)
}

export const listSecretFingerprints = (): Fingerprint[] =>
  [...knownSecrets.values()].filter(({ value }) => !publicValues.has(value)).map(createFingerprint)

/** `value` as it is, in a JSON string, and in UTF-8 bytes that were read as Latin-1. */
const listEncodings = (value: string) => [
  ...new Set([value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString('latin1')]),
]

/** The secrets that occur in `text`, longest first, because one value may contain another. */
function listSecrets(text: string, scannedSecrets: Secret[] = []): Secret[] {
  const candidates = [
    ...listEnvironmentSecrets(),
    ...knownSecrets.values(),
    ...listKeysByFormat(text),
    ...scannedSecrets,
  ]
  const secretsInText = candidates
    .filter(({ value }) => !publicValues.has(value))
    .flatMap((secret) => listEncodings(secret.value).map((value) => ({ ...secret, value })))
    // A variable such as GOOGLE_APPLICATION_CREDENTIALS holds the path of a secret.
    .filter(({ value }) => text.includes(value) && !existsSync(value))
  const secretsByValue = new Map<string, Secret>()
  addSecrets(secretsByValue, secretsInText)
  return [...secretsByValue.values()].sort((a, b) => b.value.length - a.value.length)
}

/** The secrets in `text`, including those that only the scanner or a fingerprint finds. */
export async function scanSecrets(text: string): Promise<Secret[]> {
  addSecrets(
    knownSecrets,
    missingSecrets.flatMap((fingerprint) => findByFingerprint(text, fingerprint) ?? []),
  )
  return listSecrets(text, await runScanner?.(text))
}

/** Adds the secrets in `texts` to the known ones, so that they are also masked where their context is missing. */
export async function registerSecrets(texts: string[]): Promise<void> {
  const secrets = await scanSecrets(texts.join('\n'))
  // A digest of a variable's value would otherwise reach the job file, though the value itself is on no disk.
  const variableValues = new Set(listEnvironmentSecrets().map(({ value }) => value))
  addSecrets(
    knownSecrets,
    secrets.filter(({ value }) => !variableValues.has(value)),
  )
}

export const replaceSecrets = (text: string, secrets: Secret[], getMask = (_value: string) => '***'): string =>
  secrets.reduce((maskedText, { value }) => maskedText.replaceAll(value, getMask(value)), text)

/** Masks the known secrets. For text that has not been scanned, use `scanAndMaskSecrets`. */
export const maskSecrets = (text: string): string => replaceSecrets(text, listSecrets(text))

export const scanAndMaskSecrets = async (text: string): Promise<string> => replaceSecrets(text, await scanSecrets(text))

export async function findSecret(text: string): Promise<Secret | undefined> {
  return (await scanSecrets(text))[0]
}
