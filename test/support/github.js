// A stand-in for GitHub's pull request API, over a bare repository on disk. GitHub's OpenAPI description checks its traffic.
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { text as readText } from 'node:stream/consumers'
import Ajv from 'ajv'
import { createTempDirectory } from './project.js'

const OWNER = 'owner'
const NAME = 'app'
const TOKEN = 'ghs_standInWriteToken'
const READ_ONLY_TOKEN = 'ghs_standInReadToken'
const BODY_LIMIT = 65_536

/** An error response that GitHub would send. */
export class GitHubApiError extends Error {
  constructor(status, message, errors) {
    super(message)
    Object.assign(this, { status, errors })
  }
}

const createValidationError = (error) =>
  new GitHubApiError(422, 'Validation Failed', [{ resource: 'PullRequest', code: 'custom', ...error }])

/** The pull requests of one repository. `remote` is a Directory for its bare git directory. */
export class PullRequests {
  #pulls = []
  #clock = 0
  isForbidden = false

  constructor(remote) {
    this.remote = remote
  }

  /** A second passes with each event, so that sorting by time has no ties. */
  #nextTimestamp = () => new Date(Date.UTC(2027, 0, 1, 0, 0, ++this.#clock)).toISOString().replace('.000', '')

  #readBranches() {
    const lines = this.remote.git('for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/heads')
    return new Map(lines.split('\n').map((line) => line.split(' ')))
  }

  #isAncestor = (commit, descendant) => this.remote.git('rev-list', '--max-count=1', commit, `^${descendant}`) === ''

  #setHead(pull, head) {
    this.remote.git('update-ref', `refs/pull/${pull.number}/head`, head)
    Object.assign(pull, { head, updatedAt: this.#nextTimestamp() })
  }

  #close(pull, mergeCommit) {
    const now = this.#nextTimestamp()
    Object.assign(pull, { state: 'closed', merged: Boolean(mergeCommit), mergeCommit, closedAt: now, updatedAt: now })
  }

  /** Updates the pull requests from the pushes since the last call. Every other method calls this first. */
  refresh() {
    const openPulls = this.#pulls.filter(({ state }) => state === 'open')
    const branches = openPulls.length > 0 ? this.#readBranches() : undefined
    for (const pull of openPulls) {
      const head = branches.get(pull.branch)
      const baseCommit = branches.get(pull.base)
      if (!head || !baseCommit) this.#close(pull)
      else if (head !== pull.head || baseCommit !== pull.baseCommit) {
        const wasPushed = head !== pull.head
        if (wasPushed) this.#setHead(pull, head)
        pull.baseCommit = baseCommit
        // It counts as merged if its commits reach the base by a push, and is closed if its branch is reset to the base.
        if (this.#isAncestor(head, baseCommit)) this.#close(pull, wasPushed ? undefined : baseCommit)
      }
    }
  }

  /** Oldest first. */
  list() {
    this.refresh()
    return this.#pulls.map((pull) => ({ ...pull }))
  }

  #findPull(number) {
    this.refresh()
    const pull = this.#pulls[number - 1]
    if (!pull) throw new GitHubApiError(404, 'Not Found')
    return pull
  }

  get = (number) => ({ ...this.#findPull(number) })

  #checkBody(body) {
    if ([...(body ?? '')].length <= BODY_LIMIT) return
    const message = `body is too long (maximum is ${BODY_LIMIT} characters)`
    throw createValidationError({ resource: 'Issue', field: 'body', message })
  }

  /** Returns the tips of the two branches, if a pull request may be open between them. */
  #checkBranches(branch, base, number) {
    const branches = this.#readBranches()
    if (!branches.has(base)) throw createValidationError({ field: 'base', code: 'invalid' })
    if (!branches.has(branch)) throw createValidationError({ field: 'head', code: 'invalid' })
    const openPulls = this.#pulls.filter((candidate) => candidate.state === 'open' && candidate.number !== number)
    if (openPulls.some((candidate) => candidate.branch === branch && candidate.base === base)) {
      throw createValidationError({ message: `A pull request already exists for ${OWNER}:${branch}.` })
    }
    const head = branches.get(branch)
    const baseCommit = branches.get(base)
    if (this.#isAncestor(head, baseCommit))
      throw createValidationError({ message: `No commits between ${base} and ${branch}` })
    return { head, baseCommit }
  }

  open({ branch, base, title, body = null }) {
    if (this.isForbidden)
      throw new GitHubApiError(403, 'GitHub Actions is not permitted to create or approve pull requests.')
    if (!title) throw createValidationError({ field: 'title', code: 'missing_field' })
    this.refresh()
    this.#checkBody(body)
    const { head, baseCommit } = this.#checkBranches(branch, base)
    const number = this.#pulls.length + 1
    const pull = {
      number,
      state: 'open',
      merged: false,
      branch,
      base,
      baseCommit,
      title,
      body,
      createdAt: this.#nextTimestamp(),
    }
    this.#pulls.push(pull)
    this.#setHead(pull, head)
    return { ...pull }
  }

  update(number, changes) {
    const pull = this.#findPull(number)
    const { title = pull.title, body = pull.body, state = pull.state, base = pull.base } = changes
    this.#checkBody(body)
    if (state === 'open' && (pull.state !== 'open' || base !== pull.base)) {
      if (pull.merged)
        throw createValidationError({ field: 'state', message: 'A merged pull request cannot be reopened.' })
      const { head, baseCommit } = this.#checkBranches(pull.branch, base, number)
      Object.assign(pull, { state, base, baseCommit, closedAt: undefined })
      this.#setHead(pull, head)
    }
    if (state === 'closed' && pull.state === 'open') this.#close(pull)
    return { ...Object.assign(pull, { title, body, updatedAt: this.#nextTimestamp() }) }
  }

  /** Throws on a conflict. */
  merge(number, method = 'merge', { deleteBranch } = {}) {
    const pull = this.#findPull(number)
    if (pull.state !== 'open') throw new GitHubApiError(405, `Pull request ${number} is not open.`)
    const steps = {
      merge: [
        ['merge', '--no-ff', '--message', `Merge pull request #${number} from ${OWNER}/${pull.branch}`, pull.head],
      ],
      squash: [
        ['merge', '--squash', pull.head],
        ['commit', '--allow-empty', '--message', `${pull.title} (#${number})`],
      ],
      // GitHub always makes new commits, even where it could fast-forward.
      rebase: [['-c', 'user.name=GitHub', 'rebase', '--force-rebase', pull.baseCommit, pull.head]],
    }[method]
    if (!steps) throw new Error(`There is no merge method "${method}".`)

    const worktreePath = createTempDirectory('merge')
    const runGit = (args) => this.remote.git('-C', worktreePath, ...args)
    this.remote.git('worktree', 'add', '--detach', worktreePath, pull.baseCommit)
    try {
      // GitHub ignores the merge drivers that a repository asks for, such as `merge=union`.
      writeFileSync(this.remote.resolvePath('info/attributes'), '* !merge\n')
      for (const step of steps) runGit(step)
      const commit = runGit(['rev-parse', 'HEAD'])
      this.remote.git('update-ref', `refs/heads/${pull.base}`, commit, pull.baseCommit)
      this.#close(pull, commit)
    } catch (error) {
      throw new GitHubApiError(405, `Pull request ${number} is not mergeable.\n${error.stdout}${error.stderr}`)
    } finally {
      rmSync(worktreePath, { recursive: true })
      this.remote.git('worktree', 'prune')
    }
    if (deleteBranch) this.deleteBranch(pull.branch)
  }

  deleteBranch(name) {
    this.refresh()
    this.remote.git('branch', '--delete', '--force', name)
    this.refresh()
  }

  /** Refuses every push to the branch, except one with the push option `bypass`. */
  protect(branch) {
    this.remote.git('config', 'receive.advertisePushOptions', 'true')
    this.remote.git('config', '--add', 'standIn.protected', `refs/heads/${branch}`)
    writeFileSync(this.remote.resolvePath('hooks/pre-receive'), PROTECTION_HOOK, { mode: 0o755 })
  }
}

const PROTECTION_HOOK = `#!/bin/sh
[ "$GIT_PUSH_OPTION_0" = bypass ] && exit 0
while read -r old new ref; do
  if git config --get-all standIn.protected | grep -qxF "$ref"; then
    echo "error: GH006: Protected branch update failed for $ref." >&2
    echo "error: Changes must be made through a pull request." >&2
    exit 1
  fi
done
`

let apiDescription

/** Reads the 13 MB file on first use. The package's own entry point would load 400 MB. */
function loadDescription() {
  const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json')
  const { paths, components } = JSON.parse(readFileSync(file, 'utf8'))
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } })

  // Ajv takes seconds to index the whole description, so it gets each schema with its references filled in.
  function inlineReferences(value) {
    if (typeof value !== 'object' || value === null) return value
    if (Array.isArray(value)) return value.map(inlineReferences)
    if (value.$ref) return inlineReferences(components[value.$ref.split('/')[2]][value.$ref.split('/')[3]])
    const entries = Object.entries(value).filter(([key]) => key !== 'nullable' || value.type)
    return Object.fromEntries(entries.map(([key, child]) => [key, inlineReferences(child)]))
  }

  const operations = new Map()
  return {
    readExample: (name) => structuredClone(components.examples[name].value),
    basicError: components.schemas['basic-error'],
    findOperation(method, route) {
      const key = `${method} ${route}`
      if (!operations.has(key)) operations.set(key, inlineReferences(paths[route][method.toLowerCase()]))
      return operations.get(key)
    },
    listErrors: (schema, value) => (ajv.validate(schema, value) ? [] : [ajv.errorsText()]),
  }
}

const readSchema = (bodyDefinition) => bodyDefinition?.content?.['application/json']?.schema

/** The description allows unknown parameters and fields, but from our client they can only be typos. */
function checkRequest(operation, query, body) {
  const errors = []
  for (const [name, text] of query) {
    const schema = operation.parameters.find((parameter) => parameter.in === 'query' && parameter.name === name)?.schema
    if (schema) errors.push(...apiDescription.listErrors(schema, schema.type === 'integer' ? Number(text) : text))
    else errors.push(`unknown parameter ${name}`)
  }
  const schema = readSchema(operation.requestBody)
  if (body === undefined) return operation.requestBody?.required ? [...errors, 'no body'] : errors
  if (!schema) return [...errors, 'a body where none is taken']
  const unknownFields = Object.keys(body ?? {}).filter((name) => !(name in schema.properties))
  return [
    ...errors,
    ...apiDescription.listErrors(schema, body),
    ...unknownFields.map((name) => `unknown field ${name}`),
  ]
}

/** The description leaves out the errors that any route can give, such as 401 and 429. */
function validateResponse(operation, { status, body }) {
  const schema = readSchema(operation?.responses[status]) ?? (status >= 400 && apiDescription.basicError)
  return schema ? apiDescription.listErrors(schema, body) : [`status ${status} is not described`]
}

function createErrorResponse({ status, message, errors }, headers) {
  const body = { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) }
  return { status, headers, body }
}

const formatPullUrl = (origin, number) => `${origin}/${OWNER}/${NAME}/pull/${number}`

function serializeRepository(origin, example) {
  const owner = { ...example.owner, login: OWNER }
  const names = { name: NAME, full_name: `${OWNER}/${NAME}`, html_url: `${origin}/${OWNER}/${NAME}` }
  return { language: null, ...example, ...names, owner, private: true, fork: false, default_branch: 'main' }
}

/** A list has fewer fields than a single pull request. Above all, it has no `merged`. */
function serializePull(origin, pull, isInList) {
  const example = isInList
    ? apiDescription.readExample('pull-request-simple-items')[0]
    : apiDescription.readExample('pull-request')
  const serializeBranch = (exampleBranch, ref, sha) => {
    const repo = serializeRepository(origin, exampleBranch.repo)
    return { ...exampleBranch, label: `${OWNER}:${ref}`, ref, sha, repo, user: repo.owner }
  }
  return {
    ...example,
    ...(!isInList && { merged: pull.merged, mergeable: null, rebaseable: null, mergeable_state: 'unknown' }),
    id: pull.number,
    number: pull.number,
    url: `${origin}/repos/${OWNER}/${NAME}/pulls/${pull.number}`,
    html_url: formatPullUrl(origin, pull.number),
    state: pull.state,
    locked: false,
    labels: [],
    // The example's team lacks a field that the schema requires.
    requested_teams: [],
    title: pull.title,
    body: pull.body,
    created_at: pull.createdAt,
    updated_at: pull.updatedAt,
    closed_at: pull.closedAt ?? null,
    merged_at: pull.merged ? pull.closedAt : null,
    merge_commit_sha: pull.mergeCommit ?? null,
    head: serializeBranch(example.head, pull.branch, pull.head),
    base: serializeBranch(example.base, pull.base, pull.baseCommit),
  }
}

function listPulls(pulls, url) {
  const query = Object.fromEntries(url.searchParams)
  const { state = 'open', head, base, sort = 'created', direction = sort === 'created' ? 'desc' : 'asc' } = query
  const sortField = sort === 'updated' ? 'updatedAt' : 'createdAt'
  const matchingPulls = pulls
    .list()
    .filter((candidate) => (state === 'all' || candidate.state === state) && (!base || candidate.base === base))
    // GitHub ignores a `head` without its owner.
    .filter((candidate) => !head?.includes(':') || head === `${OWNER}:${candidate.branch}`)
    .sort((a, b) => (Date.parse(a[sortField]) - Date.parse(b[sortField])) * (direction === 'asc' ? 1 : -1))

  const pageSize = Math.min(Number(query.per_page) || 30, 100)
  const page = Number(query.page) || 1
  const lastPage = Math.ceil(matchingPulls.length / pageSize)
  const pages = {
    ...(page > 1 && { prev: page - 1, first: 1 }),
    ...(page < lastPage && { next: page + 1, last: lastPage }),
  }
  const links = Object.entries(pages).map(
    ([name, pageNumber]) =>
      `<${url.origin}${url.pathname}?${new URLSearchParams({ ...query, page: pageNumber })}>; rel="${name}"`,
  )
  const body = matchingPulls
    .slice((page - 1) * pageSize, page * pageSize)
    .map((pull) => serializePull(url.origin, pull, true))
  return { status: 200, headers: links.length > 0 ? { link: links.join(', ') } : {}, body }
}

const REPOSITORY = '/repos/{owner}/{repo}'
const ROUTES = {
  [`GET ${REPOSITORY}`]: (_, url) => {
    const { parent, source, template_repository, ...example } = apiDescription.readExample(
      'full-repository-default-response',
    )
    return { status: 200, body: serializeRepository(url.origin, example) }
  },
  [`GET ${REPOSITORY}/pulls`]: listPulls,
  [`POST ${REPOSITORY}/pulls`]: (pulls, url, { head, ...fields }) => {
    const pull = pulls.open({ ...fields, branch: head.replace(`${OWNER}:`, '') })
    return { status: 201, body: serializePull(url.origin, pull) }
  },
  [`GET ${REPOSITORY}/pulls/{pull_number}`]: (pulls, url, _, number) => ({
    status: 200,
    body: serializePull(url.origin, pulls.get(number)),
  }),
  [`PATCH ${REPOSITORY}/pulls/{pull_number}`]: (pulls, url, changes, number) => ({
    status: 200,
    body: serializePull(url.origin, pulls.update(number, changes ?? {})),
  }),
}

export async function startGitHub(project) {
  apiDescription ??= loadDescription()
  const pulls = new PullRequests(project.remote)
  const requests = []
  const failures = []
  const violations = []

  function handleRequest({ method, headers }, url, text, reportViolations) {
    const [, repository, pathSuffix = '', number] =
      /^\/repos\/([^/]+\/[^/]+)(\/pulls(?:\/(\d+))?)?$/.exec(url.pathname) ?? []
    const route = repository && REPOSITORY + pathSuffix.replace(/\d+/, '{pull_number}')
    const routeHandler = ROUTES[`${method} ${route}`]
    if (!routeHandler) throw new Error('the stand-in has no such route')
    const operation = apiDescription.findOperation(method, route)
    const body = text ? JSON.parse(text) : undefined
    const errors = checkRequest(operation, url.searchParams, body)
    reportViolations(errors)

    function applyRequest() {
      try {
        const token = /^(?:bearer|token) (.*)/i.exec(headers.authorization)?.[1]
        if (token !== TOKEN && token !== READ_ONLY_TOKEN) throw new GitHubApiError(401, 'Bad credentials')
        if (repository !== `${OWNER}/${NAME}`) throw new GitHubApiError(404, 'Not Found')
        if (token !== TOKEN && method !== 'GET') throw new GitHubApiError(403, 'Resource not accessible by integration')
        if (errors.length > 0) throw new GitHubApiError(422, `Invalid request: ${errors.join('; ')}`)
        return routeHandler(pulls, url, body, Number(number))
      } catch (error) {
        if (error instanceof GitHubApiError) return createErrorResponse(error)
        throw error
      }
    }

    const failure = failures.find((candidate) => candidate.method === method && candidate.times > 0)
    if (failure) failure.times--
    if (failure?.applied) applyRequest()
    if (failure?.status === 0) return { status: 0 }
    const response = failure ? createErrorResponse(failure, failure.headers) : applyRequest()
    reportViolations(
      validateResponse(operation, JSON.parse(JSON.stringify(response))).map((error) => `in the reply, ${error}`),
    )
    return response
  }

  const server = createServer(async (request, response) => {
    const { method, url: path } = request
    const reportViolations = (errors) => violations.push(...errors.map((error) => `${method} ${path}: ${error}`))
    const text = await readText(request).catch(() => undefined)
    if (text === undefined) return
    let reply
    try {
      reply = handleRequest(request, new URL(path, origin), text, reportViolations)
    } catch (error) {
      reportViolations([error.message])
      reply = createErrorResponse({ status: 400, message: error.message })
    }
    requests.push({ method, path, status: reply.status })
    if (reply.status === 0) response.destroy()
    else {
      const headers = { 'content-type': 'application/json; charset=utf-8', ...reply.headers }
      response.writeHead(reply.status, headers).end(JSON.stringify(reply.body))
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`

  return {
    url: project.url,
    token: TOKEN,
    readOnlyToken: READ_ONLY_TOKEN,
    env: { GITHUB_SERVER_URL: origin, GITHUB_API_URL: origin, GITHUB_REPOSITORY: `${OWNER}/${NAME}` },
    requests,
    pulls: async () =>
      pulls.list().map(({ number, state, merged, branch, base, title, body }) => {
        return { number, state, merged, branch, base, title, body: body ?? '', url: formatPullUrl(origin, number) }
      }),
    merge: async (...args) => pulls.merge(...args),
    closePull: async (number) => pulls.update(number, { state: 'closed' }),
    deleteBranch: async (name) => pulls.deleteBranch(name),

    /** The project's own pushes still pass. */
    async protect(branch) {
      pulls.protect(branch)
      project.git('config', 'push.pushOption', 'bypass')
    },

    /** Fails the next requests with this method. If `applied`, they take effect first. Status 0 drops the connection. */
    fail(method, { status = 500, headers, message = 'Server Error', times = 1, applied = false } = {}) {
      failures.push({ method, status, headers, message, times, applied })
    },

    forbidPulls(isForbidden = true) {
      pulls.isForbidden = isForbidden
    },

    /** Throws if any request or reply broke GitHub's description. */
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
      if (violations.length > 0) throw new Error(`GitHub's API was not kept to:\n${violations.join('\n')}`)
    },
  }
}
