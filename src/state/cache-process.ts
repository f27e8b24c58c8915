// Runs @actions/cache in a process of its own. The library takes its directories from the environment and the working
// directory, and reports errors only by printing them, so it cannot share a process with our own work.

import { subscribe } from 'node:diagnostics_channel'
import type { IncomingMessage } from 'node:http'
import { createInterface } from 'node:readline'
import { restoreCache, saveCache } from '@actions/cache'
import { getErrorMessage } from '../util/errors.js'
import type { CacheRequest, CacheResponse } from './cache-client.js'

// The library hides HTTP errors: an outage looks like a cache miss, and a refused save looks like a key that another
// job took. Node's diagnostics channels give us the real status.
let response: CacheResponse = {}
subscribe('http.client.response.finish', (event) => {
  response.status = (event as { response: IncomingMessage }).response.statusCode
})
subscribe('http.client.request.error', (event) => {
  response.networkErrorMessage = getErrorMessage((event as { error: unknown }).error)
})

async function handleRequests(): Promise<void> {
  for await (const line of createInterface(process.stdin)) {
    const { call: method, path, key }: CacheRequest = JSON.parse(line)
    response = {}
    try {
      response.value = await (method === 'restore' ? restoreCache : saveCache)([path], key)
    } catch (error) {
      response.errorMessage = getErrorMessage(error)
    }
    console.log(`\n::reply::${JSON.stringify(response)}`)
    // The library's first upload makes Node load its fetch classes. Loading them now, while the action is deciding what
    // to save, takes that wait out of the save.
    Reflect.get(globalThis, 'FormData')
  }
}

handleRequests().then(() => process.exit())
