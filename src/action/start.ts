// The action's entry. The cache library is the slowest thing to load, so its process is started before the rest of our
// code is loaded.
import { hasCache, openCacheClient } from '../state/cache-client.js'

if (hasCache) openCacheClient()
void import('./main.js')
