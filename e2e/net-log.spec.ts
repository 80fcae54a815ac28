import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, Muster, test } from './support/muster'
import { networkUseIn } from './support/net-log'
import { rmSync } from 'node:fs'

// The tours assert that their net logs are empty. This shows that a request would be seen there.
test('the net log shows a request that main is made to send', async () => {
  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  const muster = new Muster('en')
  const log = join(muster.scratch, 'net.json')
  muster.flags = [`--log-net-log=${log}`]
  await muster.launch()
  // The app's own session would cancel it.
  await muster.inMain(async ({ session }, url) => void (await session.fromPartition('test').fetch(url)), url)
  await muster.quit()
  server.close()

  const use = networkUseIn([log])
  rmSync(muster.scratch, { recursive: true, force: true, maxRetries: 10 })
  expect(use).toContainEqual(expect.stringContaining(url))
  expect(use).toContainEqual(expect.stringMatching(/^TCP_CONNECT/))
})
