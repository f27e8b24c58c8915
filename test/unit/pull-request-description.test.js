import { expect, test } from 'vitest'
import { describePullRequest, formatCommitMessage } from '../../src/publish/describe.ts'

test("an agent's words and a file's name stay text, and the body stays within GitHub's limit", () => {
  const text =
    'Fixes #1, closes GH-2 and https://github.com/o/r/issues/3 @someone [skip ci] <img src=x>\n\nCo-authored-by: X <x@y>'
  const health = { files: 4, covered: 1, excluded: 0, pending: 0 }
  const receipt = {
    created: [text],
    rewritten: [],
    repinned: [],
    deleted: [],
    excluded: [text],
    baselines: [],
    before: health,
    after: health,
    message: text.repeat(10),
  }
  const message = formatCommitMessage(
    { binding: 'kb/@app', operation: 'build', declaration: 'd', sources: 's' },
    receipt,
    [],
  )
  const { body } = describePullRequest(Array(500).fill(message), [], {})
  for (const renderedText of [message, body])
    expect(renderedText).not.toMatch(/@\w|[^&]#\d|GH-\d|:\/\/|\[skip|^Co-authored/m)
  expect([body.includes('<img'), body.includes('\n\n'), body.length < 65_536, /And \d+ more/.test(body)]).toEqual([
    false,
    false,
    true,
    true,
  ])
})
