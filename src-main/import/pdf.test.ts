import { join } from 'node:path'
import { expect, test } from 'vitest'
import { D100_TEXT } from '@shared/import/testing/vehicles'
import { say } from '@shared/locales/message'
import { scratch } from '../testing/folders'
import { pdfOf, statBlockPage } from '../testing/pdf'
import { readBestiary } from '.'

const PAGES = [statBlockPage('Flue Crawler', 10), statBlockPage('Tallow Baron', 20)]
const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>`

async function read(bytes, hooks) {
  // Its content says what it is, not its name.
  const path = join(scratch({ 'foes.txt': bytes }), 'foes.txt')
  const { creatures, problems } = await readBestiary([path], hooks)
  return [
    ...creatures.map(({ name, wounds }) => `${name} ${wounds}`),
    ...problems.map(({ reason }) => reason.key),
  ]
}

test('a PDF is read with its fonts, whichever way up, and its script is not run', async () => {
  const catalog = '/OpenAction<</S/JavaScript/JS(globalThis.hasRun = true)>>'
  const shares = []
  const both = ['Flue Crawler 10', 'Tallow Baron 20']
  expect(await read(pdfOf(PAGES, { catalog }), { progress: (share) => shares.push(share) })).toEqual(both)
  expect(await read(pdfOf(PAGES, { rotated: true }))).toEqual(both)
  expect(globalThis.hasRun).toBeUndefined()
  expect(shares).toEqual(shares.toSorted())
  expect(new Set(shares).size).toBeGreaterThan(2)
})

test.each([
  ['only its second page', pdfOf(PAGES), '2', 'Tallow Baron 20'],
  ['a page that it has not', pdfOf(PAGES), '3', 'import.pdf.bad-pages'],
  ['a locked file', pdfOf(PAGES, { trailer: LOCK }), '', 'import.pdf.locked'],
  ['a scan', pdfOf([[]]), '', 'import.pdf.scan'],
  ['a letter', pdfOf([['Dear all, we play on Saturday.']]), '', 'import.pdf.no-blocks'],
  [
    'a character sheet',
    pdfOf([['Character Name   Player Name', 'Home World']]),
    '',
    'import.character-sheet',
  ],
  ['a file that is cut short', pdfOf(PAGES).subarray(0, 60), '', 'import.pdf.damaged'],
])('reading %s', async (_what, bytes, pages, outcome) => {
  expect(await read(bytes, { choosePages: () => pages })).toEqual([outcome])
})

const DEFLATED = (from, to) => pdfOf(PAGES, { damage: (stream) => stream.replace(from, to) })
const PLAIN = (from, to) => Buffer.from(pdfOf(PAGES).toString('latin1').replace(from, to), 'latin1')

test.each([
  ['a changed digit', DEFLATED('Wounds: 20', 'Wounds: 70')],
  ['a stray bracket', PLAIN('(Wounds: 20)', ')Wounds: 20)')],
  ['a lost bracket', PLAIN('(Wounds: 20)', '(Wounds: 20 ')],
])('a page with %s is named as damaged, and the others are read', async (_what, bytes) => {
  const { creatures, problems } = await readBestiary([join(scratch({ 'foes.pdf': bytes }), 'foes.pdf')])
  expect(creatures).toMatchObject([{ name: 'Flue Crawler', wounds: 10 }])
  expect(problems[0]).toMatchObject({
    severity: 'error',
    reason: say('import.pdf.cut-short', { file: 'foes.pdf', page: 2 }),
  })
})

test('a file whose every checksum is wrong is read, since its maker wrote none', async () => {
  expect(await read(DEFLATED(/.{4}$/s, '0000'))).toEqual(['Flue Crawler 10', 'Tallow Baron 20'])
})

test('a vehicle between two creatures is read, and lends them nothing', async () => {
  const vehicle = `# ${D100_TEXT.replaceAll('•', '-')}`.split('\n')
  const bytes = pdfOf([[...PAGES[0], ...vehicle], PAGES[1]])
  const { creatures } = await readBestiary([join(scratch({ 'foes.pdf': bytes }), 'foes.pdf')])
  expect(creatures).toMatchObject([
    { name: 'Flue Crawler', weapons: [], armour: { body: 0 } },
    { name: 'Tallow Baron', weapons: [] },
    { name: 'Slag Hauler', wounds: 28, weapons: [{ mount: 'turret' }, { mount: 'hull' }] },
  ])
})
