import { expect, test } from '../testing/muster'
import { desktop } from '../testing/fakes/electron'
import * as gm from '../testing/gm'
import { Stage } from '../testing/stage'

const fromMenu = (command) => desktop.windows[0].webContents.send('command', command)

const WAYS = {
  key: { undo: (muster) => muster.press('Control+z'), redo: (muster) => muster.press('Control+y') },
  menu: { undo: () => fromMenu('undo'), redo: () => fromMenu('redo') },
  'top bar': {
    undo: (muster) => muster.page.getByTitle('Undo: an edit in the form').click(),
    redo: (muster) => muster.page.getByTitle('Redo: an edit in the form').click(),
  },
}

test('undo after “Save and add another” leaves the saved character alone', async ({ muster }) => {
  await new Stage().open(muster)
  await gm.fillCharacter(muster, 'Wren')
  await muster.button('party.save-and-next').click()
  await muster.field('common.name').blur()
  await muster.press('Control+z')
  await expect(muster.row('Wren')).toBeVisible()

  await muster.button('card.cancel').click()
  await muster.press('Control+z')
  await expect(muster.row('Wren')).toBeHidden()
})

for (const [screen, button] of [
  ['party', 'party.new'],
  ['bestiary', 'bestiary.new'],
]) {
  test.for(Object.keys(WAYS))(
    `in the ${screen}, the %s steps through a form’s edits`,
    async (way, { muster }) => {
      const { undo, redo } = WAYS[way]
      const [name, wounds, weapon] = ['common.name', 'stat.wounds', 'column.weapon'].map((key) =>
        muster.field(key),
      )
      await new Stage().open(muster, screen)
      await muster.button(button).click()
      await muster.page.keyboard.type('Wren')
      await muster.button('editor.add-weapon').click()
      await wounds.fill('many')

      await undo(muster)
      await expect(wounds).toHaveValue('10')
      await undo(muster)
      await expect(weapon).toHaveCount(0)
      await expect(name).toHaveValue('Wren')
      await undo(muster)
      await expect(name).toHaveValue('')
      for (let step = 0; step < 3; step++) await redo(muster)
      await expect(name).toHaveValue('Wren')
      await expect(wounds).toHaveValue('many')
    },
  )
}

test('edits can still be undone after a look at another screen, and a new one ends redo', async ({
  muster,
}) => {
  await new Stage('wng').open(muster)
  await gm.fillCharacter(muster, 'Wren', { 'wng.attribute.toughness': 5 })
  await muster.go('rules')
  await muster.go('party')
  await muster.press('Control+z')
  await expect(muster.field('wng.attribute.toughness')).toHaveValue('3')
  await muster.field('wng-panel.speed').fill('8')
  await muster.press('Control+y')
  await expect(muster.field('wng.attribute.toughness')).toHaveValue('3')
  await expect(muster.field('wng-panel.speed')).toHaveValue('8')
})

test('text that was typed over comes back', async ({ muster }) => {
  await new Stage().open(muster)
  await gm.fillCharacter(muster, 'Wren', { 'encounter.notes': 'Owes the guild' })
  await muster.field('encounter.notes').fill('x')
  await muster.press('Control+z')
  await expect(muster.field('encounter.notes')).toHaveValue('Owes the guild')
})
