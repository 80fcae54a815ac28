import { say } from '@shared/locales/message'
import type { RuleKey } from '@shared/rules/fight/step'
import { traitName } from '@shared/rules/wng/attack/traits'
import { traitOf, type Weapon } from '@shared/rules/wng/creature'
import type { Wng } from '@shared/rules/wng/game'
import { STARTING_WRATH } from '@shared/rules/wng/pools'
import { valueOf } from '@shared/rules/wng/values'
import type { Sheet } from '../sheets'
import MobTrack from './MobTrack.vue'
import PoolTracks from './PoolTracks.vue'
import StatBlock from './StatBlock.vue'

const ALWAYS: RuleKey[] = [
  'wng.test',
  'wng.attack',
  'wng.wrath-die',
  'wng.shift',
  'wng.damage',
  'wng.determination',
  'wng.wounded',
  'wng.dying',
  'wng.threats',
]

const BY_WEAPON: [RuleKey[], (weapon: Weapon) => unknown][] = [
  [['wng.range', 'wng.cover', 'wng.ammo'], ({ kind }) => kind === 'ranged'],
  [['wng.full-auto', 'wng.spray'], ({ salvo }) => salvo],
  [['wng.blast'], (weapon) => traitOf(weapon, 'blast')],
  [['wng.powers'], ({ kind }) => kind === 'power'],
]

export const wngSheet: Sheet<Wng> = {
  StatBlock,
  GroupTrack: MobTrack,
  Pools: PoolTracks,
  turnBox: 'sheet.acted',
  isGroup: ({ state }) => state.mob !== null,

  tracks(figure) {
    const { shock, wrath, ammo } = figure.state
    const max = valueOf(figure, 'shock')
    const own = [
      { text: say('wng.pool.wrath'), left: wrath, max: Math.max(wrath, STARTING_WRATH) },
      { text: say('wng.ammo'), left: ammo, max: ammo },
    ]
    return [
      ...(max === null ? [] : [{ text: say('wng.shock'), left: max - shock, max }]),
      ...(figure.player ? own : []),
    ]
  },

  rulesFor(figures) {
    const weapons = figures.flatMap(({ creature }) => creature.weapons)
    const mobs: RuleKey[] = figures.some(({ state }) => state.mob) ? ['wng.mob'] : []
    const rules = [
      ...ALWAYS,
      ...mobs,
      ...BY_WEAPON.flatMap(([keys, applies]) => (weapons.some(applies) ? keys : [])),
    ]
    const traits = weapons.flatMap((weapon) =>
      weapon.traits.flatMap(({ id }) => (id ? [traitName({ id })] : [])),
    )
    return [...rules.map((rule) => ({ rule })), { rule: 'wng.traits', only: traits }]
  },
}
