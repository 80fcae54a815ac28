import { join } from 'node:path'
import * as gm from '../src-renderer/testing/gm'
import { camera } from './support/camera'
import { expect, test } from './support/muster'
import { chooseSheet, savePdf, textOf } from './support/pdf'
import {
  awaitForecast,
  awaitOdds,
  awaitPreview,
  expectNoNetwork,
  languagesOf,
  openPlayerView,
} from './support/tour'

const NAMES = {
  en: {
    campaign: 'The Sump Road',
    kael: 'Brother Kael',
    rifle: 'Bolt rifle',
    fight: 'Ambush at the pump house',
    horde: 'horde',
  },
  ru: {
    campaign: 'Сточный тракт',
    kael: 'Брат Каэль',
    rifle: 'Болтвинтовка',
    fight: 'Засада у насосной',
    horde: 'орда',
  },
}

for (const [language, names] of languagesOf(NAMES, 'ru')) {
  test.describe(language, () => {
    test.use({ language, logsNet: true, forecasts: true })

    test('the tour: a horde fight, from bestiary file to printed sheet', async ({ muster }, info) => {
      const { t } = muster
      const { kael } = names
      const { out, shoot } = camera(muster, `d100-${language}`, info)
      const magnitude = (from, to) =>
        t('fight.gauge', { who: 'Sump Rabble', gauge: t('stat.magnitude'), from, to })

      await test.step('create a campaign and a character', async () => {
        await shoot('welcome')
        await gm.createCampaign(muster, names.campaign)
        const fields = {
          'characteristic.ws': 45,
          'characteristic.bs': 48,
          'characteristic.s': 47,
          'characteristic.t': 44,
          'characteristic.ag': 40,
          'characteristic.wp': 42,
          'stat.wounds': 22,
          'stat.fate': 2,
          ...Object.fromEntries(
            ['head', 'body', 'rightArm', 'leftArm', 'rightLeg', 'leftLeg'].map((at) => [`location.${at}`, 8]),
          ),
          'block.skills': t('skill.dodge'),
        }
        await gm.fillCharacter(muster, kael, fields, { ...gm.BOLT_RIFLE, 'column.weapon': names.rifle })
        await muster.page.getByLabel(t('editor.unnatural-of', { what: t('characteristic.t') })).fill('x2')
        await shoot('character')
        await muster.button('party.save').click()
        await expect(muster.row(kael)).toContainText('22 / 22')
        await shoot('party')
      })

      await test.step('import a bestiary, find a creature and read it', async () => {
        await gm.previewImport(muster)
        await expect(
          muster.page.getByText(t('import.preview', { what: t('import.contents.creatures', { n: 5 }) })),
        ).toBeVisible()
        await shoot('import')
        await muster.button('import.keep').click()
        await muster.field('bestiary.search').fill('lurkre')
        await expect(muster.page.getByRole('article', { name: 'Culvert Lurker' })).toContainText('Jaws')
        await shoot('stat-block')
      })

      await test.step('make an encounter and roll initiative', async () => {
        await gm.createEncounter(muster, names.fight, [kael], ['warden', `rabble ${names.horde} 40`])
        await expect(muster.row('Sump Rabble')).toContainText('40 / 40')
        await awaitForecast(muster)
        await shoot('encounter-and-forecast')
        await gm.typeInitiative(muster, [9, 3, 7])
        await shoot('initiative')
        await gm.apply(muster)
        await expect(muster.acting).toContainText(kael)
      })

      await test.step('attack the horde with a burst', async () => {
        await muster.press('1')
        await gm.answer(muster, { mode: 'full', distance: 30, 'test/1': 90 })
        // BS 48 and +60 for size, full auto and short range: 1 degree, so 2 hits and 1 more for Explosive.
        await expect(muster.card).toContainText(`${t('card.needs')} 108`)
        await expect(muster.card.getByRole('status')).toHaveText(magnitude(40, 37))
        await gm.answer(muster, { 'test/1': 27 })
        await expect(muster.card.getByRole('status')).toHaveText(magnitude(40, 30))
        await expect(muster.row('Sump Rabble')).toContainText('40 → 30 / 40')
        await awaitOdds(muster)
        await shoot('burst')
        await gm.apply(muster)
        await expect(muster.region('tracker.coming-up')).toContainText(
          t('soon.panic-test', { who: 'Sump Rabble', modifier: '+0' }),
        )
      })

      await test.step('the horde tests for panic, and shoots back', async () => {
        await muster.press('n')
        await gm.answer(muster, { 'panic/test/1': 12 })
        await expect(muster.card).toContainText(`${t('card.needs')} 25`)
        await shoot('panic')
        await gm.apply(muster)
        await expect(muster.acting).toContainText('Sump Rabble')

        await muster.press('1')
        await gm.answer(muster, {
          'shot/1/test/1': 14,
          'shot/1/hit/1/damage/1': 8,
          'shot/1/hit/1/bonus-damage/1': 7,
          'shot/1/hit/1/bonus-damage/2': 5,
          'shot/2/test/1': 61,
          'shot/3/test/1': 88,
        })
        await expect(muster.input('test/1')).toHaveCount(3)
        await shoot('horde-shoots')
        await gm.apply(muster)
        // 8 + 7 + 5 + 2, less armour 8 and Toughness Bonus 8.
        await expect(muster.row(kael)).toContainText('16 / 22')
      })

      await test.step('undo, redo, and come back from a killed process', async () => {
        await muster.press('ControlOrMeta+z')
        await expect(muster.row(kael)).toContainText('22 / 22')
        await shoot('undone')
        await muster.press('ControlOrMeta+y')
        await expect(muster.row(kael)).toContainText('16 / 22')
        await muster.saved()

        await muster.kill()
        await muster.launch()
        await expect(muster.acting).toContainText('Sump Rabble')
        await expect(muster.row(kael)).toContainText('16 / 22')
        await expect(muster.region('log.title')).toContainText(magnitude(40, 30))
        await shoot('reopened')
        await muster.press('ControlOrMeta+z')
        await expect(muster.row(kael)).toContainText('22 / 22')
        await muster.press('ControlOrMeta+y')
        await expect(muster.row(kael)).toContainText('16 / 22')
      })

      await test.step('show it to the players', async () => {
        const screen = await openPlayerView(muster)
        await expect(screen.getByText(kael).first()).toBeVisible()
        await shoot('player-view', screen)
      })

      await test.step('save the sheet', async () => {
        const file = `d100-${language}-sheet.pdf`
        await chooseSheet(muster)
        await awaitPreview(muster)
        await shoot('print')
        await savePdf(muster, join(out, file))

        const text = await textOf(join(out, file))
        for (const wanted of [names.fight, kael, 'Rivet driver', t('track.title', { who: 'Sump Rabble' })]) {
          expect(text).toContain(wanted)
        }
        expect(text).toContain(
          `29 28 27 26 25 24 23 22 21 20 +20 2 +${t('dice.formula', { count: 2, sides: 10, bonus: '' })}`,
        )
      })

      await test.step('look up a rule', async () => {
        await muster.go('rules')
        await muster.field('rules.search').fill(t('rule.horde.panic'))
        await expect(
          muster.page.getByRole('heading', { name: t('rule.horde.panic'), exact: true }),
        ).toBeVisible()
        await shoot('rules')
      })

      await test.step('none of it used the network', () => expectNoNetwork(muster))
    })
  })
}
