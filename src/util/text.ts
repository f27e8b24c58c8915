// Escapes and formats text. Ids, paths and findings are user input, and must not be interpreted where they are shown.
import leven from 'leven'

/** Escapes line breaks, terminal escape sequences and bidirectional control characters. */
const escapeControlCharacters = (text: string) =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** For one line of a log or terminal. A runner obeys `::` at the start of a line, and `##[` anywhere. */
export const escapeLogLine = (text: string): string =>
  escapeControlCharacters(text)
    .replaceAll('##[', '## [')
    .replace(/^(\s*)::/, '$1: :')

export const escapeHtml = (text: string): string =>
  escapeControlCharacters(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)

export const formatJson = (value: unknown): string => JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')

const toOctalEscapes = (text: string) =>
  [...Buffer.from(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')

/** One argument of a command that the reader may paste into a shell. `printf` encodes what a log would alter. */
export function quoteShellArgument(text: string): string {
  if (/^[\w./][\w./-]*$/.test(text)) return text
  if (escapeControlCharacters(text) === text && !text.includes('##[')) return wrapInSingleQuotes(text)
  return `"$(printf '${text.replace(/[^\w./]+/g, toOctalEscapes)}')"`
}

export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : plural}`

const MAX_LISTED_NAMES = 10

export const formatTruncatedList = (names: readonly string[]): string =>
  names.slice(0, MAX_LISTED_NAMES).join(', ') +
  (names.length > MAX_LISTED_NAMES ? `, and ${names.length - MAX_LISTED_NAMES} more` : '')

/**
 * GitHub acts on mentions, "fixes #1" and "[skip ci]" in a commit message or a pull request. An invisible character in
 * each keeps an agent's words, or a file's name, from doing so.
 */
export const escapeGitHubReferences = (text: string): string =>
  text.replace(/@|(?<!&)#(?=\d)|GH-(?=\d)|:(?=\/\/)|\[|\bskip-(?=checks)/gi, '$&\u200b')

/** As a POSIX shell reads it, and as git reads the settings in its environment. */
export const wrapInSingleQuotes = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

/** The one of `candidates` with the least edit distance to `input`, if that distance is small. */
export function findClosestMatch(input: string, candidates: readonly string[]): string | undefined {
  const getEditDistance = (candidate: string) => leven(input.toLowerCase(), candidate.toLowerCase())
  return candidates
    .filter((candidate) => getEditDistance(candidate) <= Math.min(3, candidate.length / 3))
    .sort((a, b) => getEditDistance(a) - getEditDistance(b))[0]
}
