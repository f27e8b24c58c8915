// With only one of GITHUB_SERVER_URL and GITHUB_API_URL set, the token goes to that server and to no other.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, test } from 'vitest'
import { AGENT_COMMANDS, createProject } from '../support/project.js'

const TOKEN = 'made-up-token-0123456789'

/** A server that responds with 404. It is also the HTTPS proxy, and refuses every tunnel, so no request leaves loopback. */
async function startServer(context) {
  const requests = []
  const tunnels = []
  const server = createServer(({ url, headers }, response) => {
    requests.push({ path: url.split('?')[0], authorization: headers.authorization })
    response.writeHead(404).end()
  }).on('connect', ({ url }, socket) => {
    tunnels.push(url)
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  context.onTestFinished(() => server.close())
  const url = `http://127.0.0.1:${server.address().port}`
  const proxyEnv = { https_proxy: url, HTTPS_PROXY: url, no_proxy: '127.0.0.1', NO_PROXY: '127.0.0.1' }
  return { url, requests, tunnels, env: { ...proxyEnv, GITHUB_TOKEN: TOKEN, GITHUB_REPOSITORY: 'owner/app' } }
}

const runWithPublishMode = (repository, mode, env) =>
  repository.cli(['run', '--publish', mode, '--command', AGENT_COMMANDS.working], { env })

describe.concurrent('the token', () => {
  test('goes to the API of GITHUB_SERVER_URL when GITHUB_API_URL is not set', async (context) => {
    const { url, requests, tunnels, env } = await startServer(context)
    const { code, stdout, stderr } = await runWithPublishMode(createProject(), 'pull-request', {
      ...env,
      GITHUB_SERVER_URL: url,
    })
    expect([requests, tunnels]).toEqual([
      [{ path: '/api/v3/repos/owner/app/pulls', authorization: `token ${TOKEN}` }],
      [],
    ])
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('GITHUB_API_URL')])
  })

  test('goes to the git server of GITHUB_API_URL when GITHUB_SERVER_URL is not set', async (context) => {
    const { url, requests, tunnels, env } = await startServer(context)
    const repository = createProject()
    repository.git('remote', 'set-url', 'origin', `${url}/owner/app.git`)
    await runWithPublishMode(repository, 'push', { ...env, GITHUB_API_URL: `${url}/api/v1` })
    expect(requests).toContainEqual({
      path: '/owner/app.git/info/refs',
      authorization: `Basic ${btoa(`x-access-token:${TOKEN}`)}`,
    })
    expect(tunnels).toEqual([])
  })

  test('is not sent when GITHUB_SERVER_URL has no scheme', async (context) => {
    const { url, requests, tunnels, env } = await startServer(context)
    const run = await runWithPublishMode(createProject(), 'push', { ...env, GITHUB_SERVER_URL: new URL(url).host })
    expect([run.code, requests, tunnels]).toEqual([1, [], []])
    expect(run.stdout + run.stderr).toContain('GITHUB_SERVER_URL is not an HTTP or HTTPS URL')
  })
})
