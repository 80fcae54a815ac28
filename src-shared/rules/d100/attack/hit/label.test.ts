import { expect, it } from 'vitest'
import { translate } from '../../../../locales/translate'
import '../../../space/map'
import { attack, d100 } from '../../../space/map/testing/laid-out'

it.each([
  ['gun', 0, ['Hit 1 · Head']],
  ['grenade', 2, ['orc: Hit 1 · Head', 'mara: Hit 1 · Head']],
])('a %s’s hits name their victims only if there may be several', (_name, index, labels) => {
  const bench = d100({ kael: [0, 0], orc: [10, 0], mara: [10, 2] })
  const { id } = bench.fighter('kael').creature.weapons[index]
  const { steps } = attack(bench, id, { test: 10, how: 'none', damage: 5 })
  expect(steps.filter(({ damage }) => damage).map(({ text }) => translate('en', text))).toEqual(labels)
})
