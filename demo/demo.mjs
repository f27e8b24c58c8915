// Runs the real CLI over a copy of ./workspace, and commits each result as a workflow would.
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const cli = join(import.meta.dirname, '../dist/cli/index.js')
const home = mkdtempSync(join(tmpdir(), 'memstead-loop-demo-'))
const cwd = join(home, 'shop')
const env = {
  ...process.env,
  GITHUB_ACTIONS: '',
  TMPDIR: home,
  NODE: process.execPath,
  AGENT: join(import.meta.dirname, 'agent.mjs'),
}

const identity = ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com', '-c', 'commit.gpgsign=false']
const runGit = (...args) => execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })

function commitAll(message) {
  runGit('add', '--all')
  runGit('commit', '--no-verify', '--allow-empty', '--message', message)
}

/** Prints the report's verdict, and the sections whose headings are in `sections`. */
function runAndPrint(caption, args, sections, exitCode = 0) {
  const cliArguments = [cli, ...args, '--rest-after', '0']
  const { status, stdout, stderr } = spawnSync(process.execPath, cliArguments, { cwd, env, encoding: 'utf8' })
  if (status !== exitCode) throw new Error(`memstead-loop ${args[0]} exited with ${status}:\n${stderr}${stdout}`)
  const [verdict, ...allSections] = stdout.trimEnd().split('\n\n')
  const selectedSections = allSections.filter((text) => sections.some((heading) => text.startsWith(heading)))
  const tables = selectedSections.map((text) => text.replace(/ {2}.*/, ''))
  console.log(`\n${caption}\n\n${[verdict, ...tables].join('\n').replace(/^/gm, '    ')}`)
  commitAll(caption)
}

const getRunArguments = (agentMode = '') => ['run', '--command', `"$NODE" "$AGENT" ${agentMode}`]

try {
  cpSync(join(import.meta.dirname, 'workspace'), cwd, { recursive: true })
  runGit('init')
  commitAll('A small shop')
  console.log(
    'A shop has three source files and an empty knowledge graph. A script plays the agent, at made-up prices.',
  )
  runAndPrint('1. A build describes the first two files.', getRunArguments(), ['Health', 'Receipt'])
  runAndPrint('2. The next build describes the third.', getRunArguments(), ['Health'])
  runAndPrint('3. Nothing is left to do, so no agent starts.', getRunArguments(), [])
  writeFileSync(join(cwd, 'src/price.js'), '// Adds up a cart, with tax.\nexport const TAX = 0.2\n')
  commitAll('Add tax')
  runAndPrint('4. Someone commits a change to src/price.js. "status" shows what that did.', ['status'], ['Health'])
  runAndPrint(
    '5. The agent breaks the entity that it was to update. Its work is rolled back.',
    getRunArguments('careless'),
    [],
    1,
  )
  runAndPrint('6. After a failure, the sync sits out one pass.', getRunArguments(), [])
  runAndPrint('7. This time the agent does it properly.', getRunArguments(), ['Health', 'Receipt'])
  runAndPrint('8. The graph is current again.', getRunArguments(), [])
} finally {
  rmSync(home, { recursive: true, force: true })
}
