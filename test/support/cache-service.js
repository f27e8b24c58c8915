// A loopback stand-in for the Actions cache service: v2 (Twirp JSON and one blob for each entry) and v1 (REST).
//
// Modelled: unique (scope, version, key); 409 on a second reserve; unfinalized reservations block
// the key but are invisible; lookup by scope, then key, exact before newest prefix; cache modes;
// index lag; eviction; injected faults.
// Guessed, as the real service is closed: "newest" means reserve order (newestBy: 'finalize' flips
// it), keys are case-sensitive, and the bodies of the read denial and of a refused finalize.
// Not modelled: TLS, signed URLs, block uploads (over 128 MiB), quotas.
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

const TWIRP = '/twirp/github.actions.results.api.v1.CacheService/'
const V1 = '/_apis/artifactcache/'
const MAIN = 'refs/heads/main'
const DAY_MS = 86_400_000

/** The token is just the grant: `ref` is written and searched first, then each scope in `reads`. */
function encodeToken({ ref = MAIN, reads: readScopes = [MAIN], mode = 'write' } = {}) {
  const grant = { scopes: [...new Set([ref, ...readScopes])], mode }
  return `fake.${Buffer.from(JSON.stringify(grant)).toString('base64url')}`
}

function decodeToken(header = '') {
  const [, grant] = /^Bearer fake\.(.+)$/.exec(header) ?? []
  return grant ? JSON.parse(Buffer.from(grant, 'base64url')) : { scopes: [MAIN], mode: 'write' }
}

export async function startCacheService(options = {}) {
  const config = {
    port: 0,
    latencyMs: 0,
    lagMs: 0,
    reservationMs: DAY_MS,
    newestBy: 'reserve',
    now: Date.now,
    ...options,
  }
  const entries = []
  const requests = []
  const faults = []
  let sequenceNumber = 0
  let url = ''

  const createTwirpError = (status, code, message) => ({ status, json: { code, msg: message } })
  const getBlobUrl = (entry) => `${url}devstoreaccount1/cache/${entry.id}?sig=fake-signature`
  const findEntry = (scope, { key, version }) =>
    entries.findLast((candidate) => candidate.scope === scope && candidate.key === key && candidate.version === version)
  const isVisible = (candidate) =>
    candidate.finalizedAt !== undefined && config.now() - candidate.finalizedAt >= config.lagMs
  const getRank = (candidate) => (config.newestBy === 'reserve' ? candidate.id : candidate.finalizedTick)

  const methods = {
    CreateCacheEntry({ key, version }, { scopes: [scope], mode }) {
      if (!mode.startsWith('write'))
        return { json: { ok: false, message: 'cache write denied: token has no writable scopes' } }
      const existingEntry = findEntry(scope, { key, version })
      if (
        existingEntry &&
        (existingEntry.finalizedAt !== undefined || config.now() - existingEntry.reservedAt < config.reservationMs)
      )
        return createTwirpError(
          409,
          'already_exists',
          'cache entry with the same key, version, and scope already exists',
        )
      const entry = { id: ++sequenceNumber, scope, key, version, reservedAt: config.now() }
      entries.push(entry)
      return { json: { ok: true, signed_upload_url: getBlobUrl(entry) } }
    },
    FinalizeCacheEntryUpload(body, { scopes: [scope] }) {
      const entry = findEntry(scope, body)
      if (!entry?.blob) return createTwirpError(404, 'not_found', 'cache entry not found')
      if (entry.blob.length !== Number(body.size_bytes)) return { json: { ok: false, message: 'size mismatch' } }
      entry.finalizedAt ??= config.now()
      entry.finalizedTick ??= ++sequenceNumber
      return { json: { ok: true, entry_id: String(entry.id) } }
    },
    GetCacheEntryDownloadURL({ key, restore_keys = [], version }, { scopes, mode }) {
      if (mode !== 'read' && mode !== 'write')
        return createTwirpError(403, 'permission_denied', 'cache read denied: token has no readable scopes')
      for (const scope of scopes) {
        const visibleEntries = entries.filter(
          (candidate) => candidate.scope === scope && candidate.version === version && isVisible(candidate),
        )
        visibleEntries.sort((a, b) => getRank(b) - getRank(a))
        for (const requestedKey of [key, ...restore_keys]) {
          const matchedEntry =
            visibleEntries.find((candidate) => candidate.key === requestedKey) ??
            visibleEntries.find((candidate) => candidate.key.startsWith(requestedKey))
          if (matchedEntry)
            return { json: { ok: true, signed_download_url: getBlobUrl(matchedEntry), matched_key: matchedEntry.key } }
        }
      }
      return { json: { ok: false, signed_download_url: '', matched_key: '' } }
    },
  }

  function handleBlobRequest(request, path, body) {
    const entry = entries.find((candidate) => path === `/devstoreaccount1/cache/${candidate.id}`)
    if (request.method === 'PUT' && entry && entry.finalizedAt === undefined) {
      if (request.headers['x-ms-blob-type'] !== 'BlockBlob') return { status: 400 }
      entry.blob = body
      return { status: 201, headers: { 'x-ms-request-id': String(entry.id) } }
    }
    return request.method !== 'PUT' && entry?.blob ? { bytes: entry.blob } : { status: 404 }
  }

  /** The same entries behind the older protocol. */
  function handleV1Request(request, path, body) {
    const grant = decodeToken(request.headers.authorization)
    if (path === `${V1}cache`) {
      const query = new URL(request.url, url).searchParams
      const { json } = methods.GetCacheEntryDownloadURL(
        { key: query.get('keys'), version: query.get('version') },
        grant,
      )
      return json.ok
        ? { json: { cacheKey: json.matched_key, archiveLocation: json.signed_download_url } }
        : { status: 204 }
    }
    if (path === `${V1}caches`) {
      const response = methods.CreateCacheEntry(JSON.parse(body), grant)
      return response.json.ok ? { json: { cacheId: entries.at(-1).id } } : { status: 403, ...response }
    }
    const entry = entries.find((candidate) => path === `${V1}caches/${candidate.id}`)
    if (request.method === 'PATCH') entry.blob = body
    else methods.FinalizeCacheEntryUpload({ ...entry, size_bytes: JSON.parse(body).size }, grant)
    return { status: 204 }
  }

  async function handleRequest(request, response) {
    const body = Buffer.concat(await request.toArray())
    const path = new URL(request.url, url).pathname
    const isTwirp = path.startsWith(TWIRP)
    const isV1 = path.startsWith(V1)
    const operation = isTwirp ? path.slice(TWIRP.length) : `${isV1 ? 'V1' : 'Blob'}${request.method}`
    const json = isTwirp ? JSON.parse(body) : undefined
    const fault = faults.find((candidate) => candidate.op === operation && candidate.times > 0)
    if (fault) fault.times--
    if (config.latencyMs) await sleep(config.latencyMs)

    const performOperation = () => {
      if (isV1) return handleV1Request(request, path, body)
      if (!isTwirp) return handleBlobRequest(request, path, body)
      if (!request.headers.authorization) return createTwirpError(401, 'unauthenticated', 'no token')
      if (!Object.hasOwn(methods, operation)) return createTwirpError(404, 'bad_route', operation)
      return methods[operation](json, decodeToken(request.headers.authorization))
    }
    let reply = !fault || fault.applied ? performOperation() : undefined
    if (fault) reply = { ...createTwirpError(fault.status, 'injected', 'injected fault'), ...fault.reply }

    const record = { op: operation, key: json?.key, status: fault?.drop ?? reply.status ?? 200 }
    requests.push(record)

    if (fault?.drop === 'hang') return
    if (fault?.drop === 'reset') return request.socket.destroy()
    const payload =
      reply.bytes ?? (reply.json && (isTwirp || isV1) ? Buffer.from(JSON.stringify(reply.json)) : Buffer.alloc(0))
    response.writeHead(reply.status ?? 200, {
      'content-type': isTwirp || isV1 ? 'application/json' : 'application/octet-stream',
      'content-length': payload.length,
      ...reply.headers,
    })
    if (fault?.drop === 'stall') response.write(payload.subarray(0, 1))
    else response.end(payload)
  }

  const server = createServer((request, response) =>
    handleRequest(request, response).catch((error) => response.writeHead(400).end(String(error))),
  )
  await new Promise((resolve) => server.listen(config.port, '127.0.0.1', resolve))
  url = `http://127.0.0.1:${server.address().port}/`

  return {
    url,
    config,
    entries,
    requests,
    /** What the runner gives a JavaScript action. grant: { ref, reads, mode }. */
    env: (grant) => ({
      ACTIONS_CACHE_SERVICE_V2: 'True',
      ACTIONS_RESULTS_URL: url,
      ACTIONS_RUNTIME_TOKEN: encodeToken(grant),
    }),
    /**
     * Fail the next `times` calls of `operation` (a Twirp method, BlobPUT, BlobGET, V1PATCH ...) with `status`, or
     * with drop: 'reset' | 'hang' | 'stall' (mid-reply). applied: the operation takes effect and only the reply is lost.
     */
    fail: (operation, fault = {}) => void faults.push({ op: operation, times: 1, status: 500, ...fault }),
    evict: (predicate = () => true) =>
      void entries.splice(0, Infinity, ...entries.filter((candidate) => !predicate(candidate))),
    close() {
      server.closeAllConnections()
      return new Promise((resolve) => server.close(resolve))
    },
  }
}
