// Stands in for actions/cache when no copy of it is given: one call of its library, unbundled.
import { restoreCache, saveCache } from '@actions/cache'

const { INPUT_PATH, INPUT_KEY, 'INPUT_RESTORE-KEYS': prefix } = process.env
const paths = INPUT_PATH.split('\n')
if (process.argv[2] === 'restore') await restoreCache(paths, INPUT_KEY, [prefix])
else await saveCache(paths, INPUT_KEY)
process.exit()
