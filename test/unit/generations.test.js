import { describe, expect, test } from 'vitest'
import { createEmptyState } from '../../src/schedule/state.ts'
import { GenerationStore } from '../../src/state/generations.ts'
import { Timeline } from '../simulation/world.js'

test('a result gives up on a service that calls every key taken', async () => {
  const clock = new Timeline()
  const entries = { read: async () => undefined, write: async () => 'taken' }
  const store = new GenerationStore({ prefix: '', entries, clock, createInitialState: createEmptyState })
  const pendingSave = store.update((state) => ({ state: { ...state, interrupted: ['kb'] }, purpose: 'result' }))
  await Promise.all([expect(pendingSave).rejects.toThrow('every key is taken'), clock.runUntilIdle()])
})

describe('with an entry that the service does not show as its newest', () => {
  const createState = (generation, mem) => ({ ...createEmptyState(), generation, interrupted: [mem] })

  /** Makes a claim. Returns the mems that it saw, or undefined if it was not saved, and the elapsed seconds. */
  async function attemptClaim(entries, lastSaved) {
    const clock = new Timeline()
    const startTime = clock.now()
    const store = new GenerationStore({
      prefix: 'line-',
      entries,
      clock,
      createInitialState: createEmptyState,
      lastSaved,
    })
    const pendingClaim = store.update((state) => ({ state: { ...state, cursor: { last: 'ours' } }, purpose: 'claim' }))
    const [{ saved, state }] = await Promise.all([pendingClaim, clock.runUntilIdle()])
    return { saw: saved ? state.interrupted : undefined, seconds: (clock.now() - startTime) / 1000 }
  }
  const writeEntry = async (key) => (key.includes('000000002-') ? 'taken' : 'saved')
  const readStaleEntry = async (key) => (key === 'line-' ? createState(1, 'old') : undefined)

  test("a job's next step builds on its own last save", async () => {
    expect(await attemptClaim({ read: readStaleEntry, write: writeEntry }, createState(2, 'ours'))).toEqual({
      saw: ['ours'],
      seconds: 0,
    })
  })

  test('the entry of the run that saved first is read by its key', async () => {
    const readEntry = async (key) => (await readStaleEntry(key)) ?? createState(2, 'theirs')
    expect(await attemptClaim({ read: readEntry, write: writeEntry })).toEqual({ saw: ['theirs'], seconds: 0 })
  })

  test('no run starts, and it gives up after ten seconds of virtual time', async () => {
    expect(await attemptClaim({ read: readStaleEntry, write: writeEntry })).toEqual({ saw: undefined, seconds: 10 })
  })
})
