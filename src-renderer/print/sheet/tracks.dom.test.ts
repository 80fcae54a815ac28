import { expect, it } from 'vitest'
import { translate } from '@shared/locales/translate'
import { Bench } from '@shared/rules/wng/testing/bench'
import { allCombatants, resetFight } from './combatants'
import { tracksOf } from './tracks'

const button = (name, per) => ({
  name,
  text: '',
  ruin: null,
  rules: [{ on: 'action', cost: { ruin: 1 }, limit: { uses: 2, per }, do: [{ op: 'prompt' }] }],
})
const CHIEF = {
  name: 'Chief',
  text: '',
  ruin: null,
  rules: [{ on: 'always', do: [{ op: 'modify', what: 'personal-ruin', by: 3 }] }],
}

const boxesOf = (fighter) =>
  tracksOf(fighter)
    .slice(1)
    .filter((track) => 'left' in track)
    .map(({ text, left, max }) => `${translate('en', text)} ${left}/${max}`)

it('personal Ruin and limited uses have boxes, which a blank sheet leaves unmarked', () => {
  const abilities = [CHIEF, button('Bellow', 'fight'), button('Stamp', 'round')]
  const bench = new Bench({ boss: { abilities }, hero: { player: true } })
  const boss = bench.fighter('boss')
  bench.play(bench.rules.manoeuvres(boss, null).find(({ action }) => action.type === 'use-ability').action)
  expect(boxesOf(bench.fighter('boss'))).toEqual(['Ruin 2/3', 'Bellow 1/2'])

  const blank = allCombatants(resetFight(bench.fighter('boss').situation)).find(({ id }) => id === boss.id)
  expect(boxesOf(blank)).toEqual(['Ruin 3/3', 'Bellow 2/2'])
})
