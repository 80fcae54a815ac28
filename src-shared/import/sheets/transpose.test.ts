import { expect, test } from 'vitest'
import { imported } from '../testing/actors'

const ROWS = [
  'Name,WS,BS,S,T,Ag,Int,Per,WP,Fel,Wounds,Weapons',
  'Lookout,31,29,33,32,34,24,30,27,26,13,Gaff (1d10+3 R)',
  'Bruiser,42,21,45,44,28,19,25,31,18,17,',
].map((row) => row.split(','))
const across = ROWS[0].map((_, index) => ROWS.map((row) => row[index]))
const written = (rows, sign = ',') => rows.map((row) => row.join(sign)).join('\n')

test.each([
  ['commas', written(across)],
  ['tabs, under a title', `The gang\n\n${written(across, '\t')}`],
  ['labels on the right', written(across.map(([label, ...cells]) => [...cells, label]))],
  ['an empty corner', written(across, ';').replace('Name', '')],
])('a creature in each column reads as one in each row: %s', (_form, text) => {
  const { creatures, notes, errors } = imported(text)
  expect(creatures.map(({ wounds }) => wounds)).toEqual([13, 17])
  expect(creatures).toEqual(imported(written(ROWS)).creatures)
  expect([notes, errors]).toEqual([[expect.stringContaining('each column')], []])
})

test('a characteristic of “n/a” is flagged, where a dash is not', () => {
  const notesWith = (cell) =>
    imported(
      written(ROWS)
        .replace('31,29', `${cell},29`)
        .replace(/Gaff.*/, ''),
    ).notes
  expect([notesWith('n/a'), notesWith('-')]).toEqual([[expect.stringContaining('read as 0')], []])
})
