import { countTo, groupBy } from '../../../lists'
import { say } from '../../../locales/message'
import { modifiersOf } from '../../abilities/in-force'
import { sumOf, term, type Context } from '../../fight/context'
import { chooseSome } from '../../fight/fighter'
import { othersOf, pickAtRandom } from '../../fight/sides'
import { untilFightEnds } from '../../fight/timer'
import { bodyOf, ignoresAsThing } from '../bodies/body'
import { isOut } from '../conditions/active'
import { afflict } from '../conditions/afflict'
import { isGun, type Weapon } from '../creature'
import { spend } from '../economy'
import { familyOf } from '../family'
import type { Fighter } from '../game'
import { wieldedBy } from '../gear/carried'
import { knownCover } from '../protection/cover'
import { rollTest } from '../test'
import { warnAboutWeapon } from './attack'
import { locationOfRoll } from './hit/location'
import { malfunctions } from './malfunction'
import { chooseOther } from './setup'
import { countHits, deliver, plainStrike, type Strike } from './strike'
import { declareAbilities } from './strike-abilities'
import { surroundingsTerms } from './surroundings'
import { spendRounds } from './weapon-state'

const RULE = 'd100.suppression'

export function burstWeapons(wielder: Fighter): Weapon[] {
  return wieldedBy(wielder).filter((weapon) => isGun(weapon) && weapon.rate.semi + weapon.rate.full > 0)
}

export function suppress(
  attacker: Fighter,
  aimedAt: Fighter | undefined,
  weapon: Weapon,
  ctx: Context,
  halves = 2,
): void {
  const modes = (['full', 'semi'] as const).filter((id) => weapon.rate[id] > 0)
  const options = modes.map((value) => ({ value, text: say(`mode.${value}`) }))
  const mode = ctx.one({ name: 'mode', text: '', initial: modes[0] ?? 'full', options })
  const other = chooseOther(ctx)
  const initial = aimedAt ? [aimedAt.id] : []
  const targets = chooseSome(othersOf(attacker), ctx, {
    name: 'targets',
    text: say('pinning.under-fire'),
    initial,
  })
  const unaimed = { ...plainStrike(attacker, attacker, weapon), mode }
  const strikes = declareAbilities(
    targets.map((target) => ({ ...unaimed, target, cover: knownCover(attacker, target) })),
    ctx,
  )
  spend(attacker, 'attack', halves, ctx)
  warnAboutWeapon(attacker, weapon, ctx)

  const [burst = unaimed] = strikes
  const modifiers = [
    ...term(say('manoeuvre.suppress'), -20, RULE),
    ...other,
    ...surroundingsTerms(attacker, burst, 'bs'),
    ...modifiersOf(burst.abilities, 'test'),
  ]
  const shots = spendRounds(burst, ctx)
  const { passed, degrees, roll } = rollTest(
    attacker,
    { rule: RULE, characteristic: 'bs', modifiers, strike: burst },
    ctx,
  )
  if (roll === null || malfunctions(burst, roll, passed, ctx)) return

  // Unaimed fire lands as a semi-auto burst would.
  const hits = passed ? sumOf(countHits({ ...burst, target: attacker, mode: 'semi' }, degrees, shots)) : 0
  const struck = countTo(hits).flatMap((n) => pickAtRandom(targets, attacker, ctx.at('shot', n)))
  if (struck.length === 0) ctx.report(RULE, say('pinning.no-hits'), 'plain')
  // All hits on one target count as one attack, for evasion and for once-per-attack effects.
  for (const share of groupBy(struck, ({ id }) => id)) {
    const [target] = share
    ctx.heading(say('attack.title', { who: attacker.name, weapon: weapon.name, target: target.name }))
    const scored = term(say('manoeuvre.suppress'), share.length, RULE)
    const strike = strikes[targets.indexOf(target)] ?? burst
    deliver({ ...strike, roll }, scored, 0, locationOfRoll(roll), ctx.at('at', target.id))
  }

  ctx.heading(say('pinning.title'), RULE)
  for (const strike of strikes.filter(({ target }) => !isOut(target))) {
    testPinning(strike, familyOf(attacker).pinning[mode], ctx.at('pin', strike.target.id))
  }
}

export function testPinning(strike: Strike, modifier: number, ctx: Context): void {
  const { target, attacker: other } = strike
  if (ignoresAsThing(target, say('threat.pinning'), ctx)) return
  const modifiers = term(say('pinning.under-fire'), modifier, RULE)
  const test = { rule: bodyOf(target).pinning.rule, characteristic: 'wp', modifiers, strike, other } as const
  const purpose = say('purpose.pinning')
  if (!rollTest(target, { ...test, tags: ['pinning'], purpose }, ctx).passed)
    afflict(target, { id: 'pinned', until: untilFightEnds() }, ctx)
}
