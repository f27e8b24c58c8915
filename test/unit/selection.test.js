import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addClaim, createRun } from '../../src/schedule/claims.ts'
import { forecastPasses } from '../../src/schedule/forecast.ts'
import { applyResult } from '../../src/schedule/results.ts'
import { selectNextDueOperation } from '../../src/schedule/selection.ts'
import { createEmptyState } from '../../src/schedule/state.ts'
import { createPair, POLICY } from '../support/pairs.js'

const HOUR = 3_600_000

/** Passes on pure state, an hour apart. */
class Loop {
  state = createEmptyState()
  now = 0

  claim(pairs, policy) {
    this.now += HOUR
    const passContext = { job: `job ${this.now}`, now: this.now }
    const stateBefore = structuredClone(this.state)
    const {
      selected: selectedPair,
      state,
      reasons,
    } = selectNextDueOperation(pairs, this.state, { ...POLICY, ...policy }, passContext)
    expect([this.state, reasons.size]).toEqual([stateBefore, pairs.length])
    const run =
      selectedPair && createRun(passContext.job, selectedPair, passContext, { ...policy, timeoutMinutes: 600 })
    this.state = run ? addClaim(state, run) : state
    return (
      run && {
        run: { ...run, endedAt: passContext.now },
        before: selectedPair.status,
        after: selectedPair.status,
        progress: false,
      }
    )
  }

  record(result, overrides) {
    if (result) this.state = applyResult(this.state, { ...result, ...overrides })
    return result?.run.key
  }

  runPass = (pairs, policy, overrides) => this.record(this.claim(pairs, policy), overrides)
}

const repeatCall = (count, callback) => Array.from({ length: count }, (_, index) => callback(index))
const listActivePassNumbers = (keys) => keys.flatMap((key, index) => (key ? index + 1 : []))

test('due pairs take equal turns, whatever is not due between them', () => {
  const loop = new Loop()
  const createPairs = (passIndex) =>
    [...'abcd'].map((name) =>
      createPair(`kb/${name}`, 'sync', { content: `${passIndex}`, baseline: name < 'c' ? 'current' : 'moved' }),
    )
  expect(repeatCall(6, (passIndex) => loop.runPass(createPairs(passIndex))[3]).join('')).toBe('cdcdcd')
})

test('alternating filters starve nobody', () => {
  const loop = new Loop()
  const createPairs = (passIndex) =>
    ['a', 'b'].flatMap((name) =>
      ['build', 'verify'].map((operation) => createPair(`${name}/x`, operation, { content: `${passIndex}` })),
    )
  const selectedKeys = repeatCall(4, (passIndex) =>
    loop.runPass(createPairs(passIndex), { filter: passIndex % 2 ? 'verify' : 'build' }),
  )
  expect(selectedKeys).toEqual(['a/x#build', 'a/x#verify', 'b/x#build', 'b/x#verify'])
})

test('failures wait 1, 2, 4 ... 32 passes, and a success clears them', () => {
  const loop = new Loop()
  const pairs = [createPair('kb/a', 'build')]
  expect(listActivePassNumbers(repeatCall(135, () => loop.runPass(pairs, {}, { failure: 'no' })))).toEqual([
    1, 3, 6, 11, 20, 37, 70, 103,
  ])
  loop.runPass(pairs)
  expect(loop.state.pairs['kb/a#build'].failure).toBeUndefined()
})

test('a run that does not report in time is one failure, even if its result comes late, and a result counts once', () => {
  const loop = new Loop()
  const pairs = [createPair('kb/a', 'build')]
  const result = loop.claim(pairs)
  loop.now += 11 * HOUR
  expect([loop.runPass(pairs), loop.state.runs[0].outcome]).toEqual([undefined, 'expired'])
  repeatCall(2, () => loop.record(result, { failure: 'late' }))
  expect([loop.state.runs[0].outcome, loop.state.pairs['kb/a#build'].failure.count]).toEqual(['failed', 1])
})

test("a pair's wait counts down only in passes in which nothing else keeps it from running", () => {
  const loop = new Loop()
  const pairs = [createPair('kb/a', 'build')]
  repeatCall(2, () => loop.runPass(pairs))
  const { backoff } = loop.state
  for (const policy of [{ maxRunsPerDay: 1 }, { restAfter: 1 }, { filter: 'sync' }]) loop.runPass(pairs, policy)
  expect([loop.state.backoff, backoff['kb/a#build'].skip_remaining]).toEqual([backoff, 1])
})

const pairIdsArbitrary = fc.uniqueArray(
  fc.tuple(fc.constantFrom('a/x', 'a/y', 'b/x', 'c/x'), fc.constantFrom('build', 'sync')),
  {
    minLength: 2,
    selector: String,
  },
)

test('no pair that stays due is starved, by productive pairs, failing ones or other workers', () => {
  const behavioursArbitrary = fc.array(fc.constantFrom('productive', 'fruitless', 'failing'), {
    minLength: 8,
    maxLength: 8,
  })
  fc.assert(
    fc.property(
      pairIdsArbitrary,
      behavioursArbitrary,
      fc.integer({ min: 1, max: 3 }),
      (ids, behaviours, workerCount) => {
        const loop = new Loop()
        const contentVersionByMem = {}
        const runCounts = new Map(ids.map((id) => [id.join('#'), 0]))
        for (let round = 0; round < 120; round++) {
          const pairs = ids.map(([binding, operation]) =>
            createPair(binding, operation, { content: contentVersionByMem[binding[0]] }),
          )
          for (const result of repeatCall(workerCount, () => loop.claim(pairs)).filter(Boolean)) {
            const { key, mem, id } = result.run
            const pairBehaviour = behaviours[[...runCounts.keys()].indexOf(key)]
            if (pairBehaviour === 'productive') contentVersionByMem[mem] = id
            loop.record(result, {
              progress: pairBehaviour === 'productive',
              failure: pairBehaviour === 'failing' ? 'no' : undefined,
            })
            runCounts.set(key, runCounts.get(key) + 1)
          }
        }
        expect(Math.min(...runCounts.values())).toBeGreaterThanOrEqual(4)
      },
    ),
    { numRuns: 30 },
  )
})

test('the forecast is what the next passes do', () => {
  fc.assert(
    fc.property(
      pairIdsArbitrary,
      fc.nat(20),
      fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined }),
      (ids, earlierPassCount, restAfter) => {
        const loop = new Loop()
        const pairs = [...ids, ['a/x', 'verify']].map((id) => createPair(...id))
        repeatCall(earlierPassCount, () => loop.runPass(pairs, { restAfter }))
        const expected = forecastPasses(pairs, loop.state, { ...POLICY, restAfter }, { job: 'now', now: loop.now }, 12)
        expect(repeatCall(12, () => loop.runPass(pairs, { restAfter }) ?? null)).toEqual(expected)
      },
    ),
    { numRuns: 40 },
  )
})

test.each([
  [3, { until: 25 * HOUR }],
  [1, { until: 27 * HOUR }],
  [0, {}],
])('after three paid runs, a daily cap of %d says when it reopens', (maxRunsPerDay, expected) => {
  const loop = new Loop()
  const pairs = [createPair('a/x', 'build')]
  repeatCall(3, () => loop.runPass(pairs, { force: true }))
  const getReasonAt = (now) =>
    selectNextDueOperation(pairs, loop.state, { ...POLICY, maxRunsPerDay }, { job: 'now', now }).reasons.get(
      'a/x#build',
    )
  const until = expected.until ?? 1000 * HOUR
  expect(getReasonAt(until - 1)).toEqual({ kind: 'daily-cap', cap: 'max-runs-per-day', ...expected })
  expect(getReasonAt(until).kind).toBe(maxRunsPerDay === 0 ? 'daily-cap' : 'selected')
})

describe('dollars', () => {
  const CAPS = { force: true, maxUsdPerRun: 2, maxUsdPerDay: 5 }
  const pairs = ['a', 'b', 'c'].map((mem) => createPair(`${mem}/x`, 'build'))
  const withCost = (result, usd) => result && { ...result, run: { ...result.run, usage: { usd } } }
  const getReason = ({ state, now }, policy) =>
    selectNextDueOperation(pairs, state, { ...POLICY, ...policy }, { job: 'now', now }).reasons.get('c/x#build')

  test('a run reserves max-usd-per-run, and only a known cost replaces that', () => {
    const loop = new Loop()
    const [firstResult, secondResult] = repeatCall(2, () => loop.claim(pairs, CAPS))
    const cappedReason = { kind: 'daily-cap', cap: 'max-usd-per-day', until: 25 * HOUR }
    expect(getReason(loop, CAPS)).toEqual(cappedReason)
    loop.record(firstResult)
    expect(getReason(loop, CAPS)).toEqual(cappedReason)
    loop.record(withCost(secondResult, 1))
    expect(getReason(loop, CAPS).kind).toBe('selected')
  })

  test('three runs of $0.10 fit a cap of $0.30, and none fits a cap of 0', () => {
    const loop = new Loop()
    expect(loop.runPass(pairs, { ...CAPS, maxUsdPerRun: 0, maxUsdPerDay: 0 })).toBeUndefined()
    const selectedKeys = repeatCall(4, () => loop.runPass(pairs, { ...CAPS, maxUsdPerRun: 0.1, maxUsdPerDay: 0.3 }))
    expect(selectedKeys.map(Boolean)).toEqual([true, true, true, false])
  })

  test("a lost run is in the day's history at max-usd-per-run, and at its cost if it reports late", () => {
    const loop = new Loop()
    const lostResult = loop.claim(pairs, CAPS)
    loop.now += 11 * HOUR
    loop.claim([], CAPS)
    expect(loop.state.days['1970-01-01']['a/x']).toMatchObject({ paidRuns: 1, usd: 2 })
    loop.record(withCost(lostResult, 0.5))
    expect(loop.state.days['1970-01-01']['a/x']).toMatchObject({ paidRuns: 1, usd: 0.5 })
  })

  test("72 hours of the provider's refusals use no cap, and leave no wait", () => {
    const loop = new Loop()
    const policy = { ...CAPS, force: false, maxRunsPerDay: 2 }
    const singlePair = pairs.slice(0, 1)
    const providerError = { failure: 'No.', stoppedBy: 'provider' }
    const selectedKeys = repeatCall(72, () => loop.record(withCost(loop.claim(singlePair, policy), 0), providerError))
    expect(new Set(selectedKeys)).toEqual(new Set(['a/x#build']))
    expect(loop.state.backoff['a/x#build']).toMatchObject({ skip_level: 0, skip_remaining: 0 })
    expect(loop.state.runs.length).toBeLessThan(40)
  })

  test("a provider's error that cost something, or may have, counts against both caps", () => {
    const loop = new Loop()
    loop.runPass(pairs, CAPS, { failure: 'No.', stoppedBy: 'provider' })
    loop.record(withCost(loop.claim(pairs, CAPS), 1.5), { failure: 'No.', stoppedBy: 'provider' })
    expect(getReason(loop, CAPS).cap).toBe('max-usd-per-day')
    expect(getReason(loop, { maxRunsPerDay: 2 }).cap).toBe('max-runs-per-day')
  })

  test('a one-shot build that stopped at its limit is not done', () => {
    const loop = new Loop()
    loop.runPass([createPair('a/x', 'build', { oneShot: true })], {}, { progress: true, stoppedBy: 'limit' })
    expect(loop.state.ranOnce).toEqual({})
  })
})
