import { expect, test } from 'vitest'
import { listEncounters } from './encounter-list'
import { CampaignBuilder } from './testing/campaign-builder'

test('a short list leaves out the oldest finished fights, and no others', () => {
  const builder = new CampaignBuilder()
  for (const id of 'abcde') builder.plan(id)
  builder.edit(({ encounter }) => [...'bce'].forEach((id) => (encounter[id].status = 'finished')))
  const listed = (finished) =>
    listEncounters(builder.records, finished)
      .map(({ encounter }) => encounter.id)
      .join('')
  expect([listed(), listed(2), listed(0)]).toEqual(['edcba', 'edca', 'da'])
})
