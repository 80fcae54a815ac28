import { countTo } from '../../../../lists'
import { say } from '../../../../locales/message'
import type { Cost } from '../../../abilities/vocabulary'
import { isActing } from '../../../fight/fighter'
import { halvesLeft, reactionsLeft, spend, spendReaction } from '../../economy'
import type { D100 } from '../../game'
import { fateLeft, spendFate } from '../../wounds/fate'
import { gainFatigue } from '../../wounds/fatigue'

function actionCost(text: Cost<D100>['text'], halves: number): Cost<D100> {
  return {
    text,
    canPay: (payer, n) => !isActing(payer) || halvesLeft(payer) >= Math.min(2, n * halves),
    pay: (payer, n, ctx, { ability }) => spend(payer, ability.key, n * halves, ctx),
  }
}

export const COSTS: Record<string, Cost<D100>> = {
  half: actionCost('d100-cost.half', 1),
  full: actionCost('d100-cost.full', 2),
  reaction: {
    text: 'd100-cost.reaction',
    canPay: (payer, n) => reactionsLeft(payer) >= n,
    pay(payer, n, ctx) {
      if (reactionsLeft(payer) < n) ctx.warn('d100.actions', say('warn.no-reaction', { who: payer.name }))
      countTo(n).forEach(() => spendReaction(payer, ctx))
    },
  },
  fate: {
    text: 'd100-cost.fate',
    canPay: (payer, n) => fateLeft(payer) >= n,
    pay(payer, n, ctx) {
      if (fateLeft(payer) < n) ctx.warn('d100.fate', say('fate.too-few', { who: payer.name }))
      countTo(Math.min(n, fateLeft(payer))).forEach(() => spendFate(payer, ctx))
    },
  },
  fatigue: { text: 'd100-cost.fatigue', canPay: () => true, pay: gainFatigue },
}
