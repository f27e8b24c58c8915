// Passes the GitHub token to single git processes, without writing it to any config file.
import { UserError } from '../util/errors.js'

/** github.com and its data residency hosts serve the API from the subdomain `api`. */
const CLOUD_HOST = /^(?:api\.)?(github\.com|[^.]+\.ghe\.com)$/

function readUrlVariable(name: string): URL | undefined {
  const value = process.env[name]
  if (!value) return undefined
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value)
  throw new UserError(`${name} is not an HTTP or HTTPS URL.`, 'Set it to one that starts with https://, or unset it.')
}

const trimTrailingSlashes = ({ href }: URL): string => href.replace(/\/+$/, '')

/** git sends the token to this server only. With only GITHUB_API_URL set, it is the server of that API. */
export function getServerUrl(): string {
  const configuredServerUrl = readUrlVariable('GITHUB_SERVER_URL')
  if (configuredServerUrl) return configuredServerUrl.origin
  const apiUrl = readUrlVariable('GITHUB_API_URL') ?? new URL('https://api.github.com')
  const cloudHost = CLOUD_HOST.exec(apiUrl.host)?.[1]
  return cloudHost ? `https://${cloudHost}` : apiUrl.origin
}

/** With only GITHUB_SERVER_URL set, it is the API of that server, at GitHub Enterprise Server's path. */
export function getApiUrl(): string {
  const apiUrl = readUrlVariable('GITHUB_API_URL')
  if (apiUrl) return trimTrailingSlashes(apiUrl)
  const configuredServerUrl = readUrlVariable('GITHUB_SERVER_URL') ?? new URL('https://github.com')
  const cloudHost = CLOUD_HOST.exec(configuredServerUrl.host)?.[1]
  return cloudHost ? `https://api.${cloudHost}` : `${trimTrailingSlashes(configuredServerUrl)}/api/v3`
}

/** Variables that make one git process use `settings`, so that they reach no file and no command line. */
export function buildConfigEnvironment(settings: [key: string, value: string][]): Record<string, string> {
  const firstIndex = Number(process.env.GIT_CONFIG_COUNT) || 0
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${firstIndex + index}`, key],
    [`GIT_CONFIG_VALUE_${firstIndex + index}`, value],
  ])
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(firstIndex + settings.length) }
}

export function buildTokenSettings(token: string | undefined): [key: string, value: string][] {
  if (!token) return []
  const key = `http.${getServerUrl()}/.extraHeader`
  // The empty value drops the header that actions/checkout may have left, since a server refuses two.
  return [
    [key, ''],
    [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
  ]
}
