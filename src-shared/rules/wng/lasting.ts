import { total } from '../../lists'
import { say } from '../../locales/message'
import { accumulatedMeasure, remainingMeasure, type Injury, type Lasting } from '../fight/lasting'
import type { Role } from '../fight/rule-set'
import type { Creature } from './creature'
import { catalogueOf, type Wng } from './game'
import { STARTING_WRATH } from './pools'
import { faithLeft, fullFaith } from './soul/faith'
import type { State } from './state'
import { valueOf } from './values'
import { gauge } from './view'

const STARTING_AMMO = 3

const INJURIES = ['memorable', 'traumatic', 'fault', 'ruined']

export function freshState(creature: Creature, { player, group }: Role): State {
  const state: State = {
    system: 'wng',
    wounds: 0,
    shock: 0,
    dead: false,
    wrath: player ? STARTING_WRATH : 0,
    ammo: STARTING_AMMO,
    mob: group === undefined ? null : { size: group, start: group },
    weapons: {},
    conditions: [],
  }
  return creature.vehicle ? { ...state, wrath: 0, ammo: 0, mob: null, vehicle: true } : state
}

export const wngLasting: Lasting<Wng> = {
  measures(fighter) {
    const { state, creature, player } = fighter
    const { text, value, max } = gauge(fighter)
    if (state.vehicle) return [remainingMeasure(text, value, max)]
    const fresh = freshState(creature, { named: true, player })
    return [
      remainingMeasure(text, value, max),
      {
        ...accumulatedMeasure(say('wng.shock-taken'), state.shock),
        max: valueOf(fighter, 'shock') ?? undefined,
      },
      { text: say('wng.pool.wrath'), value: state.wrath, worn: state.wrath < fresh.wrath },
      { text: say('wng.ammo'), value: state.ammo, worn: state.ammo < fresh.ammo },
      accumulatedMeasure(say('wng-soul.corruption'), state.corruption ?? 0),
      ...(fullFaith(fighter) > 0
        ? [remainingMeasure(say('wng-soul.faith'), faithLeft(fighter), fullFaith(fighter))]
        : []),
    ]
  },

  // A player's character is no threat, whatever profile it began from.
  profile: ({ creature, player }) =>
    player ? { ...creature, classes: creature.classes.map(() => null) } : creature,

  injuries: (fighter) =>
    fighter.state.conditions.flatMap((condition, index): Injury<Wng>[] => {
      const { id, since } = condition
      if (!INJURIES.includes(id)) return []
      const cure = { type: 'cure', who: fighter.id, condition: index } as const
      return [
        { text: catalogueOf(fighter).describe(condition), since, replaceable: id === 'traumatic', cure },
      ]
    }),

  score: ({ dead, wounds, mob, ammo, weapons }) => ({
    kills: mob ? -mob.size : Number(dead),
    damage: wounds,
    magnitude: 0,
    ammunition: total(Object.values(weapons).map(({ thrown, reloads = 0 }) => thrown + reloads)) - ammo,
  }),

  groupSize: ({ mob }) => mob?.start,
  unhurt: ({ mob }, creature) => freshState(creature, { named: false, player: false, group: mob?.start }),
}
