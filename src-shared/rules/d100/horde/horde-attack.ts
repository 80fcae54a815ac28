import { LIMITS } from '../../../limits'
import { countTo, total } from '../../../lists'
import { say, type Text } from '../../../locales/message'
import type { Context } from '../../fight/context'
import { memoryOf } from '../../fight/fighter'
import { enemiesOf } from '../../fight/sides'
import type { RuleKey } from '../../fight/step'
import { mapOf } from '../../space/map-rules'
import { adjacency } from '../../space/positions'
import { weaponsOf } from '../abilities/attack/granted-weapons'
import { withAddedAttacks } from '../abilities/attack/hooks'
import {
  chooseSecondWeapon,
  halvesFor,
  warnAboutWeapon,
  repeated,
  applyModeEffects,
  withSecondWeapon,
  endAttack,
  type Made,
} from '../attack/attack'
import { declareQualities } from '../attack/quality'
import {
  chooseBystanders,
  chooseDistance,
  chooseIntoMelee,
  chooseEndsCharge,
  chooseMode,
  chooseOther,
  warnIfOutOfRange,
} from '../attack/setup'
import { plainStrike, resolveStrike, type Strike } from '../attack/strike'
import { declareAbilities } from '../attack/strike-abilities'
import { conditionOn, isOut } from '../conditions/active'
import { isMelee, type Weapon } from '../creature'
import { spend } from '../economy'
import type { ModeId } from '../family'
import type { Fighter } from '../game'
import { setOffCharging } from '../melee/disengage'
import { weaponName, weaponOptions } from '../melee/unarmed'
import { chooseCover } from '../protection/cover'
import { attacksOnMortal, isSpecialist, shotsOf, traitAttacks } from './horde'

/** With more enemies than this, the card folds away all but the chosen target. */
const ENEMIES_IN_VIEW = 6

interface Armament {
  weapon: Weapon
  mode: ModeId
  second?: Weapon
  endsCharge: boolean
}

/** A horde's whole turn: its shots shared out, and a blow at everyone beside it. */
export function hordeAttack(horde: Fighter, target: Fighter, picked: Weapon, ctx: Context): void {
  ctx.heading(say('horde.attacks', { who: horde.name }), 'horde.attack-action')
  const guns = chooseArmament(horde, picked, false, ctx.at('ranged'))
  const blades = chooseArmament(horde, picked, true, ctx.at('melee'))
  const modifiers = chooseOther(ctx)
  const enemies = [target, ...enemiesOf(horde).filter(({ id }) => id !== target.id)]

  if (isMelee(picked) && (blades?.mode === 'charge' || blades?.endsCharge)) {
    // Before it shares out its blows, so that those left behind are out of reach and its losses count.
    setOffCharging(horde, target, ctx)
    if (isOut(horde)) return
  }

  const plans = enemies.map((enemy) => {
    const here = ctx.at('at', enemy.id)
    const chosen = enemy === target
    const rare = !chosen && enemies.length > ENEMIES_IN_VIEW
    const row = {
      rare,
      text: enemy.name,
      rule: enemy.state.mortal ? 'horde.versus-mortals' : undefined,
    } as const
    const shots = guns ? chooseShots(horde, enemy, chosen && !isMelee(picked), row, here) : 0
    const adjacent =
      blades && chooseAdjacent(horde, enemy, chosen && isMelee(picked), row, guns !== undefined, here)
    const shooting = guns && shots > 0 ? volley(horde, enemy, guns, shots, here) : []
    const melee = blades && adjacent ? flurry(horde, enemy, blades, here) : []
    return { enemy, shooting, melee }
  })

  const used = [
    ...(guns && plans.some(({ shooting }) => shooting.length > 0) ? [guns] : []),
    ...(blades && plans.some(({ melee }) => melee.length > 0) ? [blades] : []),
  ]
  const shared = total(plans.map(({ enemy, shooting }) => (enemy.state.mortal ? 0 : shooting.length)))
  // Shots at mortals have a count of their own.
  if (guns && (shared > 0 || used.length === 0)) tellShots(horde, shared, ctx)
  if (used.length === 0) return ctx.warn('horde.attack-action', say('horde.no-attacks'))
  if (conditionOn(horde, 'panicked')) ctx.warn('horde.panic', say('warn.panicked', { who: horde.name }))
  const halves = used.map(({ weapon, mode, second, endsCharge }) =>
    halvesFor(horde, weapon, endsCharge ? 'charge' : mode, second),
  )
  spend(horde, 'attack', Math.max(...halves), ctx)
  for (const { weapon, mode, second } of used) {
    for (const each of second ? [weapon, second] : [weapon]) warnAboutWeapon(horde, each, ctx)
    applyModeEffects(horde, mode, ctx)
  }

  const planned = plans.flatMap(({ shooting, melee }) => [...shooting, ...melee])
  const declared = declareAbilities(
    planned.map((strike) => ({ ...strike, modifiers })),
    ctx,
  )
  resolveAll(withAddedAttacks(declared, ctx), ctx)
}

/** The shots at one target, and the blows at it, each come in one run. */
function resolveAll(strikes: Strike[], ctx: Context): void {
  const made: Made[] = []
  let [run, n] = ['', 0]
  for (const strike of strikes) {
    const { attacker, target, weapon } = strike
    if (isOut(target)) continue
    const kind = isMelee(weapon) ? 'blow' : 'shot'
    n = run === kind + target.id ? n + 1 : 1
    run = kind + target.id
    const rule = kind === 'shot' ? 'horde.shooting' : 'horde.melee'
    ctx.heading(say(`horde.${kind}`, { n, weapon: weaponName(weapon), target: target.name }), rule)
    if (n === 1) warnIfOutOfRange(strike, ctx)
    if (n === 1 && kind === 'blow')
      mapOf(attacker)?.warnIfOutOfReach(attacker, target, weapon.range ?? 0, ctx)
    made.push({ strike, result: resolveStrike(strike, ctx.at('at', target.id, kind, n)) })
  }
  endAttack(made, ctx)
}

function chooseArmament(horde: Fighter, picked: Weapon, melee: boolean, ctx: Context): Armament | undefined {
  const weapons = weaponsOf(horde).filter(
    (weapon) => isMelee(weapon) === melee && !isSpecialist(horde, weapon),
  )
  const [usual] = weapons
  if (!usual) return undefined
  const isPicked = isMelee(picked) === melee
  const id = ctx.one({
    name: 'weapon',
    rule: melee ? 'horde.melee' : 'horde.shooting',
    text: say(melee ? 'horde.melee' : 'horde.shooting'),
    initial: isPicked ? picked.id : usual.id,
    options: weaponOptions(weapons),
    memory: isPicked ? undefined : memoryOf(horde, 'weapon', String(melee)),
  })
  const weapon = weapons.find((each) => each.id === id) ?? usual
  const mode = chooseMode(horde, weapon, ctx)
  const endsCharge = chooseEndsCharge(horde, mode, ctx)
  return { weapon, mode, endsCharge, second: melee ? chooseSecondWeapon(horde, weapon, ctx) : undefined }
}

interface Row {
  text: Text
  rare: boolean
  rule?: RuleKey
}

function chooseShots(horde: Fighter, enemy: Fighter, chosen: boolean, row: Row, ctx: Context): number {
  const all = enemy.state.mortal ? attacksOnMortal(horde) + traitAttacks(horde, 'ranged') : shotsOf(horde)
  const text = say('horde.shots-at', { target: row.text })
  return ctx.number({
    ...row,
    name: 'shots',
    text,
    initial: chosen ? all : 0,
    min: 0,
    max: LIMITS.magnitude / 10 + 1,
  })
}

function chooseAdjacent(
  horde: Fighter,
  enemy: Fighter,
  chosen: boolean,
  row: Row,
  named: boolean,
  ctx: Context,
): boolean {
  const text = named ? say('horde.adjacent') : say('horde.adjacent-to', { target: row.text })
  return ctx.flag({ ...row, name: 'adjacent', text, ...adjacency(horde, enemy, chosen) })
}

function tellShots(horde: Fighter, shared: number, ctx: Context): void {
  const shots = shotsOf(horde)
  if (shared > shots) ctx.warn('horde.shooting', say('horde.too-many-shots', { shared, shots }))
  else ctx.tell('horde.shooting', say('horde.shots-shared', { shared, shots }))
}

function volley(
  horde: Fighter,
  enemy: Fighter,
  { weapon, mode }: Armament,
  shots: number,
  ctx: Context,
): Strike[] {
  const distance = chooseDistance(horde, enemy, weapon, ctx)
  const strike: Strike = {
    ...plainStrike(horde, enemy, weapon),
    mode,
    distance,
    situation: distance === null ? {} : chooseIntoMelee(horde, enemy, ctx),
    cover: chooseCover(horde, enemy, ctx),
    others: chooseBystanders(horde, enemy, weapon, ctx),
  }
  const declared = declareQualities(strike, ctx.at('ranged'))
  return countTo(shots).map(() => declared)
}

function flurry(horde: Fighter, enemy: Fighter, blades: Armament, ctx: Context): Strike[] {
  const { weapon, mode, second, endsCharge } = blades
  const strike = declareQualities({ ...plainStrike(horde, enemy, weapon), mode, endsCharge }, ctx.at('melee'))
  const plain = { ...strike, mode: mode === 'swift' || mode === 'lightning' ? 'standard' : mode } as const
  const usual = (): Strike[] => (second ? withSecondWeapon(strike, second, ctx) : repeated(strike))
  const strikes = enemy.state.mortal ? countTo(attacksOnMortal(horde)).map(() => plain) : usual()
  return [...strikes, ...countTo(traitAttacks(horde, 'melee')).map(() => plain)]
}
