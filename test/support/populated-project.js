// A mem populated by the real engine, and shell command fragments for the gate's tests.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { buildFileAnchor, createEntity, runEngine, WITH_ENGINE } from './engine.js'
import { createLoopOperations, createTempDirectory, createWorkspaceFiles, Directory, Project } from './project.js'
import { Job } from './runner.js'
import { ROOT } from './tools.js'

export const ANCHORS_PATH = 'kb/.memstead/anchors.json'
export const CONFIG_PATH = 'kb/.memstead/config.json'
export const TEST_SECRET = 'a-test-value-0123456789abcdef'

let cachedFiles

/** `src/a.ts` to `src/e.ts` each have an entity in `kb`, as `module-a.md`. `src/f.ts` has none. `other` is empty. */
export function getPopulatedFiles() {
  if (cachedFiles) return cachedFiles
  const directory = new Directory(createTempDirectory()).write({
    ...Object.fromEntries([...'abcdef'].map((letter) => [`src/${letter}.ts`, `// ${letter}\n`])),
    ...createWorkspaceFiles({ 'kb/app': { operations: createLoopOperations('build', 'sync') } }, ['other']),
  })
  directory.git('init')
  for (const letter of 'abcde')
    createEntity(directory, `Module ${letter}`, [buildFileAnchor(directory, `src/${letter}.ts`)], { mem: 'kb' })
  directory.commit()
  const paths = directory.git('ls-files').split('\n')
  cachedFiles = Object.fromEntries(paths.map((path) => [path, directory.read(path)]))
  return cachedFiles
}

export const createPopulatedProject = (extraFiles) =>
  new Project({ ...getPopulatedFiles(), ...extraFiles }, WITH_ENGINE)

/** The command that creates an entity. Its anchor has no hash. */
export function formatCreateCommand(title, file, mem = 'kb') {
  const anchor = file ? `--anchor '${JSON.stringify({ artifact: file, grain: 'file', class: 'anchored' })}'` : ''
  const sections = `--section "identity=About ${title}" --section purpose=Demo`
  return `memstead --quiet create --mem ${mem} --type spec --title "${title}" ${sections} ${anchor}`
}
/** In a workspace of folder mems, the engine's CLI writes only to the first mem. */
export const formatEntityText = (title, purpose = 'Demo') =>
  `---\ntype: spec\n---\n\n# ${title}\n\n## Identity\nOne\n\n## Purpose\n${purpose}\n`
export const WRITE_OTHER_MEM_COMMAND = `echo '${formatEntityText('Elsewhere')}' > other/elsewhere.md`
export const VALID_ENTITY_COMMAND = formatCreateCommand('Module f', 'src/f.ts')
/** Conflict markers that only the engine finds: a code block in the front matter is none. */
export const CORRUPT_ENTITY_COMMAND = String.raw`sed -i '2a ~~~\n<<<<<<< a\n=======\n>>>>>>> b\n~~~' kb/module-a.md`
export const COMMIT_COMMAND = 'git add --all && git commit --quiet --message Mine'
export const ADVANCE_COMMAND = 'memstead --quiet projection advance "$MEMSTEAD_BINDING"'

/** One step on a fresh clone. Its state stays in that clone. */
export async function runSingleStep(repository, command, inputs, options) {
  const job = new Job(repository, undefined, options)
  return { job, ...(await job.step({ command, ...inputs })) }
}

/** The paths that `git add --all` and a push would change on main. This stages them. */
export function listPublishablePaths(job, base = job.env.GITHUB_SHA) {
  job.git('add', '--all')
  const committedPaths = job.git('log', '-z', '--name-only', '--no-renames', '--format=', `${base}..HEAD`)
  const stagedPaths = job.git('diff', '-z', '--cached', '--name-only', '--no-renames', base)
  return [...new Set(`${committedPaths}\0${stagedPaths}`.split('\0'))].filter(Boolean).sort()
}

/** Runs the script that examples/publish-yourself.yml shows. */
export function runExamplePushScript(job) {
  const { steps } = parse(new Directory(ROOT).read('examples/publish-yourself.yml')).jobs.loop
  job.exec('env', [`GITHUB_REF=${job.env.GITHUB_REF}`, 'bash', '-e', '-c', steps.find(({ run }) => run).run])
}

export const readSavedPatch = ({ notes }) => readFileSync(notes.match(/\S+\.patch/g).at(-1), 'utf8')
export const getLoadErrors = (directory, cwd) => runEngine(directory, ['health'], cwd).load_errors ?? []
