import { expect, test } from 'vitest'
import { parseOptions } from '../../src/runtime/options.ts'

test('agent brings its own defaults, and a run may not cost more than a day', () => {
  const parseInputs = (inputs) => parseOptions((name) => inputs[name], String)
  const expectedDefaults = { agent: 'claude', maxUsdPerRun: 2, maxUsdPerDay: 10, restAfter: 0, installsEngine: true }
  expect(parseInputs({ agent: ' Claude\r\n' })).toMatchObject(expectedDefaults)
  expect(parseInputs({ command: 'true' })).toMatchObject({ maxUsdPerDay: undefined, restAfter: undefined })
  expect(parseInputs({ agent: 'codex@0.177.4', 'max-usd-per-day': '.5' })).toMatchObject({ maxUsdPerRun: 0.5 })
})
