import { expect, test } from 'vitest'
import { createEmptyState } from '../../src/schedule/state.ts'
import { GenerationStore } from '../../src/state/generations.ts'

const SLOT_END = Date.UTC(2030, 0, 1)

test('a result survives when another run died between writing the keys of two ten-minute periods', async () => {
  let time = SLOT_END - 30_000
  const storedEntries = [{ key: `line-000000001-${SLOT_END / 600_000 - 1}-end`, visibleAt: Infinity }]
  const entries = {
    read: async (prefix) =>
      storedEntries.findLast(({ key, visibleAt }) => key.startsWith(prefix) && visibleAt <= time)?.state,
    async write(key, state) {
      if (storedEntries.some((entry) => entry.key === key)) return 'taken'
      storedEntries.push({ key, state, visibleAt: time + 90_000 })
      return 'saved'
    },
  }
  const clock = { now: () => time, sleep: async (milliseconds) => (time += milliseconds) }
  const openStore = () => new GenerationStore({ prefix: 'line-', entries, clock, createInitialState: createEmptyState })
  const markRanOnce = (id, purpose) =>
    openStore().update((state) => ({ state: { ...state, ranOnce: { ...state.ranOnce, [id]: true } }, purpose }))

  await markRanOnce('a/app', 'result')
  time = SLOT_END + 10_000
  await markRanOnce('b/app', 'idle')
  time += 300_000
  expect((await openStore().load()).ranOnce).toEqual({ 'a/app': true })
})
