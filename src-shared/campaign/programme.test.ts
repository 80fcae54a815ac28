import { expect, test } from 'vitest'
import { programmeOf } from './programme'
import { Chronicle } from './testing/chronicle'

test('a short programme leaves out the oldest finished fights, and no others', () => {
  const book = new Chronicle()
  for (const id of 'abcde') book.plan(id)
  book.edit(({ encounter }) => [...'bce'].forEach((id) => (encounter[id].status = 'finished')))
  const listed = (finished) =>
    programmeOf(book.records, finished)
      .map(({ encounter }) => encounter.id)
      .join('')
  expect([listed(), listed(2), listed(0)]).toEqual(['edcba', 'edca', 'da'])
})
