import { expect, test } from 'vitest'
import { readMusterLine } from './muster-line'

test.each([
  ['zealot', { query: 'zealot' }],
  ['3 zealot', { query: 'zealot', count: 3 }],
  [' 12x  ork boy ', { query: 'ork boy', count: 12 }],
  ['3 × zealot', { query: 'zealot', count: 3 }],
  ['2 xenos', { query: 'xenos', count: 2 }],
  ['2 хищник', { query: 'хищник', count: 2 }],
  ['rabble horde 60', { query: 'rabble', groupWord: 'horde', groupSize: 60 }],
  ['2 rabble Horde', { query: 'rabble', count: 2, groupWord: 'Horde' }],
  ['сброд орда 40', { query: 'сброд', groupWord: 'орда', groupSize: 40 }],
  ['horde', { query: 'horde' }],
  ['servitor 7', { query: 'servitor 7' }],
  ['', { query: '' }],
])('%j', (line, meaning) => expect(readMusterLine(line)).toEqual(meaning))

test.each([
  ['10 ganger mob', undefined, 10],
  ['10 бандит толпа', undefined, 10],
  ['2 ganger mob 6', 2, 6],
])('“%s” is %s mobs of %i', (line, count, groupSize) => {
  expect(readMusterLine(line)).toMatchObject({ count, groupSize })
})
