// Runs a command in a network namespace that has only loopback, beside a scripted model API for Claude Code and Codex.
// MODEL_API names a directory with setup.json: { command, env, steps, proxy }. Requests go to requests.jsonl there.
// A step is { text }, { tool, input }, { status, error } or { hang }. The number of tool results in a request chooses it.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import { connect } from 'node:net'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'

const resolvePath = (...path) => join(process.env.MODEL_API, ...path)
const readSetup = () => JSON.parse(readFileSync(resolvePath('setup.json'), 'utf8'))
const { command, env, proxy } = readSetup()
const logRequest = (request) => appendFileSync(resolvePath('requests.jsonl'), `${JSON.stringify(request)}\n`)
const INPUT_TOKENS = 1000
const CACHED_TOKENS = 200
const OUTPUT_TOKENS = 50

function createClaudeEvents({ text, tool, input }, id, { model }) {
  const usage = { input_tokens: INPUT_TOKENS - CACHED_TOKENS, cache_read_input_tokens: CACHED_TOKENS, output_tokens: 0 }
  const [content_block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ]
  return [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: tool ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: OUTPUT_TOKENS },
    },
    { type: 'message_stop' },
  ]
}

/** Codex's models call every tool from a script. */
function createCodexEvents({ text, tool, input }, id) {
  const script = `text(await tools.${tool}(${JSON.stringify(input)}))`
  const item = tool
    ? { type: 'custom_tool_call', call_id: `call_${id}`, name: 'exec', input: script }
    : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }
  const usage = {
    input_tokens: INPUT_TOKENS,
    input_tokens_details: { cached_tokens: CACHED_TOKENS },
    output_tokens: OUTPUT_TOKENS,
    total_tokens: INPUT_TOKENS + OUTPUT_TOKENS,
  }
  return [
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: `resp_${id}`, usage } },
  ]
}

const APIS = {
  '/v1/messages': [createClaudeEvents, (body) => body.messages.flatMap((message) => message.content)],
  '/v1/responses': [createCodexEvents, (body) => body.input],
}
let responseCount = 0

async function handleRequest(request, response) {
  const route = decodeURIComponent(request.url.split('?')[0])
  const [createEvents, listItems] = (request.method === 'POST' && APIS[route]) || []
  if (!createEvents) {
    // A registry or a mirror is a directory of files. 426 makes Codex give up WebSockets at once.
    const file = resolvePath('files', route.replaceAll('/', '_'))
    if (!existsSync(file)) return response.writeHead(request.headers.upgrade ? 426 : 404).end()
    logRequest({ file: route })
    return response.end(readFileSync(file))
  }
  const body = await json(request)
  const results = listItems(body).filter(({ type }) => type === 'tool_result' || type?.endsWith('_output'))
  logRequest({ body, results: results.map((result) => JSON.stringify(result.content ?? result.output)) })
  // A command that makes several runs writes new steps for each.
  const step = readSetup().steps[results.length] ?? { text: 'Done.' }
  if (step.hang) return
  if (step.status) {
    response.writeHead(step.status, { 'content-type': 'application/json' })
    return response.end(JSON.stringify({ type: 'error', error: step.error }))
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const events = createEvents(step, ++responseCount, body)
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
}

/** The namespace is ours alone, so every port is free. */
const listenOnLoopback = (server, port) => once(server.listen(port, '127.0.0.1'), 'listening')

/** The name service.test resolves nowhere, so only the proxy leads to it. */
async function startProxy() {
  const createCertificate = (name, ...extraArguments) => {
    const key = [
      '-newkey',
      'ec',
      '-pkeyopt',
      'ec_paramgen_curve:P-256',
      '-nodes',
      '-keyout',
      resolvePath(`${name}.key`),
    ]
    execFileSync(
      'openssl',
      ['req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', resolvePath(`${name}.pem`), ...extraArguments],
      {
        stdio: 'pipe',
      },
    )
  }
  createCertificate('ca')
  const extensions = ['-addext', 'subjectAltName=DNS:service.test', '-addext', 'basicConstraints=CA:FALSE']
  createCertificate('service', '-CA', resolvePath('ca.pem'), '-CAkey', resolvePath('ca.key'), ...extensions)
  const [key, cert] = ['key', 'pem'].map((extension) => readFileSync(resolvePath(`service.${extension}`)))
  await listenOnLoopback(createSecureServer({ key, cert }, handleRequest), 8443)
  const tunnel = createServer().on('connect', ({ url }, client) => {
    client.on('error', () => {})
    if (url !== 'service.test:443') return client.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(connect(8443, '127.0.0.1').on('error', () => {})).pipe(client)
  })
  await listenOnLoopback(tunnel, 8118)
  return {
    https_proxy: 'http://127.0.0.1:8118',
    NODE_EXTRA_CA_CERTS: resolvePath('ca.pem'),
    SSL_CERT_FILE: resolvePath('ca.pem'),
  }
}

async function spawnInNamespace() {
  await listenOnLoopback(createServer(handleRequest), 8080)
  const url = proxy ? 'https://service.test' : 'http://127.0.0.1:8080'
  const urls = { ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: `${url}/v1`, npm_config_registry: url }
  // The host's keys, logins and proxy settings are not inherited.
  const isHostVariable = (name) => /^(ANTHROPIC|CLAUDE|CODEX|OPENAI|npm_config)|_proxy$/i.test(name)
  const inheritedVariables = Object.entries(process.env).filter(([name]) => !isHostVariable(name))
  const childEnv = { ...Object.fromEntries(inheritedVariables), ...urls, ...(proxy && (await startProxy())), ...env }
  return spawn(process.execPath, command, { env: childEnv, stdio: 'inherit' })
}

// Unlike dash, bash keeps variables such as INPUT_MAX-RUNS.
const UNSHARE_ARGUMENTS = [
  '-n',
  'bash',
  '-c',
  'ip link set lo up && exec "$@"',
  'bash',
  process.execPath,
  import.meta.filename,
  'inside',
]
const child =
  process.argv[2] === 'inside' ? await spawnInNamespace() : spawn('unshare', UNSHARE_ARGUMENTS, { stdio: 'inherit' })
process.exit((await once(child, 'exit'))[0] ?? 1)
