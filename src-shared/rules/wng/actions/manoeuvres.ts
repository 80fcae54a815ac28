import { say, type IdsOf } from '../../../locales/message'
import { withWeapon, type ActionDefinition } from '../../fight/actions/definition'
import type { Context } from '../../fight/context'
import { chooseOne, isActing } from '../../fight/fighter'
import { alliesOf, enemiesOf } from '../../fight/sides'
import { engagedWith } from '../../space/engagement'
import { isGranted, passiveRules } from '../abilities/queries'
import { conditionOn, cureAll } from '../afflict'
import {
  makeReady,
  mendingOf,
  troubleWith,
  weaponState,
  type WeaponTrouble,
  type Wielded,
} from '../attack/weapon-state'
import { isAlive } from '../bodies/body'
import type { Weapon } from '../creature'
import { countAttack, multiActionDn, spend, warnIfExhausted, type ActionCost } from '../economy'
import type { Fighter } from '../game'
import { choosePower, powersOf } from '../psychic/use'
import { passes } from '../test'
import { hold, stanceOf } from '../turns'
import { isPsyker } from '../values'
import { VEHICLE_MANOEUVRES } from '../vehicles/actions'
import { ammoFor, armsOf, setMountedAmmo } from '../vehicles/mounts'
import { breakFree, grapple, interact, pin } from './contests'
import { damagingWeapons, rollDamageOnly } from './damage-only'
import { fullDefence } from './defence'
import { senseWarp } from './deny'
import { fallBack, jump, move } from './movement'
import { catchBreath, curesBy, endCondition, patientsOf, treatWounds } from './recovery'
import { hide, makeNoise, NOISES } from './stealth'

/** Something other than an attack that a fighter does on its turn. */
export interface Manoeuvre extends ActionDefinition<Fighter> {
  /** The cost, if it is fixed. */
  cost?: ActionCost
  /** An Exhausted fighter may not do this. */
  demanding?: boolean
  /** Counts as the one attack that a multi-action allows. */
  attacks?: boolean
  play(actor: Fighter, ctx: Context, target?: Fighter): void
}

const inFight = ({ combatant }: Fighter): unknown => combatant
const onFoot = ({ combatant }: Fighter): unknown => combatant && !combatant.aboard
const hasFoes = (actor: Fighter): unknown => actor.combatant && enemiesOf(actor).some(isAlive)

export const MANOEUVRES: Record<IdsOf<'wng.manoeuvre'>, Manoeuvre> = {
  ...VEHICLE_MANOEUVRES,
  move: { rule: 'wng.movement', common: true, offered: onFoot, play: (mover, ctx) => move(mover, ctx) },
  stand: {
    rule: 'wng.conditions',
    common: true,
    offered: (actor) => conditionOn(actor, 'prone'),
    cost: ['movement'],
    play(actor, ctx) {
      if (conditionOn(actor, 'dying'))
        ctx.warn('wng.dying', say('wng.warn.dying-stands', { who: actor.name }))
      cureAll(actor, 'prone', ctx)
    },
  },
  reload: {
    rule: 'wng.ammo',
    common: true,
    offered: (actor) => inTrouble(actor, 'empty').length,
    cost: ['simple'],
    play: (actor, ctx) => withWeapon(inTrouble(actor, 'empty'), ctx, (weapon) => reload(actor, weapon, ctx)),
  },
  mend: {
    rule: 'wng.wrath-die',
    common: true,
    offered: (actor) => inTrouble(actor, 'disabled', 'dropped', 'stuck').length,
    play: (actor, ctx) =>
      withWeapon(inTrouble(actor, 'disabled', 'dropped', 'stuck'), ctx, (weapon) => mend(actor, weapon, ctx)),
  },
  'end-condition': {
    rule: 'wng.conditions',
    common: true,
    offered: (actor) => curesBy(actor).length,
    play: endCondition,
  },
  'break-free': {
    rule: 'wng.grapple',
    common: true,
    offered: (actor) => conditionOn(actor, 'restrained')?.by,
    cost: ['combat'],
    play: breakFree,
  },
  'fall-back': {
    rule: 'wng.fall-back',
    common: true,
    offered: (actor) => engagedWith(actor).length,
    play(actor, ctx) {
      spend(actor, [isGranted('quick-fall-back', passiveRules(actor), ctx) ? 'simple' : 'combat'], ctx)
      fallBack(actor, ctx)
    },
  },
  'full-defence': {
    rule: 'wng.full-defence',
    offered: inFight,
    play: (actor, ctx) => fullDefence(actor, !isActing(actor), ctx),
  },
  hold: { rule: 'wng.hold', offered: isActing, play: hold },
  'multi-action': {
    rule: 'wng.multi-action',
    offered: (actor) => isActing(actor) && !stanceOf(actor).multi,
    cost: ['combat'],
    demanding: true,
    play(actor, ctx) {
      const actions = ctx.number({
        name: 'actions',
        text: say('wng.actions-declared'),
        initial: 2,
        min: 2,
        max: 9,
      })
      if (conditionOn(actor, 'all-out')) ctx.warn('wng.all-out', say('wng.warn.all-out-multi'))
      stanceOf(actor).multi = { actions, left: actions, attacked: false }
      ctx.report('wng.multi-action', say('wng.multi', { left: actions, dn: multiActionDn(actions) }), 'plain')
    },
  },
  grapple: {
    rule: 'wng.grapple',
    offered: hasFoes,
    cost: ['combat'],
    demanding: true,
    attacks: true,
    play: (actor, ctx, target) => grapple(actor, target, ctx),
  },
  pin: {
    rule: 'wng.options',
    offered: (actor) => hasFoes(actor) && loaded(actor).length,
    cost: ['combat'],
    demanding: true,
    attacks: true,
    play: (actor, ctx, target) => withWeapon(loaded(actor), ctx, (weapon) => pin(actor, target, weapon, ctx)),
  },
  interact: {
    rule: 'wng.options',
    offered: hasFoes,
    cost: ['combat'],
    demanding: true,
    play: (actor, ctx, target) => interact(actor, target, ctx),
  },
  hide: { rule: 'wng.stealth', offered: inFight, cost: ['combat'], demanding: true, play: hide },
  jump: { rule: 'wng.jump', offered: onFoot, demanding: true, play: jump },
  power: { rule: 'wng.psychic-test', offered: (actor) => powersOf(actor).length, play: choosePower },
  psyniscience: { rule: 'wng.actions', offered: isPsyker, cost: ['free'], play: senseWarp },
  medicae: {
    rule: 'wng.recovery',
    offered: (actor) => patientsOf(actor).length,
    cost: ['combat'],
    play: (actor, ctx, target) => treatWounds(actor, target, ctx),
  },
  'catch-breath': {
    rule: 'wng.recovery',
    offered: ({ player, state }) => player && state.shock > 0,
    cost: ['combat'],
    play: catchBreath,
  },
  'give-ammo': {
    rule: 'wng.ammo',
    offered: (actor) => actor.state.ammo > 0 && alliesOf(actor).some(isAlive),
    cost: ['simple'],
    play(actor, ctx) {
      const taker = chooseOne(alliesOf(actor).filter(isAlive), ctx, {
        name: 'to',
        text: say('wng.if-it-fits'),
      })
      const amount = ctx.number({
        name: 'amount',
        text: say('wng.ammo'),
        initial: 1,
        min: 1,
        max: actor.state.ammo,
      })
      if (!taker) return
      moveAmmo(actor, -amount, ctx)
      moveAmmo(taker, amount, ctx)
    },
  },
  other: {
    rule: 'wng.actions',
    offered: isActing,
    play(actor, ctx) {
      const what = ctx.words({ name: 'what', text: say('wng.does'), initial: '' })
      const options = (['simple', 'combat', 'free'] as const).map((value) => ({
        value,
        text: say(`wng.token.${value}`),
      }))
      const token = ctx.one({ name: 'token', text: '', initial: 'simple', options })
      spend(actor, [token], ctx)
      ctx.report('wng.actions', what || say(`wng.token.${token}`), 'plain')
    },
  },
  'damage-only': {
    rule: 'wng.damage',
    offered: (actor) => actor.combatant && damagingWeapons(actor).length,
    play: rollDamageOnly,
  },
}

export function playManoeuvre(
  { cost, demanding, attacks, play }: Manoeuvre,
  actor: Fighter,
  target: Fighter | undefined,
  ctx: Context,
): void {
  if (demanding) warnIfExhausted(actor, ctx)
  if (cost) spend(actor, cost, ctx)
  if (attacks) countAttack(actor, ctx)
  play(actor, ctx, target)
}

function inTrouble(actor: Fighter, ...troubles: WeaponTrouble[]): Weapon[] {
  return armsOf(actor).filter((weapon) => troubles.some((trouble) => trouble === troubleWith(actor, weapon)))
}

function loaded(actor: Fighter): Weapon[] {
  return armsOf(actor).filter((weapon) => weapon.kind === 'ranged' && !troubleWith(actor, weapon))
}

function moveAmmo({ state, name: who }: Fighter, by: number, ctx: Context): void {
  const from = state.ammo
  state.ammo += by
  ctx.report('wng.ammo', say('fight.gauge', { who, gauge: say('wng.ammo'), from, to: state.ammo }), 'plain')
}

function reload(actor: Fighter, weapon: Wielded, ctx: Context): void {
  const [gauge, from] = [say('wng.ammo'), ammoFor(actor, weapon)]
  if (from === 0) ctx.warn('wng.ammo', say('wng.warn.too-little', { what: gauge }))
  else if (weapon.mount) {
    setMountedAmmo(actor, weapon, from - 1)
    ctx.report('wng.ammo', say('fight.gauge', { who: weapon.name, gauge, from, to: from - 1 }), 'plain')
  } else moveAmmo(actor, -1, ctx)
  makeReady(actor, weapon, ctx)
  makeNoise(actor, NOISES.murmur, ctx)
}

function mend(actor: Fighter, weapon: Weapon, ctx: Context): void {
  const { trouble, dn } = weaponState(actor, weapon)
  const { tested, cost } = mendingOf(trouble)
  spend(actor, cost, ctx)
  if (dn && !passes(actor, tested, dn, 'wng.wrath-die', ctx)) {
    return ctx.report('wng.wrath-die', say('wng.fails', { who: actor.name }), 'plain')
  }
  makeReady(actor, weapon, ctx)
}
