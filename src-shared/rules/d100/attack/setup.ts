import { keysOf, tableOf } from '../../../lists'
import { say } from '../../../locales/message'
import { term, type Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { othersOf } from '../../fight/sides'
import type { Term } from '../../fight/step'
import { chooseInArea, type Area } from '../../space/areas'
import { figureOf } from '../../space/map-rules'
import {
  adjacency,
  areAdjacent,
  ARMS_LENGTH,
  inMelee,
  outnumbering,
  recall,
  standsAbove,
} from '../../space/positions'
import { chooseRange } from '../../space/range'
import { weaponsOf } from '../abilities/attack/granted-weapons'
import { bodyOf, isGroup } from '../bodies/body'
import { conditionOn, has } from '../conditions/active'
import { isGun, isMelee, isTwoHanded, LOCATIONS, type Location, type Weapon } from '../creature'
import { familyOf, MODE_IDS, type ModeId } from '../family'
import type { D100, Fighter } from '../game'
import { isBareHands } from '../melee/unarmed'
import { chooseCover } from '../protection/cover'
import { isMounted } from '../vehicles/guns'
import { granted } from '../wounds/incoming'
import { needsCharge } from './closing'
import { declareQualities, effectOf, qualitiesOf } from './quality'
import { rangeBand } from './range'
import { plainStrike, type Strike } from './strike'
import type { StrikeSituation } from './to-hit'
import { isIntact } from './weapon-state'

const RULE = 'd100.modifiers'

export const AIMS = { none: 0, half: 10, full: 20 } as const
const AIM_OPTIONS = keysOf(AIMS).map((value) => ({ value, text: say(`aim.${value}`) }))

const OUTNUMBERING = { even: 0, two: 10, three: 20 } as const
const ODDS_OPTIONS = keysOf(OUTNUMBERING).map((value) => ({ value, text: say(`odds.${value}`) }))

const MODE_OPTIONS = tableOf(MODE_IDS, (value) => ({ value, text: say(`mode.${value}`) }))
const SINGLE_SHOT = { value: 'standard', text: say('attack.single') } as const

const HIGHER_GROUND = {
  name: 'higher-ground',
  rule: 'd100.higher-ground',
  text: say('attack.higher-ground'),
  rare: true,
} as const
const IN_MELEE = { name: 'in-melee', rule: RULE, text: say('attack.in-melee'), rare: true } as const
const ONE_HAND = {
  name: 'one-hand',
  rule: 'd100.weapon-upgrades',
  text: say('gear.one-hand'),
  initial: false,
  rare: true,
} as const
const ARMED_FOE = { name: 'armed-foe', rule: 'd100.unarmed', text: say('attack.armed-foe') } as const

export function modesFor(attacker: Fighter, weapon: Weapon): ModeId[] {
  const { modes } = familyOf(attacker)
  const { single, semi, full } = weapon.rate
  const melee = isMelee(weapon)
  const oneShot = melee || single || semi + full === 0
  const aimed = oneShot && weapon.class !== 'psychic' && !effectOf(attacker, weapon, 'cone')
  const offered: Record<ModeId, boolean> = {
    standard: oneShot,
    semi: semi > 0,
    full: full > 0,
    swift: melee && has(attacker, 'swift-attack', 'lightning-attack'),
    lightning: melee && has(attacker, 'lightning-attack'),
    charge: true,
    'all-out': true,
    called: aimed && !isGroup(attacker),
    guarded: aimed && !isGroup(attacker),
  }
  return MODE_IDS.filter((id) => offered[id] && modes[id].for !== (melee ? 'ranged' : 'melee'))
}

export function chooseMode(
  attacker: Fighter,
  weapon: Weapon,
  ctx: Context,
  only?: readonly ModeId[],
  target?: Fighter,
): ModeId {
  const modes = only ?? modesFor(attacker, weapon)
  const charges = !only && target && modes.includes('charge') && needsCharge(attacker, target, weapon)
  const flurry = modes.findLast((id) => id === 'swift' || id === 'lightning')
  const initial = charges ? 'charge' : (flurry ?? modes[0] ?? 'standard')
  if (modes.length < 2) return initial
  const options = modes.map((id) => (id === 'standard' && !isMelee(weapon) ? SINGLE_SHOT : MODE_OPTIONS[id]))
  const memory = only || charges ? undefined : memoryOf(attacker, 'mode', weapon.id)
  // The Charge that brought it here is not made again.
  if (memory && target && recall(memory) === 'charge' && areAdjacent(attacker, target))
    Reflect.deleteProperty(memory.store, memory.key)
  return ctx.one({ name: 'mode', rule: 'd100.attack-modes', text: '', initial, options, memory })
}

/** Whether a Swift or Lightning Attack ends a Charge, for one whose ability allows that. */
export function chooseEndsCharge(attacker: Fighter, mode: ModeId, ctx: Context): boolean {
  const active = (mode === 'swift' || mode === 'lightning') && granted(attacker, 'flurry-charge')
  if (!active) return false
  const { name, page: rule } = active.ability
  return ctx.flag({ name: 'ends-charge', rule, text: say('attack.ends-charge', { name }), initial: false })
}

/** Null where range does not count, as for a pistol fired in melee. */
export function chooseDistance(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  ctx: Context,
): number | null {
  if (isMelee(weapon) || weapon.class === 'psychic') return null
  if (weapon.class === 'pistol' && ctx.flag({ ...IN_MELEE, ...adjacency(attacker, target, false) }))
    return null
  const reach = weapon.range && Math.max(ARMS_LENGTH, weapon.range)
  return chooseRange(attacker, target, { rule: RULE, reach }, ctx)
}

export function chooseOther(ctx: Context): Term[] {
  if (ctx.isSilent) return []
  const text = say('attack.other')
  return term(text, ctx.number({ name: 'other', text, initial: 0, min: -120, max: 120 }), RULE)
}

export function chooseBystanders(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  ctx: Context,
): Fighter[] {
  if (!effectOf(attacker, weapon, 'area')) return []
  const cone = effectOf(attacker, weapon, 'cone')
  const blast = qualitiesOf(attacker, weapon).find(({ id }) => id === 'blast')
  const area: Area<D100> = cone
    ? { shape: 'cone', from: attacker, towards: target, metres: weapon.range ?? undefined }
    : { shape: 'blast', centre: target, metres: blast && (blast.x ?? 1) }
  const text = say(cone ? 'attack.in-cone' : 'attack.in-blast')
  const candidates = othersOf(attacker).filter(({ id }) => id !== target.id)
  // A map can tell that the thrower stands too near.
  if (blast && !cone && figureOf(attacker)) candidates.push(attacker)
  return chooseInArea(area, candidates, ctx, { name: 'others', rule: 'd100.qualities', text })
}

/** Asks what the engine cannot know about one fighter's attack. */
export function chooseStrike(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  ctx: Context,
  modes?: readonly ModeId[],
): Strike {
  const mode = chooseMode(attacker, weapon, ctx, modes, target)
  const endsCharge = chooseEndsCharge(attacker, mode, ctx)
  const tested = !effectOf(attacker, weapon, 'cone')
  const aim = tested && weapon.class !== 'psychic' ? chooseAim(attacker, ctx) : 0
  const distance = chooseDistance(attacker, target, weapon, ctx)
  const called = mode === 'called' && bodyOf(target).hasLocations ? chooseLocation('head', ctx) : undefined
  const modifiers = tested ? chooseOther(ctx) : []
  const situation = chooseSituation(attacker, target, weapon, ctx)
  const cover = chooseCover(attacker, target, ctx, isMelee(weapon))
  const others = chooseBystanders(attacker, target, weapon, ctx)
  const strike = {
    ...plainStrike(attacker, target, weapon),
    mode,
    endsCharge,
    aim,
    distance,
    called,
    modifiers,
    situation,
    cover,
    others,
  }
  return declareQualities(strike, ctx)
}

export function chooseLocation(initial: Location, ctx: Context): Location {
  const options = LOCATIONS.map((value) => ({ value, text: say(`location.${value}`) }))
  return ctx.one({ name: 'location', rule: 'd100.location', text: say('attack.location'), initial, options })
}

export function warnIfOutOfRange(strike: Strike, ctx: Context): void {
  if (ctx.isSilent) return
  if (rangeBand(strike) === 'beyond' || isPastCone(strike))
    ctx.warn(RULE, say('warn.out-of-range', { weapon: strike.weapon.name }))
}

/** On a map, a flame's cone ends at the weapon's range. */
function isPastCone({ attacker, weapon, distance }: Strike): boolean {
  if (!figureOf(attacker) || !effectOf(attacker, weapon, 'cone')) return false
  return (distance ?? 0) > (weapon.range || Infinity)
}

function chooseAim(attacker: Fighter, ctx: Context): number {
  const aimed = conditionOn(attacker, 'aiming')?.value
  const initial = AIM_OPTIONS.find(({ value }) => AIMS[value] === aimed)?.value ?? 'none'
  return AIMS[ctx.one({ name: 'aim', rule: 'd100.attack-modes', text: '', initial, options: AIM_OPTIONS })]
}

export function chooseSituation(
  attacker: Fighter,
  target: Fighter,
  weapon: Weapon,
  ctx: Context,
): StrikeSituation {
  const situation: StrikeSituation = {}
  if (effectOf(attacker, weapon, 'cone')) return situation
  const isHeld = !isMounted(weapon)
  if (
    isHeld &&
    weapon.class === 'heavy' &&
    !has(attacker, 'braced') &&
    !effectOf(attacker, weapon, 'braced')
  ) {
    const question = { name: 'braced', rule: RULE, text: say('attack.braced'), initial: true } as const
    if (!ctx.flag({ ...question, memory: memoryOf(attacker, 'braced') }))
      situation.unbraced = effectOf(attacker, weapon, 'unbraced') ?? -30
  }
  if (isHeld && weapon.class === 'basic' && isTwoHanded(weapon) && ctx.flag(ONE_HAND))
    situation['one-hand'] = -20
  if (isGun(weapon) || weapon.class === 'thrown')
    Object.assign(situation, chooseIntoMelee(attacker, target, ctx))
  if (isMelee(weapon) && !isGroup(target) && !isGroup(attacker)) {
    const text = say('attack.outnumbering')
    const odds = ctx.one({
      name: 'odds',
      rule: RULE,
      text,
      options: ODDS_OPTIONS,
      rare: true,
      ...outnumbering(target, attacker),
    })
    situation.outnumbering = OUTNUMBERING[odds]
  }
  if (isMelee(weapon) && ctx.flag({ ...HIGHER_GROUND, ...standsAbove(attacker, target) }))
    situation['higher-ground'] = 10
  if (isBareHands(weapon)) {
    if (ctx.flag({ ...ARMED_FOE, initial: isArmed(target) })) situation['armed-foe'] = -20
  } else if (
    weapon.class !== 'psychic' &&
    (isHeld || !attacker.creature.skills.some(({ id }) => id === 'drive'))
  ) {
    const question = { name: 'untrained', rule: RULE, text: say('attack.untrained'), initial: false } as const
    if (ctx.flag({ ...question, rare: true, memory: memoryOf(attacker, 'untrained', weapon.id) }))
      situation.untrained = -20
  }
  return situation
}

export function chooseIntoMelee(attacker: Fighter, target: Fighter, ctx: Context): StrikeSituation {
  if (has(target, 'disengaged')) return {}
  const text = say('attack.into-melee')
  const grip = conditionOn(target, 'grappled') ?? conditionOn(target, 'grappling')
  const isWrestling = grip !== undefined && grip.foe !== attacker.id
  // What the GM said of it before the grapple is out of date.
  const known = isWrestling ? { initial: true } : { rare: true, ...inMelee(target, attacker) }
  return ctx.flag({ name: 'into-melee', rule: RULE, text, ...known }) ? { 'into-melee': -20 } : {}
}

function isArmed(fighter: Fighter): boolean {
  return weaponsOf(fighter).some(
    (weapon) => !isBareHands(weapon) && weapon.class !== 'psychic' && isIntact(fighter, weapon),
  )
}
