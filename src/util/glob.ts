// Matches paths against patterns as the engine does.
import picomatch from 'picomatch'
import { UserError } from './errors.js'

export type PathMatcher = (path: string) => boolean

// In `bash` mode `*` matches slashes, as the engine's does.
const PICOMATCH_OPTIONS = {
  bash: true,
  dot: true,
  noextglob: true,
  nonegate: true,
  fastpaths: false,
  strictSlashes: true,
}
const GLOB_TOKEN = /\\.|\[[!^]?\]?(?:\[:\w+:\]|[^\]])*\]|(?<=^|[/{,])(?:\*\*\/)+|\*+|./gs

const isBackwardRange = (characterClass: string) =>
  [...characterClass.slice(1, -1).matchAll(/.-./gs)].some(([range]) => range.charCodeAt(0) > range.charCodeAt(2))

/** Translates a pattern from the engine's glob syntax (Rust's globset) to picomatch's. */
function translateGlob(pattern: string): string {
  let braceDepth = 0
  const throwSyntaxError = (cause: string, fix = 'Close it, or escape it with a backslash') => {
    throw new UserError(`the pattern "${pattern}" has ${cause}. ${fix}.`)
  }
  const translatedPattern = pattern.replace(GLOB_TOKEN, (token) => {
    if (token === '[') throwSyntaxError('an unclosed "["')
    if (token === '\\') throwSyntaxError('a backslash at its end')
    if (token === '{') braceDepth++
    if (token === '}' && --braceDepth < 0) throwSyntaxError('a "}" with no "{"')
    // picomatch takes `{a}` literally, and the engine does not. So we add a second alternative that matches no real path.
    if (token === '{') return '{\\n,'
    if (token === '?') return '{?,/}'
    if (token.length > 2 && isBackwardRange(token)) throwSyntaxError('a range that runs backwards', 'Swap its ends')
    if (token.startsWith('*')) return token.endsWith('/') ? '{,*/}' : '*'
    if (/^\[[!^]/.test(token)) return `{[^${token.slice(2)},/}`
    if (token.startsWith('[')) return token
    const literal = token.at(-1) as string
    const isSyntax = token.length === 1 && braceDepth + Number(token === '}') > 0 && ',}'.includes(token)
    return isSyntax || /[\w/\x80-\xff]/.test(literal) ? literal : `\\${literal}`
  })
  if (braceDepth > 0) throwSyntaxError('an unclosed "{"')
  return translatedPattern
}

/** Throws a `UserError` if the engine cannot compile `pattern`. It is cheaper than `compileGlob`. */
export function assertValidGlob(pattern: string): void {
  translateGlob(toByteString(pattern))
}

const matcherCache = new Map<string, PathMatcher>()
const toByteString = (text: string) => Buffer.from(text).toString('latin1')

export function compileGlob(pattern: string): PathMatcher {
  let matcher = matcherCache.get(pattern)
  if (!matcher) {
    // The engine's `?` and classes match one byte, not one character.
    const encodeText = /[?[]/.test(pattern) ? toByteString : (text: string) => text
    const regex = pattern
      ? picomatch.makeRe(translateGlob(encodeText(pattern)), {
          ...PICOMATCH_OPTIONS,
          literalBrackets: false,
          flags: 's',
        })
      : /^$/
    matcher = (path) => regex.test(encodeText(path))
    matcherCache.set(pattern, matcher)
  }
  return matcher
}

/** The text before a pattern's first wildcard. */
export const getLiteralPrefix = (pattern: string): string => pattern.split(/[*?[{]/, 1)[0] as string

/** A pattern that matches only `path`. Whitespace at either end is escaped too, to show that it is intended. */
export const escapeGlob = (path: string): string => path.replace(/[*?[\]{}\\]|^\s|\s$/g, '\\$&')
