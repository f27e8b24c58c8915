import fc from 'fast-check'
import { expect, test } from 'vitest'
import { getNextRotationBatch, getNextVerifyWindows, shuffleItems } from '../../src/schedule/rotation.ts'
import { compareText, sortUniqueStrings } from '../../src/util/collections.ts'

const INITIAL_STATE = { verify_runs: 0, rotations: {} }

test("the shuffle is the engine's", () => {
  expect([0, 1].map((seed) => shuffleItems([...'abcdefg'], seed).join(''))).toEqual(['dacefgb', 'gedcfab'])
})

test('text is ordered by its UTF-8 bytes', () => {
  const textArbitrary = fc.string({ unit: fc.constantFrom('a', '/', 'ü', '\uff5e', '😀', '😁') })
  fc.assert(
    fc.property(
      textArbitrary,
      textArbitrary,
      (a, b) => Math.sign(compareText(a, b)) === Buffer.compare(Buffer.from(a), Buffer.from(b)),
    ),
  )
})

test('each round of a rotation gives every item once, whatever comes and goes', () => {
  const itemArbitrary = fc.constantFrom(...'abcdefghijkl')
  const stepArbitrary = fc.record({ toggled: fc.array(itemArbitrary, { maxLength: 2 }), size: fc.nat(4) })
  fc.assert(
    fc.property(
      fc.uniqueArray(itemArbitrary),
      fc.array(stepArbitrary, { minLength: 30, maxLength: 60 }),
      (initialItems, steps) => {
        const items = new Set(initialItems)
        let state = INITIAL_STATE
        let round = 0
        let returnedItems = new Set()
        /** Items that have been there at every call of this round. */
        let pendingItems = new Set(initialItems)
        for (const { toggled: toggledItems, size: batchSize } of steps) {
          for (const name of toggledItems) if (!items.delete(name)) items.add(name)
          const { batch, next: nextState } = getNextRotationBatch(state, 'files', sortUniqueStrings(items), batchSize)
          state = nextState
          if (items.size === 0) {
            expect(batch).toBeUndefined()
            continue
          }
          // An item that was removed and added again counts as new.
          for (const set of [returnedItems, pendingItems])
            for (const name of set) if (!items.has(name)) set.delete(name)
          if (batch.rotation !== round) {
            expect([batch.rotation, [...pendingItems]]).toEqual([round + 1, []])
            ;[round, returnedItems] = [batch.rotation, new Set()]
          }
          expect(batch.files.length).toBeGreaterThan(0)
          expect(batch.files.length).toBeLessThanOrEqual(Math.max(batchSize, 1))
          for (const name of batch.files) {
            expect([items.has(name), returnedItems.has(name)]).toEqual([true, false])
            returnedItems.add(name)
          }
          pendingItems = new Set([...items].filter((name) => !returnedItems.has(name)))
        }
      },
    ),
  )
})

test('a verify takes anchors up to its cap, and a full resync leaves the file rotation alone', () => {
  const getWindows = (state, cap) =>
    getNextVerifyWindows(state, [...'abc'], [...'xyz'], { batch_size: 1, adjudication_cap: cap, full_resync_every: 2 })
  const firstWindows = getWindows(INITIAL_STATE, 2)
  const secondWindows = getWindows(firstWindows.next, 2)
  expect([firstWindows.full, firstWindows.batch.files.length, secondWindows.full, secondWindows.batch.files]).toEqual([
    false,
    1,
    true,
    [...'abc'],
  ])
  expect([...firstWindows.anchorBatch.files, ...secondWindows.anchorBatch.files].sort()).toEqual([...'xyz'])
  expect(secondWindows.next.rotations['uncovered-files']).toEqual(firstWindows.next.rotations['uncovered-files'])
  expect(getWindows(INITIAL_STATE, 0).anchorBatch.files).toEqual([...'xyz'])
})
