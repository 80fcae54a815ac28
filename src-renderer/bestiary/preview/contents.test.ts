import { expect, test } from 'vitest'
import { translate } from '@shared/locales/translate'
import { sayContents } from './contents'

const [CREATURE, VEHICLE] = [{ threats: ['single'] }, { threats: ['vehicle'] }]

test.for([
  [[], 0, '0 creatures', '0 существ'],
  [[VEHICLE, VEHICLE], 0, '2 vehicles', '2 машины'],
  [[CREATURE, VEHICLE], 0, '1 creature and 1 vehicle', '1 существо и 1 машина'],
  [[CREATURE, VEHICLE], 5, '1 creature, 1 vehicle and 5 items', '1 существо, 1 машина и 5 предметов'],
])('an import counts its vehicles apart (%#)', ([summaries, items, en, ru]) => {
  const contents = sayContents(summaries, items)
  expect([translate('en', contents), translate('ru', contents)]).toEqual([en, ru])
})
