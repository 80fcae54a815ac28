import { keysOf } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { chooseSome, everyone, isActing, memoryOf } from '../../fight/fighter'
import { enemiesOf, othersOf } from '../../fight/sides'
import type { RuleKey } from '../../fight/step'
import { chooseInArea, type Area } from '../../space/areas'
import { coverFrom, coverOnMap } from '../../space/cover'
import { engagedWith, isEngagedWith } from '../../space/engagement'
import { distanceToFurther } from '../../space/positions'
import { chooseRange, DISTANCE } from '../../space/range'
import { mapOf } from '../../space/map-rules'
import { isGranted, passiveRules, sourceOf } from '../abilities/queries'
import { stealthOf } from '../actions/stealth'
import { conditionOn } from '../afflict'
import { bodyOf, isGroup } from '../bodies/body'
import { traitOf, type Weapon } from '../creature'
import type { Fighter, Wng } from '../game'
import { rollAmount } from '../harm'
import { isTroop, strengthOf } from '../values'
import { chooseExposure, struckApart } from '../vehicles/exposure'
import { COVER } from './cover'
import { bandOf, plainStrike, type Strike } from './strike'
import { blastOf, isArea, VISION } from './to-hit'
import { traitsOf } from './traits'

/** Asks what the engine cannot know about an attack. Common questions stay in view, and rare ones fold away. */
export function declare(attacker: Fighter, target: Fighter, weapon: Weapon, ctx: Context): Strike {
  const strike = plainStrike(attacker, target, weapon)
  const flag = (name: string, text: Text, rule: RuleKey, initial: boolean, rare = !initial): boolean =>
    ctx.flag({ name, text, rule, initial, rare })

  strike.way = chooseWay(strike, ctx)
  if (weapon.kind === 'ranged' || weapon.kind === 'grenade') declareShot(strike, ctx)
  if (weapon.kind === 'melee') Object.assign(strike, locate(strike, target, ctx))
  const heavy = traitOf(weapon, 'heavy')?.rating ?? 0
  strike.braced = strengthOf(attacker) < heavy && flag('brace', say('wng.brace'), 'wng.options', false, false)
  strike.supercharged =
    Boolean(traitOf(weapon, 'supercharge')) &&
    flag('supercharge', say('wng.trait.supercharge'), 'wng.traits', false, false)
  const hidden = stealthOf(attacker) !== undefined
  strike.sneak = flag('sneak', say('wng.sneak-attack'), 'wng.sneak-attack', hidden)
  strike.vision = chooseVision(strike, ctx)
  if (!blastOf(strike)) Object.assign(strike, (bodyOf(target).callShot ?? callShot)(target, ctx))

  declareArea(strike, ctx)
  return strike
}

function callShot(_target: Fighter, ctx: Context): Pick<Strike, 'called'> {
  const question = { name: 'called', rule: 'wng.options', text: say('wng.called'), rare: true } as const
  return { called: ctx.number({ ...question, initial: 0, min: 0, max: 3 }) }
}

/** Asks only for the circumstances: an attack made within another action has no options. */
export function declareFree(strike: Strike, ctx: Context): void {
  if (strike.weapon.kind === 'melee') Object.assign(strike, locate(strike, strike.target, ctx))
  else placeShot(strike, ctx)
  strike.vision = chooseVision(strike, ctx)
  declareArea(strike, ctx)
}

/** The light is the same for everyone in the fight, until the GM says otherwise for one of them. */
function chooseVision({ attacker, target }: Strike, ctx: Context): Strike['vision'] {
  const zones = mapOf(target)?.zonesHiding(target, attacker) ?? []
  const given = everyone(attacker.situation).map(({ combatant }) => combatant?.memory.vision)
  return ctx.one({
    name: 'vision',
    rule: 'wng.vision',
    text: say('wng.vision-is'),
    initial: keysOf(VISION).find((vision) => vision !== 'clear' && given.includes(vision)) ?? 'clear',
    options: keysOf(VISION).map((value) => ({ value, text: say(`wng.vision.${value}`) })),
    rare: given.every((vision) => vision === undefined || vision === 'clear'),
    memory: memoryOf(attacker, 'vision'),
    ...(zones.length > 0 && { initial: zones.includes('darkness') ? 'dark' : 'fog', memory: undefined }),
  })
}

/** Asks whom else the weapon reaches. */
export function declareArea(strike: Strike, ctx: Context): void {
  rollBlast(strike, ctx)
  chooseTargets(strike, ctx)
}

/** Rolls the radius of a Blast whose rating is dice. */
function rollBlast(strike: Strike, ctx: Context): void {
  const { attacker, weapon } = strike
  const blast = traitOf(weapon, 'blast')
  if (!blast?.dice) return
  const rating = Math.max(1, rollAmount(attacker, blast.dice, say('wng.trait.blast'), ctx.at('blast')))
  strike.weapon = { ...weapon, traits: [{ id: 'blast', rating }, ...weapon.traits] }
}

function chooseWay(strike: Strike, ctx: Context): Strike['way'] {
  const { attacker, target, weapon } = strike
  const salvo = (weapon.salvo ?? 0) > 0 && !isTroop(attacker)
  const offered: Record<Strike['way'], boolean> = {
    standard: true,
    'all-out': weapon.kind === 'melee' && isActing(attacker),
    charge: weapon.kind === 'melee' && isActing(attacker) && !attacker.combatant?.aboard,
    'full-auto': salvo,
    spray: salvo && !blastOf(strike),
    'spray-mob': salvo && isGroup(target),
  }
  const ways = keysOf(offered).filter((way) => offered[way])
  if (ways.length === 1) return 'standard'
  const initial = offered['all-out'] && conditionOn(attacker, 'frenzied') ? 'all-out' : 'standard'
  return ctx.one({
    name: 'way',
    text: '',
    initial,
    options: ways.map((value) => ({ value, text: say(`wng.way.${value}`) })),
  })
}

/** Asks for one target's distance and cover. `further` marks a target after the first. */
export function locate(
  strike: Strike,
  target: Fighter,
  ctx: Context,
  further = false,
): Pick<Strike, 'distance' | 'band' | 'cover' | 'hull'> {
  const { attacker, weapon } = strike
  const melee = weapon.kind === 'melee'
  const about = (what: Text): Text => (further ? say('status.gains', { who: target.name, what }) : what)
  const rule = 'wng.range'
  const askDistance = (): number =>
    further
      ? ctx.number({
          ...DISTANCE,
          rule,
          text: about(DISTANCE.text),
          rare: true,
          ...distanceToFurther(attacker, target, strike.distance),
        })
      : chooseRange(attacker, target, { rule, reach: weapon.range?.[2] }, ctx)
  const mapped = coverOnMap(attacker, target, melee)
  const askCover = (): string =>
    ctx.one({
      ...COVER,
      text: about(COVER.text),
      rare: further || melee,
      ...(mapped
        ? { initial: COVER.options[mapped.value]?.value ?? '2' }
        : coverFrom(attacker, target, '0' as const, melee)),
    })

  const distance = melee ? 0 : isEngagedWith(attacker, target) ? 1 : askDistance()
  return {
    distance,
    band: melee ? null : bandOf(weapon, distance),
    cover: blastOf(strike) ? 0 : Number(askCover()),
    hull: isArea(strike) ? [] : chooseExposure(attacker, target, ctx),
  }
}

function placeShot(strike: Strike, ctx: Context): void {
  const { attacker, target } = strike
  strike.engaged = engagedWith(attacker).length > 0
  Object.assign(strike, locate(strike, target, ctx))

  if (!blastOf(strike)) {
    const initial = engagedWith(target).some(({ id }) => id !== attacker.id) && !strike.engaged
    strike.intoMelee = ctx.flag({
      name: 'into-melee',
      rule: 'wng.into-melee',
      text: say('attack.into-melee'),
      initial,
      rare: !initial,
    })
  }
}

function declareShot(strike: Strike, ctx: Context): void {
  const { attacker, weapon } = strike
  placeShot(strike, ctx)
  if (
    !strike.engaged &&
    ctx.flag({ name: 'aim', rule: 'wng.options', text: say('wng.aim'), initial: false })
  ) {
    const safe =
      strike.intoMelee &&
      ctx.flag({ name: 'safe', rule: 'wng.into-melee', text: say('wng.aim-safe'), initial: false })
    strike.aim = safe ? 'safe' : 'die'
  }
  const sprint = {
    name: 'sprint',
    rule: 'wng.traits',
    text: say('wng.in-a-sprint'),
    initial: false,
    rare: true,
  } as const
  const [assault, rules] = [traitOf(weapon, 'assault'), passiveRules(attacker)]
  strike.sprinting = Boolean(assault ?? sourceOf('fires-sprinting', rules)) && ctx.flag(sprint)
  if (strike.sprinting && !assault && isGranted('fires-sprinting', rules, ctx))
    strike.weapon = { ...weapon, traits: [{ id: 'assault' }, ...weapon.traits] }
  strike.unseen =
    Boolean(traitOf(weapon, 'indirect')) &&
    ctx.flag({ name: 'unseen', rule: 'wng.traits', text: say('wng.unseen'), initial: false })
}

function chooseTargets(strike: Strike, ctx: Context): void {
  const { attacker, target, weapon, way } = strike
  const besides = (all: Fighter[], taken: Fighter[]): Fighter[] =>
    all.filter(({ id }) => !taken.some((each) => each.id === id))
  const blast = blastOf(strike)

  if (!blast && way !== 'full-auto' && way !== 'charge' && weapon.kind !== 'power') {
    const question = {
      name: 'more',
      rule: 'wng.multi-attack',
      text: say('wng.multi-attack'),
      rare: way !== 'spray',
    } as const
    strike.more = chooseSome(besides(enemiesOf(attacker), [target]), ctx, question)
  }
  const area: Area<Wng> | undefined = blast
    ? { shape: 'blast', centre: target, metres: blast }
    : traitsOf(strike).flatMap(({ trait }) => trait.sweeps?.(strike) || [])[0]
  if (area || weapon.kind === 'power') {
    const text = blast ? say('wng.within', { metres: blast }) : say('wng.also-caught')
    const question = {
      name: 'caught',
      rule: blast ? 'wng.blast' : 'wng.traits',
      text,
      rare: weapon.kind === 'power' && !blast,
    } as const
    // A blast spares nobody, not even whoever threw it.
    const near = besides([...othersOf(attacker), ...(blast ? [attacker] : [])], [target, ...strike.more])
    const apart = isArea(strike) ? struckApart(near, attacker, target) : near
    strike.caught = area ? chooseInArea(area, apart, ctx, question) : chooseSome(near, ctx, question)
  }
}
