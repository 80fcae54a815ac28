import { expect, test } from 'vitest'
import { PAUSED, PLANNED } from '../samples'
import { deleteEncounter } from './edits'
import { writeNote } from './notes'
import { excerptOf, searchItemsOf, makeSearch } from './search'
import { Sample } from './testing/sample'

async function find(sample, query, language = 'en') {
  const search = makeSearch(searchItemsOf(sample.records, await sample.activeEntries(), language))
  return search(query).map(({ subject, entry }) => (entry ? `${subject} R${entry.round}` : subject))
}

test.each(['копье', 'ZANETA', 'tau', 'envoy żaneta', 'коп'])('%j finds the note', async (query) => {
  const sample = new Sample('d100')
  sample.edit('', (records) => writeNote(records, 'wren', 'Żaneta has the Копьё.\nA T’au envoy wants it.'))
  expect(await find(sample, query)).toEqual(['wren'])
})

test('a log is searched in the GM’s language, and goes with its encounter', async () => {
  const sample = new Sample('d100')
  expect(await find(sample, 'odo on fire')).toEqual(['paused R1'])
  expect(await find(sample, 'odo горит', 'ru')).toEqual(['paused R1'])
  expect(await find(sample, 'chapel')).toEqual(expect.arrayContaining([PAUSED, PLANNED]))
  sample.edit('', (records) => deleteEncounter(records, PAUSED))
  expect(await find(sample, 'odo on fire')).toEqual([])
  expect(await find(sample, 'turntable')).toEqual([])
})

test('an excerpt shows the hit in a long note', () => {
  const parts = excerptOf(`First line\n${'word '.repeat(500)}Копьё ${'word '.repeat(500)}`, 'копье')
  expect(parts.filter(({ hit }) => hit)).toEqual([{ text: 'Копьё', hit: true }])
  expect(parts.map(({ text }) => text).join('')).toMatch(/^….{200,260}…$/)
})
