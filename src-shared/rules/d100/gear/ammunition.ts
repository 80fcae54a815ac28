import { isKeyOf } from '../../../lists'
import { say, type IdsOf } from '../../../locales/message'
import { fold } from '../../../text'
import { formula } from '../../dice/formula'
import type { Context } from '../../fight/context'
import { othersOf } from '../../fight/sides'
import { forTurns, untilCured } from '../../fight/timer'
import { chooseInArea } from '../../space/areas'
import { hasTrait } from '../abilities/creature/facts'
import { naturalArmourOf, psyRatingOf } from '../abilities/names/features'
import type { LandedHit, QualityEffects } from '../attack/quality'
import type { Strike } from '../attack/strike'
import { afflict } from '../conditions/afflict'
import { avoidCatchingFire } from '../conditions/hazards'
import { currentPsyRating } from '../psychic/psyker'
import { drain } from '../wounds/characteristic-damage'
import { testInstability } from '../wounds/instability'
import { plus, type GearEffect, type GearEntry } from './entry'
import type { Ammunition } from './schema'

const rule = 'd100.ammunition-types'

export type RoundId = IdsOf<'round'>

const IGNITES: QualityEffects = { onHit: ({ victim }, _x, ctx) => avoidCatchingFire(victim, ctx) }
const BLEEDS: QualityEffects = {
  onWound: ({ victim }, _x, ctx) => afflict(victim, { id: 'bleeding', until: untilCured() }, ctx),
}

export const ROUNDS: Record<RoundId, GearEntry> = {
  standard: () => ({}),
  amputator: () => ({ damage: 2 }),
  bleeder: (_gun, family) => ({
    hooks:
      family === 'second'
        ? BLEEDS
        : { damage: ({ target }) => !hasTrait(target, 'daemonic') && !hasTrait(target, 'machine') && 3 },
  }),
  dumdum: () => ({ damage: 2, hooks: { changesArmour: (armour) => armour } }),
  expander: () => ({ damage: 1, penetration: plus(1) }),
  'man-stopper': () => ({ penetration: plus(3) }),
  'hot-shot': () => ({
    damage: 1,
    penetration: () => 4,
    clip: () => 1,
    gains: [{ id: 'tearing' }],
    loses: ['reliable'],
  }),
  inferno: () => ({ hooks: IGNITES }),
  tempest: () => ({
    type: 'energy',
    gains: [{ id: 'shocking' }],
    hooks: { damage: ({ target }) => hasTrait(target, 'machine') && 3 },
  }),
  'explosive-arrows': (_bow, family) => ({
    type: 'explosive',
    loses: ['primitive'],
    ...(family === 'second' ? { gains: [{ id: 'blast', rating: 1 }] } : { hooks: { toHit: () => -10 } }),
  }),
  tox: () => ({ damage: -2, gains: [{ id: 'toxic', rating: 1 }] }),
  scrambler: () => ({ gains: [{ id: 'hallucinogenic', rating: 2 }, { id: 'recharge' }] }),
  psybolt: () => ({
    gains: [{ id: 'daemonbane' }, { id: 'sanctified' }],
    hooks: { damage: ({ attacker }) => currentPsyRating(attacker) },
  }),
  dragonfire: () => ({
    damage: -2,
    hooks: { ...IGNITES, onImpact: (strike, _x, ctx) => scorchBystanders(strike, ctx) },
  }),
  hellfire: (gun) => ({
    gains: [{ id: 'tearing' }, ...(gun.class === 'heavy' ? [{ id: 'blast', rating: 3 }] : [])],
    rate: gun.class === 'heavy' ? { single: true, semi: 0, full: 0 } : undefined,
    hooks: {
      changesArmour: (_armour, { target }) => -naturalArmourOf(target.creature),
      furyOn: () => 9,
      devastates: (_x, damaging) => damaging,
    },
  }),
  implosion: () => ({ hooks: { onWound: (hit, _x, ctx) => implode(hit, ctx) } }),
  kraken: () => ({ penetration: (penetration) => Math.max(8, penetration), range: 1.5 }),
  'metal-storm': () => ({ damage: -2, penetration: plus(-2), gains: [{ id: 'blast', rating: 2 }] }),
  stalker: (gun) => ({ damage: /stalker|сталкер|охотник/.test(fold(gun.name)) ? 0 : -2 }),
  vengeance: () => ({
    penetration: () => 9,
    gains: [{ id: 'felling', rating: 1 }],
    hooks: { backfires: { from: 91, penetration: 5 } },
  }),
  'witch-bolt': () => ({ hooks: { onWound: (hit, _x, ctx) => unbind(hit, ctx) } }),
}

export function roundEntry({ kind, damage, penetration, qualities }: Ammunition): GearEntry {
  if (isKeyOf(ROUNDS, kind)) return ROUNDS[kind]
  return (): GearEffect => ({
    damage,
    penetration: penetration ? plus(penetration) : undefined,
    gains: qualities,
  })
}

function scorchBystanders({ attacker, target }: Strike, ctx: Context): void {
  const candidates = othersOf(attacker).filter(({ id }) => id !== target.id)
  const question = { name: 'others', rule, text: say('gear.within-two') } as const
  for (const each of chooseInArea({ shape: 'blast', centre: target, metres: 2 }, candidates, ctx, question))
    avoidCatchingFire(each, ctx.at(each.id))
}

function implode({ strike, victim }: LandedHit, ctx: Context): void {
  const spec = { name: 'agility', rule, text: say('round.implosion'), by: strike.attacker } as const
  drain(victim, 'ag', ctx.roll({ ...spec, dice: formula('1d5') }).total, false, ctx)
}

function unbind({ strike, victim }: LandedHit, ctx: Context): void {
  if (psyRatingOf(victim.creature) > 0) {
    const spec = { name: 'rounds', rule, text: say('round.witch-bolt'), by: strike.attacker } as const
    const rounds = ctx.roll({ ...spec, dice: formula('1d10') }).total
    afflict(victim, { id: 'psy-drained', until: forTurns(victim, rounds) }, ctx)
  }
  if (hasTrait(victim, 'warp-instability'))
    testInstability(victim, victim.situation.options.family === 'first' ? '1' : '1d5', ctx)
}
