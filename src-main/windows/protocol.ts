import { readFile } from 'node:fs/promises'
import { extname, isAbsolute, join, relative } from 'node:path'
import { app, protocol, session, type ProtocolResponse, type Session } from 'electron'

const SCHEME = 'muster'
const PAGES = join(import.meta.dirname, '../renderer')

/** Set by `npm run dev`. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
const ORIGIN = DEV_SERVER ?? `${SCHEME}://app`
/** A separate origin, so that main would refuse the players' page even if it could send a request. */
const PLAYERS_ORIGIN = DEV_SERVER ?? `${SCHEME}://players`

/** The campaign's folder and the picture's name. */
const PICTURE_URL = /^muster:\/\/\w+\/pictures\/([^/]+)\/([^/]+)$/

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')
/** A sheet prints a copy of the map's picture that it has made itself. */
const SHEET_POLICY = POLICY.replace("img-src 'self'", '$& blob:')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
}

export function pageUrl(page: 'index' | 'sheet' | 'player'): string {
  return `${page === 'player' ? PLAYERS_ORIGIN : ORIGIN}/${page}.html`
}

export function isOwnPage(url: string | undefined): boolean {
  return url?.startsWith(`${ORIGIN}/`) ?? false
}

/** Must run before the app is ready. Without `standard`, IndexedDB is off. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

/** Reads the picture of a campaign's map. Rejects if there is none. */
export type PictureReader = (folder: string, name: string) => Promise<Buffer>

const NOT_FOUND: ProtocolResponse = { statusCode: 404, data: Buffer.alloc(0) }

function responseOf(name: string, data: Buffer): ProtocolResponse {
  const type = CONTENT_TYPES[extname(name)]
  if (!type) return NOT_FOUND
  const policy = name === 'sheet.html' ? SHEET_POLICY : POLICY
  return {
    data,
    headers: { 'content-type': type, 'content-security-policy': policy, 'x-content-type-options': 'nosniff' },
  }
}

async function respond(url: string, origin: string, readPicture: PictureReader): Promise<ProtocolResponse> {
  const [, folder, picture] = PICTURE_URL.exec(url) ?? []
  if (folder && picture) return responseOf(picture, await readPicture(decodeURIComponent(folder), picture))
  // The build's file names need no decoding.
  const path = join(PAGES, new URL(url).pathname)
  const inside = relative(PAGES, path)
  const isPage = url.startsWith(`${origin}/`) && !inside.startsWith('..') && !isAbsolute(inside)
  return isPage ? responseOf(inside, await readFile(path)) : NOT_FOUND
}

/** Serves the maps' pictures too. Only a page that was told a picture's hash can ask for it. */
export function servePages(readPicture: PictureReader, to = session.defaultSession, origin = ORIGIN): void {
  // Not its successor, `handle`, which loads Node's whole HTTP client before it serves the first page.
  to.protocol.registerBufferProtocol(SCHEME, ({ url }, reply) => {
    respond(url, origin, readPicture).then(reply, () => reply(NOT_FOUND))
  })
}

/** Blocks the network, downloads and permission requests. */
function restrictSession(target: Session): void {
  target.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  target.setPermissionCheckHandler(() => false)
  target.on('will-download', (event) => event.preventDefault())
  // The spellchecker would download dictionaries.
  target.setSpellCheckerEnabled(false)
  target.setSpellCheckerLanguages([])
  if (!DEV_SERVER) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*']
    target.webRequest.onBeforeRequest({ urls }, (_request, decide) => decide({ cancel: true }))
  }
}

export function lockDown(): void {
  restrictSession(session.defaultSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-redirect', (event) => event.preventDefault())
    // For the page and any frame in it. A reload is let through.
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== contents.getURL()) event.preventDefault()
    })
    // WebRTC passes both the content security policy and the request filter.
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
  })
}

/** An in-memory session, separate from the GM's, whose IndexedDB holds the whole campaign. */
export function playersSession(readPicture: PictureReader): Session {
  const players = session.fromPartition('players')
  if (!players.protocol.isProtocolRegistered(SCHEME)) {
    restrictSession(players)
    servePages(readPicture, players, PLAYERS_ORIGIN)
  }
  return players
}
