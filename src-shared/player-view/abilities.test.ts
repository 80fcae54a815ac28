import { expect, it } from 'vitest'
import { entryOf } from '../campaign/undo'
import { translate } from '../locales/translate'
import { abilityOffers } from '../rules/abilities/buttons'
import { Bench } from '../rules/d100/testing/bench'
import { titleOf } from '../rules/fight/step'
import { Bench as WngBench } from '../rules/wng/testing/bench'
import { project } from './project'

const PROMPT = { op: 'prompt' }
const EDGE = { on: 'attack', do: [{ op: 'modify', what: 'test', by: 1 }] }
const CURSE = { op: 'bonus', span: 'fight', rules: [EDGE] }

const secret = (...rules) => ({ name: 'Secret name', text: 'Secret text', ruin: null, rules })
const RULES = [
  EDGE,
  { on: 'attack', do: [PROMPT] },
  { on: 'action', do: [PROMPT, CURSE, { op: 'to', who: 'foes', do: [CURSE] }] },
]
const PERSONAL_RUIN = { on: 'always', do: [{ op: 'modify', what: 'personal-ruin', by: 7 }] }

const BENCHES = {
  d100: () =>
    new Bench({
      hag: { talents: [secret(...RULES)], weapons: [{ class: 'melee', damage: '1' }] },
      kael: { player: true },
    }),
  wng: () =>
    new WngBench({
      hag: { abilities: [secret(...RULES, PERSONAL_RUIN)], weapons: [{ kind: 'melee' }] },
      kael: { player: true },
    }),
}

it.each(Object.keys(BENCHES))('in %s players see no ability, prompt or bonus of a foe', (system) => {
  const bench = BENCHES[system]()
  const moves = [
    () => bench.play(abilityOffers(bench.fighter('hag'), null, 'action')[0].action),
    () => bench.play({ type: 'bonus', who: 'kael-1' }, { text: 'Secret hex', by: -1, span: 'fight' }),
    () => bench.attack('hag', 'kael'),
  ]
  for (const move of moves) {
    const { steps } = move()
    expect(JSON.stringify(steps)).toContain('Secret')
    const view = project(bench.situation, [entryOf({ label: titleOf(steps), steps, writes: [] })])
    expect(JSON.stringify(view)).not.toContain('Secret')
  }
  expect(bench.tags('kael')).toEqual(expect.arrayContaining(['Secret name', 'Secret hex']))
})

it('players do not see the name of an ability that gives a foe its weapon', () => {
  const claws = { on: 'always', do: [{ op: 'weapon', class: 'melee', damage: '1', type: 'rending' }] }
  const bench = new Bench({ hag: { talents: [secret(claws)] }, kael: { player: true } })
  const { steps } = bench.play(bench.rules.attacks(bench.fighter('hag'), bench.fighter('kael'))[0])
  const { result } = project(bench.situation, [entryOf({ label: titleOf(steps), steps, writes: [] })])
  expect(translate('en', result.title)).toBe('hag → kael')
})

it('players do not see a threat’s personal Ruin', () => {
  const bench = BENCHES.wng()
  expect(bench.tags('hag').join()).toContain('7')
  const { fighters, pools } = project(bench.situation, [])
  expect(fighters.flatMap(({ conditions }) => conditions)).toEqual([])
  expect(pools).toEqual(project(new WngBench({ hag: {}, kael: { player: true } }).situation, []).pools)
})
