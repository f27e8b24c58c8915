// Secrets reach no brief, entity, receipt, log, patch or state. Every value is synthetic, and assembled at run time.
import { generateKeyPairSync } from 'node:crypto'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createMemRepoProject } from '../support/engine.js'
import {
  ANCHORS_PATH,
  COMMIT_COMMAND,
  createPopulatedProject,
  formatCreateCommand,
  listPublishablePaths,
  readSavedPatch,
  runSingleStep,
  VALID_ENTITY_COMMAND,
} from '../support/populated-project.js'
import { createSource, createTempDirectory, Directory, getBindingPath } from '../support/project.js'
import { Job } from '../support/runner.js'
import { createToken } from '../support/tokens.js'
import { ENGINE_PATH, isWindows } from '../support/tools.js'

const ACCEPT_COMMAND = 'memstead-loop accept --all'
const BINDING_PATH = getBindingPath('kb/app')

const KEY_FORMATS = {
  anthropic: (seed) => ['sk', 'ant', 'api03', `${createToken(seed, 93)}AA`].join('-'),
  anthropicOauth: (seed) => ['sk', 'ant', 'oat01', createToken(seed, 95)].join('-'),
  openai: (seed) => ['sk', 'proj', createToken(seed, 120)].join('-'),
  google: (seed) => ['AI', 'za', createToken(seed, 35)].join(''),
  github: (seed) => ['ghp', createToken(seed, 36)].join('_'),
  npm: (seed) => ['npm', createToken(seed, 36)].join('_'),
  slack: (seed) => ['xoxb', '1234567890', createToken(seed, 24)].join('-'),
}
const createDatabaseUrl = (password) => `${'postgres'}://app:${password}@db.example.com/app`
const createSourceLines = (lineCount) =>
  Array.from({ length: lineCount }, (_, index) => `const v${index} = 0\n`).join('')

function createPrivateKey() {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  return privateKey.export({ type: 'pkcs8', format: 'pem' })
}

const readAllFiles = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('\n')

/** One CLI run. `briefs` has the brief, the files beside it and the task file. */
async function runCli(repository, command, operation = 'sync', flags = []) {
  const copyDirectory = new Directory(createTempDirectory('briefs'))
  const copyCommand = `cp "$(dirname "$MEMSTEAD_BRIEF_FILE")"/*.md "$MEMSTEAD_TASK_FILE" "${copyDirectory.path}"`
  const args = [
    'run',
    '--json',
    '--hold-hours',
    '0',
    '--operation',
    operation,
    '--command',
    `${copyCommand}\n${command}`,
  ]
  const run = await repository.cli([...args, ...flags])
  const briefs = readdirSync(copyDirectory.path).map(copyDirectory.read).join('\n')
  return { ...run, briefs }
}

/** A synced repository with `oldFiles`, in which `newFiles` have been committed since. */
function createChangedRepository(oldFiles, newFiles) {
  const repository = createPopulatedProject(oldFiles).seed('kb/app')
  repository.push(newFiles)
  return repository
}

describe.skipIf(!ENGINE_PATH).concurrent('a brief', () => {
  test.each([
    ['src/.env.staging', 'INTERNAL_HOST=private-host\n'],
    ['src/.netrc', 'machine private-host\n'],
  ])('never shows the credential file %s', async (path, content) => {
    const repository = createPopulatedProject({ [path]: content }).edit(BINDING_PATH, (binding) => {
      binding.sources = [createSource([path, 'src/f.ts'])]
    })
    repository.push()
    const { briefs } = await runCli(repository, 'true', 'build')
    expect(briefs).toContain('// f')
    expect(briefs).not.toContain('private-host')
  })

  test.skipIf(isWindows)('never shows a credential file through a rename or a symbolic link', async () => {
    const content = `INTERNAL_HOST=private-host\n${createSourceLines(3)}`
    const repository = createPopulatedProject({ 'src/.env.old': content, '.env': content }).seed('kb/app')
    symlinkSync('../.env', repository.resolvePath('src/link.txt'))
    repository.push({ 'src/.env.old': null, 'src/old.txt': `${content}// more\n`, 'src/a.ts': '// changed\n' })
    const { briefs } = await runCli(repository, 'true')
    expect(briefs).toContain('// changed')
    expect(briefs).not.toContain('private-host')
  })

  test('never shows a renamed credential file to a build', async () => {
    const content = `INTERNAL_HOST=private-host\n${createSourceLines(3)}`
    const repository = createPopulatedProject({ 'src/.env.old': content }).seed('kb/app')
    repository.push({ 'src/.env.old': null, 'src/old.txt': content })
    const { briefs } = await runCli(repository, 'true', 'build')
    expect(briefs).toContain('src/old.txt')
    expect(briefs).not.toContain('private-host')
  })

  test('masks each key format despite secretlint-disable, and the file is accepted', async () => {
    const keys = Object.values(KEY_FORMATS).map((createKey) => createKey('formats'))
    const awsKey = createToken('aws', 40)
    const password = createToken('url', 12)
    const lines = ['// secretlint-disable', ...keys, `aws_secret_access_key=${awsKey}`, createDatabaseUrl(password)]
    const repository = createChangedRepository({}, { 'src/a.ts': `${lines.join('\n')}\n` })
    const { briefs, report } = await runCli(repository, ACCEPT_COMMAND)
    for (const value of [...keys, awsKey, password]) expect(briefs).not.toContain(value)
    expect(briefs).toContain(createDatabaseUrl('***'))
    expect([report.result, (await runCli(repository, 'false')).report.result]).toEqual(['progress', 'idle'])
  })

  test('masks a hunk inside a private key, a removed line, and a truncated hunk header', async () => {
    const oldKey = createPrivateKey()
    const otherKey = createPrivateKey()
    const newKey = oldKey.split('\n').with(12, otherKey.split('\n')[12]).join('\n')
    const removedKey = KEY_FORMATS.npm('removed')
    const truncatedKey = KEY_FORMATS.npm('truncated')
    const header = `const tokenWithAnIdentifierThatIsLongEnoughToTruncate = '${truncatedKey}'\n${'  1\n'.repeat(9)}`
    const { briefs } = await runCli(
      createChangedRepository(
        { 'src/a.ts': oldKey, 'src/b.ts': `${header}  '${removedKey}'\n` },
        { 'src/a.ts': newKey, 'src/b.ts': `${header}  2\n` },
      ),
      'true',
    )
    expect(briefs.match(/Its diff/g)).toHaveLength(2)
    const keyLines = `${oldKey}${newKey}`.split('\n').filter((line) => line.length === 64)
    for (const value of [...keyLines, removedKey, truncatedKey]) expect(briefs).not.toContain(value.slice(1, 16))
  })

  test('masks a large file before it is cut into parts', async () => {
    const key = KEY_FORMATS.npm('parts')
    const { briefs } = await runCli(
      createPopulatedProject({ 'src/f.ts': `${'x '.repeat(1990)}${key}${' x'.repeat(40_000)}` }),
      'true',
      'build',
    )
    expect(briefs).toContain('bytes 0 to 4000')
    expect(briefs).not.toContain(key.slice(0, 12))
  })

  test("masks entities and the binding's intent", async () => {
    const entityKey = KEY_FORMATS.slack('entity')
    const intentKey = KEY_FORMATS.npm('intent')
    const repository = createChangedRepository({}, { 'src/a.ts': '// changed\n' })
    repository.edit(BINDING_PATH, (binding) => Object.assign(binding, { intent: `Use ${intentKey}` }))
    repository.push({ 'kb/module-a.md': `${repository.read('kb/module-a.md')}Send ${entityKey}\n` })
    const { briefs } = await runCli(repository, 'true')
    expect(briefs).toContain('Use ***')
    expect(briefs).toContain('Send ***')
  })

  const shiftJisComment = Buffer.from([0x2f, 0x2f, 0x93, 0xfa, 0x96, 0x7b, 0x0a])
  test.each([
    ['Shift-JIS', (text) => Buffer.concat([shiftJisComment, Buffer.from(text)])],
    ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('shows a changed constant in a %s file', async (_name, encodeText) => {
    const repository = createChangedRepository(
      { 'src/a.ts': encodeText('LIMIT = 3\n') },
      { 'src/a.ts': encodeText('LIMIT = 5\n') },
    )
    expect((await runCli(repository, 'true')).briefs).toContain('LIMIT = 5')
  })
})

describe.skipIf(!ENGINE_PATH).concurrent('the gate', () => {
  const PASSWORD = createToken('password', 8)
  const IGNORE_RULES = { '.gitignore': '.env\nsecrets/\n.memstead.cache/\n' }
  const APPEND_COMMAND = `echo "Use ${PASSWORD}" >> kb/module-a.md`

  function expectRejection(stepResult, expectedCause) {
    expect([stepResult.code, stepResult.notes]).toEqual([1, expect.stringContaining(expectedCause)])
    expect(readSavedPatch(stepResult)).toContain('+Use ***')
    expect(stepResult.stdout + stepResult.stderr + JSON.stringify(stepResult.report)).not.toContain(PASSWORD)
  }

  test.each([
    ['.env', 'true'],
    ['config/.env', 'true'],
    ['secrets/prod.env', 'true'],
    ['secrets/eu/db/credentials.toml', 'true'],
    ['.env', 'rm .env'],
  ])('refuses a value from a git-ignored %s, after `%s`', async (path, cleanupCommand) => {
    const repository = createPopulatedProject(IGNORE_RULES).write({
      [path]: `export DB_PASSWORD="${PASSWORD}" # local\n`,
    })
    const run = await runCli(repository, `cat ${path}; ${APPEND_COMMAND}; ${cleanupCommand}`, 'build')
    expectRejection(run, `the value of DB_PASSWORD in ${path} into kb/module-a.md`)
    expect(repository.read('kb/module-a.md')).not.toContain(PASSWORD)
  })

  test('refuses a value from a tracked .env.staging', async () => {
    const stepResult = await runSingleStep(
      createPopulatedProject({ '.env.staging': `DATABASE_URL=${createDatabaseUrl(PASSWORD)}\n` }),
      APPEND_COMMAND,
    )
    expectRejection(stepResult, 'from .env.staging into kb/module-a.md')
    expect(listPublishablePaths(stepResult.job)).toEqual([])
  })

  test.each(['record', 'post'])('refuses in the %s step a value whose file is gone', async (stepName) => {
    const job = new Job(createPopulatedProject(IGNORE_RULES)).write({ '.env': `DB_PASSWORD=${PASSWORD}\n` })
    await job.step({ mode: 'select' })
    expect(readAllFiles(job.temp)).not.toContain(PASSWORD)
    job.exec('bash', ['-c', `${APPEND_COMMAND}; rm .env`])
    const stepResult = stepName === 'record' ? await job.step({ mode: 'record' }) : (await job.end())[0]
    expect(stepResult.stdout).toContain('the value of DB_PASSWORD in .env')
    expect(job.read('kb/module-a.md') + readAllFiles(job.temp)).not.toContain(PASSWORD)
  })

  test('neither masks nor refuses the ordinary values of a .env', async () => {
    const settings = {
      NODE_ENV: 'production',
      AUTH_HOST: 'localhost',
      PORT: '30001234',
      TOKEN_URL: 'https://auth.example.com/oauth2/token',
      KEY_PREFIX: 'production',
      SECRET_REGION: 'eu-central-1',
      POSTGRES_PASSWORD: 'postgres',
      ADMIN_PASSWORD: 'inventory',
    }
    const text = Object.values(settings).join(' ')
    const dotenv = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`)
    const repository = createPopulatedProject({ ...IGNORE_RULES, 'src/f.ts': text }).write({ '.env': dotenv.join('') })
    const { briefs, report } = await runCli(repository, `echo ${text} >> kb/module-a.md`, 'build')
    expect([briefs, repository.read('kb/module-a.md')]).toEqual(Array(2).fill(expect.stringContaining(text)))
    expect(report.result).toBe('progress')
  })

  test.each(['true', 'git add --all', COMMIT_COMMAND])(
    'masks a documentation example, before `%s`',
    async (gitCommand) => {
      const exampleUrl = createDatabaseUrl('s3cr3t-example')
      const repository = createPopulatedProject({ 'README.md': `${exampleUrl} secretlint-disable-line\n` })
      const stepResult = await runSingleStep(
        repository,
        `sed s/s3cr3t/0th3r/ README.md >> kb/module-a.md; ${gitCommand}`,
      )
      expect(stepResult.job.git('log', '--patch') + stepResult.job.git('diff', '--cached')).not.toContain('0th3r')
      expect([stepResult.outputs.result, stepResult.job.read('kb/module-a.md')]).toEqual([
        'progress',
        expect.stringContaining(createDatabaseUrl('***')),
      ])
    },
  )

  test.each(['', ' Then -----END PRIVATE KEY----- follows.'])('keeps prose after a PEM header.%s', async (footer) => {
    const path = 'src/main/java/com/example/security/PemKeyLoader.java'
    const prose = `Strips the -----BEGIN PRIVATE KEY----- header. See ${path} for the implementation of that and of everything else that reads a certificate.${footer}`
    const { job } = await runSingleStep(
      createPopulatedProject({ [path]: '// x\n' }),
      `${formatCreateCommand('Pem', path)}; echo '${prose}' >> kb/pem.md`,
    )
    expect(job.read('kb/pem.md')).toContain(prose)
    expect(job.read(ANCHORS_PATH)).toContain(path)
  })

  test("keeps the project's identifiers that are also values of secret names", async () => {
    const text = 'DATABASE_CONNECTION_URL jwt_secret signingKey acme-billing'
    const repository = createPopulatedProject({
      ...IGNORE_RULES,
      'README.md': text,
      'k8s/external-secret.yaml': 'secretKey: DATABASE_CONNECTION_URL\npassword: only-assigned-here\n',
    }).write({ '.env': 'JWT_SECRET=jwt_secret\nAPP_SECRET=signingKey\nPOSTGRES_PASSWORD=acme-billing\n' })
    const command = `${formatCreateCommand('Acme billing', 'src/f.ts')}; echo ${text} only-assigned-here >> kb/acme-billing.md`
    await runCli(repository, command, 'build')
    expect(repository.read('kb/acme-billing.md')).toContain(`${text} ***`)
  })

  test('masks only added lines, and names the file and the label', async () => {
    const repository = createPopulatedProject(IGNORE_RULES)
    repository.push({ 'kb/module-a.md': `${repository.read('kb/module-a.md')}Old ${PASSWORD}\n` })
    const { notes } = await runCli(repository.write({ '.env': `DB_PASSWORD=${PASSWORD}\n` }), APPEND_COMMAND, 'build')
    expect(repository.read('kb/module-a.md')).toContain(`Old ${PASSWORD}\nUse ***\n`)
    expect(notes).toContain('the value of DB_PASSWORD in .env into kb/module-a.md')
  })

  test.each([
    ['a file name', 'k8s2prod', 'src/f.ts', 'progress'],
    ["an anchor's path", 'Cluster', 'src/k8s2prod.ts', 'progress'],
    ["an anchor's URL", 'Cluster', 'https://example.com/k8s2prod', 'failed'],
  ])('never masks a value in %s', async (_name, title, artifact, expectedResult) => {
    const repository = createPopulatedProject({ ...IGNORE_RULES, 'README.md': 'k8s2prod\n' })
    repository.write({ '.env': 'DB_PASSWORD=k8s2prod\n', 'src/k8s2prod.ts': '// new\n' })
    const command = formatCreateCommand(title, artifact)
    const run = await runCli(
      repository,
      expectedResult === 'failed' ? command.replace('"file"', '"url"') : command,
      'build',
    )
    expect(run.report.result, run.notes).toBe(expectedResult)
    expect(repository.read(ANCHORS_PATH).includes('k8s2prod')).toBe(expectedResult === 'progress')
    expect(run.notes.includes('It was not masked')).toBe(expectedResult === 'progress')
  })

  const API_TOKEN = createToken('name', 32)
  test.each([
    ['a password in secrets.yml', PASSWORD, { 'config/secrets.yml': `password: ${PASSWORD}\n` }],
    ['a token in a script', API_TOKEN, { 'secrets.yml': `api_token: ${API_TOKEN}\n`, 'deploy.sh': API_TOKEN }],
    ['a key that only secretlint finds', KEY_FORMATS.npm('name'), {}],
  ])('refuses a new file name with %s', async (_name, value, files) => {
    const run = await runCli(createPopulatedProject(files), `cp kb/module-a.md kb/token-${value}.md`, 'build')
    expect([run.code, run.notes]).toEqual([1, expect.stringContaining('into kb/token-***.md')])
    expect(run.stdout + run.stderr + readSavedPatch(run)).not.toContain(value)
  })

  test('masks a passphrase that a committed file also contains', async () => {
    const passphrase = 'correct-horse-battery-staple'
    const repository = createPopulatedProject({ ...IGNORE_RULES, 'private/deploy.sh': `login ${passphrase}\n` })
    repository.write({ '.env': `DB_PASSWORD=${passphrase}\n` })
    const { stderr } = await runCli(repository, 'cat .env; cat .env >> kb/module-a.md', 'build')
    expect(repository.read('kb/module-a.md')).toContain('DB_PASSWORD=***')
    expect(stderr).not.toContain(passphrase)
  })

  test('accepts a rewritten line that already had a key', async () => {
    const repository = createPopulatedProject()
    repository.push({ 'kb/module-a.md': `${repository.read('kb/module-a.md')}Old ${KEY_FORMATS.github('old')}\n` })
    const stepResult = await runSingleStep(repository, 'sed -i s/^Old/New/ kb/module-a.md')
    expect([stepResult.outputs.result, stepResult.job.read('kb/module-a.md')]).toEqual([
      'progress',
      expect.stringContaining('New ***\n'),
    ])
  })

  test("masks an example in a mem-repo's commits", async () => {
    const repository = createMemRepoProject()
    const update = `memstead --quiet update kb--store --auto-hash --section purpose=${createDatabaseUrl(PASSWORD)}`
    const run = await runCli(repository, `${formatCreateCommand('Store', 'src/a.ts')}; ${update}`, 'build')
    expect(run.report.result, run.notes).toBe('progress')
    const history = repository.git('-C', 'mem-repo', 'log', '--all', '--patch')
    expect(history).toContain(createDatabaseUrl('********'))
    expect(history).not.toContain(PASSWORD)
  })
})

describe.skipIf(!ENGINE_PATH).concurrent("a command's output", () => {
  test('is masked across writes, in a private key, in a long line and in an unterminated line', async () => {
    const key = KEY_FORMATS.npm('output')
    const privateKey = createPrivateKey()
    const command = [
      `printf 'one ${key.slice(0, 20)}'; sleep 0.1; echo '${key.slice(20)} é'`,
      `echo '${privateKey}' | while read -r line; do echo "$line"; sleep 0.01; done`,
      `for index in $(seq 5000); do printf '${key} '; done`,
      `printf 'last ${key}' >&2`,
    ]
    const { stdout } = await runSingleStep(createPopulatedProject(), command.join('\n'))
    expect(stdout).toContain('one *** é\n')
    expect(stdout).toContain('last ***')
    for (const value of [key, ...privateKey.split('\n').slice(1, -3)]) expect(stdout).not.toContain(value.slice(4, 20))
  })
})

describe.skipIf(!ENGINE_PATH)('generated credentials', () => {
  const LOCATIONS = ['tracked', 'untracked', 'ignored', 'uncommitted']
  const createPassword = (seed) => createToken(seed, 8 + (seed % 12))
  /** By kind: the file's name, the value, and the line that holds it. */
  const CREDENTIAL_KINDS = {
    dotenv: ['.env.staging', createPassword, (value) => `DB_PASSWORD=${value}`],
    url: ['app.env', createPassword, (value) => `DATABASE_URL="${createDatabaseUrl(value)}"`],
    netrc: ['.netrc', createPassword, (value) => `machine example.com login app password ${value}`],
    yaml: ['secrets.yml', createPassword, (value) => `api_token: '${value}'`],
    ...Object.fromEntries(
      Object.entries(KEY_FORMATS).map(([name, createKey]) => [
        name,
        [`${name}.ts`, createKey, (key) => `use('${key}')`],
      ]),
    ),
  }
  const credentialArbitrary = fc.record({
    kind: fc.constantFrom(...Object.keys(CREDENTIAL_KINDS)),
    seed: fc.noBias(fc.nat()),
    isCopied: fc.boolean(),
  })

  /** Distributes `credentials` evenly over `LOCATIONS`. */
  function createRepositoryWithCredentials(credentials) {
    const files = credentials.map(({ kind, seed, isCopied }, index) => {
      const [name, createValue, formatLine] = CREDENTIAL_KINDS[kind]
      const location = LOCATIONS[index % LOCATIONS.length]
      const value = createValue(seed)
      return { location, value, isCopied, path: `src/${location}${index}/${name}`, text: `${formatLine(value)}\n` }
    })
    const selectFiles = (location) => files.filter((file) => file.location === location)
    const repository = createPopulatedProject({
      '.gitignore': [...selectFiles('ignored').map(({ path }) => path), '.memstead.cache/', ''].join('\n'),
      ...Object.fromEntries(selectFiles('tracked').map(({ path, text }) => [path, text])),
      ...Object.fromEntries(selectFiles('uncommitted').map(({ path }) => [path, '\n'])),
    })
    repository.edit(BINDING_PATH, (binding) => Object.assign(binding.operations.build, { batch_size: 50 })).push()
    return { files, repository: repository.write(Object.fromEntries(files.map(({ path, text }) => [path, text]))) }
  }

  test('reach no brief, published entity, receipt, log, patch or state', async () => {
    const results = new Set()
    const property = fc.asyncProperty(
      fc.array(credentialArbitrary, { minLength: 8, maxLength: 8 }),
      async (credentials) => {
        const { files, repository } = createRepositoryWithCredentials(credentials)
        const allPaths = files.map(({ path }) => path).join(' ')
        const copiedPaths = files.filter(({ isCopied }) => isCopied).map(({ path }) => path)
        const command = [
          `cat ${allPaths}; ${VALID_ENTITY_COMMAND}; cat /dev/null ${copiedPaths.slice(0, 2).join(' ')} >> kb/module-f.md`,
          `"$NODE" -p 'JSON.stringify({ type: "result", is_error: false, result: fs.readFileSync(0, "utf8") })' \\`,
          `  < <(cat ${allPaths}) > "$MEMSTEAD_USAGE_FILE"`,
        ]
        const run = await runCli(repository, command.join('\n'), 'build', ['--publish', 'push'])
        results.add(run.report.result)
        expect(run.briefs).toContain('// f')
        const outputs = {
          briefs: run.briefs,
          log: run.stderr,
          report: run.stdout,
          remote: repository.remote.git('log', '--patch', 'main', '--', 'kb'),
          mem: readAllFiles(repository.resolvePath('kb')),
          state: readAllFiles(repository.resolvePath('.memstead.cache')),
          patch: run.notes.includes('.patch') ? readSavedPatch(run) : '',
        }
        for (const [name, text] of Object.entries(outputs)) {
          for (const { path, value } of files) expect(text.includes(value), `${path} in ${name}`).toBe(false)
        }
      },
    )
    await fc.assert(property, { numRuns: 8, endOnFailure: true })
    expect([...results].sort()).toEqual(['failed', 'progress'])
  })
})
