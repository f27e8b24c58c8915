// Converts a state file of format 1 to the current format. The caller validates the result, as it does any stored
// state. Format 2 needs no conversion: format 3 only adds optional fields.
import * as z from 'zod/mini'
import { getPairBinding } from '../schedule/pair.js'
import { ROTATION_BUILD_FILES } from '../schedule/rotation.js'
import type { Rotations } from '../schedule/schemas.js'
import { validateJson } from '../util/json.js'

const pairStatesSchema = z.record(
  z.string(),
  z.looseObject({
    fruitless: z.optional(z.object({ count: z.number(), inputs: z.string() })),
    learned: z.optional(z.unknown()),
  }),
)

const format1Schema = z.looseObject({
  pairs: pairStatesSchema,
  holds: z.array(z.looseObject({ before: pairStatesSchema })),
})

function migratePairStates(pairs: z.infer<typeof pairStatesSchema>) {
  const migratedEntries = Object.entries(pairs).map(([key, { fruitless, learned: baselines, ...pairState }]) => {
    const [sources, content, findings, declaration] = fruitless?.inputs.split(' ') ?? []
    const inputs = { sources, content, findings, declaration }
    return [key, { ...pairState, fruitless: fruitless && { count: fruitless.count, ...inputs }, baselines }]
  })
  return Object.fromEntries(migratedEntries)
}

export function migrateFormat1(fileName: string, storedJson: unknown, getRotations: (binding: string) => Rotations) {
  const legacyState = validateJson(fileName, storedJson, format1Schema)
  const pairs = migratePairStates(legacyState.pairs)
  // Format 1 kept only a build's rotation cursor. The files before the cursor count as already assigned to a run, or
  // their batches would be paid for again.
  for (const key of Object.keys(pairs).filter((pairKey) => pairKey.endsWith('#build'))) {
    const rotation = getRotations(getPairBinding(key)).rotations[ROTATION_BUILD_FILES]
    if (rotation) pairs[key].declined = rotation.order.slice(0, rotation.cursor)
  }
  const holds = legacyState.holds.map((hold) => ({
    ...hold,
    status: 'pending',
    wrote: [],
    before: migratePairStates(hold.before),
  }))
  return { ...legacyState, pairs, holds, unserved: {}, days: {} }
}
