import { expect, test } from 'vitest'
import { readMusterLine, stemsOf } from './muster-line'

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
  ['орда дезертиров 40', { query: 'дезертиров', groupWord: 'орда', groupSize: 40 }],
  ['2 mob of boarders 6', { query: 'boarders', count: 2, groupWord: 'mob', groupSize: 6 }],
  ['horde master', { query: 'horde master' }],
  ['horde', { query: 'horde' }],
  ['servitor 7', { query: 'servitor 7' }],
  ['2 sniper hidden round 3', { query: 'sniper', count: 2, hidden: true, arrives: 3 }],
  [
    'rabble horde 30 ally r2',
    { query: 'rabble', groupWord: 'horde', groupSize: 30, side: 'party', arrives: 2 },
  ],
  ['3 фанатик в раунде 4 скрыты', { query: 'фанатик', count: 3, hidden: true, arrives: 4 }],
  ['тварь третья сторона', { query: 'тварь', side: 'others' }],
  ['mother tallow named hidden', { query: 'mother tallow', named: true, hidden: true }],
  ['матушка именная', { query: 'матушка', named: true }],
  ['hidden', { query: 'hidden' }],
  ['', { query: '' }],
])('%j', (line, meaning) => expect(readMusterLine(line)).toEqual(meaning))

test.each([
  ['10 ganger mob', undefined, 10],
  ['10 бандит толпа', undefined, 10],
  ['2 ganger mob 6', 2, 6],
])('“%s” is %s mobs of %i', (line, count, groupSize) => {
  expect(readMusterLine(line)).toMatchObject({ count, groupSize })
})

test.each([
  ['трубных гончих', 'Трубная гончая'],
  ['орков', 'Орк'],
  ['тяжёлых стрелков', 'Тяжёлые стрелки'],
  ['тварей', 'Тварь'],
])('the stems of «%s» begin the words of «%s»', (declined, name) => {
  expect(name).toMatch(new RegExp(`^${stemsOf(declined).replace(' ', '\\S* ')}`, 'i'))
})

test('an ending that is a part of a name stays in it', () => {
  const isName = (text) => text === 'the hidden'
  expect(readMusterLine('2 the hidden r3', isName)).toEqual({ query: 'the hidden', count: 2, arrives: 3 })
})
