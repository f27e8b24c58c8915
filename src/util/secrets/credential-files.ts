// Recognises, by path, the files whose purpose is to hold credentials.

const CREDENTIAL_PATHS = [
  /(^|\/)\.env([._-][^/]+)?$/i,
  /\.env$/i,
  /(^|\/)(\.dev\.vars(\.[^/]+)?|[._]netrc|\.pgpass|\.git-credentials|\.pypirc|\.htpasswd|\.vault-token)$/i,
  /(^|\/)(\.aws\/credentials|\.docker\/config\.json|\.kube\/config)$/i,
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)(_sk)?$/i,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|tfstate)$/i,
]
/** Matches base names such as `.env.example` and `sample.env`. */
const TEMPLATE_NAME = /(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?|schema)s?(\.env)?$/i
/** Matches base names such as `.env.d.ts`. */
const SOURCE_EXTENSION = /\.([cm]?[jt]sx?|py|rb|go|rs|php|sh|mdx?)$/i

/** Configuration that often has a credential among its settings. */
const CONFIGURATION_NAME =
  /^(\.npmrc|\.yarnrc\.yml|\.envrc|\.env[._-].+|.+\.tfvars|\.?([\w-]+[._-])?(secrets?|credentials?|service-?account)([._-][\w.-]+)?\.(json|ya?ml|toml|ini|properties))$/i

const getBaseName = (path: string) => path.slice(path.lastIndexOf('/') + 1)

/** True if no brief may show the file. `path` has forward slashes. */
export function isCredentialFile(path: string): boolean {
  if (!CREDENTIAL_PATHS.some((pattern) => pattern.test(path))) return false
  const name = getBaseName(path)
  return !TEMPLATE_NAME.test(name) && !SOURCE_EXTENSION.test(name)
}

/** True if the file is searched for values to mask. Unless it is a credential file, a brief still shows the rest. */
export function canContainCredentials(path: string): boolean {
  const name = getBaseName(path)
  return isCredentialFile(path) || (CONFIGURATION_NAME.test(name) && !TEMPLATE_NAME.test(name))
}
