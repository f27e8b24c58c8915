// A real Gitea on loopback, for pushes over HTTP with a token, branch protection, pull requests and merges.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, copyFileSync, linkSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createTempDirectory, Directory } from './project.js'
import { findTool, isRoot } from './tools.js'

export const GITEA = findTool('gitea')

const NOBODY = 65534
const PASSWORD = 'only-for-tests'

const formatSettings = (home, port) => `
RUN_MODE = prod
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
; Two rounds, because each git request with a password computes this hash.
PASSWORD_HASH_ALGO = pbkdf2$2$50
DISABLE_WEBHOOKS = true
[git.config]
; The data is thrown away, so there is no need to wait for the disk.
core.fsync = none
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[oauth2]
; Otherwise each start generates an RSA key.
ENABLED = false
[actions]
ENABLED = false
[packages]
ENABLED = false
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Calls `poll` until it returns a truthy value. Times out after 90 seconds. */
async function waitUntil(description, poll) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const result = await poll()
    if (result) return result
  }
  throw new Error(`Gave up waiting for ${description}.`)
}

/** Gitea refuses to run as root. Another account cannot enter root's home or our temp directory, so it gets a new one. */
function prepareHome(port) {
  const home = mkdtempSync(join(tmpdir(), 'loop-gitea-'))
  const settings = join(home, 'app.ini')
  writeFileSync(settings, formatSettings(home, port))
  const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home, GITEA_WORK_DIR: home } }
  if (!isRoot) return { home, settings, program: GITEA, options }

  const program = join(home, 'gitea')
  try {
    linkSync(realpathSync(GITEA), program)
  } catch {
    copyFileSync(GITEA, program)
  }
  for (const path of [home, settings]) chownSync(path, NOBODY, NOBODY)
  return { home, settings, program, options: { ...options, uid: NOBODY, gid: NOBODY } }
}

export async function startGitea() {
  const port = await findFreePort()
  const origin = `http://127.0.0.1:${port}`
  const { home, settings, program, options } = prepareHome(port)

  let log = ''
  const server = spawn(program, ['web', '--config', settings], { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (text) => {
      log = (log + text).slice(-10_000)
    })
  }
  server.on('error', (error) => {
    log += error.message
  })
  const closePromise = new Promise((resolve) => server.on('close', resolve))
  const killServer = () => server.kill('SIGKILL')
  process.once('exit', killServer)

  async function stopServer() {
    process.off('exit', killServer)
    killServer()
    await closePromise
    await rm(home, { recursive: true, force: true, maxRetries: 5 })
  }

  async function callApi(method, path, body, user = 'owner') {
    const response = await fetch(`${origin}/api/v1/${path}`, {
      method,
      // A test blocks on git for seconds at a time, and would then reuse a connection that has been closed.
      headers: {
        authorization: `Basic ${btoa(`${user}:${PASSWORD}`)}`,
        'content-type': 'application/json',
        connection: 'close',
      },
      body: body && JSON.stringify(body),
    })
    const text = await response.text()
    if (response.ok) return text && JSON.parse(text)
    throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`)
  }

  const createToken = async (name, scope) =>
    (await callApi('POST', 'users/bot/tokens', { name, scopes: [scope] }, 'bot')).sha1

  let tokens
  try {
    await waitUntil('Gitea to start', async () => {
      if (server.exitCode !== null || server.signalCode) throw new Error(`Gitea did not start:\n${log}`)
      return (await fetch(`${origin}/api/healthz`).catch(() => undefined))?.ok
    })
    const ownerArguments = ['--admin', '--username', 'owner', '--password', PASSWORD, '--email', 'owner@example.com']
    await promisify(execFile)(program, ['admin', 'user', 'create', '--config', settings, ...ownerArguments], options)
    const bot = { username: 'bot', password: PASSWORD, email: 'bot@example.com', must_change_password: false }
    await callApi('POST', 'admin/users', bot)
    tokens = {
      token: await createToken('write', 'write:repository'),
      readOnlyToken: await createToken('read', 'read:repository'),
    }
  } catch (error) {
    await stopServer()
    throw error
  }

  let projectCount = 0
  const hostNextProject = async (project) => ({
    ...tokens,
    ...(await hostProject(project, `app-${++projectCount}`, origin, callApi)),
  })
  return { host: hostNextProject, close: stopServer }
}

/** Throws if the pull request conflicts with its base. */
function checkMerge(url, base, number) {
  const mirrorClone = new Directory(createTempDirectory('merge'))
  mirrorClone.git('clone', '--mirror', url, '.')
  try {
    mirrorClone.git('merge-tree', '--write-tree', '--name-only', `refs/heads/${base}`, `refs/pull/${number}/head`)
  } catch (error) {
    throw new Error(`Pull request ${number} is not mergeable.\n${error.stdout}${error.stderr}`)
  }
}

async function hostProject(project, name, origin, callApi) {
  const repository = `repos/owner/${name}`
  await callApi('POST', 'user/repos', { name, private: true, default_branch: 'main' })
  await callApi('PUT', `${repository}/collaborators/bot`, { permission: 'write' })

  const url = `${origin}/owner/${name}.git`
  project.url = url.replace('//', `//owner:${PASSWORD}@`)
  project.git('remote', 'set-url', 'origin', project.url)
  project.git('push', '--set-upstream', 'origin', 'main')
  // Gitea processes a push through a queue, and has no pull requests for a repository that it still thinks empty.
  await waitUntil('the first push', async () => !(await callApi('GET', repository)).empty)

  async function listPulls() {
    const allPulls = []
    for (let page = 1; ; page++) {
      const items = await callApi('GET', `${repository}/pulls?state=all&limit=50&page=${page}`)
      allPulls.push(...items)
      if (items.length < 50) break
    }
    return allPulls
      .sort((a, b) => a.number - b.number)
      .map(({ number, state, merged, head, base, title, body, html_url }) => ({
        number,
        state,
        merged,
        // Once the branch is deleted, only the label still has its name.
        branch: head.label,
        base: base.ref,
        title,
        body,
        url: html_url,
      }))
  }

  async function deleteBranch(branch) {
    await callApi('DELETE', `${repository}/branches/${encodeURIComponent(branch)}`)
    const isOpen = (pull) => pull.branch === branch && pull.state === 'open'
    await waitUntil(`the pull request from ${branch} to close`, async () => !(await listPulls()).some(isOpen))
  }

  async function mergePull(number, method = 'merge', options = {}) {
    const path = `${repository}/pulls/${number}`
    const { head, base } = await callApi('GET', path)
    // After a push, Gitea first moves the pull request's own ref, and then checks it for conflicts.
    await waitUntil(`pull request ${number} to have its last push`, () => {
      const lines = project.git('ls-remote', 'origin', `refs/heads/${head.label}`, `refs/pull/${number}/head`)
      return new Set(lines.match(/^\w+/gm)).size === 1
    })
    await waitUntil(`the conflict check of pull request ${number}`, async () => {
      try {
        await callApi('POST', `${path}/merge`, { Do: method })
        return true
      } catch (error) {
        if (!/try again later/i.test(error.message)) throw error
        // Gitea says this both while it checks and once it has found a conflict, so git has to tell the two apart.
        checkMerge(project.url, base.ref, number)
      }
    })
    if (options.deleteBranch) await deleteBranch(head.label)
  }

  return {
    url,
    env: { GITHUB_SERVER_URL: origin, GITHUB_API_URL: `${origin}/api/v1`, GITHUB_REPOSITORY: `owner/${name}` },
    pulls: listPulls,
    merge: mergePull,
    deleteBranch,
    closePull: (number) => callApi('PATCH', `${repository}/pulls/${number}`, { state: 'closed' }),
    protect: (branch) =>
      callApi('POST', `${repository}/branch_protections`, {
        rule_name: branch,
        enable_push: true,
        enable_push_whitelist: true,
        push_whitelist_usernames: ['owner'],
      }),
  }
}
