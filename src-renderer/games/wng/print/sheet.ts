import { withoutCount } from '@shared/import/fields/wng/weapon-profile'
import { say } from '@shared/locales/message'
import { translate } from '@shared/locales/translate'
import { grenadesLeft, troubleWith } from '@shared/rules/wng/attack/weapon-state'
import type { Wng } from '@shared/rules/wng/game'
import { fullPersonalRuin, personalRuin } from '@shared/rules/wng/pools'
import { wng } from '@shared/rules/wng/rule-set'
import { valueOf } from '@shared/rules/wng/values'
import { ammoFor, MOUNTED_AMMO } from '@shared/rules/wng/vehicles/mounts'
import { abilityLines } from '../../ability-lines'
import { sayPoints } from '../../printed'
import type { GameSheet } from '../../sheets'
import { optionsIn } from '../options'
import MobTrack from './MobTrack.vue'
import PoolTracks from './PoolTracks.vue'
import { rarerRulesFor, rulesFor } from './rules'
import { tablesFor } from './tables'
import StatBlock from '../StatBlock.vue'

export const wngSheet: GameSheet<Wng> = {
  StatBlock,
  GroupTrack: MobTrack,
  Shared: PoolTracks,
  turnBox: 'sheet.acted',
  isGroup: ({ state }) => state.mob !== null,

  tracks(fighter) {
    if (fighter.state.vehicle)
      return fighter.creature.weapons
        .filter(({ kind }) => kind === 'ranged')
        .map((weapon) => ({ text: weapon.name, left: ammoFor(fighter, weapon), max: MOUNTED_AMMO }))
    const { shock, wrath, ammo } = fighter.state
    const [max, ruin] = [valueOf(fighter, 'shock'), personalRuin(fighter)]
    const fresh = wng.freshState(fighter.creature, { named: true, player: true })
    const own = [
      { text: say('wng.pool.wrath'), left: wrath, max: Math.max(wrath, fresh.wrath) },
      { text: say('wng.ammo'), left: ammo, max: Math.max(ammo, fresh.ammo) },
    ]
    return [
      ...(max === null ? [] : [{ text: say('wng.shock'), taken: shock, max }]),
      ...(fighter.player ? own : []),
      { text: say('wng.pool.ruin'), left: ruin, max: Math.max(ruin, fullPersonalRuin(fighter)) },
    ]
  },

  extraStatus: (fighter) => [
    ...sayPoints(say('wng-soul.corruption'), fighter.state.corruption),
    ...fighter.creature.weapons.flatMap((weapon) => {
      const [trouble, left] = [troubleWith(fighter, weapon), grenadesLeft(fighter, weapon)]
      const what = [
        ...(trouble ? [say(`wng.trouble.${trouble}`)] : []),
        ...(weapon.kind === 'grenade' ? [`${left}/${weapon.carried}`] : []),
      ]
      const who = weapon.kind === 'grenade' ? withoutCount(weapon.name) : weapon.name
      return what.length > 0 ? [say('status.gains', { who, what })] : []
    }),
  ],

  blankState: ({ state, creature, player }) => ({
    ...wng.freshState(creature, { named: true, player, group: state.mob?.start }),
    corruption: state.corruption,
    conditions: state.conditions.filter(({ since }) => since !== undefined),
  }),

  // Abilities are in the stat block itself, and one that names a weapon may hold its text.
  descriptions(creature, options) {
    const printed = abilityLines(creature, optionsIn(options)).map(
      ({ ability }) => `${translate('en', ability.name)} ${ability.text}`,
    )
    return creature.weapons.flatMap(({ name, notes }) =>
      notes && !printed.some((text) => text.includes(name) && text.includes(notes))
        ? [{ name, text: notes, hasRule: false }]
        : [],
    )
  },

  rulesFor,
  tablesFor,
  rarerRulesFor,
}
