import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { buildAnnotations } from '../../src/report/annotations.ts'
import { buildPage, renderSummary, renderText } from '../../src/report/render.ts'
import { createEmptyCheckReport } from '../../src/report/report.ts'
import { createLoopOperations, createProject } from '../support/project.js'
import { createScheduledWorkflow, parseWorkflowCommands } from '../support/runner.js'
import { isWindows } from '../support/tools.js'

const ALLOWED_TAGS = ['h3', 'h4', 'p', 'b', 'pre', 'code', 'table', 'tr', 'th', 'td', 'td nowrap', 'details', 'summary']
const markdown = new MarkdownIt({ html: true, linkify: true })

/** Returns the rendered text of `summary`. Fails if it has markup other than ALLOWED_TAGS. */
function getVisibleText(summary) {
  const html = markdown.render(summary)
  expect(html.trim()).toBe(summary.trim())
  expect(
    [...html.matchAll(/<\/?([^>]*)>/g)].map(([, tag]) => tag).filter((tag) => !ALLOWED_TAGS.includes(tag)),
  ).toEqual([])
  return markdown.utils.unescapeAll(html.replace(/<[^>]*>/g, ' '))
}

test.skipIf(isWindows)('a binding id that holds Markdown, HTML and a workflow command stays text', async (context) => {
  const bindingId = 'kb/**b** [l](x) <img src=x> | `c` $(touch pwned) ##[error]x \u001b[31m'
  const repository = createProject({
    [bindingId]: {
      operations: { ...createLoopOperations('build', 'sync'), verify: { trigger: 'manual', batch_size: 1 } },
    },
  })
  const stepResult = await (await createScheduledWorkflow(repository, context)).runPass({
    command: 'echo "$MEMSTEAD_BINDING" > ../id',
  })
  expect([stepResult.job.read('../id'), stepResult.job.has('pwned'), stepResult.outputs.binding]).toEqual([
    `${bindingId}\n`,
    false,
    bindingId,
  ])
  expect(getVisibleText(stepResult.summary)).toContain(bindingId.slice(0, -6))
  const statusRun = await repository.cli(['status'])
  for (const log of [stepResult.stdout, statusRun.stdout, (await repository.cli(['status', '--json'])).stdout]) {
    expect([parseWorkflowCommands(log).filter(({ name }) => name !== 'notice'), log.includes('\u001b')]).toEqual([
      [],
      false,
    ])
    expect(log).toContain('**b** [l](x) <img src=x>')
  }
})

test('so do a path and a finding', () => {
  const text = '::error::x\n\n# heading\r::set-output name=a::b <script> ##[error]'
  const finding = {
    binding: 'kb/app',
    class: 'wrong',
    detail: text,
    artifact: text,
    file: text,
    isTheChanges: true,
    fails: true,
  }
  const report = { ...createEmptyCheckReport(), findings: [finding], notes: [{ level: 'error', message: text }] }
  expect(getVisibleText(renderSummary(buildPage(report)))).toContain('# heading')
  expect(parseWorkflowCommands(renderText(buildPage(report)))).toEqual([])
  expect(buildAnnotations(report).filter(({ message }) => /[\r\n]|##\[/.test(message))).toEqual([])
})

test("the summary stays within GitHub's limit however long the findings are", () => {
  const finding = { binding: 'kb/app', class: 'uncovered', artifact: '<'.repeat(4000), isTheChanges: true, fails: true }
  const summary = renderSummary(buildPage({ ...createEmptyCheckReport(), findings: Array(5000).fill(finding) }))
  expect([Buffer.byteLength(summary) < 2 ** 20, summary.includes('5000 findings')]).toEqual([true, true])
})

test('at 300 pairs the summary, the log and the report are consistent, result first', async (context) => {
  const bindingIds = Array.from({ length: 100 }, (_, index) => `m${index}/app`)
  const repository = createProject(
    Object.fromEntries(
      bindingIds.map((bindingId) => [bindingId, { operations: createLoopOperations('build', 'sync', 'verify') }]),
    ),
  )
  const stepResult = await (await createScheduledWorkflow(repository, context)).runPass({
    command: 'exit 3',
    'verify-command': 'true',
    'max-runs-per-day': 9,
  })
  expect([stepResult.report.pairs.length, stepResult.summary.length < 100_000]).toEqual([300, true])
  const expectedPattern =
    /Failed: m0\/app#build[\s\S]*Ran[\s\S]*No baseline yet \(100\)[\s\S]*Due \(199\)[\s\S]*Coming up[\s\S]*1 run of your agent or commands in the last 24 hours, of 9 allowed/
  for (const text of [getVisibleText(stepResult.summary), stepResult.stdout]) {
    expect(text).toMatch(expectedPattern)
    expect(text).toContain('exited with code 3')
    expect(stepResult.report.pairs.filter(({ pair }) => !text.includes(pair))).toEqual([])
  }
})
