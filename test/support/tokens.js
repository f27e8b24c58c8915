import { createHash } from 'node:crypto'

/** `length` alphanumeric characters that depend only on `seed`. */
export function createToken(seed, length) {
  const bytes = createHash('shake256', { outputLength: 2 * length }).update(`${seed}`)
  return `7q${bytes.digest('base64').replace(/\W/g, '')}`.slice(0, length)
}
