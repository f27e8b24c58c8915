// The same stand-in agent for both sides of the replay. It keeps one entity for each file, and rewrites that entity
// whenever it is assigned the file. It logs each paid run, with the bytes and calls that a model would have needed.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync } from 'node:fs'

export const needsNoEntity = (path, bytes) =>
  /(^|\/)dist\/|lock\.(json|yaml)$|\.lock$|[@#]/.test(path) || bytes.includes(0)
export const computeShortDigest = (data) => createHash('sha256').update(data).digest('hex').slice(0, 12)
export const formatIdentity = (bytes) => `Describes the content ${computeShortDigest(bytes)}.`
export const PURPOSE = 'It says what the file is for, and how it fits with the rest. '.repeat(10).trim()

const { MEMSTEAD_TASK_FILE, MEMSTEAD_BRIEF_FILE, REPLAY_LOG } = process.env
const runEngine = (...args) =>
  JSON.parse(execFileSync('memstead', ['--json', '--quiet', ...args], { maxBuffer: 2 ** 28 }))
const getByteSize = (value) => Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value))
const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0)
const createAnchor = (artifact) => ({ artifact, grain: 'file', class: 'anchored', source: 'code' })

function readEntityIds() {
  const { entities } = JSON.parse(readFileSync('kb/.memstead/anchors.json', 'utf8'))
  return new Map(Object.entries(entities).flatMap(([id, anchors]) => anchors.map(({ artifact }) => [artifact, id])))
}

/** The engine calls for these files, as the arguments of its tools. A file that needs no entity has none. */
function planCalls(files, ids) {
  return files.flatMap(({ path, from: previousPath }) => {
    const id = ids.get(path) ?? ids.get(previousPath)
    const expectedHash = '0'.repeat(16)
    if (!existsSync(path)) return id ? { path, tool: 'delete', input: { id, expected_hash: expectedHash } } : []
    const bytes = readFileSync(path)
    if (needsNoEntity(path, bytes)) return []
    const identity = formatIdentity(bytes)
    if (id) return { path, tool: 'update', input: { id, expected_hash: expectedHash, sections: { identity } } }
    const input = {
      title: `File ${computeShortDigest(path + identity)}`,
      entity_type: 'spec',
      sections: { identity, purpose: PURPOSE },
    }
    return { path, tool: 'create', input }
  })
}

function executeCall({ tool, input: { id, title, sections = {} } }, anchorFlags) {
  const flags = [...Object.entries(sections).flatMap(([key, text]) => ['--section', `${key}=${text}`]), ...anchorFlags]
  if (tool === 'delete') runEngine('delete', id)
  else if (tool === 'update') runEngine('update', id, '--auto-hash', ...flags)
  else runEngine('create', '--type', 'spec', '--title', title, ...flags)
}

/** With the engine's brief, an agent reads each file and its entity, and passes `content` with each anchor. */
function estimateAlternativeCost(calls, isFinished) {
  const callCosts = calls.map(({ path, tool, input }) => {
    const content = tool === 'delete' ? '' : readFileSync(path, 'utf8')
    const entity = input.id ? readFileSync(`kb/${input.id.slice('kb--'.length)}.md`, 'utf8') : ''
    const writtenInput = tool === 'delete' ? input : { ...input, anchors: [{ ...createAnchor(path), content }] }
    return {
      bytes: getByteSize(content) + getByteSize(entity) + getByteSize(writtenInput),
      calls: tool === 'update' ? 3 : 2,
    }
  })
  const brief = isFinished ? runEngine('projection', 'brief', 'kb/app', '--sync').brief : ''
  return {
    bytes: getByteSize(brief) + sumNumbers(callCosts.map((cost) => cost.bytes)),
    calls: sumNumbers(callCosts.map((cost) => cost.calls)) + Number(isFinished),
  }
}

function followLoopBrief(brief, { given: assignedFiles, operation }) {
  const calls = planCalls(assignedFiles, readEntityIds())
  const partialPaths = assignedFiles
    .filter((file) => file.partial && calls.some(({ path }) => path === file.path))
    .map(({ path }) => path)
  const completeFileCalls = calls.filter(({ path }) => !partialPaths.includes(path))
  const alternativeCost =
    operation === 'sync' ? estimateAlternativeCost(completeFileCalls, partialPaths.length === 0) : undefined
  for (const call of calls) {
    if (call.tool === 'create') call.input.anchors = [createAnchor(call.path)]
    executeCall(
      call,
      (call.input.anchors ?? []).flatMap((anchor) => ['--anchor', JSON.stringify(anchor)]),
    )
  }
  const acceptArguments = ['accept', '--all', '--exclude', 'generated']
  execFileSync('memstead-loop', acceptArguments)
  const bytes =
    getByteSize(brief) + sumNumbers(calls.map(({ input }) => getByteSize(input))) + getByteSize(acceptArguments)
  return {
    hadWork: assignedFiles.length > 0,
    partial: partialPaths.length > 0,
    alternative: alternativeCost,
    ours: { bytes, calls: calls.length + 1 },
  }
}

/**
 * Leaves `content` out of the real call, to keep the command line short. The engine writes the same hash without it.
 */
function followEngineBrief(brief, task) {
  const changedPaths = task
    ? Object.values(task.changes).flat()
    : [...(brief.split('## Source changes')[1] ?? '').matchAll(/^- `([^`]+)`$/gm)].map(([, path]) => path)
  const readPendingPaths = () => Object.values(runEngine('projection', 'advance', 'kb/app').remainder).flat()
  const ids = readEntityIds()
  const driftedAnchors =
    changedPaths.length > 0
      ? runEngine('anchors', '--mem', 'kb').anchors.filter((anchor) => anchor.state !== 'resolves')
      : []
  const paths = [...new Set([...changedPaths, ...driftedAnchors.map((anchor) => anchor.artifact)])]
  for (const call of planCalls(
    paths.map((path) => ({ path })),
    ids,
  )) {
    const unsetFlags = call.tool === 'update' ? ['--anchor-unset', JSON.stringify({ artifact: call.path })] : []
    executeCall(call, [...unsetFlags, '--anchor', JSON.stringify(createAnchor(call.path))])
  }
  if (paths.length > 0) runEngine('verify-anchors', '--mem', 'kb')
  const pendingPaths = changedPaths.length > 0 || brief.includes('projection advance') ? readPendingPaths() : []
  const getDisposition = (path) => (existsSync(path) && needsNoEntity(path, readFileSync(path)) ? 'excluded' : 'worked')
  const dispositions = JSON.stringify(Object.fromEntries(pendingPaths.map((path) => [path, getDisposition(path)])))
  if (pendingPaths.length > 0) runEngine('projection', 'advance', 'kb/app', '--dispositions', dispositions)
  return { hadWork: changedPaths.length > 0 }
}

if (process.argv[1] === import.meta.filename) {
  const brief = readFileSync(MEMSTEAD_BRIEF_FILE, 'utf8')
  const task = MEMSTEAD_TASK_FILE && JSON.parse(readFileSync(MEMSTEAD_TASK_FILE, 'utf8'))
  appendFileSync(REPLAY_LOG, `${JSON.stringify((task?.given ? followLoopBrief : followEngineBrief)(brief, task))}\n`)
}
