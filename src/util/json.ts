// Reads JSON files against a schema, with errors that name the file and the field.

import { isUtf8 } from 'node:buffer'
import { en } from 'zod/locales'
import * as z from 'zod/mini'
import { getErrorMessage, UserError } from './errors.js'

z.config(en())

/** The limit of the engine's parser, serde_json. It also keeps our recursive functions within the stack. */
const MAX_DEPTH = 127

function isDeeperThan(value: unknown, maxDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return maxDepth === 0 || Object.values(value).some((child) => isDeeperThan(child, maxDepth - 1))
}

/** As strict as the engine's parser: a file that we read and it refuses would waste a paid run. */
export function decodeJson(inputName: string, bytes: Uint8Array): unknown {
  if (!isUtf8(bytes))
    throw new UserError(`${inputName} is not UTF-8 text, so the engine refuses it.`, 'Save it as UTF-8.')
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString()
  if (text.startsWith('\uFEFF')) {
    throw new UserError(
      `${inputName} starts with a byte-order mark, which the engine refuses.`,
      'Save it as UTF-8 without BOM.',
    )
  }
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new UserError(
      `${inputName} is not valid JSON (${getErrorMessage(error)}).`,
      'Correct it, or restore it from git.',
    )
  }
}

/** As `decodeJson`, and also checks the value's depth and `schema`. */
export function parseJson<T>(inputName: string, bytes: Uint8Array, schema: z.ZodMiniType<T>): T {
  const value = decodeJson(inputName, bytes)
  if (isDeeperThan(value, MAX_DEPTH)) {
    throw new UserError(
      `${inputName} is nested more than ${MAX_DEPTH} levels deep.`,
      'Flatten it, or restore it from git.',
    )
  }
  return validateJson(inputName, value, schema)
}

export function validateJson<T>(inputName: string, value: unknown, schema: z.ZodMiniType<T>): T {
  const parseResult = schema.safeParse(value, { reportInput: true })
  if (parseResult.success) return parseResult.data
  const { path, message, input } = parseResult.error.issues[0] as z.core.$ZodIssue
  const field = path.length > 0 ? `"${z.core.toDotPath(path)}"` : 'the top level'
  const valueDescription = input === undefined ? 'is missing' : `is ${JSON.stringify(input).slice(0, 60)}`
  throw new UserError(
    `${inputName}: ${field} ${valueDescription} (${message.replace(/^Invalid \w+: /, '')}).`,
    'Correct that field.',
  )
}

export const countSchema = z.int().check(z.nonnegative())

/** As the engine writes a mem's files: indented by two, with a final newline. */
export const encodeJson = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`)
