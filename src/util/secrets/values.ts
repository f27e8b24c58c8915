// Pure rules that decide which values of variables, credential files and other text are secrets.
import { unescape as decodePercents } from 'node:querystring'

export interface Secret {
  /** Identifies the secret in a message, without its value. */
  label: string
  value: string
  /** Set if its rule also matches documentation examples. The gate masks such a value, and accepts the run. */
  mayBeExample?: boolean
}

/** Shorter values occur in ordinary text by chance. */
export const MIN_SECRET_LENGTH = 8
export const MIN_KEY_LENGTH = 16

const SECRET_NAME =
  /(KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?($|[_\d-])|(^|[_-])(PASS|PAT|AUTH)($|_)|_PWD?$/i
const PASSWORD_SUFFIX = /(SECRET|PASSWORD|PASSWD|PASSPHRASE|PASS|PWD?)[_\d]*$/i
const KEY_SUFFIX = /(KEY|TOKEN|CREDENTIAL|PAT|AUTH)S?[_\d]*$/i
/** A default password, a reference to another variable, or a PEM delimiter. */
const PLACEHOLDER = /^(password|postgres|changeme|(.)\2+|\$[A-Z_]+|\$[({].*|\{\{.*|<.*>|-----.*)$/i
const WORD_OR_NUMBER = /^(([A-Z]?[a-z]{0,14}|[A-Z]{1,14})\d?|\d+[a-z]{0,2})$/
const URL_CREDENTIALS = /:\/\/([^/\s:@]*:([^/\s@]+))@/g

/** True for settings such as `production`, `us-east-1`, `3600s` and `db1.example.com`. */
const isSetting = (value: string) => value.split(/[\s,./:@_-]/).every((part) => WORD_OR_NUMBER.test(part))

const toSnakeCase = (value: string) => value.replace(/(?<=[a-z]{2})(?=[A-Z][a-z]{2})/g, '_')
const isMadeOfWords = (value: string) => /[a-z]{2}/i.test(value) && isSetting(toSnakeCase(value))

/** True for at most two words (`acme-billing`, `jwtSecret`) or a variable name. More words may be a passphrase. */
export const isIdentifierLike = (value: string): boolean =>
  isMadeOfWords(value) && (toSnakeCase(value).split(/[\W_]+/).length <= 2 || /^[A-Z\d_]+$/.test(value))

function isSecretAssignment(name: string, value: string): boolean {
  if (!SECRET_NAME.test(name) || name.startsWith('GIT_CONFIG_KEY')) return false
  if (value.length < MIN_SECRET_LENGTH || PLACEHOLDER.test(value)) return false
  if (PASSWORD_SUFFIX.test(name) || (KEY_SUFFIX.test(name) && value.length >= MIN_KEY_LENGTH)) return true
  // The name may be that of a related setting, such as TOKEN_URL or AUTH_PROVIDER.
  return !isSetting(value) && !/^\w+:\/\//.test(value)
}

/** A weak password, such as `admin`, is matched only together with its user name. */
export function listUrlSecrets(label: string, text: string): Secret[] {
  return [...text.matchAll(URL_CREDENTIALS)].flatMap(([, userAndPassword = '', password = '']): Secret[] => {
    const isStrong = password.length >= MIN_KEY_LENGTH || !isSetting(password)
    if (isStrong && isSecretAssignment('PASSWORD', password)) {
      return [password, decodePercents(password)].map((value) => ({ label, value }))
    }
    const isUsable = userAndPassword.length >= MIN_SECRET_LENGTH && !PLACEHOLDER.test(password)
    return isUsable ? [{ label, value: userAndPassword, mayBeExample: true }] : []
  })
}

export function listVariableSecrets(name: string, value: string, label = `the value of ${name}`): Secret[] {
  // A multi-line value may be copied with other line endings, so each line is matched separately.
  const lines = value.split('\n').map((line) => line.trim())
  const secrets = lines.filter((line) => isSecretAssignment(name, line)).map((line) => ({ label, value: line }))
  return [...secrets, ...listUrlSecrets(label, value)]
}

/** Matches an assignment up to its value, in dotenv, INI, TOML, YAML and JSON. */
const ASSIGNED_NAME = /(?<![\w./-])([\w.-]+)["']?[ \t]*[=:][ \t]*/g
/** Each syntax of a value, and the strings that a value in it may stand for. */
const VALUE_SYNTAXES: [pattern: RegExp, decode: (value: string) => string[]][] = [
  [/"((?:[^"\\]|\\.){0,8192})"/y, (value) => [value, value.replaceAll('\\n', '\n').replace(/\\(.)/g, '$1')]],
  [/'([^']{0,8192})'/y, (value) => [value]],
  // The rest of the line.
  [/([^\s"'{[].{0,8192})/y, removeComment],
  // One field of a connection string, a query or a list of assignments.
  [/([^\s"'{[](?:(?![ ,][\w.-]+[=:])[^;&"'\n]){0,8192})/y, removeComment],
  // The same, up to the start of a URL's query.
  [/([^\s"'{[](?:(?![ ,?][\w.-]+[=:])[^;&"'\n]){0,8192})/y, removeComment],
]
/** The password fields of .netrc and .pgpass. */
const PASSWORD_FIELD = /(?:^|\s)password[ \t]+(\S+)$|^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(\S+)$/gm

function removeComment(value: string): string[] {
  return [value.replace(/\s#.*/, '')]
}

/** The values of secret names. A nested value ends at the next secret name, so the time is linear in `text.length`. */
function listSecretAssignments(text: string): { name: string; value: string }[] {
  const nameMatches = [...text.matchAll(ASSIGNED_NAME)].filter(([, name = '']) => SECRET_NAME.test(name))
  return VALUE_SYNTAXES.flatMap(([pattern, decode]) => {
    let previousEnd = 0
    return nameMatches.flatMap(({ 0: prefix, 1: name = '', index }, matchIndex) => {
      const isNested = index < previousEnd
      pattern.lastIndex = index + prefix.length
      const encodedValue = pattern.exec(isNested ? text.slice(0, nameMatches[matchIndex + 1]?.index) : text)?.[1]
      if (encodedValue === undefined) return []
      previousEnd = Math.max(previousEnd, pattern.lastIndex)
      return decode(encodedValue).map((value) => ({ name, value }))
    })
  })
}

/** The secrets that `text`, the content of the configuration file `path`, assigns to names. */
export function listAssignedSecrets(path: string, text: string): Secret[] {
  const assignedSecrets = listSecretAssignments(text).flatMap(({ name, value }) =>
    listVariableSecrets(name, value, `the value of ${name} in ${path}`),
  )
  const passwordSecrets = [...text.replace(/^[ \t]*#.*/gm, '').matchAll(PASSWORD_FIELD)].flatMap(
    ([, netrcPassword, pgpassPassword]) =>
      listVariableSecrets('PASSWORD', netrcPassword ?? pgpassPassword ?? '', `a password from ${path}`),
  )
  return [
    ...assignedSecrets,
    ...passwordSecrets,
    ...listUrlSecrets(`a password from ${path}`, text.replaceAll('\\/', '/')),
  ]
}

/** In a credential file, a long random token is a secret whatever its name, as in a webhook's URL. */
export function listRandomTokens(path: string, text: string): Secret[] {
  const isRandom = (part: string) => part.length >= MIN_KEY_LENGTH && /\d/.test(part) && /[a-z]/i.test(part)
  const tokens = text.replace(/-----BEGIN [^-]+-----[^-]*/g, '').match(/[\w+-]+/g) ?? []
  return tokens
    .filter((token) => token.split(/[_+-]/).some(isRandom))
    .map((value) => ({ label: `a value from ${path}`, value }))
}

/** secretlint 11 has no rule for Google's keys, Anthropic's OAuth and admin keys, or GitHub's longer tokens. */
const PROVIDER_KEY = /\b(?:sk-(?:ant|proj|svcacct)-[\w-]{32,}|gh[pousr]_[\w.-]{36,}|github_pat_\w{50,}|AIza[\w-]{35})/g
const PRIVATE_KEY_HEADER = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----/
/** An escaped line break, a line number, a string prefix, or a character of a quote, diff prefix or comment marker. */
const SEPARATOR = String.raw`\\[nr]|\d+\b|(?<!\\)[a-z](?=["'])|\W`
/** Matches consecutive tokens of a key's body, and so stops at the first word of prose or code. */
const PRIVATE_KEY_TOKEN = new RegExp(
  [
    String.raw`(?<line>[A-Za-z\d][A-Za-z\d+/]{35,}=*)(?![\w+/]|\.\w)`,
    String.raw`(?<lastLine>[A-Za-z\d][A-Za-z\d+/]{7,}=*)(?=(?:${SEPARATOR}){0,200}-----END)`,
    String.raw`(?:Proc-Type|DEK-Info): [\w,-]+|(?:Version|Comment): [^\n\\]*`,
    SEPARATOR,
  ].join('|'),
  'gy',
)

/** The base64 lines at the start of `body`, the text after a private key's header. A diff may show only some. */
function listLeadingKeyLines(body: string): string[] {
  const tokens = [...body.matchAll(PRIVATE_KEY_TOKEN)].map(({ groups }) => groups)
  return tokens.some((token) => token?.line) ? tokens.flatMap((token) => token?.line ?? token?.lastLine ?? []) : []
}

const MAX_KEY_BODY_LENGTH = 16 * 1024
/** Includes a file extension, so that a path is not taken for a key line. */
const BASE64_RUN = /[A-Za-z\d][A-Za-z\d+/]{5,}=*(?:\.\w+)?/g

/** About 40% of random base64 is upper case, and far less of a path, a URL or a hex digest. */
const isFullKeyLine = (run: string) =>
  run.length >= 60 && !run.includes('.') && run.replace(/[^A-Z]/g, '').length >= run.length / 8

/** The full base64 lines of `body`, whatever code separates them, and the short line before the footer. */
function listEmbeddedKeyLines(body: string): string[] {
  const [keyText = '', footer] = body.slice(0, MAX_KEY_BODY_LENGTH).split('-----END', 2)
  const runs = keyText.replace(/\\[nr]/g, ' ').match(BASE64_RUN) ?? []
  const fullLines = runs.filter(isFullKeyLine)
  if (fullLines.length === 0 || footer === undefined) return fullLines
  const trailingRuns = runs.slice(runs.findLastIndex(isFullKeyLine) + 1)
  return [
    ...fullLines,
    ...trailingRuns.filter((run) => run.length >= MIN_SECRET_LENGTH && !run.includes('.') && !isMadeOfWords(run)),
  ]
}

/** The key formats that supplement secretlint's rules. */
export function listKeysByFormat(text: string): Secret[] {
  const providerKeys = text.match(PROVIDER_KEY) ?? []
  const privateKeyLines = text
    .split(PRIVATE_KEY_HEADER)
    .slice(1)
    .flatMap((body) => [...new Set([...listLeadingKeyLines(body), ...listEmbeddedKeyLines(body)])])
  return [
    ...providerKeys.map((value) => ({ label: 'what looks like an API key', value })),
    ...privateKeyLines.map((value) => ({ label: 'what looks like a private key', value, mayBeExample: true })),
  ]
}
