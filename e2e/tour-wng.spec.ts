import { join } from 'node:path'
import * as gm from '../src-renderer/testing/gm'
import { camera } from './support/camera'
import { expect, ROOT, test } from './support/muster'
import { chooseSheet, savePdf, textOf } from './support/pdf'
import {
  awaitForecast,
  awaitPreview,
  expectNoNetwork,
  isPhotographed,
  languagesOf,
  openPlayerView,
} from './support/tour'

const NAMES = {
  en: {
    campaign: 'Cinder Works',
    party: ['Sister Ilse', 'Corvin', 'Old Tam'],
    gun: 'Lasgun',
    fight: 'The furnace hall',
    mob: 'mob',
    mapped: 'The lamp room',
  },
  ru: {
    campaign: 'Зольные цеха',
    party: ['Сестра Ильза', 'Корвин', 'Старый Тэм'],
    gun: 'Лазган',
    fight: 'Зал печей',
    mob: 'толпа',
    mapped: 'Фонарный зал',
  },
}

for (const [language, names] of languagesOf(NAMES, 'en')) {
  test.describe(language, () => {
    test.use({ language, logsNet: true, forecasts: true })

    test('the tour: two rounds of Wrath & Glory against a mob and an Elite', async ({ muster }, info) => {
      const { t } = muster
      const [ilse, corvin, tam] = names.party
      const { out, shoot } = camera(muster, `wng-${language}`, info)
      const pool = (name) =>
        muster.page.getByRole('group', { name: t(`wng.pool.${name}`), exact: true }).locator('b')
      const acted = (name) => muster.row(name).getByRole('img', { name: t('tracker.acted') })
      /** The Wrath die first, as the card shows them. */
      const typePool = async (faces) => {
        await muster.input('wrath/1').first().focus()
        for (const face of faces) await muster.press(face)
      }
      const choose = async (name) => {
        await muster.card.getByRole('radio', { name, exact: true }).check()
        await gm.apply(muster)
        await expect(muster.acting).toContainText(name)
      }
      const passTo = async (name, asks) => {
        await muster.press('n')
        if (asks) await choose(name)
        await expect(muster.acting).toContainText(name)
      }

      await test.step('a Tier 2 campaign of three characters', async () => {
        await muster.field('campaign.name').fill(names.campaign)
        await muster.field('system.wng').check()
        await muster.field('reading.tier.2').check()
        await shoot('campaign')
        await muster.button('campaign.create').click()
        for (const name of names.party) {
          const gun = { 'column.weapon': names.gun, 'wng-panel.salvo-field': 2 }
          await gm.fillCharacter(muster, name, { 'wng.skill.ballistic': 2, 'wng-panel.armour': 3 }, gun)
          if (name === ilse) await shoot('character')
          await muster.button('party.save').click()
          // Twice the Tier, and Toughness 3.
          await expect(muster.row(name)).toContainText('7 / 7')
        }
        await shoot('party')
      })

      await test.step('a mob and an Elite', async () => {
        await gm.importBestiary(muster, join(ROOT, 'e2e/fixtures/cinder-works.json'))
        await expect(muster.page.getByRole('article', { name: 'Flue Master' })).toContainText('Furnace rake')
        await shoot('stat-block')
        await gm.createEncounter(muster, names.fight, names.party, [`10 stoker ${names.mob}`, 'flue'])
        await awaitForecast(muster)
        await shoot('encounter-and-forecast')
        await muster.button('wng.start').click()
        await shoot('start')
        await choose(ilse)
        await expect(pool('glory')).toHaveText('0')
        await expect(pool('ruin')).toHaveText('3')
      })

      await test.step('round 1: a shift and a critical', async () => {
        await muster.row('Flue Master').click()
        await muster.press('1')
        await gm.answer(muster, { distance: 15, 'fight-range': true })
        // 7 Icons against Defence 3 can spare both sixes, for 3 ED in all.
        await typePool('66544')
        await gm.answer(muster, { 'damage/1': 6, 'damage/2': 4, 'damage/3': 2, 'd66/1': 3, 'd66/2': 2 })
        await expect(muster.input('shifts')).toHaveValue('2')
        // 7 + 3 against Resilience 8, and the critical's Mortal Wound.
        await expect(muster.row('Flue Master')).toContainText('9 → 6 / 9')
        await shoot('critical')
        await gm.apply(muster)
        await expect(pool('glory')).toHaveText('1')
      })

      await test.step('a Seize, and a salvo into the mob', async () => {
        await muster.press('s')
        await choose(corvin)
        await expect(pool('glory')).toHaveText('0')
        await expect(acted(ilse)).toBeVisible()

        await muster.press('1')
        await gm.answer(muster, { way: 'full-auto' })
        // 5 Icons against Defence 2 strike 4 members.
        await typePool('4545411')
        await expect(muster.row('Stoker')).toContainText('10 → 6 / 10')
        await shoot('salvo')
        await gm.apply(muster)
      })

      await test.step('the sides alternate', async () => {
        await passTo('Stoker', true)
        await muster.press('1')
        // Its pool of 4, and half its 6 members.
        await typePool('2111111')
        await expect(muster.input('pool/6')).toBeVisible()
        await gm.apply(muster)
        await passTo(tam)
        await passTo('Flue Master')
        await muster.button('wng.ruin-action', { name: 'Open the flues', n: 1 }).click()
        await expect(muster.card).toContainText('Smoke fills the hall')
        await gm.apply(muster)
        await expect(pool('ruin')).toHaveText('2')
        await shoot('ruin')
      })

      await test.step('round 2: a reload, and Icons typed in place of dice', async () => {
        await passTo(corvin, true)
        await expect(
          muster.page.getByRole('heading', { name: t('stage.running', { round: 2 }) }),
        ).toBeVisible()
        await muster.button('wng.manoeuvre.reload').click()
        await gm.apply(muster)
        await expect(muster.page.getByRole('list', { name: t('tracker.weapons') })).toContainText(
          t('wng-panel.ammo', { n: 2 }),
        )

        await muster.press('1')
        await gm.answer(muster, { 'wrath/1': 3, pool: 2 })
        await expect(muster.row('Stoker')).toContainText('6 → 5 / 10')
        await shoot('icons')
        await muster.press('Enter')
        await expect(muster.input('sixes')).toBeFocused()
        await gm.apply(muster)
        await expect(muster.region('tracker.coming-up')).toContainText(
          t('wng.soon.morale', { who: 'Stoker' }),
        )

        await passTo('Flue Master', true)
        await passTo(ilse, true)
        await passTo('Stoker')
        await passTo(tam)
        await muster.press('n')
        await typePool('21')
        await shoot('morale')
        await choose(tam)
        await expect(muster.row('Stoker')).toContainText(t('wng.condition.fleeing'))
      })

      await test.step('all of it is there after a restart', async () => {
        await muster.saved()
        await muster.kill()
        await muster.launch()
        await expect(
          muster.page.getByRole('heading', { name: t('stage.running', { round: 3 }) }),
        ).toBeVisible()
        await expect(muster.acting).toContainText(tam)
        await expect(muster.row('Stoker')).toContainText('5 / 10')
        await expect(muster.row('Flue Master')).toContainText('6 / 9')
        await expect(pool('ruin')).toHaveText('2')
        await expect(muster.region('log.title')).toContainText(t('wng.seizes', { who: corvin }))
        await expect(muster.region('log.title')).toContainText(t('wng.critical-row', { result: '32' }))
        await shoot('reopened')
      })

      await test.step('show it to the players', async () => {
        const screen = await openPlayerView(muster)
        await expect(screen.getByText(ilse).first()).toBeVisible()
        await shoot('player-view', screen)
      })

      await test.step('save the sheet', async () => {
        const file = `wng-${language}-sheet.pdf`
        await chooseSheet(muster)
        await awaitPreview(muster)
        await shoot('print')
        await savePdf(muster, join(out, file))
        const text = await textOf(join(out, file))
        for (const wanted of [ilse, 'Open the flues', t('wng-sheet.mob', { who: 'Stoker' })])
          expect(text).toContain(wanted)
      })

      if (isPhotographed)
        await test.step('look at the sample’s map', async () => {
          await muster.go('campaigns')
          await gm.openSample(muster, 'wng')
          await gm.openEncounter(muster, names.mapped)
          await expect(muster.region('map.title')).toBeVisible()
          await shoot('map')
        })

      await test.step('none of it used the network', () => expectNoNetwork(muster))
    })
  })
}
