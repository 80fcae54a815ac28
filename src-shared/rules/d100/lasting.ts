import { isKeyOf, total } from '../../lists'
import { say } from '../../locales/message'
import { accumulatedMeasure, remainingMeasure, type Injury, type Lasting } from '../fight/lasting'
import type { Role } from '../fight/rule-set'
import { isInanimate } from './bodies/body'
import { CATALOGUE } from './catalogue'
import { lookUp } from './conditions/active'
import { describeWithTime } from './conditions/afflict'
import type { Creature } from './creature'
import { catalogueOf, type D100 } from './game'
import { formHorde } from './horde/horde'
import type { State } from './state'
import { gauge } from './view'
import { fateAtFirst, fateLeft, fateMax } from './wounds/fate'
import { criticalDamage } from './wounds/harm'

export function freshState(creature: Creature, { named, player, group = creature.magnitude }: Role): State {
  return {
    system: 'd100',
    damage: 0,
    fatigue: 0,
    dead: false,
    fateSpent: 0,
    fateBurnt: 0,
    insanity: 0,
    xp: 0,
    mending: 0,
    mortal: false,
    suddenDeath: !named,
    fury: player,
    horde: group === undefined || creature.vehicle ? null : formHorde(CATALOGUE, creature, group),
    armourLost: {},
    weapons: {},
    conditions: [],
  }
}

export const d100Lasting: Lasting<D100> = {
  measures(fighter) {
    const { state } = fighter
    const { text, value, max } = gauge(fighter)
    const harm = [
      remainingMeasure(text, value, max),
      accumulatedMeasure(say('stat.critical'), criticalDamage(fighter)),
    ]
    if (isInanimate(fighter)) return harm
    return [
      ...harm,
      accumulatedMeasure(say('stat.fatigue'), state.fatigue),
      {
        ...remainingMeasure(say('stat.fate'), fateLeft(fighter), fateMax(fighter)),
        worn: fateLeft(fighter) < fateAtFirst(fighter),
      },
      accumulatedMeasure(say('stat.insanity'), state.insanity),
      accumulatedMeasure(say('stat.corruption'), state.corruption ?? 0),
    ]
  },

  profile: (fighter) =>
    fighter.state.fateBurnt > 0 ? { ...fighter.creature, fate: fateMax(fighter) } : fighter.creature,

  injuries: (fighter) =>
    fighter.state.conditions.flatMap((condition, index): Injury<D100>[] => {
      const { id, since, cause, characteristic } = condition
      const replaceable = isKeyOf(catalogueOf(fighter).injuries, id)
      if (!replaceable && characteristic === undefined && !lookUp(fighter, id)?.entry.repairable) return []
      const cure = { type: 'cure', who: fighter.id, condition: index } as const
      // A damaged characteristic's `since` advances as it recovers, so it is not the date of the injury.
      const date = replaceable ? since : undefined
      return [{ text: describeWithTime(fighter, condition), since: date, cause, replaceable, cure }]
    }),

  score: ({ dead, damage, horde, weapons }) => ({
    kills: Number(dead && !horde),
    damage,
    magnitude: -(horde?.magnitude ?? 0),
    ammunition: total(
      Object.values(weapons).flatMap(({ fired, waiting = {} }) => [fired, ...Object.values(waiting)]),
    ),
  }),

  groupSize: ({ horde }) => horde?.start,
  unhurt: ({ horde, mortal, suddenDeath, fury, marine }, creature) => ({
    ...freshState(creature, { named: false, player: false }),
    horde: horde && { ...horde, magnitude: horde.start },
    mortal,
    suddenDeath,
    fury,
    ...(marine && { marine }),
  }),
}
