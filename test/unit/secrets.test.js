// Every value is synthetic, and assembled at run time.
import { expect, test } from 'vitest'
import { isCredentialFile } from '../../src/util/secrets/credential-files.ts'
import { isIdentifierLike, listAssignedSecrets, listKeysByFormat } from '../../src/util/secrets/values.ts'
import { createToken } from '../support/tokens.js'

test.each([
  ['.env', true],
  ['deploy/.env.staging', true],
  ['deploy/production.env', true],
  ['config/master.key', true],
  ['home/.aws/credentials', true],
  ['.ssh/id_ed25519', true],
  ['.env.example', false],
  ['.env.production.sample', false],
  ['example.env', false],
  ['.env.d.ts', false],
  ['src/env.ts', false],
  ['src/credentials.ts', false],
  ['.github/workflows/secrets.yml', false],
  ['.env/lib/site.py', false],
  ['.ssh/id_ed25519.pub', false],
])('isCredentialFile(%s) is %s', (path, expected) => expect(isCredentialFile(path)).toBe(expected))

test.each([
  ['JSON', (key) => JSON.stringify(key)],
  ['a diff', (key) => key.replace(/^/gm, '+')],
  ['string literals', (key) => key.replace(/.+/g, '  b"$&\\n" +')],
  ['numbered lines', (key) => key.replace(/^/gm, '  12\t')],
  ['shell commands', (key) => key.replace(/.+/g, 'echo "$&" >> /etc/ssl/private/key.pem')],
  ['concatenations', (key) => key.replace(/.+/g, 'privateKey += "$&\\n"')],
  ['method calls', (key) => key.replace(/.+/g, 'builder.append("$&");')],
  ['HTML', (key) => key.replaceAll('\n', '<br>')],
  ['XML', (key) => key.replaceAll('\n', '&#xA;')],
  ['an encrypted PEM', (key) => key.replace('\n', '\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,0A1B\n\n')],
])('listKeysByFormat finds each line of a private key in %s', (_name, formatKey) => {
  const lines = [createToken(1, 64), createToken(2, 64), createToken(3, 12)]
  const key = ['-----BEGIN PRIVATE', ' KEY-----\n', lines.join('\n'), '\n-----END PRIVATE KEY-----'].join('')
  expect(listKeysByFormat(formatKey(key)).map(({ value }) => value)).toEqual(lines)
})

test('listKeysByFormat finds a key line with no footer, but no path or digest', () => {
  const line = createToken(1, 64)
  const path = 'src/main/java/com/example/security/RSAPrivateKeyPEMLoaderFactory.java'
  const text = ['-----BEGIN PRIVATE', ` KEY-----<br>${line}<br>See ${path} at ${'0a'.repeat(32)}`].join('')
  expect(listKeysByFormat(text).map(({ value }) => value)).toEqual([line])
})

test.each([
  ['acme-billing', true],
  ['DATABASE_CONNECTION_URL', true],
  ['correct-horse-battery-staple', false],
  ['correctHorseBattery', false],
  ['my dog is rex', false],
])('isIdentifierLike(%s) is %s', (value, expected) => expect(isIdentifierLike(value)).toBe(expected))

test.each(['jdbc:postgresql://host/auth?', 'jdbc:db2://host/auth:', '-D', ''])(
  'listAssignedSecrets finds a password nested in AUTH_DB=%s',
  (prefix) => {
    const password = createToken('nested', 10)
    const secrets = listAssignedSecrets('secrets.properties', `AUTH_DB=${prefix}password=${password}&ssl=true\n`)
    expect(secrets.map(({ value }) => value)).toContain(password)
  },
)

test.each([
  ['JSON', '"key":1,', (value) => `"password":"${value}"`],
  ['a query', 'key=1&', (value) => `password=${value}&a=1`],
  ['a list', 'key=1 ', (value) => `password=${value}`],
])('listAssignedSecrets reads no overlapping values from one line of %s', (_name, field, formatSecret) => {
  const password = createToken('line', 12)
  const text = field.repeat(5000) + formatSecret(password)
  const values = listAssignedSecrets('.env', text).map(({ value }) => value)
  expect(values).toContain(password)
  expect(values.join('').length).toBeLessThan(2 * text.length)
})

test('listAssignedSecrets finds a password that looks like the start of a query', () => {
  const secrets = listAssignedSecrets('.env', 'CONN="Server=a;Password=Xy7?ab=cdefgh;Encrypt=true"\n')
  expect(secrets.map(({ value }) => value)).toContain('Xy7?ab=cdefgh')
})
