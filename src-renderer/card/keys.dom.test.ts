import { onTestFinished, vi } from 'vitest'
import { usePreferences } from '../core/preferences'
import { WNG_BESTIARY } from '../testing/driver'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

const ILSE = 'Sister Ilse'
const PISTOL = { name: 'Stub pistol', damage: '1d10', range: 30, rate: { single: true, semi: 0, full: 0 } }

const kael = (settings = {}) =>
  new Stage('d100', settings)
    .character(gm.KAEL, { characteristics: { bs: 48 }, weapons: [Stage.BOLT_RIFLE, PISTOL] })
    .bestiary()

/** Every attribute is 3, so a pool is the Wrath die and two more. A lasgun does 7 + 1 ED. */
const ilse = (settings = {}) =>
  new Stage('wng', settings)
    .character(ILSE, { weapons: [{ name: 'Lasgun' }, { name: 'Cannon', damage: 20 }] })
    .bestiary(WNG_BESTIARY)

const title = (muster) => muster.card.getByRole('heading')

test('d100: dice and choices survive a change of target or weapon, and the key bar says what keys do', async ({
  muster,
}) => {
  const bar = muster.page.getByTestId('key-bar')
  await kael().encounter('Ambush', [gm.KAEL], ['2 warden']).start([9, 1]).open(muster)
  await expect(bar).toContainText('↑↓ Target 1–9 Weapon')
  await muster.press('1')
  await expect(bar).toContainText('0–9 Die Enter Apply Esc Close ↑↓ Target Alt 1–9 Weapon')
  await expect(bar).not.toContainText('Condition')

  await gm.answer(muster, { mode: 'full' })
  await expect(bar).toContainText('0–9 Die ←→ Option')
  await muster.press('ArrowDown')
  await expect(title(muster)).toContainText('Valve Warden 2')
  await muster.page.keyboard.type('23')
  await muster.press('ArrowDown')
  await expect(title(muster)).toContainText('Bolt rifle → Valve Warden 1')
  await muster.press('Alt+2')
  await expect(title(muster)).toContainText('Stub pistol')
  await expect(muster.input('shot/1/test/1')).toHaveValue('23')
  await muster.press('Alt+1')
  await expect(muster.card.getByRole('radio', { name: 'Full auto' })).toBeChecked()
  await expect(muster.input('shot/1/test/1')).toHaveValue('23')

  await muster.press('Escape')
  await expect(bar).toContainText('↑↓ Target 1–9 Weapon')
  await muster.press('1')
  await expect(muster.card.getByRole('radio', { name: 'Single' })).toBeChecked()
  await muster.press('Escape')

  // With no test: 7 + 9, less TB 4 and what Pen 4 leaves of armour 5. No round is spent.
  await gm.chooseFromMenu(muster, 'tracker.actions', 'manoeuvre.damage-only')
  await gm.answer(muster, { 'damage/1': 7, 'damage/2': 1 })
  await muster.press('ArrowDown')
  await expect(muster.input('test/1')).toHaveCount(0)
  await gm.apply(muster)
  await expect(muster.row('Valve Warden 2')).toContainText('Wounds left 5 / 16')
  await expect(muster.page.getByRole('list', { name: 'Weapons' })).toContainText('24/24')
  await gm.dealDamage(muster, 'Valve Warden 2', 5)
  await expect(muster.row('Valve Warden 2')).toContainText('Still alive 0 / 16')
})

test('horde.damage: real dice are asked for only if they can change the result', async ({ muster }) => {
  await kael({ typedDice: 'all' })
    .encounter('Ambush', [gm.KAEL], ['rabble horde 40'])
    .start([9, 1])
    .open(muster)
  // Against armour 2 and TB 3, a bolt always does damage, and the pistol does only on 6 or more.
  await muster.press('2')
  await muster.page.keyboard.type('27')
  await expect(muster.input('hit/1/damage/1')).toHaveValue('')
  await expect(muster.page.getByTestId('key-bar')).toContainText('Enter Roll')
  await muster.press('Alt+1')
  await expect(muster.card).toContainText(muster.t('card.needless'))
  await gm.apply(muster)
  await expect(muster.row('Sump Rabble')).toContainText('Magnitude left 38 / 40')
})

test('wng.damage: typed Icons survive a change of weapon, and only ED that matter are asked for', async ({
  muster,
}) => {
  await ilse({ typedDice: 'all' }).encounter('Hall', [ILSE], ['10 stoker mob', 'flue']).start().open(muster)
  await muster.row('Flue Master').click()
  await muster.press('1')
  await gm.answer(muster, { 'wrath/1': 4, pool: 4 })
  await expect(muster.input('damage/1')).toHaveValue('')

  // 20 damage kills a member of the mob whatever the ED shows.
  await muster.press('Alt+2')
  await muster.press('ArrowUp')
  await expect(title(muster)).toContainText(/Cannon → .*Stoker/)
  await expect(muster.input('pool')).toHaveValue('4')
  await expect(muster.card).toContainText(muster.t('card.needless'))
  await muster.press('Escape')

  await gm.chooseFromMenu(muster, 'tracker.actions', 'wng.manoeuvre.damage-only')
  await muster.row('Flue Master').click()
  await gm.answer(muster, { shifts: 1, 'damage/1': 6, 'damage/2': 4 })
  await expect(muster.card).toContainText(/ED to roll.*= 2.*\+3 on the dice.*\+7.*= 10/)
  await expect(muster.input('wrath/1')).toHaveCount(0)
})

test('wng.engaged: a foe in melee aims at its opponent, and a hidden one is offered a reveal', async ({
  muster,
}) => {
  const stage = ilse().character('Pike').encounter('Hall', [ILSE, 'Pike'], ['flue']).start()
  const idOf = (name) => stage.fighters.find((each) => each.name === name).id
  await stage
    .play({ type: 'ruling', id: 'engage', who: idOf('Pike') }, { with: { choice: [idOf('Flue Master')] } })
    .play({ type: 'hide', who: idOf('Flue Master') })
    .play({ type: 'next-turn' })
    .open(muster)
  await muster.press('1')
  await expect(title(muster)).toContainText(/Flue Master.* → Pike/)
  await muster.card.getByRole('checkbox', { name: 'Show to the players: Flue Master' }).check()
  await expect(muster.row('Flue Master')).toContainText('Hidden')
  await gm.apply(muster)
  await expect(muster.row('Flue Master')).not.toContainText('Hidden')
})

test('Enter shows a choice that finds no room on the card before it applies it', async ({ muster }) => {
  const bar = muster.page.getByTestId('key-bar')
  await Stage.duel().open(muster)
  // The card is 720 high, so it has room for the first die alone. The mode and the Dodge are a line each.
  const layout = vi.spyOn(HTMLFieldSetElement.prototype, 'getBoundingClientRect')
  layout.mockReturnValue({ top: 0, bottom: 500, height: 500 })
  onTestFinished(() => layout.mockRestore())

  await muster.press('1')
  await gm.answer(muster, { 'shot/1/test/1': 40, 'damage/1': 2, 'damage/2': 2, how: 'none' })
  await muster.press('Enter')
  await expect(muster.card).toContainText('1 more choice below')
  await expect(bar).toContainText('Enter Show the next choices')
  await muster.press('Enter')
  await expect(bar).toContainText('Enter Apply')
  await gm.apply(muster)
  await expect(muster.page.getByRole('list', { name: 'Weapons' })).toContainText('23/24')
})

test('the palette puts an action ahead of its rule, and the text size changes over it', async ({
  muster,
}) => {
  await Stage.duel().open(muster)
  // Coming back to the fight offers its actions after the rules.
  await muster.go('rules')
  await muster.go('tracker')
  await muster.press('ControlOrMeta+k')
  await muster.press('ControlOrMeta+=')
  expect(usePreferences().current.textSize).toBeGreaterThan(100)
  await muster.page.keyboard.type('grapple')
  await muster.press('Enter')
  await expect(title(muster)).toContainText('Brother Kael: Grapple')
})

test('a card that asks for a name starts there, and a digit never replaces it', async ({ muster }) => {
  await kael({ options: { cohesion: 'on' } })
    .encounter('Ambush', [gm.KAEL], ['warden'])
    .start([9, 1])
    .play({ type: 'downtime', id: 'mission' })
    .edit(({ combatant }) => {
      for (const { stance, side } of Object.values(combatant))
        if (side === 'party') stance.conditions.push({ id: 'squad-mode', until: { ends: 'fight-end' } })
    })
    .open(muster)
  await muster.page.getByRole('button', { name: 'Squad Mode ability' }).click()
  await muster.page.keyboard.type('Close ranks')
  await expect(muster.input('what')).toHaveValue('Close ranks')

  document.querySelector('.card .primary').focus()
  await muster.press('1')
  await expect(title(muster)).toContainText('Squad Mode ability')
  await expect(muster.page.getByTestId('key-bar')).not.toContainText('Weapon')
})
