import type { IdsOf, MessageKey } from '../../../locales/message'
import type { Cost } from '../../abilities/vocabulary'
import { FULL_ROUND, hasToken, spend, type ActionCost } from '../economy'
import type { Wng } from '../game'
import { takeHarm } from '../harm'
import { moveWrath, pay, spendable, type Pool } from '../pools'
import { faithLeft, moveFaith } from '../soul/faith'
import { isExhausted } from '../values'

function actions(text: MessageKey, tokens: ActionCost): Cost<Wng> {
  return {
    text,
    canPay: (payer) => tokens.every((token) => hasToken(payer, token)),
    pay: (payer, _n, ctx) => spend(payer, tokens, ctx),
  }
}

function points(pool: Pool): Cost<Wng> {
  return {
    text: `wng-cost.${pool}`,
    canPay: (payer, n) => spendable(payer, pool) >= n,
    pay: (payer, n, ctx) => pay(payer, pool, n, ctx),
  }
}

export const COSTS: Record<IdsOf<'wng-cost'>, Cost<Wng>> = {
  ruin: points('ruin'),
  glory: points('glory'),
  wrath: {
    text: 'wng-cost.wrath',
    canPay: ({ state }, n) => state.wrath >= n,
    pay: (payer, n, ctx) => moveWrath(payer, -n, ctx),
  },
  faith: {
    text: 'wng-cost.faith',
    canPay: (payer, n) => faithLeft(payer) >= n,
    pay: (payer, n, ctx) => moveFaith(payer, -n, ctx),
  },
  shock: {
    text: 'wng-cost.shock',
    canPay: (payer) => !isExhausted(payer),
    pay: (payer, shock, ctx) => void takeHarm(payer, { shock }, ctx),
  },
  reflex: actions('wng-cost.reflex', ['reflex']),
  combat: actions('wng-cost.combat', ['combat']),
  // The attack, test or power takes the action on its own card.
  rolled: { ...actions('wng-cost.rolled', ['combat']), pay: () => undefined },
  simple: actions('wng-cost.simple', ['simple']),
  movement: actions('wng-cost.movement', ['movement']),
  'full-round': actions('wng-cost.full-round', FULL_ROUND),
}
