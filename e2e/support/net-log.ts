import { existsSync, readFileSync } from 'node:fs'

/** Chromium logs one of these before anything leaves the machine. */
const OUTWARD = /^(TCP_CONNECT|UDP_CONNECT|SOCKET_ALIVE|DNS_TRANSACTION|HOST_RESOLVER_MANAGER_(REQUEST|JOB))$/
const REMOTE = /^(https?|wss?|ftp):/

/** Every request, look-up and connection in files written by `--log-net-log`. One of them must be complete. */
export function networkUseIn(files) {
  const texts = files.filter((file) => existsSync(file)).map((file) => readFileSync(file, 'utf8'))
  if (!texts.some((text) => text.trimEnd().endsWith('}') && parsed(text)?.events)) {
    throw new Error('No net log is complete: quit the app, and do not kill it.')
  }
  return texts.flatMap((text) => {
    // The constants are on the first line and each event on its own, so a killed run's log can be read too.
    const [first, ...lines] = text.split('\n')
    const types = parsed(first.replace(/,\s*$/, '}'))?.constants.logEventTypes ?? {}
    const names = new Map(Object.entries(types).map(([name, type]) => [type, name]))
    return lines.flatMap((line) => {
      const { type, params } = parsed(line.replace(/]?,?\s*$/, '')) ?? {}
      const isUse = OUTWARD.test(names.get(type)) || REMOTE.test(params?.url)
      return isUse ? [`${names.get(type)} ${JSON.stringify(params ?? {})}`] : []
    })
  })
}

function parsed(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
