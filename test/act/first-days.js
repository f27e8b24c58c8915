// A new user's first days, from `init` to an idle loop. init.test.js starts this in model-api.js's network namespace,
// where act, Claude Code and Gitea can reach each other and nothing else. It prints what happened as JSON.
import { delimiter } from 'node:path'
import { readActLog, setUpAct } from '../support/act.js'
import { createShellCall, createToolCall, TEST_API_KEY } from '../support/agents.js'
import { runEngine } from '../support/engine.js'
import { startGitea } from '../support/gitea.js'
import { createTempDirectory, Directory, Project, SOURCE_FILES, startProcess } from '../support/project.js'
import { AGENT_BIN_DIRECTORY, PATH_WITHOUT_ENGINE } from '../support/tools.js'

const { MODEL_API, ANTHROPIC_BASE_URL } = process.env
const modelDirectory = new Directory(MODEL_API)
const gitea = await startGitea()
const repository = new Project({ ...SOURCE_FILES, 'package-lock.json': '{}', LICENSE: 'MIT' })
const forge = await gitea.host(repository)
const { home, flags, env } = setUpAct()
const events = []

/** The workflow as it was pushed. Neither the user nor the runner has the engine, so both download it. */
async function runWorkflow(event, steps = [], payload = {}, branch = 'main') {
  modelDirectory.edit('setup.json', (setup) => Object.assign(setup, { steps })).write({ 'requests.jsonl': '' })
  const clone = new Directory(createTempDirectory('clone'))
  clone.git('clone', '--branch', branch, repository.url, '.')
  clone.git('remote', 'set-url', 'origin', forge.url)
  const envFlags = Object.entries({ ...forge.env, ANTHROPIC_BASE_URL }).flatMap((entry) => ['--env', entry.join('=')])
  const secrets = ['-s', `ANTHROPIC_API_KEY=${TEST_API_KEY}`, '-s', `GITHUB_TOKEN=${forge.token}`]
  const args = [
    event,
    '-e',
    home.write({ 'event.json': payload }).resolvePath('event.json'),
    ...flags,
    ...envFlags,
    ...secrets,
  ]
  const options = { cwd: clone.path, env: { ...env, PATH: AGENT_BIN_DIRECTORY + delimiter + PATH_WITHOUT_ENGINE } }
  const { code, verdict, log } = readActLog(await startProcess('act', args, options).done)
  const isPaid = modelDirectory.read('requests.jsonl').includes('"body"')
  events.push(code === 0 ? `${verdict}${isPaid ? ' (paid)' : ''}` : log)
}

async function mergePullRequest(number) {
  await forge.merge(number, 'squash')
  events.push(`Merged: ${(await forge.pulls())[number - 1].title}`)
  repository.pull()
}

const createFileEntityCall = (name) =>
  createToolCall('create', {
    mem: 'kb',
    title: `File ${name}`,
    entity_type: 'spec',
    sections: { identity: 'One', purpose: 'Demo' },
    anchors: [{ artifact: `src/${name}.ts`, grain: 'file', class: 'anchored', source: 'app' }],
  })
const acceptCall = createShellCall('claude', 'memstead-loop accept --all')

const { stdout } = await repository.cli(['init', '--memstead-mirror', ANTHROPIC_BASE_URL])
repository.exec('bash', ['-c', `${/\$ (git add .*)/.exec(stdout)[1]} && git push`])
await runWorkflow('schedule', [...['a', 'b', 'c'].map(createFileEntityCall), acceptCall])
await mergePullRequest(1)
await runWorkflow('schedule')
await runWorkflow('schedule')

const base = { sha: repository.git('rev-parse', 'HEAD') }
const head = { sha: repository.commit({ 'src/a.ts': '// changed\n' }) }
repository.git('push', 'origin', 'HEAD:refs/heads/feature')
await runWorkflow('pull_request', [], { number: 9, pull_request: { base, head } }, 'feature')
repository.git('push')
const expectedHash = runEngine(repository, ['entity', 'kb--file-a'])._hash
await runWorkflow('schedule', [
  createToolCall('update', { id: 'kb--file-a', expected_hash: expectedHash, sections: { identity: 'Two' } }),
  acceptCall,
])
await mergePullRequest(2)
await runWorkflow('schedule')
await runWorkflow('schedule')

const { verdict } = runEngine(repository, ['projection', 'verify', 'kb/app', '--full']).rollup
console.log(JSON.stringify({ events, verdict, entity: repository.read('kb/file-a.md'), pulls: await forge.pulls() }))
await gitea.close()
