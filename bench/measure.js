import { startProcess } from '../test/support/project.js'

export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
export const formatMilliseconds = (value) => `${Math.round(value)} ms`
export const formatRatio = (numerator, denominator) => (numerator / denominator).toFixed(2)

/** Times a process in milliseconds. Throws unless it exits 0 and its stdout matches `expectedOutput`. */
export async function timeProcess(file, args, options, expectedOutput = /(?:)/) {
  const { code, stdout, stderr, elapsed } = await startProcess(file, args, options).done
  if (code !== 0 || !expectedOutput.test(stdout))
    throw new Error(`${file} ${args.join(' ')} exited ${code}:\n${stdout.slice(0, 2000)}${stderr}`)
  return { elapsed, stdout, stderr }
}

/** The median of each field that `measureRound` returns. Both sides run in each round, so noise affects both. */
export async function measureMedians(roundCount, measureRound) {
  const results = []
  for (let index = 0; index < roundCount; index++) results.push(await measureRound(index))
  return Object.fromEntries(
    Object.keys(results[0]).map((name) => [name, computeMedian(results.map((result) => result[name]))]),
  )
}

export function startTable(title, columns) {
  const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`)
  console.log(`\n### ${title}\n`)
  printRow(...columns)
  printRow(...columns.map(() => '---'))
  return printRow
}
